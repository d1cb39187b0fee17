//! Reads files as people and their programs save them, by the grammar of
//! docs/files.md. What fits it in two ways, or in none, is refused.

pub mod arcs;
mod lines;
pub mod matrix;
pub mod values;

use std::borrow::Cow;
use std::fmt::Display;

use unicode_normalization::{is_nfc, UnicodeNormalization};

/// What is wrong with a file, and on which line.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {0}: {1}")]
pub struct Fault(usize, String);

type Read<T> = Result<T, Fault>;

/// Refuses a line. The message starts with the piece of it that is to blame.
fn refuse<T>((line, piece): lines::Line, cause: impl Display) -> Read<T> {
    let piece = crate::show::quote(piece.trim_matches(' '));
    Err(Fault(line, format!("{piece} {cause}")))
}

/// UTF-8, or what a byte-order mark says.
pub fn decode(bytes: &[u8]) -> Read<Cow<'_, str>> {
    let (text, _, is_broken) = encoding_rs::UTF_8.decode(bytes);
    let stray = if is_broken { char::REPLACEMENT_CHARACTER } else { '\0' };
    let Some(at) = text.find(stray) else { return Ok(text) };
    let line = 1 + tidied(text[..at].into()).matches('\n').count();
    let cause = "this is not UTF-8. Save it as UTF-8 (in Excel, \"CSV UTF-8\")";
    Err(Fault(line, cause.into()))
}

/// The text with one kind of line end, and one way to write each accent.
pub fn tidied(mut text: Cow<'_, str>) -> Cow<'_, str> {
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    if !text.is_ascii() && !is_nfc(&text) {
        text = text.nfc().collect::<String>().into();
    }
    text
}
