//! The pieces of text that may be data, and how a number is recognised.

use std::ops::Range;

use super::symbol::{Symbol, is_digit, symbol};
use crate::gear::TEETH;
use crate::limits::Quantity;

/// What a token could be, judging by its line alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A number that must be accounted for.
    Number,
    /// One number beside words: data only if the paste needs it.
    Aside,
    /// The start of a line that has digits but no data.
    Label,
    /// Eight binary digits.
    Row,
    /// A word, or single characters, that come close to being a gear row.
    NearRow,
}

/// A piece of text that may be data. There can be millions, so each is packed into eight bytes.
#[derive(Clone, Copy, Debug)]
pub struct Token {
    /// The start, then the length in the lowest byte.
    place: u32,
    /// The value, then four bits: whether it opens its line, and the kind.
    meaning: i32,
}

const _: () = assert!(Quantity::Bytes.limit() <= 1 << 24, "a token's start has 24 bits");

/// Larger numbers are all the same to the reader: over every limit.
const LARGEST: i32 = 99_999_999;
/// The value of a number with a leading zero, which no count, gear or direction has.
pub const PADDED: i32 = -LARGEST - 1;

const KINDS: [Kind; 5] = [Kind::Number, Kind::Aside, Kind::Label, Kind::Row, Kind::NearRow];
const KIND_BITS: i32 = 0b0111;
const OPENS_LINE: i32 = 0b1000;

impl Token {
    /// Of a very long piece, only the start is kept.
    #[inline]
    pub fn new(text: &str, kind: Kind, span: Range<usize>, value: i32) -> Self {
        let end =
            if span.len() > 0xff { text.floor_char_boundary(span.start + 0xff) } else { span.end };
        Self {
            place: (span.start << 8 | (end - span.start)) as u32,
            meaning: value << 4 | kind as i32,
        }
    }

    pub fn span(self) -> Range<usize> {
        let start = (self.place >> 8) as usize;
        start..start + (self.place & 0xff) as usize
    }

    /// The number; for a row, its bits.
    pub fn value(self) -> i32 {
        self.meaning >> 4
    }

    pub fn kind(self) -> Kind {
        KINDS[(self.meaning & KIND_BITS) as usize]
    }

    pub fn is(self, kind: Kind) -> bool {
        self.meaning & KIND_BITS == kind as i32
    }

    /// Whether it is the first token on its line.
    pub fn opens_line(self) -> bool {
        self.meaning & OPENS_LINE != 0
    }

    pub fn set_kind(&mut self, kind: Kind) {
        self.meaning = self.meaning & !KIND_BITS | kind as i32;
    }

    pub fn set_opens_line(&mut self) {
        self.meaning |= OPENS_LINE;
    }
}

/// Whether these tokens begin with a line of exactly two numbers.
#[inline]
pub fn is_pair(tokens: &[Token]) -> bool {
    let [first, second, rest @ ..] = tokens else { return false };
    let flags = |token: &Token| token.meaning & (OPENS_LINE | KIND_BITS);
    [flags(first), flags(second)] == [OPENS_LINE | Kind::Number as i32, Kind::Number as i32]
        && rest.first().is_none_or(|next| next.opens_line())
}

/// The number that starts here and where it ends, unless it is part of a word such as `3번`,
/// `1.5` or `3-1`.
pub fn number(text: &str, start: usize) -> Option<(Token, usize)> {
    let (sign, digits_start) = match symbol(text, start) {
        (Symbol::Minus, next) => (-1, next),
        (Symbol::Plus, next) => (1, next),
        _ => (1, start),
    };
    let (mut end, mut digits, mut value) = (digits_start, 0, 0);
    let (mut bits, mut is_binary) = (0_u8, true);
    let (follower, next) = loop {
        let (symbol, next) = symbol(text, end);
        let Symbol::Digit(digit) = symbol else { break (symbol, next) };
        (end, digits, value) = (next, digits + 1, LARGEST.min(value * 10 + i32::from(digit)));
        (bits, is_binary) = (bits << 1 | digit, is_binary && digit < 2);
    };
    let is_glued = match follower {
        Symbol::Space | Symbol::Break | Symbol::Comma => false,
        _ => follower == Symbol::Letter || is_digit(text, next),
    };
    let (kind, value) = match digits {
        _ if digits == 0 || is_glued => return None,
        TEETH if is_binary && start == digits_start => (Kind::Row, bits.into()),
        2.. if symbol(text, digits_start).0 == Symbol::Digit(0) => (Kind::Number, PADDED),
        _ => (Kind::Number, sign * value),
    };
    Some((Token::new(text, kind, start..end, value), end))
}
