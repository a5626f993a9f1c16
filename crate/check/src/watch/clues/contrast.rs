//! A trace shows what is written, but not what is read. To find the line that reads a tooth, flip
//! the tooth and run again: the two runs are alike up to that line.
//!
//! The rotation is run alone for this, since a flip could also change those before it.

use std::ops::Range;

use gearsim_core::{Case, Input, TEETH};
use serde_json::Value;

use super::{Inquiry, Scene};
use crate::replay::turned;
use crate::trace::Place;
use crate::watch::flow::Flow;
use crate::watch::followed::{Followed, Round};
use crate::watch::recordings::Wanted;
use crate::watch::spelling::is_like_teeth;

/// A run of one rotation that was followed to its end.
pub struct Alone<'a> {
    pub run: Followed<'a>,
}

/// Which steps of two runs are compared.
#[derive(Clone, Copy)]
pub enum Stretch {
    Rotation,
    Scoring,
}

/// A run with one tooth flipped.
pub struct Flip<'a> {
    pub gear: usize,
    pub tooth: usize,
    pub alone: Alone<'a>,
    /// Nothing if the tooth made no difference within the stretch.
    pub look: Option<Look>,
}

/// Where the watched run acts on a tooth.
#[derive(Clone)]
pub struct Look {
    /// The first step that depends on it.
    pub read: usize,
    /// The last to work something out from it, such as whether two teeth differ.
    pub compared: usize,
    /// The step after which the runs part, or else the same.
    pub decision: usize,
    /// The steps that follow only with the tooth as it is.
    pub taken: Vec<usize>,
    /// The lines that follow only with it flipped.
    pub not_taken: Vec<usize>,
}

impl Alone<'_> {
    pub fn round(&self) -> &Round {
        &self.run.cases[0].rounds[0]
    }

    pub fn steps(&self, stretch: Stretch) -> &Range<usize> {
        match stretch {
            Stretch::Rotation => &self.round().steps,
            Stretch::Scoring => &self.run.cases[0].scoring,
        }
    }

    pub fn answer(&self) -> Option<i64> {
        self.run.trial.answers.as_ref().map(|answers| answers[0])
    }
}

impl Flip<'_> {
    /// Whether it changes whether a gear moves. A gear that it leaves all of one pole cannot tell.
    pub(super) fn decides(&self, scene: &Scene, gear: usize) -> bool {
        let moves = |round: &Round| round.moves_of(gear).next().is_some();
        let teeth = &self.alone.run.cases[0].gears[gear];
        teeth.contains('0')
            && teeth.contains('1')
            && moves(scene.round) != moves(self.alone.round())
    }
}

impl<'a> Inquiry<'a> {
    /// Runs cases of one rotation each.
    pub(super) fn each_alone(&self, cases: Vec<Case>) -> Result<Vec<Option<Alone<'a>>>, Wanted> {
        let format = self.run.trial.input().format;
        let inputs: Vec<_> = cases.into_iter().map(|case| Input::new(format, vec![case])).collect();
        let follow = |recording| {
            let run = Followed::new(recording, self.structure);
            run.cases.first()?.rounds.first()?.is_finished.then_some(Alone { run })
        };
        Ok(self
            .recordings
            .record_each(&inputs)?
            .into_iter()
            .map(|each| each.and_then(follow))
            .collect())
    }

    pub(super) fn alone(&self, scene: &Scene) -> Result<Option<Alone<'a>>, Wanted> {
        Ok(self.each_alone(vec![scene.as_case()])?.pop().flatten())
    }

    /// Flips each of these teeth of the scene, which is at `steps` in the watched run. Nothing can
    /// be learnt unless the scene, run alone, takes the same lines as it does there.
    pub(super) fn flips(
        &self,
        scene: &Scene,
        (stretch, steps): (Stretch, &Range<usize>),
        teeth: &[(usize, usize)],
    ) -> Result<Vec<Flip<'a>>, Wanted> {
        let takes_same_lines = |base: &Alone| {
            let parting =
                self.run.trace.steps_before_parting(steps, base.run.trace, base.steps(stretch));
            parting.is_none_or(|alike| alike == base.steps(stretch).len())
        };
        let Some(base) = self.alone(scene)?.filter(takes_same_lines) else { return Ok(Vec::new()) };
        let flipped = |&(gear, tooth): &(usize, usize)| scene.as_case().flipped(gear, tooth);
        let runs = self.each_alone(teeth.iter().map(flipped).collect())?;
        let flip = |(&(gear, tooth), alone): (_, Option<Alone<'a>>)| {
            let alone = alone?;
            Some(Flip { gear, tooth, look: self.look(&base, &alone, stretch, steps.start), alone })
        };
        Ok(teeth.iter().zip(runs).filter_map(flip).collect())
    }

    /// `start` is where the stretch starts in the watched run.
    fn look(&self, base: &Alone, flipped: &Alone, stretch: Stretch, start: usize) -> Option<Look> {
        let (own, others) = (base.steps(stretch), flipped.steps(stretch));
        let (trace, other_trace) = (base.run.trace, flipped.run.trace);
        let parting = trace.steps_before_parting(own, other_trace, others);
        // The tooth is copied and moved about with its gear, and that is no look at it.
        let reads = |&offset: &usize| {
            let (step, other_step) = (own.start + offset, others.start + offset);
            let writes =
                trace.steps[step].writes.iter().chain(&other_trace.steps[other_step].writes);
            writes.map(|(place, _)| place).any(|place| {
                let held = trace.held(place, step + 1);
                held != other_trace.held(place, other_step + 1)
                    && !(held.is_array() || held.is_object())
                    && trace.held(place, step) == other_trace.held(place, other_step)
                    && !self.is_in_a_gear(base, place, step + 1)
            })
        };
        let decision = parting.and_then(|alike| alike.checked_sub(1));
        let alike = 0..parting.unwrap_or(own.len());
        // A function that only hands the tooth back leaves the look to the line that called it.
        let only_fetches = |&offset: &usize| {
            let step = start + offset;
            offset + 1 < alike.end
                && self.run.trace.is_resumed(step + 1)
                && self.flow.mentions(step, &["return"])
                && !self.flow.mentions(step, &["=", "^", "equals"])
        };
        let fetched = alike.clone().find(reads).or(decision)?;
        let read = (fetched..=alike.end).find(|offset| !only_fetches(offset))?;
        let compared = alike.rev().find(reads).filter(|&compared| compared >= read);

        let own_branch = decision.map_or(Vec::new(), |at| self.flow.branch_after(start + at));
        let other_flow = Flow { trace: other_trace, ..self.flow };
        let other_branch =
            decision.map_or(Vec::new(), |at| other_flow.branch_after(others.start + at));
        let own_lines: Vec<_> = own_branch.iter().map(|&step| self.run.trace.line(step)).collect();
        let other_lines: Vec<_> = other_branch.iter().map(|&step| other_trace.line(step)).collect();
        let is_own = |&step: &usize| !other_lines.contains(&self.run.trace.line(step));
        Some(Look {
            read: start + read,
            compared: start + compared.unwrap_or(read),
            decision: start + decision.unwrap_or(read),
            taken: own_branch.into_iter().take_while(is_own).collect(),
            not_taken: other_lines
                .iter()
                .copied()
                .take_while(|line| !own_lines.contains(line))
                .collect(),
        })
    }

    /// Whether a place holds a row of teeth, or is one tooth of such a row.
    fn is_in_a_gear(&self, base: &Alone, place: &Place, step: usize) -> bool {
        let trace = base.run.trace;
        let is_a_turn = |value: &Value| {
            let teeth = self.structure.home.spelling.read(value);
            let is_turn_of =
                |gear: &String| (0..TEETH).any(|turns| turned(gear, turns as i64) == teeth);
            base.run.cases[0].gears.iter().any(is_turn_of)
        };
        let holds_gear = |place: &Place| {
            is_like_teeth(trace.held(place, step)) || is_a_turn(trace.held(place, step))
        };
        let is_being_filled = |row: &Place| {
            let later = trace.history(row).iter().filter(|(written, _)| *written >= step);
            later.take_while(|(_, value)| value.is_array()).any(|(_, value)| is_a_turn(value))
        };
        holds_gear(place)
            || place.parent().is_some_and(|row| holds_gear(&row) || is_being_filled(&row))
    }
}
