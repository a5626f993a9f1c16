//! Links that hold a program too, which are version 2.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::{WITH_CODE, content_of, parts_of, sealed};

/// The most bytes that a link's code may unpack to: 200,000 characters of Korean, and its label.
const MOST_BYTES: usize = 600_100;

/// A program, as a link holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    /// One line that says what it is, such as `python boj14891`.
    pub label: String,
    /// Its source.
    pub text: String,
}

/// Why a link's code cannot be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeSlip {
    /// The link is not whole, or its code does not unpack to text.
    Damaged,
    /// It unpacks to more than any program that the page takes.
    TooLong,
}

/// A link to the same place as this fragment, with a program in it.
pub fn with_code(fragment: &str, Code { label, text }: &Code) -> Option<String> {
    let content = content_of(fragment)?;
    let (input, _) = parts_of(&content).ok()?;
    let packed = compress_to_vec(format!("{label}\n{text}").as_bytes(), 9);
    Some(sealed([&[WITH_CODE], &(input.len() as u32).to_be_bytes()[..], input, &packed].concat()))
}

/// The program in the link that a text holds. Nothing if it is a link to an input alone.
pub fn code_in(text: &str) -> Result<Option<Code>, CodeSlip> {
    let content = super::finding::fragment(text).and_then(content_of).ok_or(CodeSlip::Damaged)?;
    let (_, packed) = parts_of(&content).map_err(|_| CodeSlip::Damaged)?;
    let Some(packed) = packed else { return Ok(None) };
    let bytes = decompress_to_vec_with_limit(packed, MOST_BYTES).map_err(|error| {
        if error.status == TINFLStatus::HasMoreOutput {
            CodeSlip::TooLong
        } else {
            CodeSlip::Damaged
        }
    })?;
    let parts = str::from_utf8(&bytes).ok().and_then(|text| text.split_once('\n'));
    let (label, text) = parts.ok_or(CodeSlip::Damaged)?;
    Ok(Some(Code { label: label.into(), text: text.into() }))
}
