//! One attempt at reading the tokens in one format: where it stands, and what it has noted.

use std::ops::Range;

use super::symbol::{Symbol, line_end, rest_of_line, symbol};
use super::token::{Kind, Token, is_pair};
use crate::error::Slip;
use crate::format::Format;
use crate::limits::Quantity;

/// How far along a line anything needs to look: a gear row with a few teeth too many.
const LOOKAHEAD: usize = 12;

/// Which token each part of the input came from, in the order read.
#[derive(Debug, Default)]
pub struct Sources {
    /// Each case's count of rotations.
    pub counts: Vec<u32>,
    /// The first tooth of each gear.
    pub gears: Vec<u32>,
    /// Where each case's rotations start.
    pub rotations: Vec<u32>,
    /// The numbers beside words that turned out to be data.
    pub asides: Vec<u32>,
}

pub struct Cursor<'a> {
    pub text: &'a str,
    pub tokens: &'a [Token],
    pub format: Format,
    /// The index of the next token.
    pub at: usize,
    /// In the order of the text.
    pub slips: Vec<(Slip, Range<usize>)>,
    pub sources: Sources,
    /// How many slips end the attempt.
    patience: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, tokens: &'a [Token], format: Format, patience: usize) -> Self {
        Self {
            text,
            tokens,
            format,
            at: 0,
            slips: Vec::new(),
            sources: Sources::default(),
            patience,
        }
    }

    /// The next token, until the tokens or the patience run out.
    pub fn peek(&self) -> Option<Token> {
        self.tokens.get(self.at).copied().filter(|_| self.slips.len() < self.patience)
    }

    /// The token at this index and the plain numbers that follow it on its line.
    pub fn line(&self, at: usize) -> &'a [Token] {
        let rest = &self.tokens[at.min(self.tokens.len())..];
        let follows = |token: &&Token| !token.opens_line() && token.is(Kind::Number);
        let length = 1 + rest.iter().skip(1).take(LOOKAHEAD - 1).take_while(follows).count();
        &rest[..length.min(rest.len())]
    }

    /// Whether the token at this index opens a line of two numbers.
    pub fn is_pair(&self, at: usize) -> bool {
        self.tokens.get(at..).is_some_and(is_pair)
    }

    /// How many lines of two numbers come next, passing over labels.
    pub fn pairs_ahead(&self) -> usize {
        let (mut at, mut pairs) = (self.skip_words(self.at), 0);
        while self.is_pair(at) && !self.is_numbered_answer(at) {
            (at, pairs) = (self.skip_words(at + 2), pairs + 1);
        }
        pairs
    }

    /// The first index from here on that is neither a label nor a number beside words.
    pub fn skip_words(&self, at: usize) -> usize {
        let is_word = |token: &&Token| token.is(Kind::Aside) || token.is(Kind::Label);
        at + self.tokens[at..].iter().take_while(is_word).count()
    }

    /// Whether this is SWEA's `#t n`: it has a `#` more than the gear rows, which may be commented.
    #[inline(always)]
    pub fn is_numbered_answer(&self, at: usize) -> bool {
        self.format == Format::Swea4013
            && self.hashes_before(at) > 0
            && self
                .sources
                .gears
                .last()
                .is_some_and(|&row| self.hashes_before(at) > self.hashes_before(row as usize))
    }

    fn hashes_before(&self, at: usize) -> usize {
        let before = self.text.as_bytes()[..self.tokens[at].span().start].iter().copied().rev();
        before.take_while(|byte| matches!(byte, b'#' | b' ')).filter(|&byte| byte == b'#').count()
    }

    /// Whether no other line lies between a token and the one after it.
    pub fn touches_next(&self, at: usize) -> bool {
        let next_line = || symbol(self.text, line_end(self.text, self.tokens[at].span().end)).1;
        let touches = |next: &Token| {
            !next.opens_line() || line_end(self.text, next_line()) >= next.span().start
        };
        self.tokens.get(at + 1).is_some_and(touches)
    }

    /// From a token to the last visible symbol of its line.
    pub fn to_line_end(&self, at: usize) -> Range<usize> {
        let start = self.tokens[at].span().start;
        let last =
            rest_of_line(self.text, start).filter(|&(symbol, _)| symbol != Symbol::Space).last();
        start..last.map_or(start, |(_, at)| symbol(self.text, at).1)
    }

    /// The value of a token that is data after all, even if it stands beside words.
    pub fn accept(&mut self, at: usize) -> i32 {
        if self.tokens[at].is(Kind::Aside) {
            self.sources.asides.push(at as u32);
        }
        self.tokens[at].value()
    }

    /// Takes a count of `actual` things from the end of a gap: the last number without words,
    /// unless that disagrees and a later one beside words agrees.
    pub fn take_count(&self, gap: &mut Vec<usize>, actual: impl Fn() -> usize) -> Option<usize> {
        let plain = gap.iter().rposition(|&at| self.tokens[at].is(Kind::Number));
        let from = plain.map_or(0, |plain| plain + usize::from(self.is_pair(gap[plain])));
        let fallback = plain.filter(|&plain| plain == from).or((from..gap.len()).last())?;
        let actual = (gap.len() - from > 1).then(|| actual() as i32);
        let agreeing =
            (from..gap.len()).find(|&index| Some(self.tokens[gap[index]].value()) == actual);
        gap.drain(agreeing.unwrap_or(fallback)..).next()
    }

    /// Reads a token as a count, or notes why it is none.
    pub fn count(&mut self, at: usize, of: Quantity) -> Option<Count> {
        let least = usize::from(of != Quantity::Rotations);
        match usize::try_from(self.accept(at)) {
            Ok(announced) if announced > of.limit() => self.slip_at(Slip::over(of), at),
            Ok(announced) if announced >= least => return Some(Count { of, announced, at }),
            _ => self.slip_at(Slip::BadCount { of }, at),
        }
        None
    }

    /// Notes a count that disagrees with what followed it.
    pub fn check(&mut self, Count { of, announced, at }: Count, given: usize) {
        if announced != given {
            self.slip_at(Slip::WrongCount { of, announced, given }, at);
        }
    }

    /// Notes a slip at a token, or after the last one.
    pub fn slip_at(&mut self, slip: Slip, at: usize) {
        let end = self.tokens.last().map_or(0, |last| last.span().end);
        self.slip(slip, self.tokens.get(at).map_or(end..end, |token| token.span()));
    }

    pub fn slip(&mut self, slip: Slip, span: Range<usize>) {
        if self.slips.len() < self.patience {
            let place = self.slips.partition_point(|(_, earlier)| earlier.start <= span.start);
            self.slips.insert(place, (slip, span));
        }
    }
}

/// A number that says how many of something follow.
#[derive(Clone, Copy)]
pub struct Count {
    pub of: Quantity,
    pub announced: usize,
    /// The index of its token.
    pub at: usize,
}
