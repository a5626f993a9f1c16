//! Which format a program was written for, when it gets no format's simplest inputs right.
//!
//! What it does counts for more than what its source looks like. A wrong guess would show a crash
//! on a line that is right, so where the two disagree, or say little, there is no guess.

use std::cmp::Reverse;
use std::collections::HashSet;

use gearsim_core::Format;

use crate::blame::ErrorKind;
use crate::source::Source;
use crate::trial::{Fault, Trial};

/// By how many points one format must lead the others.
const LEAD: i32 = 2;

pub fn likeliest_format(source: &Source, trials: &[&Trial]) -> Option<Format> {
    let mut candidates: Vec<_> = Format::ALL.map(|format| Candidate::new(format, trials)).into();
    // A program that runs through one format was not written for another that it cannot parse.
    if candidates.iter().any(Candidate::ran_through) {
        candidates.retain(|candidate| !candidate.misread());
    }
    let points = |candidate: &Candidate| source.points_for(candidate.format) + candidate.points();
    candidates.sort_by_key(|candidate| Reverse(points(candidate)));

    let (leader, others) = candidates.split_first()?;
    let is_well_ahead = others.iter().all(|other| points(leader) - points(other) >= LEAD);
    let is_contradicted = leader.misread() && others.iter().any(Candidate::took_the_input);
    (is_well_ahead && !is_contradicted).then_some(leader.format)
}

/// A format, and the trials on its inputs.
struct Candidate<'a> {
    format: Format,
    trials: Vec<&'a Trial>,
}

impl<'a> Candidate<'a> {
    fn new(format: Format, trials: &[&'a Trial]) -> Self {
        let own = trials.iter().copied().filter(|trial| trial.input().format == format);
        Self { format, trials: own.collect() }
    }

    fn any(&self, is_so: impl Fn(&Trial) -> bool) -> bool {
        self.trials.iter().any(|trial| is_so(trial))
    }

    fn misread(&self) -> bool {
        self.any(|trial| trial.error_kind() == Some(ErrorKind::Misreading))
    }

    fn took_the_input(&self) -> bool {
        !self.trials.is_empty() && !self.misread() && !self.any(|trial| trial.left_input)
    }

    fn ran_through(&self) -> bool {
        self.took_the_input() && !self.any(|trial| trial.fault == Some(Fault::Crash))
    }

    fn points(&self) -> i32 {
        let is_swea = self.format == Format::Swea4013;
        let prints_labels = self.any(|trial| trial.run.printed.contains('#'));
        let prints_answers =
            self.any(|trial| trial.fault != Some(Fault::Crash) && trial.answers.is_some());
        let answers_each_case =
            self.any(|trial| trial.input().cases.len() > 1 && trial.answers.is_some());
        let right_answers = self.trials.iter().filter(|trial| trial.has_right_answers).count();
        let first_answers = self.trials.iter().filter_map(|trial| trial.answers.as_ref()?.first());
        let follows_the_gears = first_answers.collect::<HashSet<_>>().len() >= 3;
        let hints = [
            (self.took_the_input(), 4),
            (follows_the_gears, 2),
            (right_answers >= 2, 3),
            (is_swea && prints_labels, 4),
            (is_swea && prints_answers && !prints_labels, -4),
            (answers_each_case, 4),
        ];
        hints.into_iter().filter(|&(is_seen, _)| is_seen).map(|(_, points)| points).sum()
    }
}
