//! Neither tooth of a contact makes any difference to the run. Another contact shows the way to the
//! line that compares, and so where the run left that way.

use gearsim_core::{Case, Direction, Gear, Rotation};

use super::contact::Contact;
use super::contrast::{Flip, Look, Stretch};
use super::staying::should_have_turned;
use super::{Inquiry, Lead, Scene};
use crate::sentence::sentence;
use crate::watch::flow::Flow;
use crate::watch::recordings::Wanted;

/// The indices of the facing teeth, as a program writes them.
const FACING: [&str; 2] = ["2", "6"];

/// Far from any mistake about the ends of the row.
const MIDDLE: Contact = Contact(1);

/// For a gear that should have turned.
pub fn leads(
    inquiry: &Inquiry,
    scene: &Scene,
    gear: usize,
    flips: &[Flip],
) -> Result<Vec<Lead>, Wanted> {
    let (flow, trace, steps) = (inquiry.flow, inquiry.run.trace, &scene.round.steps);
    let (chosen, contact) = (scene.rotation.gear(), Contact::leading_to(gear, scene.rotation));
    if !contact.is_ignored(flips) {
        return Ok(Vec::new());
    }
    let neighbour = if gear > chosen { gear - 1 } else { gear + 1 };
    let last_look = (neighbour != chosen)
        .then(|| Contact::leading_to(neighbour, scene.rotation).look(flips))
        .flatten();
    let way_there = match last_look {
        Some(look) => lines_to(flow, look, steps.start),
        None => way_to_compare(inquiry, scene, gear > chosen)?,
    };

    let since = last_look.map_or(steps.start, |look| look.decision + 1);
    let looks = || flips.iter().filter_map(|flip| flip.look.as_ref());
    let led_to_a_look = |step: usize| {
        looks().any(|look| flow.context(look.decision).take(2).any(|outer| outer == step))
    };
    let led_nowhere = |&line: &usize| {
        let mut runs =
            (since..steps.end).filter(|&step| trace.line(step) == line && !trace.is_resumed(step));
        runs.find(|&step| !led_to_a_look(step))
    };
    let passed = |step: usize| {
        let comparer = way_there[0];
        flow.lead(step, |line| {
            if line == comparer {
                sentence!(
                    "Line {line} compares other contacts, but not that one.",
                    "{line}행은 다른 곳은 비교하지만 이곳은 비교하지 않습니다."
                )
            } else {
                sentence!(
                    "Line {comparer} compares contacts, but after line {line} it does not compare this one.",
                    "비교는 {comparer}행에서 하는데, {line}행 다음에 이 톱니를 비교하는 일은 없습니다.",
                )
            }
        })
    };
    let mut outwards = way_there.iter().filter_map(led_nowhere).map(passed);
    let mut last_done = last_look.map_or(Vec::new(), |look| look.consequences(flow));
    let compared_last = last_look.map(|look| {
        flow.lead(look.decision, |line| {
            sentence!(
                "Line {line} compared the contact before it, and no further.",
                "{line}행은 그 앞까지만 비교합니다."
            )
        })
    });
    let mut leads: Vec<_> =
        outwards.next().into_iter().chain(last_done.pop()).chain(compared_last).collect();
    if way_there.is_empty() {
        leads = idle_comparisons(inquiry, scene);
    }
    let bounds = leads.first().map(|lead| flow.setter_leads_since(lead.step, steps.start + 1));
    leads.extend(bounds.unwrap_or_default());
    leads.extend(outwards.chain(last_done).chain(seeming_comparisons(inquiry, scene)));

    let contact = contact.name();
    let preface = sentence!(
        "Nothing in this rotation depends on {contact}.",
        "그런데 이 회전에서 {contact}는 아무 데도 쓰이지 않습니다.",
        contact
    );
    if let Some(first) = leads.first_mut() {
        *first = first
            .clone()
            .with_preface(&preface)
            .with_preface(&should_have_turned(gear))
            .with_suspect(gear);
    }
    Ok(leads)
}

/// For a contact that is ignored: the lines that run, and name both the facing indices.
pub fn seeming_comparisons<'a>(
    inquiry: &Inquiry<'a>,
    scene: &Scene,
) -> impl Iterator<Item = Lead> + use<'a> {
    let flow = inquiry.flow;
    let names_both = move |&step: &usize| FACING.iter().all(|index| flow.mentions(step, &[index]));
    scene.round.steps.clone().filter(names_both).map(move |step| {
        flow.lead(step, |line| {
            sentence!(
                "Line {line} runs, but goes the same way whatever the teeth at that contact are.",
                "{line}행은 실행되지만, 앞서 말한 맞닿은 톱니가 어느 극이든 똑같이 진행합니다.",
            )
        })
    })
}

/// A rotation that reaches the middle contact from one side, and that contact's teeth.
fn middle_contact(
    gears: &[Gear],
    direction: Direction,
    is_right: bool,
) -> (Case, [(usize, usize); 2]) {
    let rotation = Rotation::new(MIDDLE.0 + usize::from(!is_right), direction);
    (Case { gears: gears.into(), rotations: vec![rotation] }, MIDDLE.teeth())
}

/// The line that compares on one side, and the lines that lead to it.
fn way_to_compare(inquiry: &Inquiry, scene: &Scene, is_right: bool) -> Result<Vec<usize>, Wanted> {
    let gears = &inquiry.structure.survey.trial.input().cases[0].gears;
    let (case, teeth) = middle_contact(gears, scene.rotation.direction, is_right);
    let (before, rotation) = (case.gears.clone(), case.rotations[0]);
    let Some(alone) = inquiry.each_alone(vec![case])?.pop().flatten() else {
        return Ok(Vec::new());
    };

    let flow = Flow { trace: alone.run.trace, ..inquiry.flow };
    let (inquiry, scene) = (
        Inquiry { run: &alone.run, flow, ..*inquiry },
        Scene { before, rotation, round: alone.round() },
    );
    let flips = inquiry.flips(&scene, (Stretch::Rotation, &scene.round.steps), &teeth)?;
    Ok(MIDDLE.look(&flips).map_or(Vec::new(), |look| lines_to(flow, look, scene.round.steps.start)))
}

/// For a side on which nothing is ever compared: the lines that name both the facing indices but
/// do not run, each by the line that it stands under.
fn idle_comparisons(inquiry: &Inquiry, scene: &Scene) -> Vec<Lead> {
    let flow = inquiry.flow;
    let run_of =
        |line: usize| scene.round.steps.clone().find(|&step| flow.trace.line(step) == line);
    let passed_by = |idle: usize| {
        Some(flow.lead(run_of(flow.header_of(idle)?)?, |line| {
            sentence!(
                "Line {idle} names teeth 2 and 6, but line {line} never lets it run in this rotation.",
                "톱니 2와 6을 쓰는 {idle}행은 이 회전에서 {line}행 때문에 실행되지 않습니다.",
            )
        }))
    };
    let idle = flow.source.lines_with(&FACING).filter(|&line| run_of(line).is_none());
    idle.filter_map(passed_by)
        .filter(|lead| flow.is_loop(lead.step) || flow.is_test(lead.step))
        .collect()
}

fn lines_to(flow: Flow, look: &Look, since: usize) -> Vec<usize> {
    let context = flow.context(look.decision).take_while(|&step| step > since);
    context.map(|step| flow.trace.line(step)).collect()
}
