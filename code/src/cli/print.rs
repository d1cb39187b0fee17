//! Output for people and for programs.

use std::io::{self, Write};

use crate::show::{is_hidden, is_plain, shown};
use serde::{Serialize, Serializer};
use unicode_width::UnicodeWidthStr;

/// One long name should not push every other line off the screen.
const WIDEST_COLUMN: usize = 40;

/// Prints `rows` in columns. It goes through them twice, and keeps none.
pub fn table<R, C>(
    out: &mut impl Write,
    rows: impl Iterator<Item = R> + Clone,
) -> io::Result<()>
where
    R: AsRef<[C]>,
    C: AsRef<str>,
{
    let mut columns = Columns::default();
    rows.clone().for_each(|row| columns.fit(row.as_ref()));
    rows.into_iter().try_for_each(|row| columns.print(out, row.as_ref()))
}

/// The layout of a [`table`], for a caller that makes the two passes itself.
#[derive(Default)]
pub struct Columns {
    widths: Vec<usize>,
    line: String,
}

impl Columns {
    /// Makes room for `row`.
    pub fn fit(&mut self, row: &[impl AsRef<str>]) {
        self.widths.resize(self.widths.len().max(row.len()), 0);
        for (widest, cell) in self.widths.iter_mut().zip(row) {
            *widest =
                width(&shown(cell.as_ref())).min(WIDEST_COLUMN).max(*widest);
        }
    }

    pub fn print(
        &mut self,
        out: &mut impl Write,
        row: &[impl AsRef<str>],
    ) -> io::Result<()> {
        let Columns { widths, line } = self;
        line.clear();
        let mut gap = 0;
        for (widest, cell) in widths.iter().zip(row) {
            line.extend((0..gap).map(|_| ' '));
            let cell = shown(cell.as_ref());
            line.push_str(&cell);
            gap = widest.saturating_sub(width(&cell)) + 2;
        }
        line.truncate(line.trim_end().len());
        line.push('\n');
        out.write_all(line.as_bytes())
    }
}

fn width(text: &str) -> usize {
    if is_plain(text) {
        text.len()
    } else {
        text.width()
    }
}

/// Such as `1 row`, or `2 rows`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(
        &mut *out, Visible,
    ))?;
    writeln!(out)
}

/// JSON may reach a terminal too, so it escapes every hidden character.
struct Visible;

impl serde_json::ser::Formatter for Visible {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        mut text: &str,
    ) -> io::Result<()> {
        while let Some((at, c)) = text.char_indices().find(|c| is_hidden(c.1)) {
            write!(out, "{}\\u{:04x}", &text[..at], u32::from(c))?;
            text = &text[at + c.len_utf8()..];
        }
        out.write_all(text.as_bytes())
    }
}

/// A JSON array that is written item by item, and never held in memory.
pub struct Streamed<F>(pub F);

impl<F, I> Serialize for Streamed<F>
where
    F: Fn() -> I,
    I: Iterator,
    I::Item: Serialize,
{
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(self.0())
    }
}
