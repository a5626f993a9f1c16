//! A rotation or a score is wrong in the watched run, but right when it is run alone. Something
//! has been carried over from before.

use std::ops::Range;

use super::contrast::{Alone, Stretch};
use super::leads::shown;
use super::{Inquiry, Lead};
use crate::examine::watch::flow::Use;
use crate::language::sentence;

pub fn leads(
    inquiry: &Inquiry,
    alone: &Alone,
    stretch: Stretch,
    steps: &Range<usize>,
) -> Vec<Lead> {
    let (flow, trace) = (inquiry.flow, inquiry.run.trace);
    let parting = trace.parting(steps, alone.run.trace, alone.steps(stretch));
    let alike = steps.start..steps.start + parting.unwrap_or(steps.len());
    let has_parted = parting.is_some_and(|alike| 0 < alike && alike < alone.steps(stretch).len());
    let decision = has_parted.then(|| alike.end - 1);
    let comparison = Comparison {
        inquiry,
        alone,
        own_start: steps.start,
        its_start: alone.steps(stretch).start,
    };
    let stale = decision.into_iter().chain(alike).find_map(|step| comparison.stale_behind(step));

    let is_right_alone = match stretch {
        Stretch::Rotation => {
            sentence!("Run alone, this rotation goes right.", "이 회전만 따로 실행하면 맞습니다.")
        }
        Stretch::Scoring => sentence!(
            "With only the last rotation as its input, the score is right.",
            "마지막 회전만 입력으로 주면 점수가 맞습니다.",
        ),
    };
    let mut leads = Vec::new();
    if let Some((user, Use { place, value, written })) = stale {
        let (name, value) = (&place.name, shown(value));
        leads.push(flow.lead(user, |line| {
            sentence!(
                "Line {line} uses `{name}`, which still holds `{value}` from earlier. {is_right_alone}",
                "{line}행이 쓰는 `{name}`에 이전 값(`{value}`)이 남아 있습니다. {is_right_alone}",
                is_right_alone
            )
        }));
        let is_index = inquiry
            .habits
            .home
            .index
            .as_ref()
            .is_some_and(|index| index.places.of(0).variable() == place.variable());
        let made = flow.creation(place, user).filter(|&made| made != written && !is_index);
        leads.extend(made.map(|step| flow.made(step, place.variable())));
        leads.push(flow.lead(written, |line| {
            sentence!(
                "Line {line} is where `{name}` got that value.",
                "`{name}`에 그 값을 넣은 곳은 {line}행입니다."
            )
        }));
    }
    leads.extend(decision.map(|step| {
        flow.lead(step, |line| {
            sentence!(
                "{is_right_alone} After line {line}, that run and this one go different ways.",
                "{is_right_alone} 그 실행과 이 실행은 {line}행에서 갈라집니다.",
                is_right_alone
            )
        })
    }));
    leads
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
    fn stale_behind(&self, mut step: usize) -> Option<(usize, Use<'a>)> {
        let flow = self.inquiry.flow;
        loop {
            let differs = |used: &Use| {
                let its =
                    self.alone.run.trace.held(used.place, step - self.own_start + self.its_start);
                // A loop's counter is meant to differ, and so is the list that a loop goes through.
                its != used.value
                    && !its.is_null()
                    && !flow.is_loop(used.written)
                    && step != self.own_start
            };
            let used = flow.uses(step).into_iter().rfind(differs)?;
            if used.written < self.own_start {
                return Some((step, used));
            }
            step = used.written;
        }
    }
}
