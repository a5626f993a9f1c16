//! A gear should turn, and no line turns it. The survey shows how other gears get to the line that
//! does, and so where this one was passed by.

use std::collections::HashSet;

use gearsim_core::{Direction, teeth};

use super::{Inquiry, Lead, Scene};
use crate::sentence::{Sentence, sentence};
use crate::trace::{Place, RETURNED};
use crate::watch::flow::{Flow, Use};
use crate::watch::followed::Followed;
use crate::watch::survey::spelt;

pub fn should_have_turned(gear: usize) -> Sentence {
    let number = gear + 1;
    sentence!("Gear {number} should have turned.", "{number}번 톱니바퀴가 돌아야 합니다.")
}

pub fn chosen_stays(inquiry: &Inquiry, scene: &Scene) -> Vec<Lead> {
    let gear = scene.rotation.gear();
    let ends = inquiry.flow.lead(end_of_work(inquiry.flow, scene), |line| {
        sentence!(
            "It is the chosen gear, yet the run gets past line {line} without turning it.",
            "입력에서 지정한 톱니바퀴인데, 돌리지 않은 채 {line}행을 지나갑니다.",
        )
    });
    let mut leads = never_turned(inquiry, scene, gear);
    leads.insert(leads.len().min(1), ends.with_preface(&should_have_turned(gear)));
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
    let candidates = starts().filter(|&step| !flow.is_loop(step));
    candidates
        .max_by_key(|&step| (is_main_call(&step).then(|| trace.depth(step)), step))
        .unwrap_or(steps.start)
}

pub fn never_turned(inquiry: &Inquiry, scene: &Scene, gear: usize) -> Vec<Lead> {
    let leads = made_elsewhere(inquiry, scene, gear)
        .into_iter()
        .chain(made_late(inquiry, scene))
        .chain(passed_by(inquiry, scene, gear));
    leads.map(|lead| lead.with_preface(&should_have_turned(gear))).collect()
}

fn passed_by(inquiry: &Inquiry, scene: &Scene, gear: usize) -> Vec<Lead> {
    let (flow, trace) = (inquiry.flow, inquiry.run.trace);
    let Some((turner, way_there)) = way_to_turn(inquiry, scene, gear) else {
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
                "Line {turner} turns gears, but after line {line} it does not turn this one.",
                "돌리는 곳은 {turner}행인데, {line}행을 지난 뒤에도 이 톱니바퀴는 돌리지 않습니다.",
            )
        })
    };
    let leads =
        left_unmarked(inquiry, scene, gear, &steps).into_iter().chain(steps.iter().map(passed));
    let has_run = scene.round.steps.clone().any(|step| trace.line(step) == turner);
    let not_run = steps.first().filter(|_| !has_run).map(|&step| {
        Lead::at(step, turner, |line| {
            sentence!(
                "Line {line} does not run in this rotation.",
                "이 회전에서는 {line}행이 실행되지 않습니다."
            )
        })
    });
    // A loop that leaves the gear out goes through a list that lacks it.
    let loops = steps.iter().filter(|&&step| flow.is_loop(step));
    let sources = |step| {
        let nearest = flow.setter_leads_since(step, scene.round.steps.start + 1);
        let further = nearest.first().map(|lead| flow.uses(lead.step)).unwrap_or_default();
        let lists = further
            .into_iter()
            .filter(|used| used.value.is_array())
            .rev()
            .map(|used| flow.setter_lead(used));
        lists.chain(nearest).collect::<Vec<_>>()
    };
    let last_run =
        |&step: &usize| scene.round.steps.clone().rfind(|&run| trace.line(run) == trace.line(step));
    let lists = loops.filter_map(last_run).flat_map(sources);
    leads.chain(lists).chain(not_run).collect()
}

/// No gear turns during the rotations, but some do after the last.
fn made_late(inquiry: &Inquiry, scene: &Scene) -> Vec<Lead> {
    let (flow, cases) = (inquiry.flow, &inquiry.run.cases);
    let Some(case) =
        cases.last().filter(|case| case.rounds.iter().all(|round| round.moves.is_empty()))
    else {
        return Vec::new();
    };
    let changes = inquiry.structure.home.changes(flow.trace, scene.before.len());
    let Some(&step) = changes.range(case.scoring.clone()).next() else { return Vec::new() };
    let late = flow.lead(step, |line| {
        sentence!(
            "Line {line} changes the gears only after the loop over the rotations has ended.",
            "{line}행은 회전 반복문이 모두 끝난 뒤에야 톱니바퀴를 바꿉니다.",
        )
    });
    [vec![late], flow.context_leads(step, case.scoring.start.saturating_sub(1))].concat()
}

/// The gear's turned teeth are made, but in a variable that is not its home.
fn made_elsewhere(inquiry: &Inquiry, scene: &Scene, gear: usize) -> Option<Lead> {
    let (flow, home) = (inquiry.flow, &inquiry.structure.home);
    let turned = teeth(scene.before[gear].turned(scene.should_turn(gear)?));
    let is_anothers =
        spelt(&scene.before).iter().chain(&scene.round.gears).any(|other| *other == turned);
    let holder = |step: usize| {
        // Another gear may pass through those teeth as it is shifted.
        let is_a_home =
            |place: &Place| (0..scene.before.len()).any(|other| home.teeth.of(other) == *place);
        let mut writes =
            flow.trace.steps[step].writes.iter().filter(|(place, _)| !is_a_home(place));
        let (place, _) = writes.find(|(_, value)| home.spelling.read(value) == turned)?;
        Some((step, place))
    };
    let (step, place) = scene.round.steps.clone().find_map(holder).filter(|_| !is_anothers)?;
    let own = home.teeth.of(gear).name;
    let name = &place.name;
    Some(match flow.trace.caller(step).filter(|_| name == RETURNED) {
        Some(caller) => flow.lead(caller, |line| {
            sentence!(
                "The call on line {line} returns its turned teeth, but they never reach `{own}`.",
                "{line}행의 호출이 돌린 모양을 반환하지만 `{own}`에는 반영되지 않습니다.",
            )
        }),
        None => flow.lead(step, |line| {
            sentence!(
                "Line {line} puts its turned teeth in `{name}`, but they never reach `{own}`.",
                "{line}행이 돌린 모양을 `{name}`에 넣지만 `{own}`에는 반영되지 않습니다.",
            )
        }),
    })
}

/// A line that turns a gear like this one in the survey, and the tests, loops and calls that lead
/// to it, from the inside out. A loop over the teeth of one gear is left out.
fn way_to_turn(inquiry: &Inquiry, scene: &Scene, gear: usize) -> Option<(usize, Vec<usize>)> {
    let survey = Followed::new(inquiry.structure.survey, inquiry.structure);
    let (trace, flow) = (survey.trace, Flow { trace: survey.trace, ..inquiry.flow });
    let rounds = survey.cases.first()?.rounds.iter().zip(&survey.trial.input().cases[0].rotations);
    let moves = rounds
        .flat_map(|(round, rotation)| round.moves.iter().map(move |each| (round, rotation, each)));
    let side = gear.cmp(&scene.rotation.gear());
    let alike = moves.filter(|(_, _, each)| each.direction() == scene.should_turn(gear));
    let (round, _, example) = alike.min_by_key(|(_, rotation, each)| {
        (each.gear.cmp(&rotation.gear()) != side, each.gear != gear)
    })?;

    let changes = trace.history(&inquiry.structure.home.moving_place(example.gear));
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
    place.name == format!("{}[{}]", place.variable(), inquiry.structure.home.teeth.number_of(gear))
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
    let is_empty_slot = |used: &Use| {
        is_slot(inquiry, used.place, gear) && (*used.value == 0 || *used.value == false)
    };
    let at_passes = scene.round.steps.clone().filter(is_pass).flat_map(|step| flow.uses(step));
    let used = at_passes.rev().find(is_empty_slot)?;
    Some(flow.setter_lead(used))
}
