//! A gear turns the wrong way. The line that moves the teeth is often a right helper, so the
//! direction is followed back, from variable to variable, to where this gear got its own.

use std::cmp::Reverse;

use gearsim_core::Direction;
use serde_json::Value;

use super::moves::{turn_step, wrong_move};
use super::{Inquiry, Lead, Scene};
use crate::sentence::sentence;
use crate::trace::{Place, RETURNED};
use crate::watch::flow::Use;
use crate::watch::followed::Move;

/// More steps than any program takes to pass a direction along a short chain.
const LONGEST_TRAIL: usize = 16;

pub fn leads(inquiry: &Inquiry, scene: &Scene, each: &Move) -> Vec<Lead> {
    let (flow, chosen) = (inquiry.flow, scene.rotation.gear());
    let neighbour = if each.gear > chosen { each.gear - 1 } else { each.gear + 1 };
    let neighbours_move = scene.round.moves_of(neighbour).next().filter(|_| each.gear != chosen);
    let origins = origins(inquiry, scene, each, neighbours_move);
    let turned = vec![wrong_move(inquiry, scene, each)];
    let led_there = flow.context_leads(turn_step(inquiry, scene, each), scene.round.steps.start);

    let should = Direction::sign_of(scene.should_turn(each.gear));
    if trail(inquiry, scene, each).first().is_none_or(|used| *used.value == should) {
        return [turned, led_there, origins].concat();
    }
    let mut origins = [from_other_side(inquiry, scene, each), origins].concat();
    let kept = trail(inquiry, scene, each).first().and_then(|&used| not_reversed(inquiry, used));
    origins.splice(0..0, kept);
    let (first, rest) = origins.split_at(origins.len().min(2));
    [first, &turned, rest, &led_there].concat()
}

/// A test that would have changed a direction between its setting and its use, and did not.
fn not_reversed(inquiry: &Inquiry, Use { place, value, written, user, .. }: Use) -> Option<Lead> {
    let (flow, name) = (inquiry.flow, &place.name);
    let sets_it = |line: usize| {
        let words = flow.source.words_on(line);
        words
            .windows(3)
            .any(|words| words[0] == name && matches!(words[1..], ["=", "-"] | ["*", "="]))
    };
    let could_set = |&step: &usize| {
        let line = flow.trace.line(step);
        let has_body_below = flow.source.indentation(line + 1) > flow.source.indentation(line);
        flow.is_test(step) && (sets_it(line) || (has_body_below && sets_it(line + 1)))
    };
    let test =
        flow.trace.before_in_call(user).take_while(|&step| step > written).find(could_set)?;
    let value = flow.shown(value);
    Some(flow.lead(test, |line| {
        sentence!(
            "After the test on line {line}, `{name}` is still `{value}`.",
            "{line}행의 조건을 지난 뒤에도 `{name}` 값은 `{value}` 그대로입니다."
        )
    }))
}

/// The lines that passed a move its direction. First come those that set it for this move and not
/// for the other one, then the last that served both, and then mere copies.
pub fn origins(inquiry: &Inquiry, scene: &Scene, each: &Move, other: Option<&Move>) -> Vec<Lead> {
    let (own, shared) = trail_beside(inquiry, scene, each, other);
    let (copied, made): (Vec<_>, Vec<_>) =
        own.into_iter().rev().partition(|used| is_copy(inquiry, used));
    let served_both =
        shared.into_iter().find(|used| !is_copy(inquiry, used)).filter(|_| made.is_empty());
    made.into_iter()
        .chain(served_both)
        .chain(copied)
        .map(|used| inquiry.flow.setter_lead(used))
        .collect()
}

/// A move's trail, less the reading of the input: its own part, and the part shared with another.
pub fn trail_beside<'a>(
    inquiry: &Inquiry<'a>,
    scene: &Scene,
    each: &Move,
    other: Option<&Move>,
) -> (Vec<Use<'a>>, Vec<Use<'a>>) {
    let others = other.map_or(Vec::new(), |other| trail(inquiry, scene, other));
    let mut own = trail(inquiry, scene, each);
    let is_input =
        |used: &Use| *used.value == scene.rotation.direction as i8 && used.place.parent().is_none();
    if own.len() > 1 && own.last().is_some_and(is_input) {
        own.pop();
    }
    own.into_iter().partition(|used| others.iter().all(|its| its.written != used.written))
}

/// Whether a direction was only taken out of a list or a call, as by `gear, way = queue.pop()`.
fn is_copy(inquiry: &Inquiry, used: &Use) -> bool {
    let flow = inquiry.flow;
    used.place.variable() == RETURNED
        || flow.is_loop(used.written)
        || flow.mentions(used.written, &["pop", "popleft", "poll"])
}

/// One variable serves both sides: this gear goes on from a value that was set for the other side.
fn from_other_side(inquiry: &Inquiry, scene: &Scene, each: &Move) -> Vec<Lead> {
    let (flow, chosen) = (inquiry.flow, scene.rotation.gear());
    let chosen_move = scene.round.moves_of(chosen).next();
    let is_opposite =
        |other: &&Move| other.gear != chosen && other.gear.cmp(&chosen) != each.gear.cmp(&chosen);
    let shared_with = |other: &Move| {
        let (its_own, _) = trail_beside(inquiry, scene, other, chosen_move);
        let its_last = its_own.iter().find(|its| {
            !is_copy(inquiry, its)
                && its.place.parent().is_none()
                && its.place.depth == flow.trace.depth(its.written)
        })?;
        let used = trail(inquiry, scene, each)
            .into_iter()
            .find(|used| used.written == its_last.written)?;
        (used.user != its_last.user).then_some((other.gear + 1, used))
    };
    let Some((other, Use { place, value, written, user, .. })) =
        scene.round.moves.iter().filter(is_opposite).find_map(shared_with)
    else {
        return Vec::new();
    };
    let (name, value, setter) = (&place.name, flow.shown(value), flow.trace.line(written));
    let goes_on = flow.lead(user, |line| {
        sentence!(
            "Line {line} goes on from `{name} = {value}`, which line {setter} set on the way to gear {other}.",
            "{line}행은 {setter}행이 {other}번 쪽으로 가면서 바꿔 놓은 `{name} = {value}` 상태에서 이어 갑니다.",
        )
    });
    // It should have been set afresh above this side's loop, where the loop's other variables are.
    let own_loop = flow.context(user).find(|&step| flow.is_loop(step));
    let start_of_side = own_loop.filter(|&head| flow.trace.line(head) > setter).map(|head| {
        let above = flow
            .trace
            .before_in_call(head)
            .find(|&step| flow.trace.line(step) < flow.trace.line(head));
        above.filter(|&step| flow.trace.line(step) > setter && step > written).unwrap_or(head)
    });
    let not_reset = start_of_side.map(|step| {
        flow.lead(step, |line| {
            sentence!(
                "Line {line} starts this side, and `{name}` is not set afresh.",
                "{line}행에서 이쪽을 시작할 때 `{name}` 값을 되돌리지 않습니다."
            )
        })
    });
    [goes_on].into_iter().chain(not_reset).collect()
}

/// Whether the test that led to a move looked at a direction of 0.
pub fn is_given_none(inquiry: &Inquiry, scene: &Scene, each: &Move) -> bool {
    let flow = inquiry.flow;
    let test = flow.context(turn_step(inquiry, scene, each)).find(|&step| flow.is_test(step));
    let is_none = |used: &Use| {
        *used.value == 0
            && is_for_directions(inquiry, used.place)
            && is_ever_negative(inquiry, used.place)
    };
    test.is_some_and(|test| flow.uses(test).iter().any(is_none))
}

fn is_ever_negative(inquiry: &Inquiry, place: &Place) -> bool {
    inquiry.structure.survey.trace.history(place).iter().any(|(_, value)| *value == -1)
}

/// Each use of a move's direction, from the move backwards.
fn trail<'a>(inquiry: &Inquiry<'a>, scene: &Scene, each: &Move) -> Vec<Use<'a>> {
    let (flow, start) = (inquiry.flow, scene.round.steps.start);
    let (turn, number) =
        (turn_step(inquiry, scene, each), inquiry.structure.home.teeth.number_of(each.gear));
    // In a list of pairs such as `(gear, direction)`, the pair is the gear's.
    let is_gears_own = |used: &Use| {
        used.place.parent().is_some_and(|pair| match flow.trace.held(&pair, used.written + 1) {
            Value::Array(items) => items.len() <= 3 && items[0] == number,
            Value::Object(fields) => {
                fields.len() <= 3 && fields.values().any(|field| *field == number)
            }
            _ => false,
        })
    };
    let behind = |step: usize, sign: &Value| {
        let users = || flow.context(step).take_while(|&user| user > start);
        let likeliest = |user: usize, fits: &dyn Fn(&Use) -> bool| {
            let signs = flow.uses(user).into_iter().filter(fits);
            signs.map(|used| flow.across_calls(used)).min_by_key(|used| {
                (
                    !is_gears_own(used),
                    flow.is_loop(used.written),
                    used.value != sign,
                    Reverse(used.written),
                )
            })
        };
        let as_number =
            || users().find_map(|user| likeliest(user, &|used| holds_direction(inquiry, used)));
        // Some programs keep only whether it is clockwise.
        let as_truth = || {
            users().find_map(|user| {
                likeliest(user, &|used| {
                    used.value.is_boolean() && used.place.variable() != RETURNED
                })
            })
        };
        if sign.is_boolean() {
            as_truth().or_else(as_number)
        } else {
            as_number().or_else(|| as_truth().filter(|_| step == turn))
        }
    };
    let first = behind(turn, &Direction::sign_of(each.direction()).into());
    std::iter::successors(first, |used| behind(used.written, used.value))
        .take(LONGEST_TRAIL)
        .collect()
}

fn holds_direction(inquiry: &Inquiry, Use { place, value, .. }: &Use) -> bool {
    matches!(value.as_i64(), Some(1 | -1)) && is_for_directions(inquiry, place)
}

/// A gear's number can be 1 too, but a direction is never anything larger.
pub fn is_for_directions(inquiry: &Inquiry, place: &Place) -> bool {
    let traces = [inquiry.run.trace, inquiry.structure.survey.trace];
    traces.iter().all(|trace| {
        let namesakes = trace.places().filter(|other| other.name == place.name);
        let mut values = namesakes.flat_map(|other| trace.history(other));
        values.all(|(_, value)| value.as_i64().is_none_or(|number| number.unsigned_abs() <= 1))
    })
}
