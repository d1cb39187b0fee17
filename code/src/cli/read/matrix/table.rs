//! A table: a title, a header and a body, of which only the body must be there.
//!
//! The last line sets the separator and the shape, since only it is sure to be
//! in the body. The body is the run of lines of that shape at the end.

use std::iter::zip;

use super::number::{has_decimal_comma, in_order, looks_numeric, run};
use super::{doubts, Options, Row, Sheet};
use crate::read::lines::{cutter, Cell, Line, SEPARATORS};
use crate::read::{refuse, Read};

const MISFIT: &str = "is not a full row of numbers, like the last line, nor \
    clearly a header or a title. Mend the row, start a title, a size or a note \
    with `# `, or multiply a scale in. Pass --labels only if this line and the \
    first column are labels of one word each";
const NO_ROW: &str = "ends the table, but is not a full row of numbers, with \
    any label on its left. Mend the row, or start a note with `# `";

pub fn read<'a>(lines: &[Line<'a>], options: Options) -> Read<Sheet<'a>> {
    let last = lines[lines.len() - 1];
    let mark = separator(last, options.decimal_comma && !last.1.contains('"'));
    // A spreadsheet puts equally many tabs in each line. Others only align.
    let tabs = |line: &Line| line.1.matches('\t').count();
    let is_uneven = lines.iter().any(|l| ![0, tabs(&last)].contains(&tabs(l)));
    read_at(mark, lines, options).or_else(|fault| match mark {
        '\t' if is_uneven => read_at(' ', lines, options).or(Err(fault)),
        _ => Err(fault),
    })
}

fn read_at<'a>(
    mark: char,
    lines: &[Line<'a>],
    options: Options,
) -> Read<Sheet<'a>> {
    let mut rows = Vec::from_iter(lines.iter().map(|line| (line.0, vec![])));
    let mut cut = cutter(mark);
    zip(lines, &mut rows).try_for_each(|(&line, row)| cut(line, &mut row.1))?;
    // A table need not start in a spreadsheet's first column.
    let margin = |cells: &[Cell]| {
        cells[..cells.len() - 1].iter().take_while(|c| c.is_empty()).count()
    };
    let widest = margin(&rows[rows.len() - 1].1);
    for (_, cells) in &mut rows {
        cells.drain(..margin(cells).min(widest));
    }
    let mut sheet = layout(rows, lines, mark, options)?;
    sheet.has_decimal_comma = options.decimal_comma;
    if !options.as_is {
        doubts::refuse_any(&sheet, lines, mark)?;
    }
    sheet.has_decimal_comma =
        options.decimal_comma || has_decimal_comma(&sheet.bodies[0], mark)?;
    Ok(sheet)
}

fn separator(last: Line, is_comma_taken: bool) -> char {
    let parts = |&mark: &char| {
        let mut cells = Vec::new();
        cutter(mark)(last, &mut cells).is_ok()
            && cells.iter().filter(|c| !c.is_empty()).count() > 1
            && !cells[0].ends_with([',', ';'])
            && cells[0].contains('[') == cells[0].contains(']')
    };
    let is_used = |&mark: &char| {
        last.1.contains(mark) && !(mark == ',' && is_comma_taken)
    };
    let mut marks = SEPARATORS.into_iter().filter(is_used);
    marks.clone().find(parts).or_else(|| marks.next()).unwrap_or(' ')
}

fn is_word(cell: &Cell) -> bool {
    !cell.is_empty() && !looks_numeric(cell)
}

/// Sorts the `rows`, which were cut from the `lines`, into their three parts.
fn layout<'a>(
    mut rows: Vec<Row<'a>>,
    lines: &[Line],
    mark: char,
    options: Options,
) -> Read<Sheet<'a>> {
    // How many cells a row's label takes up. Only spaces can split one.
    let lead = |(_, cells): &Row| {
        let cells = cells.iter().take(if mark == ' ' { usize::MAX } else { 1 });
        cells.take_while(|c| is_word(c)).count().max(options.labels.into())
    };
    // A row has `side` labels, 0 or 1, and `width` numbers.
    let shape = |row: &Row| (lead(row).min(1), row.1.len() - lead(row));
    let (side, width) = shape(&rows[rows.len() - 1]);
    let is_corner = |cell: &str| cell.is_empty() || cell.contains('\\');
    let is_outside = |row: &Row| {
        shape(row) != (side, width.max(1))
            || is_corner(&row.1[0])
            || !row.1[lead(row)..].iter().all(|cell| looks_numeric(cell))
    };
    let top = rows.iter().rposition(is_outside).map_or(0, |at| at + 1);
    if top == rows.len() {
        return refuse(lines[top - 1], NO_ROW);
    }

    // Numbers in order that dwarf all below them are no choice, but a header.
    let numbers = |row: &Row<'a>| run(&row.1[lead(row)..]);
    let head = numbers(&rows[0]);
    let is_dwarfed = |x: f64| head.iter().all(|&label| label > 2.0 * x.abs());
    let may_be = top == 0 && side == 1 && rows.len() > 2 && !options.labels;
    if may_be
        && in_order(&head)
        && rows[1..].iter().flat_map(numbers).all(is_dwarfed)
    {
        return layout(rows, lines, mark, Options { labels: true, ..options });
    }

    // A corner that is empty or left out shows that the first column is labels.
    let above = rows[..top].last().map_or(&[][..], |row| &row.1);
    let indent = |at: usize| lines[at].1.find(|c: char| !c.is_whitespace());
    let is_marked = above.len() == side + width && is_corner(&above[0]);
    let is_left_out = above.len() + 1 == side + width
        && above.len() > 1
        && mark == ' '
        && indent(top - 1) > indent(top);
    let has_corner = is_marked || is_left_out;
    let across = &above[usize::from(is_marked || above.len() > width)..];
    let is_worded = across.iter().all(is_word);
    if has_corner && !options.labels && (side == 0 || !is_worded) {
        let down = run(rows[top..].iter().map(|row| &row.1[0]));
        let is_clear = (is_worded || in_order(&run(across)))
            && (side == 1 || is_worded && is_marked || in_order(&down));
        let options = Options { labels: true, ..options };
        return if is_clear {
            layout(rows, lines, mark, options)
        } else {
            refuse(lines[top - 1], MISFIT)
        };
    }

    // A blank line sets a title apart, unless every line has one after it.
    let gap =
        |at: usize| lines.get(at + 1).is_some_and(|l| l.0 > lines[at].0 + 1);
    let is_apart = |at: usize| gap(at) && !gap(top);
    let has_header = (width..=side + width).contains(&above.len())
        && (is_worded || options.labels)
        && (mark != ' ' || side == 1 || !is_apart(top - 1));
    let takes_row = options.labels && !has_header && top + 1 < rows.len();
    let (end, top) =
        (top - usize::from(has_header), top + usize::from(takes_row));

    // A title is left out of the game, so it must not look like a part of it.
    let mut sheet = Sheet::default();
    for (at, (_, cells)) in rows[..end].iter().enumerate().rev() {
        let filled: Vec<_> =
            cells.iter().map(|c| &**c).filter(|c| !c.is_empty()).collect();
        let numbers = filled.iter().filter(|cell| looks_numeric(cell)).count();
        let has_letters =
            |c: &&Cell| is_word(c) && c.contains(char::is_alphabetic);
        let words = cells.iter().filter(has_letters).count();
        let is_like_a_row =
            numbers >= words.max(1) && (mark != ' ' || side == 1);
        let is_like_a_line = filled.len() > 1
            && match mark {
                ' ' => {
                    filled.len() == side + width
                        || takes_row && filled.len() == width
                        || side == 1 && numbers + 1 >= width.max(2)
                }
                _ => {
                    filled.len() >= side * usize::from(end < top) + width
                        || cells[0].is_empty()
                }
            };
        let is_close = !has_corner && !(at..end).any(is_apart);
        if numbers > words || is_close && (is_like_a_row || is_like_a_line) {
            return refuse(lines[at], MISFIT);
        }
        sheet.title.push(filled.join(if mark == ',' { ", " } else { " " }));
    }
    sheet.title.reverse();
    let header =
        rows[end..top].first().map(|row| &row.1[row.1.len() - width..]);
    sheet.column_labels =
        header.map(|h| h.iter().map(Cell::to_string).collect());
    let mut body = rows.split_off(top);
    let label =
        |row: &mut Row| Vec::from_iter(row.1.drain(..lead(row))).join(" ");
    sheet.row_labels =
        (side == 1).then(|| body.iter_mut().map(label).collect());
    Ok(Sheet { bodies: vec![body], ..sheet })
}
