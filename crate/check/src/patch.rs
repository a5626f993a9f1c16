//! Changes to a text, as plain data.

use std::ops::Range;

/// Some bytes of a text, and what takes their place.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Splice {
    pub span: Range<usize>,
    pub text: String,
}

impl Splice {
    pub fn new(span: Range<usize>, text: impl Into<String>) -> Self {
        Self { span, text: text.into() }
    }
}

/// Splices of one text, in order. None overlaps another.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Patch(Vec<Splice>);

/// A splice that overlaps an earlier one is left out. Those at one place keep their order.
impl FromIterator<Splice> for Patch {
    fn from_iter<Splices: IntoIterator<Item = Splice>>(splices: Splices) -> Self {
        let mut splices: Vec<_> = splices.into_iter().collect();
        splices.sort_by_key(|splice| (splice.span.start, !splice.span.is_empty()));
        splices.dedup_by(|later, earlier| later.span.start < earlier.span.end);
        Self(splices)
    }
}

impl From<Splice> for Patch {
    fn from(splice: Splice) -> Self {
        Self(vec![splice])
    }
}

impl Patch {
    /// With another of the same text.
    pub fn and(&self, other: &Self) -> Self {
        self.0.iter().chain(&other.0).cloned().collect()
    }

    pub fn splices(&self) -> &[Splice] {
        &self.0
    }

    /// In how many places it changes the text. Moving something counts as one.
    pub fn places(&self) -> usize {
        let is_move = matches!(&self.0[..], [one, other] if one.text.is_empty() && other.span.is_empty() || one.span.is_empty() && other.text.is_empty());
        self.0.len() - usize::from(is_move)
    }

    /// By how many characters, spaces aside, it lengthens the places that it changes.
    pub fn growth(&self) -> usize {
        let growth =
            |Splice { span, text }: &Splice| text.replace(' ', "").len().saturating_sub(span.len());
        self.0.iter().map(growth).sum()
    }

    /// It without any one of its splices and, if it has few, without any two.
    pub fn parts(&self) -> Vec<Self> {
        let count = self.0.len();
        let pairs = (0..count).flat_map(|one| (one..count).map(move |other| [one, other]));
        let without = |dropped: [usize; 2]| {
            let kept = (0..count).filter(|index| !dropped.contains(index));
            Self(kept.map(|index| self.0[index].clone()).collect())
        };
        let parts = pairs.filter(|[one, other]| count <= 6 || one == other).map(without);
        parts.filter(|part| !part.0.is_empty()).collect()
    }

    pub fn apply(&self, text: &str) -> String {
        self.apply_within(text, 0..text.len())
    }

    /// One part of the text, with those of the splices that lie in it.
    pub fn apply_within(&self, text: &str, part: Range<usize>) -> String {
        let (mut patched, mut copied) = (String::new(), part.start);
        let is_within = |each: &&Splice| part.start <= each.span.start && each.span.end <= part.end;
        for splice in self.0.iter().filter(is_within) {
            patched.extend([&text[copied..splice.span.start], &splice.text]);
            copied = splice.span.end;
        }
        patched + &text[copied..part.end]
    }

    /// This patch of `text`, and then another of its result, as one. Splices that overlap are joined.
    pub fn then(&self, text: &str, next: &Self) -> Self {
        let mut patch = self.clone();
        for splice in next.0.iter().rev() {
            let (spans, patched) = (patch.spans_after(), patch.apply(text));
            let first = spans.partition_point(|span| span.end <= splice.span.start);
            let last = spans.partition_point(|span| span.start < splice.span.end).max(first);
            let joined = spans[first..last].iter().fold(splice.span.clone(), |joined, span| {
                joined.start.min(span.start)..joined.end.max(span.end)
            });
            // A byte just after so many of the splices, as a byte of the original.
            let original = |byte: usize, splices: usize| match splices.checked_sub(1) {
                Some(before) => patch.0[before].span.end + byte - spans[before].end,
                None => byte,
            };
            let span = original(joined.start, first)..original(joined.end, last);
            let text = Self(vec![splice.clone()]).apply_within(&patched, joined);
            patch.0.splice(first..last, [Splice { span, text }]);
        }
        patch
    }

    /// Where each splice's text lies in the result.
    fn spans_after(&self) -> Vec<Range<usize>> {
        let (mut before, mut after) = (0, 0);
        let span = |splice: &Splice| {
            let start = after + splice.span.start - before;
            (before, after) = (splice.span.end, start + splice.text.len());
            start..after
        };
        self.0.iter().map(span).collect()
    }
}

#[cfg(test)]
mod tests {
    use gearsim_core::Dice;

    use super::{Patch, Splice};

    fn any_patch(dice: &mut Dice, text: &str) -> Patch {
        let mut splice = |_| {
            let start = dice.below(text.len() + 1);
            Splice::new(start..text.len().min(start + dice.below(4)), &"XYZ"[..dice.below(4)])
        };
        (0..3).map(&mut splice).collect()
    }

    #[test]
    fn two_patches_as_one_give_what_one_after_the_other_does() {
        let (text, dice) = ("abcdefghijklmnop", &mut Dice::new(0));
        for _ in 0..2000 {
            let first = any_patch(dice, text);
            let patched = first.apply(text);
            let second = any_patch(dice, &patched);
            assert_eq!(first.then(text, &second).apply(text), second.apply(&patched));
        }
    }
}
