//! A table of positions and their values, as a brute force prints it.

use gamedp::guess::{BadRows, Rows, Value};
use gamedp::Outcome;

use super::lines::lines;
use super::{refuse, Fault, Read};

/// How the values are laid out, where the user says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// Rows of coordinates and a value, or one line or column of values.
    Evident,
    Sequence,
    Grid,
}

const WORDS: [(Outcome, &[&str]); 3] = [
    (
        Outcome::Win,
        &["w", "win", "wins", "winning", "first", "true", "yes", "n", "alice"],
    ),
    (
        Outcome::Lose,
        &[
            "l", "lose", "loses", "loss", "losing", "second", "false", "no",
            "p", "bob",
        ],
    ),
    (Outcome::Draw, &["d", "draw", "tie"]),
];
const NO_VALUE: &str = "is no whole number, and no outcome such as W, L, First, Second, true or false";
const TWO_WAYS: &str = "starts several lines of values. Pass --grid if a line is a row of a grid, or --sequence if they are one long line";
const NUMBERED: &str = "may number the values below it. Delete this line and pass --sequence or --grid, or print one position to a line";

/// A line's number, its text and its cells.
type Cells<'a> = (usize, &'a str, Vec<&'a str>);

/// The pieces of a line, without its punctuation and without names such as the
/// `f` of `f(1)` and the `n` of `n=1`.
fn cells(line: &str) -> Vec<&str> {
    let is_mark =
        |c: char| c.is_whitespace() || ",;:=|()[]{}\"'→，".contains(c);
    let mut found = Vec::new();
    for part in line.split("->").flat_map(|part| part.split("=>")) {
        let mut rest = part.trim_start_matches(is_mark);
        while !rest.is_empty() {
            let (cell, after) =
                rest.split_at(rest.find(is_mark).unwrap_or(rest.len()));
            let is_name = cell.starts_with(char::is_alphabetic)
                && after.trim_start().starts_with(['(', '[', '=', ':']);
            found.extend((!is_name).then_some(cell));
            rest = after.trim_start_matches(is_mark);
        }
    }
    found
}

fn number(cell: &str) -> Option<i64> {
    let cell = cell.replace('−', "-");
    let digits = cell.strip_prefix(['-', '+']).unwrap_or(&cell);
    // One that is too long for the type is too large for a table too.
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| cell.parse().unwrap_or(i64::MAX))
}

fn value(cell: &str) -> Option<Value> {
    let is_meant = |(_, words): &&(Outcome, &[&str])| {
        words.iter().any(|word| word.eq_ignore_ascii_case(cell))
    };
    number(cell)
        .map(Value::Number)
        .or_else(|| Some(Value::Outcome(WORDS.iter().find(is_meant)?.0)))
}

/// The letters of a word such as `LWWL`, or else the cell itself.
fn spread(cell: &str) -> Vec<&str> {
    match cell.bytes().all(|byte| b"WLD".contains(&byte))
        || cell.bytes().all(|byte| b"NP".contains(&byte))
    {
        true => (0..cell.len()).map(|at| &cell[at..=at]).collect(),
        false => vec![cell],
    }
}

/// How many cells belong together, in a line such as `[(0, 1), (1, 0), (2, 1)]`
/// or `0:L 1:W 2:W`. Its punctuation repeats after so many.
fn group_size(line: &str, cells: &[&str]) -> Option<usize> {
    if cells.len() <= 5 {
        return None;
    }
    let start = |cell: &str| cell.as_ptr() as usize - line.as_ptr() as usize;
    let between = |two: &[&str]| {
        let gap = &line[start(two[0]) + two[0].len()..start(two[1])];
        String::from_iter(gap.matches(|c| "()[]{}:=>→".contains(c)))
    };
    let gaps = Vec::from_iter(cells.windows(2).map(between));
    let repeats = |&size: &usize| {
        cells.len().is_multiple_of(size)
            && gaps.iter().zip(&gaps[size..]).all(|(a, b)| a == b)
    };
    (1..=cells.len() / 2).find(repeats).filter(|&size| size > 1)
}

pub fn read(text: &str, layout: Layout) -> Read<Rows> {
    let mut all: Vec<Cells> = Vec::new();
    let mut total = 0;
    for line in lines(text, |text| {
        cells(text).iter().any(|cell| number(cell).is_some())
    }) {
        let (at, line) = line?;
        let cells = Vec::from_iter(cells(line).into_iter().flat_map(spread));
        total += cells.len();
        if total > 5 * (Rows::MOST + 1) {
            return Err(Fault(at, BadRows::TooMany(0).to_string()));
        }
        let size = group_size(line, &cells).unwrap_or(cells.len().max(1));
        all.extend(cells.chunks(size).map(|group| (at, line, group.to_vec())));
    }
    // A title or header has no number, and some word that is no outcome. Above
    // bare outcomes it has no outcome either, or it might be misspelt data.
    let is_figures = |cell: &&str| number(&cell.replacen('.', "", 1)).is_some();
    let has_number = |line: &Cells| line.2.iter().any(is_figures);
    let has_numbers = all.iter().any(has_number);
    let is_header = |line: &&Cells| {
        let words = line.2.iter().filter(|cell| value(cell).is_none()).count();
        // Such as `n win`, whose words are both outcomes.
        let fits = (2..=5).contains(&line.2.len())
            && all.last().is_some_and(|last| last.2.len() == line.2.len());
        !has_number(line)
            && (has_numbers && (words > 0 || fits) || words == line.2.len())
    };
    let headers = all.iter().take_while(is_header).count();
    let body = &all[if headers < all.len() { headers } else { 0 }..];
    let rows = arranged(body, layout)?;
    let line_of = |row: usize| rows.get(row).map_or(1, |row| row.0);
    Rows::new(rows.iter().map(|(_, at, value)| (at.clone(), *value))).map_err(
        |fault| {
            let also = match fault {
                BadRows::Contradiction(_, earlier) => {
                    format!(", here and on line {}", line_of(earlier))
                }
                _ => String::new(),
            };
            Fault(line_of(fault.row()), format!("{fault}{also}"))
        },
    )
}

/// Each row's line, coordinates and value.
fn arranged(
    body: &[Cells],
    layout: Layout,
) -> Read<Vec<(usize, Vec<i64>, Value)>> {
    let Some((first_line, first_text, first)) = body.first() else {
        return Ok(Vec::new());
    };
    let is_row = (2..=5).contains(&first.len()) && number(first[0]).is_some();
    let is_column = body.iter().all(|line| line.2.len() == 1);
    let counts_up = first.len() > 5
        && first.windows(2).all(|two| {
            number(two[0])
                .zip(number(two[1]))
                .is_some_and(|(a, b)| b.checked_sub(a) == Some(1))
        });
    let layout = match layout {
        Layout::Evident
            if body.len() == 1
                && !(is_row && number(first[first.len() - 1]).is_none())
                || is_column =>
        {
            Layout::Sequence
        }
        Layout::Evident if counts_up => {
            return refuse((*first_line, first_text), NUMBERED)
        }
        Layout::Evident
            if !is_row
                && first.len() > 1
                && first.iter().all(|cell| value(cell).is_some()) =>
        {
            return refuse((*first_line, first_text), TWO_WAYS)
        }
        layout => layout,
    };
    let mut rows = Vec::new();
    for (index, (line, _, cells)) in body.iter().enumerate() {
        let valued = |cell: &str| {
            value(cell).map_or_else(|| refuse((*line, cell), NO_VALUE), Ok)
        };
        if layout == Layout::Evident {
            let (last, before) = cells.split_last().expect("a line has a cell");
            let at = before.iter().map(|cell| {
                number(cell).map_or_else(
                    || refuse((*line, cell), "is no whole number"),
                    Ok,
                )
            });
            rows.push((*line, at.collect::<Read<_>>()?, valued(last)?));
            continue;
        }
        for (column, cell) in cells.iter().enumerate() {
            let at = if layout == Layout::Grid {
                vec![index as i64, column as i64]
            } else {
                vec![rows.len() as i64]
            };
            rows.push((*line, at, valued(cell)?));
        }
    }
    Ok(rows)
}
