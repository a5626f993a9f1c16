//! The shape of an `if`: it or its `else` gains a test or loses one, or its branches change places.

use std::ops::Range;

use super::{Edit, Editor};
use crate::patch::Splice;

impl Editor<'_> {
    /// The test that starts at this token, without one of its parts.
    pub(super) fn shorter_tests(&self, at: usize) -> Vec<Edit> {
        let source = self.source;
        let parts = source.test(at).map(|test| source.conjuncts(test)).unwrap_or_default();
        let without = |pair: &[Range<usize>]| {
            let both = pair[0].start..pair[1].end;
            [0, 1].map(|kept| Edit {
                gist: format!("keep {kept}"),
                ..self.replacing(both.clone(), source.text_of(&pair[kept]), 1.0)
            })
        };
        parts.windows(2).flat_map(without).collect()
    }

    pub(super) fn other_branches(&self, statement: usize) -> Vec<Edit> {
        let source = self.source;
        if source.first_word(statement) != "if" || self.test_of(statement).is_none() {
            return Vec::new();
        }
        let branches: Vec<_> =
            std::iter::once(statement).chain(source.clauses(statement)).collect();
        let mut edits = Vec::from_iter(self.unconditional(statement));
        for pair in branches.windows(2) {
            let removal = vec![source.removal(&source.with_clauses(pair[1]))];
            edits.push(self.edit(source.head(pair[1]), removal, "delete", 0.7));
            edits.extend(self.other_else(pair[0], pair[1]));
            edits.extend(self.swapped(pair[0], pair[1]));
        }
        edits.extend(self.else_break(branches[branches.len() - 1]));
        edits
    }

    fn test_of(&self, branch: usize) -> Option<Range<usize>> {
        self.body(branch).and(self.source.head(branch).take(4).find_map(|at| self.source.test(at)))
    }

    fn body(&self, branch: usize) -> Option<Range<usize>> {
        let block = self.source.statements[branch].blocks.first()?;
        Some(self.source.blocks[*block].tokens.clone()).filter(|tokens| !tokens.is_empty())
    }

    /// After `if way == 1`, a plain `else` becomes `elif way == -1`. One with a test becomes plain.
    fn other_else(&self, branch: usize, clause: usize) -> Option<Edit> {
        let (source, head) = (self.source, self.source.head(clause));
        let opposite = || {
            let test = source.text_of(&self.test_of(branch)?);
            let opposites = [("-1", "1"), ("1", "-1"), (">", "<"), ("<", ">")];
            let (old, new) = opposites.into_iter().find(|(old, _)| test.contains(old))?;
            test.rsplit_once(old).map(|(before, after)| [before, new, after].concat())
        };
        let text = match self.test_of(clause) {
            Some(_) => "else".into(),
            None if source.has_braces() => format!("else if ({})", opposite()?),
            None => format!("elif {}", opposite()?),
        };
        let keywords = head.start..head.end - usize::from(!source.has_braces());
        let gist = format!("else of {}", keywords.len().min(2));
        Some(Edit { gist, ..self.replacing(keywords, &text, 1.0) })
    }

    fn swapped(&self, branch: usize, clause: usize) -> Option<Edit> {
        let (source, one, other) = (self.source, self.body(branch)?, self.body(clause)?);
        let splice = |old, new| Splice::new(source.bytes(old), source.text_of(new));
        let splices = vec![splice(&one, &other), splice(&other, &one)];
        Some(self.edit(source.head(branch), splices, "swap branches", 1.0))
    }

    fn else_break(&self, branch: usize) -> Option<Edit> {
        let (source, own) = (self.source, &self.source.statements[branch]);
        self.test_of(branch).filter(|_| source.is_within(own.block, "for while"))?;
        let (tokens, body) = (&own.tokens, self.body(branch)?.start);
        let [outer, inner] = [tokens.start, body].map(|at| source.new_line_like(at));
        let text = match (source.has_braces(), source.starts_line(body)) {
            (true, _) => format!("{outer}else break;"),
            (false, true) => format!("{outer}else:{inner}break"),
            (false, false) => format!("{outer}else: break"),
        };
        let end = source.end_with_comment(tokens);
        Some(self.edit(source.head(branch), vec![Splice::new(end..end, text)], "else break", 1.0))
    }

    /// The first branch, in the place of the whole.
    fn unconditional(&self, statement: usize) -> Option<Edit> {
        let (source, whole) = (self.source, self.source.with_clauses(statement));
        let text = source.lifted(&self.body(statement)?);
        let text = text.replace('\n', &source.new_line_like(whole.start));
        let bytes = source.bytes(&whole).start..source.end_with_comment(&whole);
        Some(self.edit(source.head(statement), vec![Splice::new(bytes, text)], "always", 0.7))
    }
}
