//! Tries the likeliest edit of the most promising draft, until a variant passes everything.

use std::collections::{HashSet, VecDeque};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use gearsim_core::Input;

use super::draft::{Draft, share_promise};
use super::lab::Lab;
use super::proof::{prove, trimmed};
use super::suite::{Loss, suite};
use super::suspicion::paths;
use super::{Failure, Fix, Variant};
use crate::patch::Patch;
use crate::source::{Edit, Editor};

/// A fix of more edits than this is a rewrite.
const MOST_EDITS: usize = 6;
/// How many more edits of each draft on the way to a fix are tried, in case one changes
/// fewer places.
const RIVALS: usize = 120;
/// And how many just beside the last edit, and of constants, in case one adds less.
const SHORTER_RIVALS: usize = 20;
/// Opening a draft costs as much as trying hundreds of edits, so a batch opens only so many.
const OPENED_PER_BATCH: usize = 2;

struct Search {
    lab: Lab,
    failure: Failure,
    tests: Vec<Input>,
    /// The student's own is the first.
    drafts: Vec<Draft>,
    /// The edits of the batch that have yet to be tried, each with its draft.
    waiting: VecDeque<(usize, Edit)>,
    /// A hash of each program that has been tried.
    tried: HashSet<u64>,
    /// The edits that have made some draft better, by their gists and their statements' texts.
    helpful: HashSet<(String, String)>,
}

pub async fn search(mut lab: Lab, failure: Failure) -> Option<Fix> {
    let (source, tests) = (failure.source.clone(), suite(&failure.input, failure.seed));
    let built = lab.build(&[(&source, &Patch::default()), (&source, &source.marking())]).await;
    let [own, marked] = built.try_into().ok()?;
    let own = own?;
    lab.allow_for_slow_start(&own, &tests[1]).await;
    let drafts = vec![Draft::own(source, lab.losses(&own, &tests).await)];
    let (waiting, tried, helpful) = Default::default();
    let mut search = Search { lab, failure, tests, drafts, waiting, tried, helpful };
    search.open(0, marked).await?;
    loop {
        let batch = search.next_batch().await?;
        let source = |draft: usize| &search.drafts[draft].source;
        let variants: Vec<_> = batch.iter().map(|(at, edit)| (source(*at), &edit.patch)).collect();
        let variants = search.lab.build(&variants).await;
        search.waiting = batch.into();
        for variant in variants {
            let (draft, edit) = search.waiting.pop_front()?;
            if let Some(fix) = search.try_edit(draft, &edit, variant).await {
                return Some(fix);
            }
        }
    }
}

impl Search {
    /// Finds a draft's edits, and ranks them by what its tests run and by what has helped so far.
    async fn open(&mut self, index: usize, marked: Option<Variant>) -> Option<()> {
        let draft = &self.drafts[index];
        let (source, paths) = (&draft.source, paths(&self.lab, draft, marked, &self.tests).await);
        let mut editor = Editor::new(source)?;
        while editor.add_next_kind() {
            self.lab.pause().await;
        }
        let lines = (1..).zip(self.failure.source.text().lines());
        let noted: Vec<_> = lines.filter(|(line, _)| self.failure.lines.contains(line)).collect();
        let is_noted = |&each: &usize| noted.iter().any(|it| it.1.contains(source.head_text(each)));
        let mut edits = std::mem::take(&mut editor.edits);
        drop(editor);
        for edit in &mut edits {
            let place = source.head_text(edit.statements[0]);
            let has_helped = self.helpful.iter().any(|it| it.0 == edit.gist && it.1 == place);
            for (applies, factor) in [
                (edit.statements.iter().any(is_noted), 2.0),
                (draft.gists.contains(&edit.gist), 5.0),
                (has_helped, 20.0),
            ] {
                edit.likelihood *= if applies { factor } else { 1.0 };
            }
        }
        self.drafts[index].open(edits, &self.tests, &paths);
        Some(())
    }

    /// The likeliest edits not yet tried, each with its draft. Nothing if none is left.
    async fn next_batch(&mut self) -> Option<Vec<(usize, Edit)>> {
        let (mut batch, mut opened) = (Vec::new(), 0);
        while batch.len() < self.lab.batch_size() {
            let priority = |(index, draft): (usize, &Draft)| {
                let is_ready = draft.edits.is_some() || opened < OPENED_PER_BATCH;
                Some((index, draft.priority().filter(|_| is_ready)?))
            };
            let priorities = self.drafts.iter().enumerate().filter_map(priority);
            let best = priorities.max_by(|one, other| one.1.total_cmp(&other.1));
            let Some((index, _)) = best else { break };
            let Draft { source, edits, .. } = &mut self.drafts[index];
            if let Some(edit) = edits.as_mut().and_then(Vec::pop) {
                let hasher = BuildHasherDefault::<DefaultHasher>::new();
                let is_new = self.tried.insert(hasher.hash_one(edit.patch.apply(source.text())));
                batch.extend(is_new.then_some((index, edit)));
            } else {
                let marked = self.lab.build(&[(source, &source.marking())]).await.pop()?;
                self.open(index, marked).await?;
                opened += 1;
            }
        }
        Some(batch).filter(|batch| !batch.is_empty() || opened > 0)
    }

    async fn try_edit(&mut self, index: usize, edit: &Edit, built: Option<Variant>) -> Option<Fix> {
        self.lab.count_variant();
        let draft = &self.drafts[index];
        let mut losses = draft.losses_if_better(&self.lab, &built?, edit, &self.tests).await?;
        let patch = draft.patch.then(self.failure.source.text(), &edit.patch);
        if losses.iter().all(|&loss| loss == Loss::NONE) {
            let (rivals, own) = (self.rivals(index, edit, &patch), &self.drafts[0]);
            let patch = trimmed(&mut self.lab, own, patch.clone(), rivals, &self.tests).await;
            self.failure.seed += 1; // Each proof gets inputs that no variant was fitted to.
            match prove(&self.lab, &self.failure, &patch, &self.tests).await {
                Ok(fix) => return Some(fix),
                Err(failed) => self.tests.push(failed?),
            }
            // The drafts are taken to do no better on the new test.
            self.drafts.iter_mut().for_each(|draft| draft.losses.push(Loss::NO_ANSWER));
            losses.push(Loss::NO_ANSWER);
        }
        let twins = self.drafts.iter().filter(|other| other.losses == losses).count();
        let parent = &mut self.drafts[index];
        self.helpful
            .insert((edit.gist.clone(), parent.source.head_text(edit.statements[0]).into()));
        let child = parent.child(edit, losses, twins, &self.tests);
        if child.gists.len() < MOST_EDITS {
            self.drafts.push(Draft { patch, parent: Some(index), ..child });
            share_promise(&mut self.drafts);
        }
        None
    }

    /// Edits not yet tried that would make a smaller patch than this, which a last edit has completed.
    fn rivals(&self, index: usize, last: &Edit, patch: &Patch) -> Vec<Patch> {
        let (original, mut rivals) = (self.failure.source.text(), Vec::new());
        for at in std::iter::successors(Some(index), |&each| self.drafts[each].parent) {
            let draft = &self.drafts[at];
            let waiting = self.waiting.iter().filter(|(its, _)| *its == at).map(|(_, edit)| edit);
            let next = waiting.chain(draft.edits.iter().flatten().rev());
            let has_fewer = |it: &&Edit| draft.patch.places() + it.patch.places() < patch.places();
            let fewer =
                next.clone().filter(has_fewer).take(RIVALS).filter(|_| !draft.is_superseded);
            let growth = if at == index { last.patch.growth() } else { 0 };
            let shorter = next
                .filter(|it| growth > 1 && it.patch.places() == 1 && it.patch.growth() < growth);
            let of_constants =
                shorter.clone().filter(|it| draft.source.is_constant(it.statements[0]));
            let beside = shorter.filter(|it| it.subject.start.abs_diff(last.subject.end) <= 3);
            let smaller =
                fewer.chain(of_constants.take(SHORTER_RIVALS)).chain(beside.take(SHORTER_RIVALS));
            rivals.splice(0..0, smaller.map(|edit| draft.patch.then(original, &edit.patch)));
        }
        rivals
    }
}
