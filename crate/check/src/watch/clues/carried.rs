//! A rotation or a score is wrong in the watched run, but right when it is run alone. Something
//! has been carried over from before.

use std::ops::Range;

use super::contrast::{Alone, Stretch};
use super::{Inquiry, Lead};
use crate::sentence::{Sentence, sentence};
use crate::watch::flow::Use;

/// `wrong_move` is the step of one, if there is any.
pub fn leads(
    inquiry: &Inquiry,
    alone: &Alone,
    stretch: Stretch,
    steps: &Range<usize>,
    wrong_move: Option<usize>,
) -> Vec<Lead> {
    let (flow, trace) = (inquiry.flow, inquiry.run.trace);
    let parting = trace.steps_before_parting(steps, alone.run.trace, alone.steps(stretch));
    let alike = steps.start..steps.start + parting.unwrap_or(steps.len());
    let has_parted = parting.is_some_and(|alike| 0 < alike && alike < alone.steps(stretch).len());
    let decision = has_parted.then(|| alike.end - 1);
    let comparison = Comparison {
        inquiry,
        alone,
        own_start: steps.start,
        its_start: alone.steps(stretch).start,
    };
    let wrong_move = wrong_move.filter(|step| alike.contains(step));
    let stale = decision
        .into_iter()
        .chain(wrong_move)
        .chain(alike)
        .find_map(|step| comparison.stale_behind(step));

    let is_right_alone = match stretch {
        Stretch::Rotation => {
            sentence!("Run alone, this rotation goes right.", "이 회전만 따로 실행하면 맞습니다.")
        }
        Stretch::Scoring => sentence!(
            "With only the last rotation as its input, the score is right.",
            "마지막 회전만 입력으로 주면 점수가 맞습니다.",
        ),
    };
    let mut leads =
        stale.map_or(Vec::new(), |used| still_holds(inquiry, used, steps, &is_right_alone));
    leads.extend(decision.map(|step| {
        let parts = flow.lead(step, |line| {
            sentence!(
                "After line {line}, that run and this one go different ways.",
                "그 실행과 이 실행은 {line}행에서 갈라집니다."
            )
        });
        parts.with_preface(&is_right_alone)
    }));
    leads
}

fn still_holds(
    inquiry: &Inquiry,
    used: Use,
    steps: &Range<usize>,
    preface: &Sentence,
) -> Vec<Lead> {
    let (flow, Use { place, written, .. }) = (inquiry.flow, inquiry.flow.across_calls(used));
    let (name, value) = (&used.place.name, flow.shown(used.value));
    let stale = flow.lead(used.user, |line| {
        let variable = used.place.variable();
        if used.is_sure {
            sentence!(
                "Line {line} uses `{name}`, which holds `{value}` from earlier.",
                "{line}행이 쓰는 `{name}`에 이전 값(`{value}`)이 남아 있습니다.",
            )
        } else {
            sentence!(
                "Line {line} uses `{variable}`, in which `{name}` holds `{value}` from earlier.",
                "{line}행이 쓰는 `{variable}` 변수의 `{name}`에 이전 값(`{value}`)이 남아 있습니다.",
            )
        }
    });
    let got = flow.lead(written, |line| {
        sentence!(
            "Line {line} is where `{name}` got that value.",
            "`{name}`에 그 값을 넣은 곳은 {line}행입니다."
        )
    });
    // An index is meant to last from one rotation to the next.
    let index = inquiry.structure.home.index.as_ref().map(|index| index.places.of(0));
    if index.is_some_and(|index| index.variable() == place.variable()) {
        return vec![stale.with_preface(preface), got];
    }
    if let Some(line) = flow.function_of(used.user).filter(|_| written >= steps.start) {
        let declares = Lead::at(used.user, line, |line| {
            sentence!(
                "Line {line} declares that parameter.",
                "그 매개변수는 {line}행에 선언되어 있습니다."
            )
        });
        return vec![stale.with_preface(preface), declares];
    }
    let made = flow.creation(place, used.user).filter(|&made| {
        made < written
            && place.depth == flow.trace.depth(made)
            && flow.trace.depth(made) <= flow.trace.depth(steps.start)
    });
    let begins = place_for_reset(inquiry, used, steps).map(|step| {
        flow.lead(step, |line| {
            sentence!(
                "From line {line} on, the old value is used without a reset.",
                "{line}행부터 초기화 없이 이전 값을 그대로 씁니다."
            )
        })
    });
    let origin = made.map_or(got.clone(), |step| flow.creation_lead(step, place.variable()));
    let is_container = place.parent().is_some() || used.value.is_array();
    // What was worked out in a call is worked out again by moving that call.
    let outermost =
        flow.context(written).find(|&step| flow.trace.depth(step) <= flow.trace.depth(steps.start));
    let is_before_all = inquiry.run.cases.first().is_some_and(|case| written < case.start);
    let call = outermost
        .filter(|&step| step != written && is_before_all)
        .map(|step| flow.context_lead(step, written));
    let origin = call.unwrap_or(origin);
    let (third, last) = if is_container { (begins, Some(got)) } else { (Some(got), begins) };
    [stale.with_preface(preface), origin].into_iter().chain(third).chain(last).collect()
}

/// Where the work that finds the old value begins: this rotation's, or for a score this case's. That
/// is its first line to name the variable, or else its first line.
fn place_for_reset(inquiry: &Inquiry, used: Use, steps: &Range<usize>) -> Option<usize> {
    let (flow, trace) = (inquiry.flow, inquiry.run.trace);
    let is_since_write = |&head: &usize| flow.is_loop(head) && head > used.written;
    let round_of_cases = flow.context(steps.start).skip(1).find(is_since_write);
    let is_scoring = inquiry.run.cases.iter().any(|case| case.scoring == *steps);
    let start = round_of_cases.filter(|_| is_scoring).unwrap_or(steps.start);
    let names_it = |&step: &usize| {
        flow.mentions(step, &[used.place.variable()]) && trace.line(step) != trace.line(used.user)
    };
    let first_in_call = trace.before_in_call(used.user).take_while(|&step| step > start).last();
    (start + 1..used.user).find(names_it).or(first_in_call)
}

/// The two runs, over the steps in which they take the same lines.
struct Comparison<'a> {
    inquiry: &'a Inquiry<'a>,
    alone: &'a Alone<'a>,
    own_start: usize,
    its_start: usize,
}

impl<'a> Comparison<'a> {
    /// Follows the values that differ back from a step, to one that is older than the stretch.
    fn stale_behind(&self, step: usize) -> Option<Use<'a>> {
        let flow = self.inquiry.flow;
        let differs = |used: &Use| {
            let its = self.alone.run.trace.held(used.place, step - self.own_start + self.its_start);
            its != used.value && !its.is_null()
        };
        // The counter of a loop that is under way is meant to differ, and so is the loop's list.
        let is_counter = |used: &Use| {
            flow.context(step).any(|outer| outer == used.written && flow.is_loop(outer))
        };
        let mut suspects =
            flow.uses(step).into_iter().filter(|used| step != self.own_start && !is_counter(used));
        let used = suspects.rfind(differs)?;
        let written = flow.across_calls(used).written;
        if written < self.own_start {
            return Some(used);
        }
        // A parameter that differs, though the call passed nothing that does, has a default that lasts.
        let passed = flow.creation(used.place, step).map(|written| Use { written, ..used });
        let is_default = |passed: &Use| {
            flow.is_parameter(passed)
                && (passed.value.is_array() || passed.place.parent().is_some())
                && self.stale_behind(passed.written).is_none()
        };
        self.stale_behind(written).or_else(|| passed.filter(is_default))
    }
}
