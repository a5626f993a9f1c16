//! A gear turns the wrong way. The line that moves the teeth is often a right helper, so the
//! direction is followed back, from variable to variable, to where this gear got its own.

use serde_json::Value;

use super::moves::{maker, wrong_move};
use super::{Inquiry, Lead, Scene};
use crate::examine::watch::flow::Use;
use crate::examine::watch::followed::Move;
use crate::examine::watch::trace::Place;
use crate::gear::Direction;

/// More steps than any program takes to pass a direction along a short chain.
const LONGEST_TRAIL: usize = 12;

pub fn leads(inquiry: &Inquiry, scene: &Scene, each: &Move) -> Vec<Lead> {
    let (flow, start) = (inquiry.flow, scene.round.steps.start);
    let step = maker(inquiry, scene, each);
    let chosen = scene.rotation.gear();
    let neighbour = if each.gear > chosen { each.gear - 1 } else { each.gear + 1 };
    let neighbours_move = scene.round.moves_of(neighbour).next().filter(|_| each.gear != chosen);
    let origins = origins(inquiry, scene, each, neighbours_move);

    let turned = vec![wrong_move(inquiry, scene, each)];
    let led_there = flow.leads_to(step, start);
    let should = Direction::sign_of(scene.should_turn(each.gear));
    let was_asked_rightly =
        trail(inquiry, scene, each).first().is_none_or(|(_, used)| *used.value == should);
    if was_asked_rightly {
        [turned, led_there, origins].concat()
    } else {
        let (first, rest) = origins.split_at(origins.len().min(2));
        [first, &turned, rest, &led_there].concat()
    }
}

/// The lines that passed a move its direction, earliest first, less those that it shares with another.
pub fn origins(inquiry: &Inquiry, scene: &Scene, each: &Move, other: Option<&Move>) -> Vec<Lead> {
    let shared = other.map_or(Vec::new(), |other| trail(inquiry, scene, other));
    let is_own =
        |(_, used): &(usize, Use)| shared.iter().all(|(_, its)| its.written != used.written);
    let own = trail(inquiry, scene, each).into_iter().filter(is_own);
    own.rev().map(|(user, used)| inquiry.flow.set_for(used, user)).collect()
}

/// Each step that used a move's direction, and where it found it, from the move backwards.
fn trail<'a>(inquiry: &Inquiry<'a>, scene: &Scene, each: &Move) -> Vec<(usize, Use<'a>)> {
    let (flow, start) = (inquiry.flow, scene.round.steps.start);
    let number = inquiry.habits.home.teeth.number_of(each.gear);
    let (mut step, mut sign) =
        (maker(inquiry, scene, each), Value::from(Direction::sign_of(each.direction())));
    let mut trail = Vec::new();
    while step > start && trail.len() < LONGEST_TRAIL {
        let found_at = |user: usize| {
            // In a list of pairs such as `(gear, direction)`, the pair is the gear's.
            let is_gears_own = |used: &Use| {
                let pair = used.place.parent().map(|pair| flow.trace.held(&pair, user));
                pair.and_then(Value::as_array)
                    .is_some_and(|pair| pair.len() <= 3 && pair[0] == number)
            };
            let signs = flow.uses(user).into_iter().filter(|used| {
                holds_direction(inquiry, used)
                    && flow.trace.line(used.written) != flow.trace.line(user)
                    || holds_direction(inquiry, used) && !flow.is_loop(user)
            });
            let likeliest = signs.min_by_key(|used| {
                (!is_gears_own(used), flow.is_loop(used.written), *used.value != sign)
            })?;
            Some((user, likeliest))
        };
        let Some((user, used)) =
            flow.context(step).take_while(|&user| user > start).find_map(found_at)
        else {
            break;
        };
        trail.push((user, used));
        (step, sign) = (used.written, used.value.clone());
    }
    trail
}

/// A gear's number can be 1 too, but a direction is never anything larger.
fn holds_direction(inquiry: &Inquiry, Use { place, value, .. }: &Use) -> bool {
    matches!(value.as_i64(), Some(1 | -1)) && is_for_directions(inquiry, place)
}

pub fn is_for_directions(inquiry: &Inquiry, place: &Place) -> bool {
    let traces = [inquiry.run.trace, inquiry.habits.survey.trace];
    traces.iter().all(|trace| {
        let namesakes = trace.places().filter(|other| other.name == place.name);
        let mut values = namesakes.flat_map(|other| trace.history(other));
        values.all(|(_, value)| value.as_i64().is_none_or(|number| number.unsigned_abs() <= 1))
    })
}
