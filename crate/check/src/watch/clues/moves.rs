//! What can be said of one move, whatever the fault is.

use serde_json::Value;

use super::{Inquiry, Lead, Scene};
use crate::replay::way;
use crate::sentence::sentence;
use crate::trace::{Place, Trace};
use crate::watch::followed::Move;
use crate::watch::survey::spelt;

/// The step at which a move's teeth first appear, and where. A program may make them in a copy,
/// and only then put them home.
pub fn turn_step_and_place(inquiry: &Inquiry, scene: &Scene, each: &Move) -> (usize, Place) {
    let (trace, home) = (inquiry.run.trace, &inquiry.structure.home);
    // Of gears that look alike, the earlier teeth could be another's, unless they are at its number.
    let is_unmistakable = home.index.is_none()
        && !each.to.is_empty()
        && !spelt(&scene.before).contains(&each.to)
        && scene.round.moves.iter().filter(|other| other.to == each.to).count() == 1;
    let own_item = format!("[{}]", home.teeth.number_of(each.gear));
    let is_it = |(place, value): &&(Place, Value)| {
        home.spelling.read(value) == each.to
            && (is_unmistakable || (home.index.is_none() && place.name.ends_with(&own_item)))
    };
    // Any small number spells a gear in bits, so such a one must be made from the old teeth.
    let is_from_old = |step: usize| {
        let mut uses = inquiry.flow.all_uses(step).into_iter();
        !home.spelling.is_in_bits() || uses.any(|used| home.spelling.read(used.value) == each.from)
    };
    let made_at =
        |step: usize| Some((step, trace.steps[step].writes.iter().rfind(is_it)?.0.clone()));
    let in_a_copy = (scene.round.steps.start..each.step)
        .filter_map(made_at)
        .find(|(step, _)| is_from_old(*step));
    in_a_copy.unwrap_or((each.step, home.moving_place(each.gear)))
}

/// The step of [`turn_step_and_place`].
pub fn turn_step(inquiry: &Inquiry, scene: &Scene, each: &Move) -> usize {
    turn_step_and_place(inquiry, scene, each).0
}

/// A move that should have gone the other way, or not have been made.
pub fn wrong_move(inquiry: &Inquiry, scene: &Scene, each: &Move) -> Lead {
    let (trace, step, number) = (inquiry.run.trace, turn_step(inquiry, scene, each), each.gear + 1);
    let caller = trace.caller(step).filter(|caller| scene.round.steps.contains(caller));
    let from_call = match caller.map(|caller| trace.line(caller)) {
        Some(caller) => sentence!(", called from line {caller},", "{caller}행에서 호출된 "),
        None => sentence!("", ""),
    };
    let did = match each.direction().map(way) {
        Some(way) => sentence!(" {way}", "{way}으로 ", way),
        None => sentence!("", ""),
    };
    let should = match scene.should_turn(each.gear).map(way) {
        Some(way) => sentence!("It should turn {way}.", "{way}으로 돌아야 합니다.", way),
        None => sentence!("It should stay.", "돌지 않아야 합니다."),
    };
    inquiry.flow.lead(step, |line| {
        sentence!(
            "Line {line}{from_call} turned gear {number}{did}. {should}",
            "{from_call}{line}행이 {number}번 톱니바퀴를 {did}돌렸습니다. {should}",
            from_call,
            did,
            should
        )
    })
}

/// A variable that a step names in place of the gears, but that `change` had changed with them.
pub fn false_copy(
    inquiry: &Inquiry,
    read: usize,
    change: usize,
    is_meant: impl Fn(&Place) -> bool,
) -> Option<Lead> {
    let (flow, trace, home) = (inquiry.flow, inquiry.run.trace, inquiry.structure.home.teeth.of(0));
    let changed_too = |place: &&Place| {
        let mut writes = trace.steps[change].writes.iter();
        place.variable() != home.variable()
            && writes.any(|(written, _)| written == *place)
            && is_meant(place)
    };
    let place = trace
        .places()
        .filter(|place| flow.mentions(read, &[place.variable()]))
        .find(changed_too)?;
    // A parameter is meant to be the same list.
    let made = flow.creation(place, read).filter(|&made| trace.depth(made) >= place.depth)?;
    let (name, own) = (place.variable(), home.variable());
    Some(flow.lead(made, |line| {
        sentence!(
            "Line {line} made `{name}`, which is no separate copy: it changed when `{own}` did.",
            "{line}행에서 만든 `{name}` 변수는 따로 복사된 것이 아니어서 `{own}` 변수와 함께 바뀝니다.",
        )
    }))
}

/// The lines that two steps are at, or were called from, in the innermost call that has them both.
pub fn where_calls_part(trace: &Trace, one: usize, other: usize) -> (usize, usize) {
    let outermost_first = |step| trace.lines(step).into_iter().rev();
    let mut pairs = outermost_first(one).zip(outermost_first(other));
    pairs.find(|(own, others)| own != others).unwrap_or((trace.line(one), trace.line(other)))
}
