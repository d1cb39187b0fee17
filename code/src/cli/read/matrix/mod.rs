//! A matrix of payoffs, with its title and labels.

mod doubts;
mod nested;
mod number;
mod table;

pub use number::Number;

use super::lines::{lines, Cell};
use super::{refuse, Fault, Read};

/// What the user says of a file that could be read in two ways.
#[derive(Clone, Copy, Default)]
pub struct Options {
    /// The first row and the first column are labels.
    pub labels: bool,
    /// What reads as payoffs is payoffs, whatever else it looks like.
    pub as_is: bool,
    pub decimal_comma: bool,
}

/// The cells of a table's line or of an inner list, after the line's number.
type Row<'a> = (usize, Vec<Cell<'a>>);

pub type Matrix<T> = Vec<Vec<T>>;

/// A rectangle of cells that ought to be numbers.
#[derive(Default)]
pub struct Sheet<'a> {
    pub title: Vec<String>,
    pub row_labels: Option<Vec<String>>,
    pub column_labels: Option<Vec<String>>,
    /// The row player's payoffs, and the column player's if the file has them.
    bodies: Vec<Vec<Row<'a>>>,
    has_decimal_comma: bool,
}

impl<'a> Sheet<'a> {
    /// Reads a [tidied](super::tidied) text, unless it is far past `most` cells.
    /// That leaves room for labels, so the exact limit is the caller's to apply.
    pub fn read(text: &'a str, options: Options, most: usize) -> Read<Self> {
        let room = 3 * most + 1000;
        let parts = text.split(|c| ",;|\t\n()[]{}".contains(c));
        let words = parts.map(|part| part.split_whitespace().count().max(1));
        if text.len() > room && words.sum::<usize>() > room {
            return Err(Fault(1, format!("past the limit of {most} cells")));
        } else if text.trim_start().starts_with("NFG 1") {
            return nested::gambit(text);
        }
        let could_be_data = |line: &str| {
            line.contains(char::is_numeric)
                || line.contains([',', ';', '\t', '/', '!'])
        };
        let lines: Vec<_> = lines(text, could_be_data).collect::<Read<_>>()?;
        if lines.is_empty() {
            return Err(Fault(1, "expected a matrix, found nothing".into()));
        }
        match nested::start_of_lists(&lines) {
            Some(at) => nested::lists(&lines[..at], &lines[at..]),
            None => table::read(&lines, options),
        }
    }

    /// The numbers of rows and of columns.
    pub fn shape(&self) -> (usize, usize) {
        (self.bodies[0].len(), self.bodies[0][0].1.len())
    }

    pub fn players(&self) -> usize {
        self.bodies.len()
    }

    fn column(&self, at: usize) -> impl Iterator<Item = &Cell<'a>> {
        self.bodies[0].iter().map(move |row| &row.1[at])
    }

    /// A matrix for each player whose payoffs the file has.
    pub fn numbers<T: Number>(&self) -> Read<Vec<Matrix<T>>> {
        let row = |(line, cells): &Row| {
            let read = |cell: &Cell| {
                number::read(cell, self.has_decimal_comma)
                    .or_else(|why| refuse((*line, cell), why))
            };
            cells.iter().map(read).collect()
        };
        self.bodies.iter().map(|body| body.iter().map(row).collect()).collect()
    }
}
