//! Where the parts of an input lie in its text, and edits that leave the rest of the text alone.

use std::borrow::Cow;
use std::ops::Range;

use super::cursor::Sources;
use super::symbol::{Symbol, line_end, line_start, rest_of_line, symbol};
use super::token::{Kind, Token};
use crate::input::Input;
use crate::rules::{Case, Rotation};
use crate::simulation::Position;

/// A text, and what the reader made of each piece. Methods take the input that it was read as.
#[derive(Debug)]
pub struct Layout<'a> {
    text: Cow<'a, str>,
    tokens: Vec<Token>,
    sources: Sources,
}

impl<'a> Layout<'a> {
    pub(super) fn new(text: Cow<'a, str>, mut tokens: Vec<Token>, sources: Sources) -> Self {
        for &at in &sources.asides {
            tokens[at as usize].set_kind(Kind::Number);
        }
        Self { text, tokens, sources }
    }

    /// The same layout with its own copy of the text.
    pub fn into_owned(self) -> Layout<'static> {
        Layout { text: self.text.into_owned().into(), tokens: self.tokens, sources: self.sources }
    }

    /// The text that was read; for a link, its content written out.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether the text is this many whole lines and this many numbers, and not a byte more.
    pub(super) fn is_bare(&self, lines: usize, numbers: usize) -> bool {
        let bytes = self.text.as_bytes();
        self.tokens.len() == numbers
            && self.text.ends_with('\n')
            && count(bytes, |byte| byte == b'\n') == lines
            && count(bytes, |byte| byte == b' ') == numbers - lines
            && self.tokens.iter().map(|token| token.span().len() + 1).sum::<usize>()
                == self.text.len()
            && count(bytes, |byte| byte == b'+' || !byte.is_ascii()) == 0
    }

    /// The stretches of visible text that hold no data.
    pub fn ignored(&self) -> impl Iterator<Item = Range<usize>> {
        let data =
            self.tokens.iter().filter(|token| !token.is(Kind::Aside) && !token.is(Kind::Label));
        let end = self.text.len()..self.text.len();
        let spans = data.map(|token| token.span()).chain([end]);
        spans
            .scan(0, |from, span| Some(std::mem::replace(from, span.end)..span.start))
            .filter(|gap| !self.text[gap.clone()].trim().is_empty())
    }

    /// The byte offset of every rotation, through all the cases.
    pub fn rotation_offsets(&self, input: &Input) -> impl Iterator<Item = usize> {
        let of_case =
            |(index, case): (usize, &Case)| self.rotation_tokens(index).take(case.rotations.len());
        input.cases.iter().enumerate().flat_map(of_case).map(|at| self.token(at).span().start)
    }

    /// The gear numbers of a case's rotations, and whatever numbers follow them.
    fn rotation_tokens(&self, case: usize) -> impl Iterator<Item = u32> {
        let tokens = self.sources.rotations[case]..self.tokens.len() as u32;
        tokens.filter(|&at| self.token(at).is(Kind::Number)).step_by(2)
    }

    /// The text with one starting tooth flipped.
    pub fn with_flip(&self, input: &Input, case: usize, gear: usize, tooth: usize) -> String {
        let earlier: usize = input.cases[..case].iter().map(|case| case.gears.len()).sum();
        let row = self.token(self.sources.gears[earlier + gear]).span().start;
        let digits =
            rest_of_line(&self.text, row).filter(|(symbol, _)| matches!(symbol, Symbol::Digit(_)));
        let pole = if input.cases[case].gears[gear].is_south(tooth) { "0" } else { "1" };
        let mut text = self.text.to_string();
        for (_, at) in digits.skip(tooth).take(1) {
            text.replace_range(at..symbol(&self.text, at).1, pole);
        }
        text
    }

    /// The text with a rotation added after a step, written the way its neighbours are.
    pub fn with_rotation(
        &self,
        input: &Input,
        Position { case, step }: Position,
        rotation: Rotation,
    ) -> String {
        let count = self.sources.counts[case];
        let after = if let Some(previous) = self.rotation_tokens(case).take(step).last() {
            previous + 1
        } else {
            let gears: usize = input.cases[..=case].iter().map(|case| case.gears.len()).sum();
            let row = self.sources.gears[gears - 1];
            count.max(if self.token(row).is(Kind::Row) { row } else { row + 7 })
        };
        let (at, separator) = self.place_after(after as usize);
        let mut text = self.text.to_string();
        text.insert_str(
            at,
            &format!("{separator}{} {}", rotation.gear() + 1, rotation.direction as i8),
        );
        text.replace_range(
            self.token(count).span(),
            &(input.cases[case].rotations.len() + 1).to_string(),
        );
        text
    }

    /// Where to add data after a token, and what to put before it: a space on a crowded line, or
    /// else a line break and this line's comment mark.
    fn place_after(&self, index: usize) -> (usize, String) {
        let (text, span) = (self.text(), self.tokens[index].span());
        if self.tokens.get(index + 1).is_some_and(|next| !next.opens_line()) {
            return (span.end, " ".into());
        }
        let start = line_start(text, span.start);
        let is_mark =
            |character: char| !character.is_alphanumeric() && !"\"'[(".contains(character);
        let mark = &text[start..span.start];
        let mark = &mark[..mark.len() - mark.trim_start_matches(is_mark).len()];
        if text[..start].ends_with("\\n") {
            (span.end, format!("\\n{mark}"))
        } else {
            (line_end(text, span.end), format!("\n{mark}"))
        }
    }

    fn token(&self, index: u32) -> Token {
        self.tokens[index as usize]
    }
}

/// Counting in blocks lets the compiler use byte-wide vectors.
fn count(bytes: &[u8], wanted: impl Fn(u8) -> bool) -> usize {
    let in_block = |block: &[u8]| block.iter().map(|&byte| u8::from(wanted(byte))).sum::<u8>();
    bytes.chunks(192).map(in_block).map(usize::from).sum()
}
