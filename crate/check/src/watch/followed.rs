//! A trace, cut into the input's rotations, with what each did to the gears.
//!
//! ```text
//!   steps    ··········│·····▪▪▪▪····▪···│······▪··│········
//!            reading   │ rotation 1      │ 2       │ scoring       ▪ changes a gear
//!                            └──┘    └ moves
//! ```
//!
//! A shift in place passes through broken states. Only the state that it ends on is a *move*.

use std::collections::HashSet;
use std::ops::Range;

use gearsim_core::{Case, Input};

use super::recordings::Recording;
use super::survey::Structure;
use crate::replay::{points, spelt, ways_between};
use crate::trace::Trace;
use crate::trial::Trial;

pub struct Followed<'a> {
    pub trial: &'a Trial,
    pub trace: &'a Trace,
    /// The cases that the trace reaches.
    pub cases: Vec<FollowedCase>,
}

pub struct FollowedCase {
    /// The step at which it has read the gears, and turned none.
    pub start: usize,
    pub gears: Vec<String>,
    /// The rotations that the trace reaches.
    pub rounds: Vec<Round>,
    /// The steps from the last rotation to the next case's first, or to the end.
    pub scoring: Range<usize>,
}

/// The program's work on one rotation.
pub struct Round {
    pub steps: Range<usize>,
    /// False if the run or its trace ended within it.
    pub is_finished: bool,
    /// In the order that they end.
    pub moves: Vec<Move>,
    /// The gears after the last of them.
    pub gears: Vec<String>,
}

/// A turn of one gear, or what was left in place of one.
#[derive(Debug)]
pub struct Move {
    pub gear: usize,
    /// The step that completed it.
    pub step: usize,
    pub from: String,
    pub to: String,
}

impl Move {
    pub fn is_turn(&self) -> bool {
        !ways_between(&self.from, &self.to).is_empty()
    }
}

impl Round {
    pub fn moves_of(&self, gear: usize) -> impl Iterator<Item = &Move> {
        self.moves.iter().filter(move |each| each.gear == gear)
    }
}

impl<'a> Followed<'a> {
    pub fn new(Recording { trial, trace }: Recording<'a>, structure: &Structure) -> Self {
        let mut followed = Self { trial, trace, cases: Vec::new() };
        let visits = structure.rotation_loop.map(|found| found.visits(trace)).unwrap_or_default();
        let exits = usize::from(structure.rotation_loop.is_some_and(|found| found.runs_at_exit));
        let mut visits = &visits[..];
        for case in &trial.input().cases {
            let (own, later) = visits.split_at(visits.len().min(case.rotations.len() + exits));
            let end = later.first().copied().unwrap_or(trace.steps.len());
            let Some(case) = followed.case(structure, case, own, end) else { break };
            followed.cases.push(case);
            visits = later;
        }
        followed
    }

    /// Whether the trace goes on to the program's own end.
    pub fn is_complete(&self) -> bool {
        self.trace.is_whole && !self.trial.run.is_timeout()
    }

    /// A program may have a way of working that we do not see, such as turning a rotation late. So
    /// gears that seem wrong are believed only if the answer is their score, or is wrong as well.
    /// Only the first case is asked about, since its fault may spoil the answers to the rest.
    pub fn is_believable(&self, Structure { home, .. }: &Structure) -> bool {
        let Input { format, cases, .. } = self.trial.input();
        let answers = self.trial.answers.as_ref().filter(|_| self.is_complete());
        let (Some(answers), Some(followed)) = (answers, self.cases.first()) else { return true };
        let (case, answer, count) = (&cases[0], answers[0], cases[0].gears.len());
        let explains_answer =
            |gears: &[String]| i64::from(points(*format, gears).iter().sum::<u32>()) == answer;

        let ends = followed.rounds.last().map_or(&followed.gears, |round| &round.gears);
        let are_right = *ends == spelt(&case.gears_at(followed.rounds.len()));
        // Turns that come after the rotations are a fault only if the answer is wrong.
        let changes = home.changes(self.trace, count);
        let late = changes.range(followed.scoring.clone()).next_back();
        let late_ends = late.map(|step| home.gears(self.trace, count, step + 1));
        let is_wrong = answer != i64::from(format.answer(case));
        are_right
            || explains_answer(ends)
            || (is_wrong && late_ends.is_none_or(|ends| explains_answer(&ends)))
    }

    /// `visits` are the steps at which its rotations start, and `end` is the next case's first.
    fn case(
        &self,
        structure: &Structure,
        case: &Case,
        visits: &[usize],
        end: usize,
    ) -> Option<FollowedCase> {
        let (trace, home, count) = (self.trace, &structure.home, case.gears.len());
        let is_only_case = self.trial.input().cases.len() == 1;
        let start = match visits.first() {
            Some(&visit) => visit,
            None if is_only_case => home.read_by(trace, &spelt(&case.gears))?.min(end - 1),
            None => return None,
        };
        // With no loop to go by, all that is sure is that a lone rotation comes after the reading.
        let is_lone_rotation = structure.rotation_loop.is_none() && case.rotations.len() == 1;
        let starts = if is_lone_rotation { &[start] } else { visits };

        let mut rounds: Vec<Round> = Vec::new();
        for (index, &first) in starts.iter().enumerate().take(case.rotations.len()) {
            let has_answered = self.is_complete() && self.trial.answers.is_some();
            let is_last = index + 1 == case.rotations.len();
            let last = match starts.get(index + 1) {
                Some(&next) => Some(next),
                None if is_last && (has_answered || end < trace.steps.len()) => {
                    Some(self.after_last_turn(structure, count, first..end))
                }
                None => None,
            };
            rounds.push(self.round(structure, count, first..last.unwrap_or(end), last.is_some()));
        }
        let scoring = rounds.last().map_or(start, |round| round.steps.end)..end;
        Some(FollowedCase { start, gears: home.gears(trace, count, start), rounds, scoring })
    }

    /// Where a last rotation ends if no line marks that. The lines that read the first case's
    /// gears will go on to read the next one's, and those changes are no turns.
    fn after_last_turn(&self, structure: &Structure, count: usize, steps: Range<usize>) -> usize {
        let changes = structure.home.changes(self.trace, count);
        let first_visit =
            structure.rotation_loop.and_then(|found| found.visits(self.trace).first().copied());
        let read = first_visit.unwrap_or(steps.start);
        let readers: HashSet<_> =
            changes.range(..read).map(|&step| self.trace.line(step)).collect();
        let last =
            changes.range(steps.clone()).rfind(|&&step| !readers.contains(&self.trace.line(step)));
        last.unwrap_or(&steps.start) + 1
    }

    fn round(
        &self,
        structure: &Structure,
        count: usize,
        steps: Range<usize>,
        is_finished: bool,
    ) -> Round {
        let (trace, home) = (self.trace, &structure.home);
        let mut gears = home.gears(trace, count, steps.start);
        let mut moves = Vec::new();
        for (gear, settled) in gears.iter_mut().enumerate() {
            let history = trace.history(&home.moving_place(gear));
            let writes =
                history.iter().filter(|(step, held)| steps.contains(step) && !held.is_null());
            let mut writes = writes.map(|(step, _)| *step).peekable();
            while let Some(step) = writes.next() {
                let to = home.gear(trace, gear, step + 1);
                let each = Move { gear, step, from: settled.clone(), to };
                let is_left_so = writes.peek().is_none()
                    && each.to != each.from
                    && (is_finished || self.is_complete());
                if each.is_turn() || is_left_so {
                    settled.clone_from(&each.to);
                    moves.push(each);
                }
            }
        }
        moves.sort_by_key(|each| each.step);
        Round { steps, is_finished, moves, gears }
    }
}
