//! Applies the rewrites in a language's table, and adds its statements. `dialects.rs` has their notation.

use std::collections::BTreeSet;
use std::ops::Range;

use super::{Edit, Editor};
use crate::source::dialects::Rewrite;
use crate::source::expressions::plus;
use crate::source::layout::Slot;
use crate::source::names::{NEAREST, Role};
use crate::source::tokens::{self, Kind};

const OPERATORS: [&str; 11] = ["+", "-", "*", "/", "//", "%", "&", "|", "^", "<<", ">>"];
/// Beside one of these, a sum needs brackets.
const TIGHT: [&str; 13] = ["*", "**", "/", "//", "%", "-", "!", "<<", ">>", "&", "^", "|", "."];

/// What each capital stands for.
type Bindings<'a> = Vec<(&'a str, &'a str)>;

impl<'a> Editor<'a> {
    pub(super) fn rewrites(&self, rewrite: &Rewrite, is_of_output: bool) -> Vec<Edit> {
        let (source, &(_, pattern, template)) = (self.source, rewrite);
        let words = tokens::split(pattern, self.language);
        let words: Vec<_> = words.into_iter().map(|token| &pattern[token.span]).collect();
        let mut edits = Vec::new();
        for (tokens, bound) in self.tokens().filter_map(|start| self.matched(&words, start)) {
            let suits = if pattern == "X" { self.suits_value(template, &tokens) } else { 1.0 };
            let is_in_print = || source.may_print(source.statement_at(tokens.start));
            let suits = if is_of_output && !is_in_print() { 0.1 } else { suits };
            let beside = [source.before(tokens.start), source.word(tokens.end)];
            let is_sum = pattern == "X" && template.starts_with("X ");
            let needs_brackets = is_sum && beside.iter().any(|word| TIGHT.contains(word));
            for (holes, nearness) in self.fillings(template, tokens.start) {
                let text = filled(template, &[&bound[..], &holes].concat());
                let text = if needs_brackets { format!("({text})") } else { text };
                let gist = format!("{pattern} → {}", filled(template, &holes));
                let edit = self.replacing(tokens.clone(), &text, nearness * suits);
                edits.extend((suits > 0.0).then_some(Edit { is_of_output, gist, ..edit }));
            }
        }
        edits
    }

    /// A count is often off by one, and seldom wrong in any other way.
    fn suits_value(&self, template: &str, value: &Range<usize>) -> f64 {
        let (source, at) = (self.source, value.start);
        let is_count = source.is_in_index(at) || source.is_compared(value) || source.is_in_for(at);
        let adds_number = matches!(source.word(value.end), "+" | "-")
            && source.kind(value.end + 1) == Kind::Number;
        match template {
            "X + 1" | "X - 1" if adds_number => 0.0, // Changing that number reads better.
            "X + 1" | "X - 1" if value.len() > 1 && !is_count => 0.2,
            "X + 1" | "X - 1" => 1.0,
            _ if is_count => 0.05,
            _ => 1.0,
        }
    }

    pub(super) fn additions(&self, template: &str) -> Vec<Edit> {
        let (source, template) = (self.source, self.source.as_statement(template));
        let can_stand = |&&slot: &&Slot| {
            let is_last = source.around(slot).1.is_none_or(|after| source.is_label(after));
            match template.trim_end_matches(';') {
                "break" => is_last && source.is_within(slot.block, "for while do switch"),
                "continue" | "return" => is_last && slot.block != 0,
                _ => true,
            }
        };
        let mut edits = Vec::new();
        for &slot in self.slots.iter().filter(can_stand) {
            let at = source.token_after(slot);
            for (holes, nearness) in self.fillings(template, at) {
                let text = filled(template, &holes);
                let weight = nearness.powi(2) * self.familiarity(&(at..at), &text);
                edits.push(self.inserting(slot, &text, weight * self.fitness(slot)));
            }
        }
        edits
    }

    /// The tokens from `start` that fit a pattern, if any do.
    fn matched(&self, pattern: &[&'a str], start: usize) -> Option<(Range<usize>, Bindings<'a>)> {
        let (source, mut at, mut bound) = (self.source, start, Bindings::new());
        for (index, &word) in pattern.iter().enumerate() {
            let next = &pattern[index + 1..pattern.len().min(index + 2)];
            let part = match word {
                "A" | "B" | "C" => source.expression(at, next),
                "U" | "W" => source.operand(at)?,
                "X" => self.names.value_at(at)?,
                "Y" => self.names.list_at(at)?,
                "F" => {
                    source.operand(at).filter(|it| source.role(it.end - 1) == Some(Role::Field))?
                }
                "T" => source.test(at)?,
                "I" if source.kind(at) == Kind::Word && !source.is_keyword(at) => at..at + 1,
                "S" if source.is_name(at) && source.head(source.statement_at(at)).start == at => {
                    at..at + 1
                }
                "G" if self.names.list_at(at).is_some() => at..at + 1,
                "O" if OPERATORS.contains(&source.word(at)) => at..at + 1,
                "-" if index == 0 && !source.is_sign(at) => return None,
                _ if source.word(at) == word => at..at + 1,
                _ => return None,
            };
            let text = Some(source.text_of(&part)).filter(|text| !text.is_empty())?;
            if word.len() == 1 && word.starts_with(char::is_uppercase) {
                if bound.iter().any(|&(earlier, its)| earlier == word && its != text) {
                    return None;
                }
                bound.push((word, text));
            }
            at = part.end;
        }
        Some((start..at, bound))
    }

    /// Each way to fill a template's holes at a token, with how near to it those names are used.
    fn fillings(&self, template: &str, at: usize) -> Vec<(Bindings<'a>, f64)> {
        let (names, mut fillings) = (&self.names, vec![(Bindings::new(), 1.0)]);
        let is_in_template = |hole: &&str| words_of(template).any(|word| word == *hole);
        for hole in ["N", "M", "R", "V", "K"].into_iter().filter(is_in_template) {
            let choices: Vec<_> = match hole {
                "K" => self.tests_near(at),
                "R" => names.lists_near(at).take(NEAREST).collect(),
                "V" => names.flags_near(at).map(|name| (name, 1.0)).collect(),
                "N" if template.contains("[N]") => {
                    names.values_near(at).chain(self.neighbours_near(at)).collect()
                }
                _ => names.values_near(at).collect(),
            };
            for (holes, weight) in std::mem::take(&mut fillings) {
                for &(name, nearness) in &choices {
                    if holes.iter().all(|&(_, used)| used != name) {
                        fillings.push(([&holes[..], &[(hole, name)]].concat(), weight * nearness));
                    }
                }
            }
        }
        fillings
    }

    /// The two nearest expressions such as `gear - 1`.
    fn neighbours_near(&self, at: usize) -> impl Iterator<Item = (&'a str, f64)> {
        let source = self.source;
        let is_neighbour = |&start: &usize| {
            let adds_one = source.has_at(start + 1, "- 1") || source.has_at(start + 1, "+ 1");
            source.is_name(start) && adds_one && self.names.knows(&(start..start + 1), at)
        };
        let mut starts: Vec<_> = (at.saturating_sub(40)..at + 40).filter(is_neighbour).collect();
        starts.sort_by_key(|start| start.abs_diff(at));
        starts.into_iter().take(2).map(move |start| (source.text_of(&(start..start + 3)), 0.6))
    }

    /// The nearest parts of other tests that could stand at a token. A plain flag is the likeliest.
    fn tests_near(&self, at: usize) -> Vec<(&'a str, f64)> {
        let source = self.source;
        let starts = (at.saturating_sub(150)..at + 150).filter(|&start| start != at);
        let tests = starts.filter_map(|start| source.test(start));
        let mut parts: Vec<_> = tests.flat_map(|test| source.conjuncts(test)).collect();
        parts.sort_by_key(|part| part.start.abs_diff(at));
        let mut seen = BTreeSet::new();
        parts.retain(|part| self.names.knows(part, at) && seen.insert(source.text_of(part)));
        let weighed = |part: &Range<usize>| {
            let nearness = 20.0 / (20 + part.start.abs_diff(at)) as f64;
            (source.text_of(part), if part.len() <= 2 { 2.0 * nearness } else { nearness })
        };
        parts.iter().take(NEAREST).map(weighed).collect()
    }
}

/// The words of a template, and each of its other characters.
fn words_of(template: &str) -> impl Iterator<Item = &str> {
    let is_in_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    let is_joined = move |one: &u8, next: &u8| is_in_word(one) && is_in_word(next);
    template.as_bytes().chunk_by(is_joined).flat_map(str::from_utf8)
}

fn filled(template: &str, bindings: &[(&str, &str)]) -> String {
    let (words, mut text) = (words_of(template).collect::<Vec<_>>(), String::new());
    let mut rest = &words[..];
    while let [word, later @ ..] = rest {
        let bound = bindings.iter().find(|(capital, _)| capital == word).map(|(_, text)| *text);
        rest = later;
        match (bound, later) {
            (Some(bound), [sign @ ("+" | "-"), "1", later @ ..]) => {
                text += &plus(bound, if *sign == "+" { 1 } else { -1 });
                rest = later;
            }
            _ => text += bound.unwrap_or(word),
        }
    }
    text
}
