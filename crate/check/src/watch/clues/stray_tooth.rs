//! A tooth decides whether a gear turns, though it is at no contact on the way to that gear.
//! Either its gear had turned before it was compared, or the program looks at the wrong index.

use gearsim_core::{Direction, LEFT, RIGHT, TEETH};

use super::contact::Contact;
use super::contrast::{Flip, Look};
use super::moves::{false_copy, turn_step, where_calls_part};
use super::{Inquiry, Lead, Scene};
use crate::sentence::sentence;
use crate::trace::Place;
use crate::watch::flow::Use;
use crate::watch::followed::Move;
use crate::watch::spelling::is_like_teeth;

/// Nothing if there is no such tooth.
pub fn leads(inquiry: &Inquiry, scene: &Scene, gear: usize, flips: &[Flip]) -> Option<Vec<Lead>> {
    let (flow, chosen) = (inquiry.flow, scene.rotation.gear());
    let on_the_way: Vec<_> =
        (gear.min(chosen)..gear.max(chosen)).flat_map(|left| Contact(left).teeth()).collect();
    let is_stray =
        |flip: &&Flip| flip.decides(scene, gear) && !on_the_way.contains(&(flip.gear, flip.tooth));
    let strays = flips.iter().filter(is_stray).filter_map(|flip| Some((flip, flip.look.as_ref()?)));
    // The earlier ones decide about the gears on the way.
    let (flip, look) = strays.max_by_key(|(_, look)| look.read)?;

    let is_earlier = |each: &&Move| turn_step(inquiry, scene, each) < look.read;
    let earlier: Vec<_> = scene.round.moves_of(flip.gear).filter(is_earlier).collect();
    let turns: i64 =
        earlier.iter().map(|each| i64::from(Direction::sign_of(each.direction()))).sum();
    let now_at = (flip.tooth as i64 + turns).rem_euclid(TEETH as i64) as usize;
    let contact = Contact::leading_to(gear, scene.rotation);
    let mut leads = match earlier.first() {
        Some(each) if now_at != flip.tooth && on_the_way.contains(&(flip.gear, now_at)) => {
            turned_first(inquiry, scene, (each, flip, look), gear, now_at)
        }
        _ => vec![
            other_contact(inquiry, flips, (flip, look), gear)
                .unwrap_or_else(|| wrong_index(inquiry, (flip, look), gear, contact)),
        ],
    };
    let is_named_index =
        |used: &Use| *used.value == now_at && used.written < scene.round.steps.start;
    leads.extend(
        flow.uses(look.read).into_iter().find(is_named_index).map(|used| flow.setter_lead(used)),
    );
    leads.extend(named_constant(inquiry, look, now_at));
    // A tooth that does face a gear belongs to another test, which may shut out this gear's.
    if [RIGHT, LEFT].contains(&flip.tooth) {
        leads.push(look.decider(flow));
        leads.extend(
            look.consequences(flow).pop().into_iter().chain(look.skipped(flow).into_iter().next()),
        );
    }
    leads.extend(its_caller(inquiry, scene, look).into_iter().chain([look.decider(flow)]));
    leads.extend(flow.setter_leads_since(look.read, scene.round.steps.start));
    Some(leads)
}

/// A constant of C or C++ is in no trace, so it is looked for in the text. A row may start with an
/// unused item.
fn named_constant(inquiry: &Inquiry, look: &Look, tooth: usize) -> Option<Lead> {
    let (flow, reader) = (inquiry.flow, inquiry.run.trace.line(look.read));
    let index = tooth + inquiry.structure.home.spelling.unused_items();
    let names = flow.source.words_on(reader);
    let (name, line) =
        names.into_iter().find_map(|name| Some((name, flow.source.defining(name, index)?)))?;
    Some(Lead::at(look.read, line, |line| {
        sentence!(
            "Line {line} defines `{name}` as {index}, which line {reader} uses.",
            "{reader}행에서 쓰는 `{name}` 값은 {line}행에서 정한 {index}입니다."
        )
    }))
}

/// One line may compare for both sides, and be told which teeth by the line that calls it.
fn its_caller(inquiry: &Inquiry, scene: &Scene, look: &Look) -> Option<Lead> {
    let flow = inquiry.flow;
    let caller = flow.trace.caller(look.read).filter(|&caller| caller > scene.round.steps.start)?;
    Some(flow.context_lead(caller, look.read))
}

/// The tooth is rightly compared with the one that it faces, but that settles the wrong gear.
fn other_contact(
    inquiry: &Inquiry,
    flips: &[Flip],
    (flip, look): (&Flip, &Look),
    gear: usize,
) -> Option<Lead> {
    let contact = Contact(if flip.tooth == LEFT { flip.gear.checked_sub(1)? } else { flip.gear });
    let is_same_test =
        |other: &&Flip| other.look.as_ref().is_some_and(|its| its.decision == look.decision);
    if !contact.teeth().contains(&(flip.gear, flip.tooth))
        || contact.flips(flips).filter(is_same_test).count() < 2
    {
        return None;
    }
    let (number, contact) = (gear + 1, contact.name());
    let compares = inquiry.flow.lead(look.read, |line| {
        sentence!(
            "Line {line} compares {contact}. That should not decide whether gear {number} turns, but it does.",
            "{line}행은 {contact}를 비교합니다. {number}번과는 상관없는 곳인데, 그 결과에 따라 {number}번이 돌지 말지가 정해집니다.",
            contact
        )
    });
    Some(compares.with_suspect(gear))
}

fn wrong_index(
    inquiry: &Inquiry,
    (flip, look): (&Flip, &Look),
    gear: usize,
    Contact(left): Contact,
) -> Lead {
    let (number, holder, tooth, left, right) =
        (gear + 1, flip.gear + 1, flip.tooth, left + 1, left + 2);
    let looked = inquiry.flow.lead(look.read, |line| {
        sentence!(
            "Line {line} decides about gear {number} by the tooth that was at [{tooth}] of gear {holder}. The teeth that face are [2] of gear {left} and [6] of gear {right}.",
            "{line}행은 {holder}번의 [{tooth}]에 있던 톱니를 보고 {number}번을 돌릴지 정합니다. 맞닿은 톱니는 {left}번의 [2], {right}번의 [6]입니다.",
        )
    });
    looked.with_suspect(gear)
}

fn turned_first(
    inquiry: &Inquiry,
    scene: &Scene,
    (each, flip, look): (&Move, &Flip, &Look),
    gear: usize,
    facing: usize,
) -> Vec<Lead> {
    let (flow, step) = (inquiry.flow, turn_step(inquiry, scene, each));
    let (number, holder, tooth) = (gear + 1, flip.gear + 1, flip.tooth);
    let (reader, (turning_line, _)) =
        (flow.trace.line(look.read), where_calls_part(flow.trace, step, look.read));
    let turned = Lead::at(step, turning_line, |line| {
        sentence!(
            "Line {line} turned gear {holder} before line {reader} compared it.",
            "{reader}행에서 비교하기 전에 {line}행이 {holder}번 톱니바퀴를 먼저 돌렸습니다.",
        )
    });
    let compared = flow.lead(look.read, |line| {
        sentence!(
            "Line {line} decides about gear {number} by the tooth that was at [{tooth}] of gear {holder}, not the one that was at [{facing}].",
            "{line}행은 {holder}번의 [{facing}]에 있던 톱니 대신 [{tooth}]에서 옮겨 온 톱니를 보고 {number}번을 돌릴지 정합니다.",
        )
    });
    // Of a comparison's other names for the gears, only a whole table was meant as a copy.
    let is_table = |place: &Place| {
        place.parent().is_some() && is_like_teeth(flow.trace.held(place, look.read))
    };
    let copies = [look.read, each.step].map(|step| false_copy(inquiry, step, each.step, is_table));
    copies.into_iter().flatten().take(1).chain([turned, compared.with_suspect(gear)]).collect()
}
