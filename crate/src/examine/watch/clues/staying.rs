//! A gear should turn, and no line turns it. The survey shows how other gears get to the line that
//! does, and so where this one was passed by.

use std::collections::HashSet;

use super::{Inquiry, Lead, Scene};
use crate::examine::watch::flow::{Flow, Use};
use crate::examine::watch::followed::Followed;
use crate::examine::watch::trace::Place;
use crate::gear::Direction;
use crate::language::{Sentence, sentence};

pub fn should_have_turned(gear: usize) -> Sentence {
    let number = gear + 1;
    sentence!("Gear {number} should have turned.", "{number}번 톱니바퀴가 돌아야 합니다.")
}

pub fn chosen_stays(inquiry: &Inquiry, scene: &Scene) -> Vec<Lead> {
    let gear = scene.rotation.gear();
    let ends = inquiry.flow.lead(end_of_work(inquiry.flow, scene), |line| {
        sentence!(
            "It is the chosen gear, yet the work on this rotation ends at line {line} without it.",
            "회전시킨 톱니바퀴인데, 돌리지 않은 채 {line}행에서 이 회전의 처리가 끝납니다.",
        )
    });
    let mut leads = never_turned(inquiry, scene, gear);
    leads.insert(leads.len().min(1), ends.after(&should_have_turned(gear)));
    leads
}

/// The last step of the innermost call that does most of the rotation's work.
fn end_of_work(flow: Flow, scene: &Scene) -> usize {
    let (trace, steps) = (flow.trace, &scene.round.steps);
    let starts = || steps.clone().filter(|&step| !trace.is_resumed(step));
    let is_main_call = |&step: &usize| {
        let inside = |other: &usize| trace.depth(*other) >= trace.depth(step);
        2 * (steps.start..=step).rev().take_while(inside).count() > steps.len()
    };
    let candidates = starts().filter(|&step| !flow.is_loop(step)).filter(is_main_call);
    candidates.max_by_key(|&step| (trace.depth(step), step)).unwrap_or(steps.start)
}

pub fn never_turned(inquiry: &Inquiry, scene: &Scene, gear: usize) -> Vec<Lead> {
    let (flow, trace) = (inquiry.flow, inquiry.run.trace);
    let Some((turner, way_there)) = way_to_turn(inquiry, scene.should_turn(gear)) else {
        return Vec::new();
    };
    let led_to_a_move: HashSet<_> =
        scene.round.moves.iter().flat_map(|each| flow.context(each.step)).collect();
    let led_nowhere = |line: usize| {
        let mut steps = scene.round.steps.clone().filter(|&step| !trace.is_resumed(step));
        steps.rfind(|step| trace.line(*step) == line && !led_to_a_move.contains(step))
    };
    let mut steps: Vec<_> = way_there.into_iter().filter_map(led_nowhere).collect();
    // A gear that is marked to turn and does not was most likely left out by a loop.
    steps.sort_by_key(|&step| !(flow.is_loop(step) && is_marked(inquiry, scene, gear)));

    let passed = |&step: &usize| {
        flow.lead(step, |line| {
            sentence!(
                "Line {turner} turns gears, but line {line} does not lead there for this one.",
                "돌리는 곳은 {turner}행인데, 이 톱니바퀴는 {line}행에서 그리로 가지 않습니다.",
            )
        })
    };
    let leads =
        left_unmarked(inquiry, scene, gear, &steps).into_iter().chain(steps.iter().map(passed));
    leads.map(|lead| lead.after(&should_have_turned(gear))).collect()
}

/// A line that turns a gear this way in the survey, and the tests, loops and calls that lead to it,
/// from the inside out. A loop over the teeth of one gear is left out.
fn way_to_turn(inquiry: &Inquiry, direction: Option<Direction>) -> Option<(usize, Vec<usize>)> {
    let survey = Followed::new(inquiry.habits.survey, inquiry.habits);
    let (trace, flow) = (survey.trace, Flow { trace: survey.trace, ..inquiry.flow });
    let rounds = survey.cases.iter().flat_map(|case| &case.rounds);
    let moves = rounds.flat_map(|round| round.moves.iter().map(move |each| (round, each)));
    let (round, example) = moves.min_by_key(|(_, each)| each.direction() != direction)?;

    let changes = trace.history(&inquiry.habits.home.moving_place(example.gear));
    let is_over_teeth = |step: usize| {
        let guards = changes
            .iter()
            .filter(|(change, _)| round.steps.contains(change))
            .filter_map(|(change, _)| flow.guard(*change));
        flow.is_loop(step)
            && guards.filter(|&guard| trace.line(guard) == trace.line(step)).count() > 1
    };
    let context = flow.context(example.step).skip(1).take_while(|&step| step > round.steps.start);
    let lines = context.filter(|&step| !is_over_teeth(step)).map(|step| trace.line(step));
    Some((trace.line(example.step), lines.collect()))
}

/// Whether a place is a gear's item in a list such as `directions`.
fn is_slot(inquiry: &Inquiry, place: &Place, gear: usize) -> bool {
    place.name == format!("{}[{}]", place.variable(), inquiry.habits.home.teeth.number_of(gear))
}

/// Whether the rotation put the right direction in the gear's slot of some list.
pub fn is_marked(inquiry: &Inquiry, scene: &Scene, gear: usize) -> bool {
    let should = Direction::sign_of(scene.should_turn(gear));
    let steps = &inquiry.run.trace.steps[scene.round.steps.clone()];
    let mut writes = steps.iter().flat_map(|step| &step.writes);
    writes.any(|(place, value)| *value == should && is_slot(inquiry, place, gear))
}

/// Where the empty slot came from, if one made the lines of these steps pass the gear by.
fn left_unmarked(inquiry: &Inquiry, scene: &Scene, gear: usize, passes: &[usize]) -> Option<Lead> {
    let (flow, trace) = (inquiry.flow, inquiry.run.trace);
    let is_pass = |&step: &usize| passes.iter().any(|&pass| trace.line(pass) == trace.line(step));
    let is_empty_slot = |(_, used): &(usize, Use)| {
        is_slot(inquiry, used.place, gear) && (*used.value == 0 || *used.value == false)
    };
    let uses_at = |step| flow.uses(step).into_iter().map(move |used| (step, used));
    let (user, used) =
        scene.round.steps.clone().filter(is_pass).flat_map(uses_at).rfind(is_empty_slot)?;
    Some(flow.set_for(used, user))
}
