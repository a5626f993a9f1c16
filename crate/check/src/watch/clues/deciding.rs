//! A gear turns when it should stay, or stays when it should turn. Flipping teeth shows which of
//! them the program went by, and at which line.

use gearsim_core::{LEFT, RIGHT, TEETH, rules};

use super::contact::Contact;
use super::contrast::{Flip, Look, Stretch};
use super::moves::{turn_step, wrong_move};
use super::staying::{is_marked, never_turned, should_have_turned};
use super::{Inquiry, Lead, Scene, direction, stray_tooth, uncompared};
use crate::sentence::sentence;
use crate::watch::recordings::Wanted;

pub fn leads(inquiry: &Inquiry, scene: &Scene, gear: usize) -> Result<Vec<Lead>, Wanted> {
    let (flow, contact) = (inquiry.flow, Contact::leading_to(gear, scene.rotation));
    let steps = &scene.round.steps;
    let flips = inquiry.flips(scene, (Stretch::Rotation, steps), &teeth_to_flip(scene, contact))?;
    let by_stray_tooth = stray_tooth::leads(inquiry, scene, gear, &flips);

    let Some(each) = scene.round.moves_of(gear).next() else {
        let decided = match (by_stray_tooth, contact.look(&flips)) {
            (Some(leads), _) => leads,
            (None, Some(look)) => went_on_without(inquiry, scene, gear, &flips, look),
            (None, None) => uncompared::leads(inquiry, scene, gear, &flips)?,
        };
        return Ok([decided, never_turned(inquiry, scene, gear)].concat());
    };
    let (step, turned) = (turn_step(inquiry, scene, each), wrong_move(inquiry, scene, each));
    let chosen_move = scene.round.moves_of(scene.rotation.gear()).next();
    let origins = direction::origins(inquiry, scene, each, chosen_move);
    let fallen_to = flow.else_above(step).map(|line| {
        let mover = flow.trace.line(step);
        Lead::at(step, line, |line| {
            sentence!(
                "The `else` on line {line} is what led to line {mover}.",
                "{line}행의 `else` 때문에 {mover}행이 실행되었습니다."
            )
        })
    });
    let led_there = flow.context_leads(step, steps.start);
    // A gear that turns though nothing gave it a direction was turned by default.
    if by_stray_tooth.is_none() && direction::is_given_none(inquiry, scene, each) {
        return Ok([vec![turned], fallen_to.into_iter().collect(), led_there].concat());
    }
    let decided = by_stray_tooth.unwrap_or_else(|| passed_on(inquiry, scene, gear, &flips));
    Ok([decided, vec![turned], origins, led_there].concat())
}

/// Every tooth of a contact's gears, and the facing teeth of the gears that might be taken for them.
fn teeth_to_flip(scene: &Scene, Contact(left): Contact) -> Vec<(usize, usize)> {
    let chain = rules::chain(&scene.before, scene.rotation);
    let ends = [chain.start.wrapping_sub(1), chain.start, chain.end - 1, chain.end];
    let is_near = |gear: usize| {
        gear.abs_diff(left) <= 2 || gear == scene.rotation.gear() || ends.contains(&gear)
    };
    let is_wanted = |&(gear, tooth): &(usize, usize)| {
        [left, left + 1].contains(&gear) || (is_near(gear) && [RIGHT, LEFT].contains(&tooth))
    };
    let teeth = (0..scene.before.len()).flat_map(|gear| (0..TEETH).map(move |tooth| (gear, tooth)));
    teeth.filter(is_wanted).collect()
}

/// The gear turns, though the chain should have stopped at it or before it.
fn passed_on(inquiry: &Inquiry, scene: &Scene, gear: usize, flips: &[Flip]) -> Vec<Lead> {
    let flow = inquiry.flow;
    let chain = rules::chain(&scene.before, scene.rotation);
    let stop = Contact(if gear >= chain.end { chain.end - 1 } else { chain.start - 1 });
    let (number, contact) = (gear + 1, stop.name());
    let preface = sentence!(
        "The chain should stop at {contact}, where the teeth are equal, yet gear {number} turns.",
        "{contact}는 극이 같아서 거기서 멈춰야 하는데 {number}번이 돕니다.",
        contact
    );
    let Some(look) = stop.look(flips) else {
        let seeming =
            uncompared::seeming_comparisons(inquiry, scene).filter(|_| stop.is_ignored(flips));
        return seeming.map(|lead| lead.with_preface(&preface).with_suspect(gear)).collect();
    };
    let own_look = Contact::leading_to(gear, scene.rotation).look(flips);
    // If one line acts on every contact, it is the lines that read them that differ.
    let is_acted_on_alike =
        own_look.is_some_and(|own| flow.trace.line(own.decision) == flow.trace.line(look.decision));
    let distinctive_step = |look: &Look| if is_acted_on_alike { look.read } else { look.decision };
    let passed = flow.lead(distinctive_step(look), |line| {
        sentence!("Line {line} looked at that contact.", "그 톱니를 확인한 곳은 {line}행입니다.")
    });
    let decided = own_look.map(|own| {
        flow.lead(distinctive_step(own), |line| {
            sentence!(
                "Line {line} looked at the contact of gear {number} itself.",
                "{number}번과 맞닿은 톱니를 확인한 곳은 {line}행입니다."
            )
        })
    });
    let mut leads = stop.one_sided(flow, flips);
    leads.push(passed.with_preface(&preface));
    leads.extend(decided.into_iter().chain(look.readers(flow)).chain([look.decider(flow)]));
    leads.extend(look.consequences(flow).into_iter().chain(look.skipped(flow).pop()));
    leads
}

/// The gear stays, though its contact was looked at.
fn went_on_without(
    inquiry: &Inquiry,
    scene: &Scene,
    gear: usize,
    flips: &[Flip],
    look: &Look,
) -> Vec<Lead> {
    let (flow, contact) = (inquiry.flow, Contact::leading_to(gear, scene.rotation));
    let went_on = flow.lead(look.decision, |line| {
        sentence!(
            "Line {line} looked at its contact, and the run went on without it.",
            "{line}행이 맞닿은 톱니를 확인했지만 끝내 돌리지 않았습니다.",
        )
    });
    let mut compared = contact.one_sided(flow, flips);
    compared.push(went_on.with_preface(&should_have_turned(gear)).with_suspect(gear));
    compared.extend(look.readers(flow));
    if contact.flips(flips).any(|flip| flip.decides(scene, gear)) {
        return [
            compared,
            flow.setter_leads_since(look.read, scene.round.steps.start),
            look.consequences(flow),
        ]
        .concat();
    }
    // It stays whatever the teeth are, so the fault may lie anywhere after the comparison.
    let passed_by =
        never_turned(inquiry, scene, gear).into_iter().filter(|lead| lead.step > look.decision);
    let is_left_out = |lead: &Lead| is_marked(inquiry, scene, gear) && flow.is_loop(lead.step);
    let (loops, others): (Vec<_>, Vec<_>) = passed_by.partition(is_left_out);
    [loops, compared, look.consequences(flow), others].concat()
}
