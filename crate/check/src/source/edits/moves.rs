//! Whole statements: deleted, moved or copied.

use std::collections::BTreeSet;
use std::ops::Range;

use super::{Edit, Editor};
use crate::patch::{Patch, Splice};
use crate::source::ProgrammingLanguage;
use crate::source::layout::Slot;
use crate::source::names::Role;

/// How far a statement is moved, as `Source::distance` counts. A copy goes twice as far.
const FARTHEST: f64 = 9.0;
/// The most tokens of a statement that is copied.
const LONGEST_COPY: usize = 40;

impl Editor<'_> {
    /// The whole statement, or only the type that makes it hide another variable.
    pub(super) fn deletions(&self, statement: usize) -> Vec<Edit> {
        let (source, tokens) = (self.source, self.source.with_clauses(statement));
        let weight = if source.is_plain(statement) { 1.0 } else { 0.3 };
        let whole = self.edit(tokens.clone(), vec![source.removal(&tokens)], "delete", weight);
        let outside = source.blocks[source.statements[statement].block].tokens.start.checked_sub(2);
        let hides =
            |&name: &usize| outside.is_some_and(|at| self.names.knows(&(name..name + 1), at));
        let Some(name) = source.declared_name(statement).filter(hides) else { return vec![whole] };
        if source.word(name + 1) != "=" {
            return vec![Edit { likelihood: 3.0, ..whole }];
        }
        let kind = Splice::new(source.bytes(&tokens).start..source.tokens[name].span.start, "");
        vec![whole, self.edit(tokens.start..name, vec![kind], "no type", 3.0)]
    }

    /// It may take the next one or two along.
    pub(super) fn moves(&self, statement: usize) -> Vec<Edit> {
        let (source, from) = (self.source, self.source.slot_of(statement));
        let ends =
            self.slots.iter().filter(|end| end.block == from.block && end.index > from.index);
        let mut edits = Vec::new();
        for (&end, weight) in ends.zip([1.0_f64, 0.1, 0.05]) {
            let tokens = source.token_after(from)..source.token_after(end);
            let (text, removal) = (source.lifted(&tokens), Patch::from(source.removal(&tokens)));
            let is_elsewhere = |to: &&Slot| match source.blocks[to.block].owner {
                _ if to.block == from.block => !(from.index..=end.index).contains(&to.index),
                owner => owner.is_none_or(|it| !tokens.contains(&source.head(it).start)),
            };
            for &to in self.slots.iter().filter(is_elsewhere) {
                let distance = source.distance(from, to).min(source.distance(end, to));
                if distance <= FARTHEST * weight.sqrt()
                    && source.blocks[from.block].tokens != tokens
                {
                    let mut edit = self.inserting(to, &text, weight / distance.powf(1.5));
                    let is_down = source.token_after(to) > tokens.start;
                    edit.gist = format!("move {weight} {is_down} {distance}");
                    edit.statements.push(statement);
                    let patch = edit.patch.and(&removal);
                    edits.push(Edit { patch, subject: tokens.clone(), ..edit });
                }
            }
        }
        edits
    }

    /// A declaration is copied without its type, and a global's may be copied to anywhere.
    pub(super) fn copies(&self, statement: usize) -> Vec<Edit> {
        let (source, from) = (self.source, self.source.slot_of(statement));
        let Some(tokens) = self.copied(statement) else { return Vec::new() };
        let (text, first) = (source.lifted(&tokens), tokens.start..tokens.start + 1);
        // Setting a variable again helps only if it has been changed since.
        let changes_it = |at: usize| {
            let is_set = || source.operand(at).is_some_and(|operand| !source.is_read(&operand));
            source.word(at) == source.text_of(&first) && is_set()
        };
        let weight = match source.word(first.end) {
            "=" if (tokens.end..source.tokens.len()).any(changes_it) => 5.0,
            "=" => 0.3,
            _ => 1.0,
        };
        let is_global = from.block == 0 || !source.is_run(from.block);
        // What one side has, the other may lack.
        let other_side = if text.contains("+ 1") {
            text.replace("+ 1", "- 1")
        } else {
            text.replace("- 1", "+ 1")
        };
        let mut edits = Vec::new();
        for &to in &self.slots {
            let distance = source.distance(from, to);
            let distance = if is_global { distance.min(2.0 * FARTHEST) } else { distance };
            if distance <= 2.0 * FARTHEST && self.names.knows(&first, source.token_after(to)) {
                let weight = weight * self.fitness(to) / (3.0 + distance);
                edits.extend(
                    BTreeSet::from([&text, &other_side])
                        .iter()
                        .map(|it| self.inserting(to, it, weight)),
                );
            }
        }
        edits
    }

    fn copied(&self, statement: usize) -> Option<Range<usize>> {
        let (source, whole) = (self.source, self.source.with_clauses(statement));
        let start = match source.declared_name(statement) {
            Some(name) if source.word(name + 1) != "=" || source.word(name + 2) == "{" => None,
            name => name.or(Some(whole.start)),
        };
        Some(start?..whole.end).filter(|_| whole.len() <= LONGEST_COPY)
    }

    /// Where there is a line for each gear or tooth, one is easily left out. So a line is copied
    /// beside itself, with every number one more or less, or with another name for one of its own.
    pub(super) fn copies_for_another(&self, statement: usize) -> Vec<Edit> {
        let (source, names, above) = (self.source, &self.names, self.source.slot_of(statement));
        let can_stand = source.is_plain(statement) && source.is_run(above.block);
        let Some(tokens) = self.copied(statement).filter(|_| can_stand) else { return Vec::new() };
        let with = |change: &dyn Fn(&str) -> Option<String>| {
            let splice =
                |at| Some(Splice::new(source.bytes(&(at..at + 1)), change(source.word(at))?));
            let patch: Patch = tokens.clone().filter_map(splice).collect();
            patch.apply_within(&source.text, source.bytes(&tokens))
        };
        let plus = |added: i64| {
            with(&|word| Some((i64::from(word.parse::<i32>().ok()?) + added).to_string()))
        };
        let mut texts = vec![(plus(1), 1.0), (plus(-1), 1.0)];
        let variables = tokens.clone().filter(|&at| source.role(at) == Some(Role::Variable));
        let near = names.near(Role::Variable, tokens.start);
        for old in variables.map(|at| source.word(at)).collect::<BTreeSet<_>>() {
            let is_alike =
                |(new, _): &&(&str, _)| *new != old && names.depth(new) == names.depth(old);
            for &(new, nearness) in near.iter().filter(is_alike).take(5) {
                texts.push((with(&|word| (word == old).then(|| new.into())), 0.5 * nearness));
            }
        }
        // A copy that sets the same thing would only overrule its original.
        let target = |text: &str| text.split(" = ").next().map(str::to_owned);
        texts.retain(|(text, _)| target(text) != target(source.text_of(&tokens)));

        let below = Slot { index: above.index + 1, ..above };
        let mut beside = source.around(above).0.into_iter().chain(source.around(below).1);
        let is_in_series = beside.any(|other| self.shapes[other] == self.shapes[statement]);
        let weight = if is_in_series { 1.0 } else { 0.1 };
        let on_both_sides = |(text, nearness): (String, f64)| {
            [(below, 1.0), (above, 0.3)]
                .map(|(to, side)| self.inserting(to, &text, side * weight * nearness))
        };
        texts.into_iter().flat_map(on_both_sides).collect()
    }

    /// For each of the last statements that print, the program with none but that one.
    pub(super) fn without_other_prints(&self) -> Vec<Edit> {
        let source = self.source;
        let prints: Vec<_> = self.statements().filter(|&each| source.prints(each)).collect();
        let only = |(later, &kept): (u8, &usize)| {
            // A loop or a test that does nothing but print goes too.
            let only_prints = |statement: &usize| {
                let tokens = source.with_clauses(*statement);
                let is_inside = |&each: &usize| tokens.contains(&source.head(each).start);
                let mut plain =
                    self.statements().filter(is_inside).filter(|&it| source.is_plain(it));
                plain.all(|each| each != kept && source.prints(each))
            };
            let is_whole =
                |&each: &usize| source.function_name(each).is_none() && !source.is_clause(each);
            let outermost = |&print: &usize| {
                source.ancestors(print).take_while(is_whole).take_while(only_prints).last()
            };
            let gone: BTreeSet<_> = prints.iter().filter_map(outermost).collect();
            let removals = gone.iter().map(|&each| source.removal(&source.with_clauses(each)));
            let (gist, weight) = (format!("only print {later}"), 1.0 / f64::from(later));
            let edit = self.edit(source.head(kept), removals.collect(), &gist, weight);
            Edit { is_of_output: true, statements: gone.into_iter().collect(), ..edit }
        };
        (1..=4).zip(prints.iter().rev()).map(only).filter(|it| !it.statements.is_empty()).collect()
    }

    pub(super) fn recursion_limit(&self) -> Vec<Edit> {
        let source = self.source;
        let import = if source.find("import sys").is_some() { "" } else { "import sys\n" };
        let text = format!("{import}sys.setrecursionlimit(10000)");
        let first = source.blocks[0].statements.iter().position(|&each| !source.is_import(each));
        let first = first.filter(|_| self.language == ProgrammingLanguage::Python);
        let edit = first.map(|index| self.inserting(Slot { block: 0, index }, &text, 1.0));
        Vec::from_iter(edit.map(|edit| Edit { statements: self.statements().collect(), ..edit }))
    }

    /// Among plain statements one place is much like the next, so the ends of such a run come first.
    pub(super) fn fitness(&self, slot: Slot) -> f64 {
        match self.source.around(slot) {
            (_, Some(after)) if !self.source.is_plain(after) => 1.0,
            (Some(before), Some(_)) if self.source.is_plain(before) => 0.3,
            _ => 0.6,
        }
    }
}
