//! Matrices in brackets: the lists of a program, and Gambit's `.nfg` files.

use lazy_regex::regex;

use super::number::{is_padded, looks_numeric};
use super::{Row, Sheet};
use crate::read::lines::Line;
use crate::read::{refuse, Fault, Read};

const NOT_ROWS: &str = "does not fit one list of rows, each of equally many \
    numbers. Keep only the list, with any sign, factor or transpose worked in. \
    Two players' payoffs need a file for each";
const COMMAS: &str =
    "may have commas inside numbers. Write those as `1.5` and \
    `2500`, and put a space after each other comma";
const NO_OUTCOME: &str = "is no outcome with two payoffs";

/// Each string, bracket, comma, semicolon and word of a text, after its line.
fn tokens((mut line, text): Line) -> impl Iterator<Item = Line> {
    let token = regex!(r#""(\\.|[^"])*"?|[\[\](){},;\n]|[^\[\](){},;\s]+"#);
    token.find_iter(text).map(|it| it.as_str()).filter_map(move |token| {
        line += token.matches('\n').count();
        (token != "\n").then_some((line, token))
    })
}

/// If the text is `[[1, 2], [3, 4]]`, the same in other brackets or without
/// commas, a list to a line, or `[1 2; 3 4]`: the index of the line it starts on.
pub fn start_of_lists(lines: &[Line]) -> Option<usize> {
    let is_nested = |text: &str| text.contains("[[") || text.contains("{{");
    let end = regex!(r"([\]}]\)*|\)\))[ \t;,']*$");
    let is_lists =
        end.is_match(lines.last()?.1) || lines.iter().any(|l| is_nested(l.1));
    let opens = |text| is_lists && opening(text).is_some() || is_nested(text);
    lines.iter().position(|line| opens(line.1))
}

/// Parts `A = np.array([...` into a call that leaves a list as it is, and the rest.
fn opening(line: &str) -> Option<(&str, &str)> {
    let code = line.split_once('=').map_or(line, |both| both.1).trim_start();
    let (name, lists) = code.split_at(code.find(['(', '[', '{'])?);
    let call = regex!(
        r"(?i-u)^[\w.]*\b(array|asarray|mat|matrix|tensor|dataframe|vec)!?$"
    );
    (name.is_empty() || call.is_match(name)).then_some((name, lists))
}

/// The lists are rewritten as JSON, with each word as its index.
pub fn lists<'a>(title: &[Line], lines: &[Line<'a>]) -> Read<Sheet<'a>> {
    let Some((name, code)) = opening(lines[0].1) else {
        return refuse(lines[0], NOT_ROWS);
    };
    let all = [(lines[0].0, code)].into_iter().chain(lines[1..].to_vec());
    let mut all =
        Vec::from_iter(all.flat_map(tokens).filter(|t| t.1 != "vec!"));
    if !name.is_empty() && code.starts_with('(') {
        // The brackets of a call, which a semicolon may follow.
        let end = all.iter().position(|token| token.1.starts_with("dtype="));
        all.truncate(end.or(all.iter().rposition(|t| t.1 != ";")).unwrap_or(0));
        all.drain(..all.len().min(1));
    }
    let odd_comma = |two: &[Line]| two[1].1 == "," && "[,".contains(two[0].1);
    let part = all.windows(2).find(|two| is_padded(two[1].1) || odd_comma(two));
    if let Some(&[_, token]) = part {
        return refuse(token, "is no number, or only a part of one");
    }
    // Inside a single pair of brackets, a line or a semicolon ends a row.
    let is_flat = !all.get(1).is_some_and(|token| "([{".contains(token.1));
    let is_single = all.iter().filter(|t| ")]}".contains(t.1)).count() == 1;
    let mut json = String::from(if is_flat { "[" } else { "" });
    for (at, &(line, token)) in all.iter().enumerate() {
        let last = all[at.saturating_sub(1)];
        let starts_row = is_flat && (line > last.0 || last.1 == ";");
        json += &match token {
            "," | ";" => continue,
            "(" | "[" | "{" => "[".into(),
            ")" | "]" | "}" => "],".into(),
            _ if !starts_row || !json.ends_with(',') => format!("{at},"),
            _ if is_single => format!("],[{at},"),
            _ => return refuse((line, token), NOT_ROWS),
        };
    }
    let json = (json + if is_flat { "]" } else { "" }).replace(",]", "]");
    let rows: Vec<Vec<usize>> =
        serde_json::from_str(json.trim_end_matches(',')).unwrap_or_default();
    let odd = rows.iter().find(|r| r.is_empty() || r.len() != rows[0].len());
    let is_data = |l: &&Line| tokens(**l).take(1).any(|t| looks_numeric(t.1));
    let stray = title.iter().find(is_data);
    if stray.is_some() || odd.is_some() || rows.is_empty() {
        let at = odd.and_then(|row| Some(all[*row.first()?].0));
        let at = stray.or(lines.iter().find(|line| Some(line.0) == at));
        return refuse(*at.unwrap_or(&lines[0]), NOT_ROWS);
    }
    // Commas may lie inside numbers if each row has a second kind of separator.
    let mixed = regex!(r"\d,\d+[,;]? +-?\d|\d,\d+;-?\d|\d,? +-?\d+,\d");
    if lines.iter().flat_map(|l| mixed.find_iter(l.1)).count() >= rows.len() {
        return refuse(lines[0], COMMAS);
    }
    let cell = |&at: &usize| all[at].1.trim_matches(['"', '\'']).into();
    let row =
        |row: &Vec<usize>| (all[row[0]].0, row.iter().map(cell).collect());
    let title = title.iter().map(|line| line.1.trim().into()).collect();
    let bodies = vec![rows.iter().map(row).collect()];
    Ok(Sheet { title, bodies, ..Sheet::default() })
}

/// Gambit's braces part a head, the players, their choices, perhaps a comment
/// and some outcomes, and then the payoffs or each cell's outcome.
pub fn gambit(text: &str) -> Read<Sheet<'_>> {
    let all = Vec::from_iter(tokens((1, text)).filter(|token| token.1 != ","));
    let groups = all.split(|token| matches!(token.1, "{" | "}"));
    let groups: Vec<_> = groups.filter(|group| !group.is_empty()).collect();
    let [[_, _, _, title], [_, _], middle @ .., body] = &groups[..] else {
        return Err(Fault(1, "expected a title and 2 players".into()));
    };
    let is_text = |word: &Line| word.1.starts_with('"');
    let quoting = regex!(r#"\\(["\\])|""#);
    let name = |word: &Line| quoting.replace_all(word.1, "$1").into_owned();
    let mut sheet = Sheet { title: vec![name(title)], ..Sheet::default() };
    let count = |word: &Line| word.1.parse().unwrap_or(0);
    let (height, width, rest) = match middle {
        [[a, b], rest @ ..] if !is_text(a) => (count(a), count(b), rest),
        [rows, columns, rest @ ..] => {
            sheet.row_labels = Some(rows.iter().map(name).collect());
            sheet.column_labels = Some(columns.iter().map(name).collect());
            (rows.len(), columns.len(), rest)
        }
        _ => (0, 0, middle),
    };
    let mut payoffs = body[usize::from(is_text(&body[0]))..].to_vec();
    let mut outcomes = rest.to_vec();
    outcomes.retain(|group| group.len() > 1);
    if !outcomes.is_empty() {
        // Outcome 0 pays nothing.
        outcomes.insert(0, &[(1, ""), (1, "0"), (1, "0")]);
        for (line, number) in std::mem::take(&mut payoffs) {
            match number.parse().ok().and_then(|n: usize| outcomes.get(n)) {
                Some([_, first, second]) => payoffs.extend([first, second]),
                _ => return refuse((line, number), NO_OUTCOME),
            }
        }
    }
    let size = height.saturating_mul(width).saturating_mul(2);
    if size == 0 || payoffs.len() != size {
        let cause =
            format!("expected two payoffs a cell, for {height}×{width}");
        return Err(Fault(body[0].0, cause));
    }
    // The row player's choice changes fastest.
    for player in 0..2 {
        let row = |at: usize| -> Row {
            let cells = payoffs[2 * at + player..].iter().step_by(2 * height);
            (payoffs[2 * at].0, cells.map(|cell| cell.1.into()).collect())
        };
        sheet.bodies.push((0..height).map(row).collect());
    }
    Ok(sheet)
}
