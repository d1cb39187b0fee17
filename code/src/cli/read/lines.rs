//! Finds the lines that hold data, and cuts them into cells.

use std::borrow::Cow;

use csv_core::{ReaderBuilder, Terminator};
use lazy_regex::{regex, regex_is_match};

use super::{refuse, Read};

/// In the order that they are tried. A space stands for any run of white space.
pub const SEPARATORS: [char; 5] = ['\t', '|', ';', ',', ' '];
const MOST_CELLS: usize = 100_000;
const TOO_WIDE: &str = "is past the limit of 100000 cells";
const UNCLOSED: &str = "does not end at its closing quote";
const TIGHT: &str = "may be a comment, or data. Start a comment with `# `, \
    and put such a name in double quotes";

/// A line's number, and its text.
pub type Line<'a> = (usize, &'a str);

/// The lines of a [tidied](super::tidied) text, without blank lines, rules and
/// comments. Unless `# ` starts it, a comment that `could_be_data` is refused.
pub fn lines(
    text: &str,
    could_be_data: fn(&str) -> bool,
) -> impl Iterator<Item = Read<Line<'_>>> {
    let blank = regex!(r#"^(("")?([\s,;|]|$))*$"#);
    let rule = regex!(r"^[\s|:+=-]*(--|==|:-|\|-\|)[\s|:+=-]*$");
    let text = text.trim_end_matches(['\u{1a}', '\n']);
    (1..).zip(text.split('\n')).filter_map(move |(number, line)| {
        let (text, note) = split_comment(line.trim_start_matches('\u{feff}'));
        let is_tight = note.starts_with('#') && !note.starts_with("# ");
        if is_tight && line.trim() != "#" && could_be_data(note) {
            return Some(refuse((number, note), TIGHT));
        }
        let is_idle = if text.contains(char::is_alphanumeric) {
            text.starts_with("sep=") && text.trim().len() <= 5
        } else {
            let may_be_rule = text.contains('|') || !could_be_data(text);
            blank.is_match(text) || may_be_rule && rule.is_match(text)
        };
        (!is_idle && !text.starts_with("```")).then_some(Ok((number, text)))
    })
}

/// A comment starts outside quotes, at a word that starts with `#` or `//`.
/// `Player #1` holds none, and nor does a row of a Markdown table.
fn split_comment(line: &str) -> (&str, &str) {
    let mut is_quoted = false;
    let start = line.bytes().enumerate().position(|(at, byte)| {
        is_quoted ^= byte == b'"';
        (byte == b'#' || byte == b'/' && line[at..].starts_with("//"))
            && (line[..at].trim_start().is_empty()
                || line[..at].ends_with([' ', '\t'])
                    && !line[at + 1..].starts_with(char::is_numeric)
                    && !line.starts_with('|')
                    && !is_quoted)
    });
    line.split_at(start.unwrap_or(line.len()))
}

/// A cell's text. It is owned if it stood in quotes, and otherwise borrowed.
pub type Cell<'a> = Cow<'a, str>;

pub fn is_quoted(cell: &Cell) -> bool {
    matches!(cell, Cow::Owned(_))
}

/// Gives a function that cuts a line into cells, less any empty ones at its end.
/// It fills the empty vector that it is handed.
pub fn cutter<'a>(
    mark: char,
) -> impl FnMut(Line<'a>, &mut Vec<Cell<'a>>) -> Read<()> {
    let also = Terminator::Any(if mark == ' ' { b'\t' } else { b'\n' });
    let mut csv = ReaderBuilder::new();
    let mut csv = csv.delimiter(mark as u8).terminator(also).build();
    let pads = move |c: char| c.is_whitespace() && (c, mark) != ('\t', '\t');
    let mut inside = Vec::new();
    move |(number, line), cells| {
        let mut rest = line.trim_end();
        inside.resize(inside.len().max(line.len() + 1), 0);
        while !rest.is_empty() {
            rest = rest.trim_start_matches(pads);
            csv.reset();
            // With room for the end of one field, it stops after that field.
            let (_, used, size, marks) =
                csv.read_record(rest.as_bytes(), &mut inside, &mut [0]);
            let raw = rest[..used - marks].trim_end();
            if cells.len() == MOST_CELLS {
                return refuse((number, line), TOO_WIDE);
            } else if raw.contains('"') && !has_whole_quotes(raw) {
                return refuse((number, raw), UNCLOSED);
            } else if raw.starts_with('"') {
                let text = String::from_utf8_lossy(&inside[..size]);
                cells.push(text.trim().to_string().into());
            } else {
                cells.push(raw.into());
            }
            rest = &rest[used..];
        }
        let last = cells.iter().rposition(|cell| !cell.is_empty());
        cells.truncate(last.unwrap_or(0) + 1);
        if mark == '|' && cells.len() > 1 && cells[0].is_empty() {
            cells.remove(0);
        }
        Ok(())
    }
}

/// The `csv` crate forgives stray quotes. We cannot, since they show that a line
/// was cut at the wrong separator. A quote that ends a word, as in `5"`, is text.
fn has_whole_quotes(raw: &str) -> bool {
    regex_is_match!(r#"^("([^"]|"")*"$|[^"]*[^"\t|;, ]")"#, raw)
        || !raw.starts_with('"') && raw.matches('"').count().is_multiple_of(2)
}
