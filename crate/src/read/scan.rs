//! Finds the data on each line, with no idea yet of the format.
//!
//! ```text
//!   // 3 -1   turn gear 3          gear1 = "10101111"
//!   ── ────   ───────────          ─────────────────
//!   │  data   remark               label    data
//!   punctuation
//! ```
//!
//! A line's data is its opening run of numbers, or else the first run after a pointer.

use std::hint::select_unpredictable;

use super::symbol::{Symbol, is_digit, line_end, rest_of_line, skip, symbol};
use super::token::{Kind, Token, number};
use crate::gear::TEETH;

/// Every token of a text, in order.
pub fn scan(text: &str) -> Vec<Token> {
    let mut scanner = Scanner { text, tokens: Vec::new() };
    let mut at = 0;
    loop {
        at = scanner.lines_of_digits(at);
        if at == text.len() {
            return scanner.tokens;
        }
        let first = scanner.tokens.len();
        at = symbol(text, scanner.line(at)).1;
        if let Some(token) = scanner.tokens.get_mut(first) {
            token.set_opens_line();
        }
    }
}

struct Scanner<'a> {
    text: &'a str,
    tokens: Vec<Token>,
}

impl Scanner<'_> {
    /// Scans the lines that hold only single digits and signs, as nearly all of a large input does,
    /// and returns where the first other line starts. It gives what `line` would, sooner.
    fn lines_of_digits(&mut self, start: usize) -> usize {
        let (text, mut tokens) = (self.text, std::mem::take(&mut self.tokens));
        let (mut at, mut line_start, mut first) = (start, start, tokens.len());
        while let Some(&[one, two, three]) = text.as_bytes().get(at..at + 3) {
            // No processor can guess a direction, so the sign is taken without a branch.
            let is_negative = one == b'-';
            let (digit, separator, sign) =
                select_unpredictable(is_negative, (two, three, -1), (one, two, 1));
            if !digit.is_ascii_digit() || !matches!(separator, b' ' | b'\n') {
                break;
            }
            let end = at + 1 + usize::from(is_negative);
            tokens.push(Token::new(text, Kind::Number, at..end, sign * i32::from(digit - b'0')));
            at = end + 1;
            if separator == b'\n' {
                tokens[first].set_opens_line();
                (line_start, first) = (at, tokens.len());
            }
        }
        tokens.truncate(first);
        self.tokens = tokens;
        line_start
    }

    /// Scans one line and returns the offset of its end.
    fn line(&mut self, start: usize) -> usize {
        let first = self.tokens.len();
        let end = self.run(start);
        if symbol(self.text, end).0 == Symbol::Break {
            return end;
        }
        self.tokens.truncate(first);
        self.line_with_text(start);
        line_end(self.text, end)
    }

    #[cold]
    fn line_with_text(&mut self, start: usize) {
        let text = self.text;
        let first = self.tokens.len();
        let opening = self.skip_punctuation(start);
        let mut at = opening;
        while symbol(text, at).0 != Symbol::Break && !self.data(at) {
            at = self.skip_punctuation(skip(text, at, |symbol| symbol != Symbol::Pointer));
        }
        let remark = self.tokens[first..].last().map_or(opening, |last| last.span().end);
        let has_remark = || rest_of_line(text, remark).any(|(symbol, _)| symbol.is_word());
        match &mut self.tokens[first..] {
            [] if rest_of_line(text, opening).any(|(_, at)| is_digit(text, at)) => {
                self.tokens.push(Token::new(self.text, Kind::Label, opening..opening, 0));
            }
            [lone] if lone.is(Kind::Number) && (at > opening || has_remark()) => {
                lone.set_kind(Kind::Aside);
            }
            _ => {}
        }
        self.cases_in_remark(remark);
    }

    /// Takes the data that starts here, if any does.
    fn data(&mut self, at: usize) -> bool {
        let first = self.tokens.len();
        self.run(at);
        if let [item] = self.tokens[first..]
            && item.span().len() < TEETH / 2
            && self.text[item.span().end..].starts_with(['.', ')', ']', ':'])
        {
            // If data follows `1.`, `1)` or `1:`, that only numbers the line.
            self.run(self.skip_punctuation(item.span().end));
            if self.tokens.len() > first + 1 {
                self.tokens.remove(first);
            }
        } else if self.tokens.len() - first < TEETH
            && let Some(end) = near_row(self.text, at)
        {
            self.tokens.truncate(first);
            self.tokens.push(Token::new(self.text, Kind::NearRow, at..end, 0));
        }
        self.tokens.len() > first
    }

    /// A remark may show gears, but gears with their rotations are a case, wherever they stand.
    fn cases_in_remark(&mut self, mut at: usize) {
        let is_word = Symbol::is_word;
        loop {
            at = skip(self.text, at, |symbol| !is_word(symbol));
            if symbol(self.text, at).0 == Symbol::Break {
                return;
            }
            let first = self.tokens.len();
            at = self.run(at).max(skip(self.text, at, is_word));
            let run = &self.tokens[first..];
            let after_rows = run
                .iter()
                .rposition(|token| token.is(Kind::Row))
                .map_or(4 * TEETH, |last| last + 1);
            if run.len() < after_rows + 3 {
                self.tokens.truncate(first);
            } else {
                self.tokens[first].set_opens_line();
            }
        }
    }

    /// Takes numbers for as long as only spaces, or the commas of a list, lie between them.
    fn run(&mut self, start: usize) -> usize {
        let mut at = start;
        while let Some((token, end)) = number(self.text, at) {
            self.tokens.push(token);
            at = end;
            match symbol(self.text, at) {
                (Symbol::Break, _) => break,
                (Symbol::Space, next) => {
                    at = skip(self.text, next, |symbol| symbol == Symbol::Space);
                }
                // The last line of a string literal ends with it, whatever list it stands in.
                _ if self.text[..start].ends_with("\\n")
                    && self.text[at..].starts_with(['"', '\'']) =>
                {
                    break;
                }
                _ => at = self.skip_list_comma(at),
            }
        }
        at
    }

    /// Skips a comma, with the quotes and brackets around it: `", "` or `], [`.
    fn skip_list_comma(&self, at: usize) -> usize {
        let closed = self.text[at..].trim_start_matches(['"', '\'', ']', ')', '}']);
        match symbol(self.text, self.text.len() - closed.len()) {
            (Symbol::Comma, next) => {
                let opened = self.text[next..].trim_start_matches([' ', '"', '\'', '[', '(', '{']);
                self.text.len() - opened.len()
            }
            _ => at,
        }
    }

    fn skip_punctuation(&self, mut at: usize) -> usize {
        loop {
            match symbol(self.text, at) {
                (Symbol::Break | Symbol::Letter | Symbol::Digit(_), _) => return at,
                (Symbol::Minus, next) if is_digit(self.text, next) => return at,
                (_, next) => at = next,
            }
        }
    }
}

/// Where a near miss of a gear row ends, such as `1O101111` or `1 0 l 0 1 1 1 1`.
fn near_row(text: &str, start: usize) -> Option<usize> {
    let line = rest_of_line(text, start).take(2 * TEETH + 1);
    let is_space = |&(symbol, _): &(Symbol, usize)| symbol == Symbol::Space;
    let spaced =
        line.clone().skip(1).step_by(2).take(TEETH - 1).filter(is_space).count() == TEETH - 1;
    let teeth: Vec<_> = if spaced {
        line.step_by(2).take(TEETH).collect()
    } else if number(text, start).is_none() {
        let mut word: Vec<_> = line.take_while(|symbol| !is_space(symbol)).collect();
        word.truncate(word.iter().rposition(|(symbol, _)| symbol.is_word())? + 1);
        word
    } else {
        return None;
    };
    let count =
        |wanted: fn(Symbol) -> bool| teeth.iter().filter(|(symbol, _)| wanted(*symbol)).count();
    let poles = count(|symbol| matches!(symbol, Symbol::Digit(0 | 1)));
    let letters = count(|symbol| symbol == Symbol::Letter);
    let near = teeth.len() <= TEETH + 1
        && poles >= TEETH - 2
        && (poles + 1 == teeth.len() || poles + letters == teeth.len());
    let &(_, last) = teeth.last().filter(|_| near)?;
    Some(skip(text, symbol(text, last).1, Symbol::is_word))
}
