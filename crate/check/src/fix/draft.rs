//! A program that the search builds on: the student's own, or one that is nearer to right.

use std::collections::HashSet;

use gearsim_core::Input;

use super::Variant;
use super::lab::Lab;
use super::suite::{Level, Loss, Progress};
use super::suspicion::{Path, suspicion};
use crate::patch::Patch;
use crate::protocol::Ending;
use crate::source::{Edit, Source};

/// How many failing tests an edit gets, to show that it helps.
const PROBES: usize = 3;
/// About how likely a draft's edits are, once trying them has cost as much as finding them.
const BEFORE_OPENING: f64 = 0.002;

#[derive(Default)]
pub struct Draft {
    pub source: Source,
    /// Of the student's program.
    pub patch: Patch,
    /// On each test of the suite.
    pub losses: Vec<Loss>,
    /// The draft that it was made from. The student's own has none.
    pub parent: Option<usize>,
    /// What the edits that led here did.
    pub gists: Vec<String>,
    /// How much better than its parent it is, from 0 to 1.
    pub merit: f64,
    /// How likely it is to be on the way to a fix. The student's own has 1.
    pub promise: f64,
    /// Whether a child is the same but for a mended output, and so takes over.
    pub is_superseded: bool,
    /// Those not yet tried, likeliest last. They are found only once the draft is *opened*.
    pub edits: Option<Vec<Edit>>,
    /// For each test, the statements that it runs.
    pub covered: Vec<HashSet<usize>>,
    /// The edits that have helped, each with the tests that it mended.
    pub helped: Vec<(Edit, HashSet<usize>)>,
}

impl Draft {
    pub fn own(source: Source, losses: Vec<Loss>) -> Self {
        Self { source, losses, promise: 1.0, ..Self::default() }
    }

    pub fn open(&mut self, mut edits: Vec<Edit>, tests: &[Input], paths: &[Path]) {
        let suspicion = suspicion(&self.source, tests, &self.losses, paths);
        let is_output_suspect = self.losses.iter().any(|loss| loss.is_blemished)
            || self.losses.iter().all(|&loss| loss == Loss::NO_ANSWER);
        for edit in &mut edits {
            edit.likelihood *= match edit.is_of_output {
                true if is_output_suspect => 10.0,
                true => 0.1,
                false => edit.statements.iter().map(|&each| suspicion[each]).fold(0.0, f64::max),
            };
        }
        let total: f64 = edits.iter().map(|edit| edit.likelihood).sum();
        self.edits = Some(edits);
        self.reweigh(|_| 1.0 / total);
        self.covered = paths.iter().map(|path| path.iter().copied().collect()).collect();
    }

    fn reweigh(&mut self, factor: impl Fn(&Edit) -> f64) {
        let Some(edits) = &mut self.edits else { return };
        for edit in edits.iter_mut() {
            edit.likelihood *= factor(edit);
        }
        edits.sort_by(|one, other| one.likelihood.total_cmp(&other.likelihood));
    }

    /// How likely its next edit is to be the one. Nothing if none is left.
    pub fn priority(&self) -> Option<f64> {
        let next = match &self.edits {
            Some(edits) => edits.last()?.likelihood,
            None => BEFORE_OPENING,
        };
        Some(self.promise * next * if self.is_superseded { 0.02 } else { 1.0 })
    }

    /// Most variants help on no probe, and most of the rest soon break more than they mend.
    pub async fn losses_if_better(
        &self,
        lab: &Lab,
        variant: &Variant,
        edit: &Edit,
        tests: &[Input],
    ) -> Option<Vec<Loss>> {
        let (mut losses, mut progress) = (self.losses.clone(), Progress::default());
        let probes = self.probes(tests, edit);
        let others = (0..tests.len()).filter(|test| !probes.contains(test));
        let mut has_mended = false;
        for (done, test) in (1..).zip(probes.iter().copied().chain(others)) {
            let trial = lab.run(variant, &tests[test]).await;
            let (before, after) = (self.losses[test], Loss::of(&trial));
            progress.add(&tests[test], before, after);
            has_mended |= after.mends(before);
            let chances = if progress.gained > 0.0 { 2 * probes.len() + 1 } else { probes.len() };
            let is_stuck = trial.run.is_timeout() || trial.run.ending == Ending::NotBuilt;
            let newly_fails = after == Loss::NO_ANSWER && before != Loss::NO_ANSWER;
            if is_stuck || (done >= chances && !has_mended) || progress.is_too_costly(newly_fails) {
                return None;
            }
            losses[test] = after;
        }
        (progress.gained > progress.lost).then_some(losses)
    }

    /// Failing tests that run what the edit changes: the simplest, and others from across the suite.
    fn probes(&self, tests: &[Input], edit: &Edit) -> Vec<usize> {
        let reaches = |&test: &usize| {
            self.covered
                .get(test)
                .is_some_and(|it| edit.statements.iter().any(|at| it.contains(at)))
        };
        let mut failing: Vec<_> =
            (0..tests.len()).filter(|&it| self.losses[it] != Loss::NONE).collect();
        if failing.iter().any(reaches) {
            failing.retain(reaches);
        }
        failing.sort_by_cached_key(|&test| Level::of(&tests[test]));
        failing.iter().copied().step_by(failing.len().div_ceil(PROBES).max(1)).collect()
    }

    /// The draft that an edit makes of it. So many earlier drafts behave just as that does.
    pub fn child(&mut self, edit: &Edit, losses: Vec<Loss>, twins: usize, tests: &[Input]) -> Self {
        let source = self.source.patched(&edit.patch);
        let Progress { gained, lost } = Progress::between(tests, &self.losses, &losses);
        let to_gain = Progress::between(tests, &self.losses, &vec![Loss::NONE; tests.len()]).gained;
        let factors = [
            ((gained - lost) / to_gain).sqrt(),
            (-3.0 * lost / gained).exp(),
            (500.0 * edit.likelihood).powf(0.25).min(1.1),
            // A wrong program often does better with less of it.
            if source.size() + 2 < self.source.size() { 0.4 } else { 1.0 },
            // A twin would mostly repeat the other's work.
            0.4_f64.powi(twins as i32),
        ];
        let mut merit = factors.iter().product::<f64>().min(1.0);
        if edit.is_of_output && twins == 0 && losses.iter().all(|loss| !loss.is_blemished) {
            (self.is_superseded, merit) = (true, 1.0);
        } else if merit > 0.2 {
            self.note_help(edit, &losses);
        }
        let gists = self.gists.iter().chain([&edit.gist]).cloned().collect();
        Self { source, losses, gists, merit, ..Self::default() }
    }

    /// An edit that half helps is often beside the one that is needed. And where two edits mend
    /// different tests, both may be needed.
    fn note_help(&mut self, edit: &Edit, losses: &[Loss]) {
        let is_mended = |&test: &usize| losses[test].is_right() && !self.losses[test].is_right();
        let mended: HashSet<_> = (0..losses.len()).filter(is_mended).collect();
        let is_unlike = |(other, its): &&(Edit, HashSet<usize>)| {
            2 * mended.intersection(its).count() < mended.len().min(its.len())
                && other.statements.iter().all(|each| !edit.statements.contains(each))
        };
        let partner = self.helped.iter().filter(is_unlike).max_by_key(|(_, its)| its.len());
        if let (Some(edits), Some((other, _))) = (&mut self.edits, partner) {
            edits.push(Edit { likelihood: 0.01, ..other.and(edit) });
        }
        let statement = edit.statements[0];
        let mut warm: HashSet<_> = self.helped.iter().map(|(it, _)| it.statements[0]).collect();
        if warm.insert(statement) {
            let factor = 1.0 + 4.0 / warm.len() as f64;
            self.reweigh(|edit| if edit.statements.contains(&statement) { factor } else { 1.0 });
        }
        self.helped.push((edit.clone(), mended));
    }
}

/// Children share in their parent's promise by their merit, so that however many seem better, the
/// parent is never starved. A parent comes before its children.
pub fn share_promise(drafts: &mut [Draft]) {
    let mut shares = vec![0.02; drafts.len()];
    for draft in drafts.iter() {
        shares[draft.parent.unwrap_or(0)] += draft.merit.powi(4);
    }
    for index in 0..drafts.len() {
        if let Draft { parent: Some(parent), merit, .. } = drafts[index] {
            let share = merit.powi(4) / shares[parent];
            drafts[index].promise = 1.5 * merit.sqrt() * share * drafts[parent].promise;
        }
    }
}
