//! The program mistakes what a rotation asks for: which gear, or which way. Or it leaves some out.

use gearsim_core::{Case, Rotation};

use super::contrast::Alone;
use super::direction::is_for_directions;
use super::{Inquiry, Lead, Scene};
use crate::sentence::sentence;
use crate::trace::Place;
use crate::watch::flow::Use;
use crate::watch::followed::FollowedCase;
use crate::watch::recordings::Wanted;
use crate::watch::survey::spelt;

/// The run comes to its end without having begun every rotation of its only case.
pub fn left_out(inquiry: &Inquiry, followed: &FollowedCase, case: &Case) -> Option<Vec<Lead>> {
    let (flow, run, rotations) = (inquiry.flow, inquiry.run, case.rotations.len());
    let found = inquiry.structure.rotation_loop.filter(|found| found.runs_at_exit)?;
    let has_answered =
        run.is_complete() && run.trial.answers.is_some() && run.trial.input().cases.len() == 1;
    let begun = found
        .visits(run.trace)
        .len()
        .checked_sub(1)
        .filter(|&begun| has_answered && begun < rotations)?;
    let head = followed.rounds.last()?.steps.start;
    let stops = flow.lead(head, |line| {
        sentence!(
            "The loop on line {line} ends after {begun} of the {rotations} rotations.",
            "{line}행의 반복문이 회전 {rotations}번 중 {begun}번만 처리하고 끝납니다.",
        )
    });
    Some([vec![stops], flow.setter_leads(head)].concat())
}

/// A loop takes a variable of the rotation's for its counter, and a later line still goes by it.
pub fn overwritten(inquiry: &Inquiry, scene: &Scene) -> Vec<Lead> {
    let (flow, steps) = (inquiry.flow, &scene.round.steps);
    let is_left_by_loop = |used: &Use| {
        let head = flow.trace.line(used.written);
        let is_in_loop = || flow.context(used.user).any(|outer| flow.trace.line(outer) == head);
        let had_other_use = || {
            flow.trace.history(used.place).iter().any(|(step, _)| {
                (steps.start..used.written).contains(step)
                    && (*step == steps.start || !flow.is_loop(*step))
            })
        };
        used.written > steps.start
            && used.place.parent().is_none()
            && flow.counts_with(used.written, &used.place.name)
            && !is_in_loop()
            && had_other_use()
    };
    let mut left_over = steps.clone().flat_map(|step| flow.uses(step)).filter(is_left_by_loop);
    let Some(Use { place, value, written, user, .. }) = left_over.next() else { return Vec::new() };
    let (name, value, user) = (&place.name, flow.shown(value), flow.trace.line(user));
    vec![flow.lead(written, |line| {
        sentence!(
            "The loop on line {line} overwrites `{name}`, and line {user} then uses the `{value}` that it leaves.",
            "{line}행의 반복문이 `{name}` 변수를 덮어쓰고, 남은 값(`{value}`)을 {user}행이 씁니다.",
        )
    })]
}

/// The gears move as they would had another been chosen. For the one before the first, that is not
/// at all, or as for the last, which is Python's item -1.
pub fn mistaken_gear(inquiry: &Inquiry, scene: &Scene) -> Vec<Lead> {
    let (chosen, count, places) =
        (scene.rotation.gear(), scene.before.len(), &inquiry.structure.home.teeth);
    let moves_as_for = |&gear: &usize| {
        let rotations = vec![Rotation::new(gear, scene.rotation.direction)];
        // Within one chain, choosing another gear looks just like turning the wrong way.
        scene.should_turn(gear).is_none()
            && spelt(&Case { rotations, ..scene.as_case() }.gears_at(1)) == scene.round.gears
    };
    let own = places.number_of(chosen) as i64;
    // Counted from 1, the input's own number is the right one, and says nothing.
    let is_never_own = own > 0 || numbering(inquiry, scene, own).is_empty();
    let is_before_first =
        chosen == 0 && is_never_own && (scene.round.moves.is_empty() || moves_as_for(&(count - 1)));
    let others = (0..count).filter(moves_as_for).map(|gear| places.number_of(gear) as i64);
    let taken = others.chain(is_before_first.then_some(own - 1));

    let (number, home) = (chosen + 1, places.of(chosen).name);
    let preface = sentence!(
        "Gear {number} was chosen, and is kept in `{home}`.",
        "입력에서 지정한 {number}번 톱니바퀴는 `{home}`에 들어 있습니다."
    );
    taken
        .flat_map(|taken| numbering(inquiry, scene, taken))
        .take(2)
        .map(|lead| lead.with_preface(&preface))
        .collect()
}

/// The lines that set a variable to this number, before the rotation's first test or loop.
fn numbering(inquiry: &Inquiry, scene: &Scene, taken: i64) -> Vec<Lead> {
    let flow = inquiry.flow;
    let sets_number = |step: usize| {
        let is_number =
            |place: &Place| place.parent().is_none() && !is_for_directions(inquiry, place);
        let mut writes = flow.trace.steps[step].writes.iter();
        let name = &writes.find(|(place, value)| *value == taken && is_number(place))?.0.name;
        Some(flow.lead(step, |line| {
            sentence!(
                "Line {line} sets `{name}` to {taken}.",
                "{line}행이 `{name}`에 넣은 값은 {taken}입니다."
            )
        }))
    };
    let start = scene.round.steps.start;
    let is_opening = |&step: &usize| step == start || !(flow.is_test(step) || flow.is_loop(step));
    // The loop's own counter may pass through the number too, unless the loop unpacks the rotation.
    let may_hold_gear = |&step: &usize| step > start || !flow.mentions(step, &["range"]);
    let steps = scene.round.steps.clone().take_while(is_opening).filter(may_hold_gear);
    steps.filter_map(sets_number).take(2).collect()
}

/// The gears end the same whichever way the rotation goes. The line to look at is the last that
/// is given the direction, since nothing after it depends on that.
pub fn ignored_direction(inquiry: &Inquiry, scene: &Scene) -> Result<Vec<Lead>, Wanted> {
    let (flow, steps) = (inquiry.flow, &scene.round.steps);
    let rotations = vec![Rotation::new(scene.rotation.gear(), scene.rotation.direction.reversed())];
    let reversed = inquiry.each_alone(vec![Case { rotations, ..scene.as_case() }])?.pop().flatten();
    let takes_same_lines = |other: &&Alone| {
        other.round().gears == scene.round.gears
            && flow
                .trace
                .steps_before_parting(steps, other.run.trace, &other.round().steps)
                .is_none()
    };
    let Some(other) = reversed.as_ref().filter(takes_same_lines) else { return Ok(Vec::new()) };

    let differing_use = |step: usize| {
        let its_step = step - steps.start + other.round().steps.start;
        let uses = flow.uses(step).into_iter().filter(|used| used.written >= steps.start);
        uses.filter(|used| !flow.is_loop(used.written) || !flow.mentions(used.written, &["range"]))
            .find(|used| other.run.trace.held(used.place, its_step) != used.value)
    };
    let Some(used) = steps.clone().rev().find_map(differing_use) else { return Ok(Vec::new()) };
    let (name, value) = (&used.place.name, flow.shown(used.value));
    let last = flow.lead(used.user, |line| {
        sentence!(
            "The gears turn the same way whichever direction is given. Line {line} is the last to use it, as `{name} = {value}`.",
            "방향을 반대로 입력해도 똑같이 돕니다. 방향을 마지막으로 쓰는 곳은 {line}행이고, 그때 `{name} = {value}` 상태입니다.",
        )
    });
    let as_text = used.value.is_string().then(|| flow.setter_lead(used));
    Ok([last].into_iter().chain(as_text).collect())
}
