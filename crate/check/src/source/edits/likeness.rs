//! Students copy their own lines. So an edit that makes a line more like another is likelier, and a
//! mistake that stands in one copy may stand in all.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;

use super::{Edit, Editor};
use crate::source::Source;
use crate::source::tokens::{self, Kind};

/// What a run of three tokens counts for if it stands nowhere else in the program.
const UNFAMILIAR: f64 = 0.65;

/// What makes two places alike.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Likeness<'a> {
    /// They lie as far into statements of one shape.
    Shape(&'a str, usize),
    /// They have the same tokens, in this one statement.
    Statement(&'a str, usize),
    /// They have the same tokens, between the same neighbours.
    Neighbours([&'a str; 3]),
    /// They have the same tokens.
    Tokens(&'a str),
}

impl Likeness<'_> {
    /// How likely it is that all such places are wrong, if one is.
    fn weight(&self) -> f64 {
        match self {
            Self::Shape(..) => 0.8,
            Self::Statement(..) => 0.5,
            Self::Neighbours(_) => 0.4,
            Self::Tokens(_) => 0.2,
        }
    }
}

pub fn phrases(source: &Source) -> HashMap<[&str; 3], usize> {
    let mut phrases = HashMap::new();
    for at in 0..source.tokens.len() {
        *phrases.entry([0, 1, 2].map(|offset| source.word(at + offset))).or_default() += 1;
    }
    phrases
}

/// Each statement's head, less what differs between the copies for each gear or each side.
pub fn shapes(source: &Source) -> Vec<String> {
    let blurred = |at| match source.word(at) {
        "-" if source.is_sign(at) => "",
        "+" | "-" => "±",
        _ if source.is_name(at) || source.kind(at) == Kind::Number => "_",
        word => word,
    };
    (0..source.statements.len()).map(|each| source.head(each).map(blurred).collect()).collect()
}

impl Editor<'_> {
    /// How much more like the rest of the program it is with this text in place of those tokens.
    pub(super) fn familiarity(&self, tokens: &Range<usize>, text: &str) -> f64 {
        let word = |at: usize| self.source.word(at);
        let before = [2, 1].map(|back| word(tokens.start.wrapping_sub(back)));
        let after = [tokens.end, tokens.end + 1].map(word);
        let new = tokens::split(text, self.language).into_iter().map(|token| &text[token.span]);
        let new: Vec<_> = before.into_iter().chain(new).chain(after).collect();
        let old: Vec<_> = before.into_iter().chain(tokens.clone().map(word)).chain(after).collect();

        let times = |run: &[&str]| self.phrases.get(&[run[0], run[1], run[2]]).map_or(0, |n| *n);
        let is_gone = |run: &&[&str]| new.windows(3).all(|kept| kept != *run);
        let added = new.windows(3).filter(|run| times(run) == 0).count() as i32;
        let removed = old.windows(3).filter(is_gone).filter(|run| times(run) <= 1).count() as i32;
        UNFAMILIAR.powi((added - removed).clamp(-3, 4))
    }

    /// For each set of like places that these edits do the same to, one edit of them all.
    pub(super) fn in_like_places(&self, edits: &[Edit]) -> Vec<Edit> {
        let source = self.source;
        let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (index, Edit { gist, subject, .. }) in edits.iter().enumerate() {
            let (text, statement) = (source.text_of(subject), source.statement_at(subject.start));
            let offset = subject.start.wrapping_sub(source.statements[statement].tokens.start);
            for likeness in [
                Likeness::Shape(&self.shapes[statement], offset),
                Likeness::Statement(text, statement),
                Likeness::Neighbours([
                    source.before(subject.start),
                    text,
                    source.word(subject.end),
                ]),
                Likeness::Tokens(text),
            ] {
                groups.entry((gist, likeness)).or_default().push(index);
            }
        }
        let mut seen = BTreeSet::new();
        groups.retain(|_, group| group.len() > 1 && seen.insert(group.clone()));
        let together = |((_, likeness), group): ((_, Likeness), Vec<usize>)| {
            let (first, members) = (&edits[group[0]], || group.iter().map(|&index| &edits[index]));
            let mean = members().map(|edit| edit.likelihood).sum::<f64>() / group.len() as f64;
            // Loops look alike whether they were copied or not.
            let copied = if source.is_in_for(first.subject.start) { 0.3 } else { 1.0 };
            Edit {
                patch: members().flat_map(|edit| edit.patch.splices()).cloned().collect(),
                likelihood: mean * copied * likeness.weight(),
                statements: members().flat_map(|edit| &edit.statements).copied().collect(),
                ..first.clone()
            }
        };
        groups.into_iter().map(together).collect()
    }
}
