//! Reads the numbers of a table, with whichever decimal mark it uses.

use std::borrow::Cow;

use lazy_regex::{regex, regex_is_match};
use num_bigint::BigInt;
use num_traits::Signed;

use super::Row;
use crate::read::lines::{is_quoted, Cell};
use crate::read::{refuse, Read};
use gamedp::solve::matrix::Fraction;

const NOT_NUMBERS: &str =
    "nan inf infinity ∞ na n/a null #n/a #div/0! #value! #ref! #num! #name?";
const NO_NUMBER: &str = "is not a finite number, with the decimal mark of the \
    others, such as `-1250.5` or `3/2`. Start a label with a letter. Pass \
    --decimal-comma for decimal commas. Pairs need a file for each player";
const TOO_LONG: &str =
    "is past the limit of 400 characters, or of an exponent of ±400";

/// Whether a cell is meant for a number, right or wrong, and not for a label.
pub fn looks_numeric(cell: &str) -> bool {
    let is_figures = |text: &str| {
        text.contains(char::is_numeric) && !text.contains(char::is_alphabetic)
    };
    let unsigned = cell.trim_start_matches(['+', '-', '−']);
    cell.split(['e', 'E']).all(is_figures)
        && !cell.starts_with('[')
        && !cell.ends_with(':')
        || NOT_NUMBERS.split(' ').any(|w| unsigned.eq_ignore_ascii_case(w))
}

pub fn roughly(cell: &str) -> Option<f64> {
    read(cell, false).or_else(|_| read(cell, true)).ok()
}

/// The numbers in `cells`, or none if any is no number.
pub fn run<'a>(cells: impl IntoIterator<Item = &'a Cell<'a>>) -> Vec<f64> {
    let numbers = cells.into_iter().map(|cell| roughly(cell));
    numbers.collect::<Option<_>>().unwrap_or_default()
}

/// Whether numbers run as labels do, such as bids or an index. None is
/// negative, and they rise, or there are three or more and they fall.
pub fn in_order(run: &[f64]) -> bool {
    let steps = |way: f64| run.windows(2).all(|w| way * (w[1] - w[0]) > 0.0);
    run.iter().all(|&number| number >= 0.0)
        && (run.len() > 1 && steps(1.0) || run.len() > 2 && steps(-1.0))
}

/// Whether it starts like `05`, and so may be the end of a longer number.
pub fn is_padded(cell: &str) -> bool {
    cell.starts_with('0') && cell[1..].starts_with(char::is_numeric)
}

/// An exact fraction, or an `f64`.
pub trait Number: Signed {
    /// The value of a decimal as Rust writes them.
    fn decimal(text: &str) -> Option<Self>;
}

impl Number for Fraction {
    fn decimal(text: &str) -> Option<Self> {
        let (digits, power) =
            text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let places = digits.split_once('.').map_or(0, |(_, tail)| tail.len());
        let digits: BigInt = digits.replace('.', "").parse().ok()?;
        let power = power.parse::<i32>().ok()? - places as i32;
        Some(Fraction::from_integer(10.into()).pow(power) * digits)
    }
}

impl Number for f64 {
    fn decimal(text: &str) -> Option<Self> {
        text.parse().ok()
    }
}

/// A decimal, a fraction or a percentage. The error follows the cell's text.
pub fn read<T: Number>(cell: &str, has_comma: bool) -> Result<T, &'static str> {
    let decimal = |text: &str| {
        let text = as_rust_writes(text.trim(), has_comma).ok_or(NO_NUMBER)?;
        let power = text.split_once(['e', 'E']).map_or(Ok(0), |p| p.1.parse());
        let is_short = cell.len() <= 400 && matches!(power, Ok(-400..=400));
        is_short.then(|| T::decimal(&text)).flatten().ok_or(TOO_LONG)
    };
    let percentage = || Some((cell.strip_suffix('%')?, "100"));
    let number = match cell.split_once(['/', '⁄']).or_else(percentage) {
        Some((_, below)) if decimal(below)?.is_zero() => Err("divides by zero"),
        Some((above, below)) => Ok(decimal(above)? / decimal(below)?),
        None => decimal(cell),
    }?;
    let is_lost = number.is_zero() && regex_is_match!("^[^eE/⁄]*[1-9]", cell);
    // Only infinity and NaN give anything else when multiplied by 0.
    let fits = !is_lost && (number.abs() * T::zero()).is_zero();
    fits.then_some(number).ok_or("is outside the range of floating point")
}

/// `text` with a plain minus, a decimal point, and its thousands not grouped.
fn as_rust_writes(text: &str, has_comma: bool) -> Option<Cow<'_, str>> {
    let plain = regex!(r"(?-u)^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$");
    if !has_comma && plain.is_match(text) {
        return Some(text.into());
    }
    let text = String::from_iter(text.chars().map(|c| match (c, has_comma) {
        ('.', false) | (',', true) => '.',
        ('−' | '–' | '－', _) => '-',
        _ if ".,’\u{a0}\u{202f}\u{2009}".contains(c) => '\'',
        _ => c,
    }));
    let grouped = regex!(r"(?-u)^[-+]?[1-9]\d{0,2}('\d{3})+(\.\d*)?$");
    let fits = plain.is_match(&text) || grouped.is_match(&text);
    fits.then(|| text.replace('\'', "").into())
}

/// The first cell that reads in only one way settles the decimal mark. Failing
/// that, semicolons go with decimal commas and other separators with points.
pub fn has_decimal_comma(body: &[Row], mark: char) -> Read<bool> {
    let usual = if mark == ';' { ',' } else { '.' };
    let mut verdict = Ok(mark == ';');
    let cells = body.iter().flat_map(|row| row.1.iter().map(|c| (row.0, c)));
    for (line, cell) in cells.filter(|cell| cell.1.contains(['.', ','])) {
        if mark == ' ' && cell.contains(',') && !is_quoted(cell) {
            let cause = "holds a comma, but the last line has none. Use one \
                         separator throughout, or pass --decimal-comma";
            return refuse((line, cell), cause);
        }
        let [point, comma] =
            [false, true].map(|way| read::<Fraction>(cell, way).is_ok());
        if point != comma {
            return Ok(comma);
        } else if point && !cell.contains(usual) && verdict.is_ok() {
            let cause = "may have decimals, or thousands. Add a 0 to the \
                         decimals, or take out each mark that groups thousands";
            verdict = refuse((line, cell), cause);
        }
    }
    verdict
}
