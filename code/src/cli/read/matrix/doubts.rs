//! What fits the grammar of a table, and could also mean something else.

use std::collections::HashSet;
use std::ops::Add;

use super::number::{in_order, is_padded, roughly, run};
use super::Sheet;
use crate::read::lines::{is_quoted, Cell, Line};
use crate::read::{refuse, Read};

const TWO: &str =
    "may start the first of two matrices. If so, put the payoffs \
    of each in a file of its own, and pass both";
const SIZE: &str =
    "may be a header, or the size of the matrix. If so, start it with `# `";
const LONG: &str = "may be a row, a column and their payoff. If so, lay the \
    payoffs out as a table";
const LABELS: &str = "may be labels, or start with one. Pass --labels only if \
    both the first row and the first column are. Otherwise start a header with \
    `# `, or each label with a letter";
const SUMS: &str = "starts a table in which a row or a column may sum up the \
    others. If so, delete that";
const COMMAS: &str = "starts a table whose commas may lie inside numbers, or \
    part two players' payoffs. Pass --decimal-comma, or take out those that \
    group thousands, or put each player's payoffs in a file of its own";
const SUMMARIES: &str =
    "total totals sum all mean average avg min max minimum \
    maximum maximin minimax";

/// Refuses a table that was cut from `lines` at `mark`, if it is in doubt.
pub fn refuse_any(sheet: &Sheet, lines: &[Line], mark: char) -> Read<()> {
    let (height, width) = sheet.shape();
    let (above, lines) = lines.split_at(lines.len() - height);
    let (top, below) = (run(&sheet.bodies[0][0].1), (height - 1) as f64);
    let is_size = |rows: f64| rows > 1.0 && top == [rows, 2.0];
    let gaps = (1..height).filter(|&at| lines[at].0 > lines[at - 1].0 + 1);
    let gaps = Vec::from_iter(gaps);
    let is_halved = height > 3 && gaps == [height / 2] && height % 2 == 0;
    let is_sparse = above.iter().any(|line| line.1.starts_with("%%Matrix"));
    let kinds = |at| sheet.column(at).collect::<HashSet<_>>().len();
    let is_long = width == 3
        && kinds(0).min(kinds(1)) > 1
        && kinds(0) * kinds(1) == height;
    let doubts = [
        (is_halved || is_size(below / 2.0) && height % 2 == 1, TWO),
        (is_size(below) && sheet.row_labels.is_none(), SIZE),
        (is_sparse || is_long && sheet.column_labels.is_some(), LONG),
        (may_hide_labels(sheet, above.last(), lines[0].0, mark), LABELS),
        (lines[0].1.starts_with('|') && gaps == [1] && above.is_empty(), SIZE),
        (may_have_sums(sheet), SUMS),
        (may_misread_commas(sheet, lines, mark), COMMAS),
    ];
    doubts.iter().find(|doubt| doubt.0).map_or(Ok(()), |(_, cause)| {
        let cause = format!("{cause}. Pass --as-is to read it as it stands");
        refuse(lines[0], cause)
    })
}

/// Numbers in order may be labels, if the other side has some. So may a data
/// frame's index, which counts from 0.
fn may_hide_labels(
    sheet: &Sheet,
    above: Option<&Line>,
    top: usize,
    mark: char,
) -> bool {
    let (height, width) = sheet.shape();
    let is_header = |line: &Line| {
        line.0 + 1 == top && line.1.split([mark, '\t']).count() + 1 >= width
    };
    let is_headed =
        sheet.column_labels.is_some() || above.is_some_and(is_header);
    let may_be_labels = |run: Vec<f64>, is_likely: bool| {
        let is_index = (0..).zip(&run).all(|(n, &x)| x == f64::from(n));
        in_order(&run) && (is_likely || is_index && mark != ' ')
    };
    let on_left = match &sheet.row_labels {
        Some(labels) => height > 1 && labels.iter().all(|l| *l == labels[0]),
        None => width > 2 && may_be_labels(run(sheet.column(0)), is_headed),
    };
    let on_top =
        may_be_labels(run(&sheet.bodies[0][0].1), sheet.row_labels.is_some());
    // So may a first cell that is written unlike the last, as `"1"` or `1.` is.
    let rows = &sheet.bodies[0];
    let (first, last) = (&rows[0].1[0], &rows[height - 1].1[width - 1]);
    is_quoted(first) && !is_quoted(last) && !first.contains(',')
        || first == "1." && !last.contains('.')
        || on_left
        || on_top && height > 2 && sheet.column_labels.is_none()
}

/// A label may say so, or each line may end in its sum, or each row in its least.
fn may_have_sums(sheet: &Sheet) -> bool {
    let ends_in = |run: Vec<f64>, join: fn(f64, f64) -> f64| {
        let [first, rest @ .., last] = &run[..] else { return false };
        let scale: f64 = run.iter().map(|number| number.abs()).sum();
        let joined = rest.iter().copied().fold(*first, join);
        !rest.is_empty() && (joined - last).abs() < 1e-9 * scale
    };
    let rows = || sheet.bodies[0].iter().map(|row| run(&row.1));
    let mut columns = (0..sheet.shape().1).map(|at| run(sheet.column(at)));
    let down = columns.all(|column| ends_in(column, f64::add));
    let across = rows().all(|row| ends_in(row, f64::add));
    let is_least = || rows().all(|row| ends_in(row, f64::min));
    let labels = [&sheet.row_labels, &sheet.column_labels];
    let is_summary = |label: &String| {
        let last = label.rsplit([' ', '_']).next().unwrap_or(label);
        SUMMARIES.split(' ').any(|word| last.eq_ignore_ascii_case(word))
    };
    down && (across || labels[0].is_some())
        || labels[1].is_some() && (across || is_least())
        || labels.into_iter().flatten().flatten().any(is_summary)
}

/// In `1,000, 2,500` and `1,05,2,50` only some commas part cells. And cells like
/// `3,5` may be pairs, though between semicolons only if one has an idle `,0`.
fn may_misread_commas(sheet: &Sheet, lines: &[Line], mark: char) -> bool {
    let cells = || sheet.bodies[0].iter().flat_map(|row| &row.1);
    let has_two_kinds = |line: &Line| {
        let pieces = line.1.split(", ").filter_map(roughly);
        line.1.contains(", ") && (2..sheet.shape().1).contains(&pieces.count())
    };
    let pairs = cells().map(|cell: &Cell| cell.split_once(','));
    let pairs: Vec<_> = pairs.collect::<Option<_>>().unwrap_or_default();
    mark == ','
        && (lines.iter().any(has_two_kinds) || cells().any(|c| is_padded(c)))
        || pairs.iter().any(|pair| pair.0 != pairs[0].0)
            && pairs
                .iter()
                .all(|pair| !is_padded(pair.1) && !pair.0.contains('.'))
            && pairs.iter().any(|pair| pair.1 != pairs[0].1)
            && (mark != ';' || pairs.iter().any(|pair| pair.1 == "0"))
            && !sheet.has_decimal_comma
}
