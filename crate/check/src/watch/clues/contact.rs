//! One contact, and what can be said of the place where a program looks at it.

use gearsim_core::{LEFT, RIGHT, Rotation};

use super::Lead;
use super::contrast::{Flip, Look};
use crate::sentence::{Sentence, sentence};
use crate::watch::flow::Flow;

/// Two neighbours, by the index of the left one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Contact(pub usize);

impl Contact {
    /// The one through which a rotation reaches a gear other than the chosen one.
    pub fn leading_to(gear: usize, rotation: Rotation) -> Self {
        Self(if gear > rotation.gear() { gear - 1 } else { gear })
    }

    /// Each as a gear and a tooth.
    pub fn teeth(self) -> [(usize, usize); 2] {
        [(self.0, RIGHT), (self.0 + 1, LEFT)]
    }

    pub fn name(self) -> Sentence {
        let (left, right) = (self.0 + 1, self.0 + 2);
        sentence!("the contact of gears {left} and {right}", "{left}번과 {right}번의 맞닿은 톱니")
    }

    pub fn flips<'a>(self, flips: &'a [Flip]) -> impl Iterator<Item = &'a Flip<'a>> {
        flips.iter().filter(move |flip| self.teeth().contains(&(flip.gear, flip.tooth)))
    }

    /// If its teeth are read apart, the comparison is with the later.
    pub fn look<'a>(self, flips: &'a [Flip]) -> Option<&'a Look> {
        self.flips(flips).filter_map(|flip| flip.look.as_ref()).max_by_key(|look| look.read)
    }

    /// Whether both its teeth were flipped, and neither made any difference.
    pub fn is_ignored(self, flips: &[Flip]) -> bool {
        self.flips(flips).filter(|flip| flip.look.is_none()).count() == 2
    }

    /// Leads for when only one of its teeth makes a difference.
    pub fn one_sided(self, flow: Flow, flips: &[Flip]) -> Vec<Lead> {
        let (seen, unseen): (Vec<_>, Vec<_>) =
            self.flips(flips).partition(|flip| flip.look.is_some());
        let ([Flip { gear, tooth, look: Some(look), .. }], [ignored]) = (&seen[..], &unseen[..])
        else {
            return Vec::new();
        };
        let (gear, ignored_gear, ignored_tooth) = (gear + 1, ignored.gear + 1, ignored.tooth);
        let looked = flow.lead(look.read, |line| {
            sentence!(
                "Line {line} looks at tooth [{tooth}] of gear {gear}. Tooth [{ignored_tooth}] of gear {ignored_gear}, which faces it, makes no difference to the run.",
                "{line}행은 {gear}번의 톱니[{tooth}]만 봅니다. 맞닿은 {ignored_gear}번의 톱니[{ignored_tooth}] 값은 실행에 영향을 주지 않습니다.",
            )
        });
        let compared_with =
            flow.setter_leads(look.read).into_iter().find(|lead| !flow.is_loop(lead.step));
        [looked].into_iter().chain(compared_with).collect()
    }
}

impl Look {
    /// The lines that passed the tooth on, in case another acted on it.
    pub fn readers(&self, flow: Flow) -> [Lead; 2] {
        let decider = flow.trace.line(self.decision);
        let passes_on = |line| {
            sentence!(
                "Line {line} worked something out from the tooth before line {decider} decided.",
                "{decider}행에서 갈라지기 전에 {line}행이 그 톱니로 값을 계산합니다."
            )
        };
        [self.compared, self.read].map(|step| flow.lead(step, passes_on))
    }

    /// The line that acted on the tooth, in case another read it.
    pub fn decider(&self, flow: Flow) -> Lead {
        let reader = flow.trace.line(self.read);
        flow.lead(self.decision, |line| {
            sentence!(
                "Line {line} acted on what line {reader} read.",
                "{line}행은 {reader}행이 읽은 값에 따라 갈라집니다."
            )
        })
    }

    /// The lines that did not run because the tooth is as it is.
    pub fn skipped(&self, flow: Flow) -> Vec<Lead> {
        let test = flow.trace.line(self.decision);
        let skipped = |line| {
            sentence!(
                "Line {line} was skipped because of what line {test} found.",
                "{test}행의 비교 결과에 따라 {line}행을 건너뛰었습니다."
            )
        };
        self.not_taken.iter().map(|&line| Lead::at(self.decision, line, skipped)).collect()
    }

    /// The lines that ran because the teeth are as they are.
    pub fn consequences(&self, flow: Flow) -> Vec<Lead> {
        let test = flow.trace.line(self.decision);
        let ran = |line| {
            sentence!(
                "Line {line} ran because of what line {test} found.",
                "{test}행의 비교 결과에 따라 {line}행이 실행되었습니다."
            )
        };
        self.taken.iter().map(|&step| flow.lead(step, ran)).collect()
    }
}
