//! A rotation ends with a wrong gear. What was done to that gear says what kind of fault it is.

use super::contrast::Stretch;
use super::moves::{maker, where_calls_part};
use super::{Inquiry, Lead, Scene, carried, deciding, direction, shifting, staying};
use crate::case::Case;
use crate::examine::watch::camera::Wanted;
use crate::examine::watch::followed::Move;
use crate::examine::watch::survey::spelt;
use crate::language::sentence;
use crate::rotation::Rotation;

pub fn leads(inquiry: &Inquiry, scene: &Scene) -> Result<Vec<Lead>, Wanted> {
    let (round, wrong) = (scene.round, scene.wrong_gears());
    let broken = round.moves.iter().find(|each| !each.is_turn() && wrong.contains(&each.gear));
    let mut about_shift = broken.map_or(Vec::new(), |each| shifting::leads(inquiry, scene, each));
    let right = spelt(&scene.as_case().gears_at(1));
    if let Some(alone) = inquiry.alone(scene)?.filter(|alone| alone.round().gears == right) {
        let after_first = about_shift.len().min(1);
        let carried = carried::leads(inquiry, &alone, Stretch::Rotation, &round.steps);
        about_shift.splice(after_first..after_first, carried);
        return Ok(about_shift);
    }
    if broken.is_some() {
        return Ok(about_shift);
    }

    let gear = wrong[0];
    let moves: Vec<_> = round.moves_of(gear).collect();
    let others = match (&moves[..], scene.should_turn(gear)) {
        ([], _) if gear == scene.rotation.gear() => staying::chosen_stays(inquiry, scene),
        ([], _) | (_, None) => deciding::leads(inquiry, scene, gear)?,
        ([only], _) => direction::leads(inquiry, scene, only),
        ([first, second, ..], _) => again(inquiry, scene, first, second),
    };
    Ok([as_if_chosen(inquiry, scene), others].concat())
}

/// A gear is turned more than once.
fn again(inquiry: &Inquiry, scene: &Scene, first: &Move, second: &Move) -> Vec<Lead> {
    let (flow, number) = (inquiry.flow, first.gear + 1);
    let [earlier, later] = [first, second].map(|each| maker(inquiry, scene, each));
    let (first_line, second_line) = where_calls_part(flow.trace, earlier, later);
    let twice = Lead::at(later, second_line, |line| {
        sentence!(
            "Line {line} turned gear {number} a second time in one rotation.",
            "{line}행이 한 회전 안에서 {number}번 톱니바퀴를 두 번째로 돌렸습니다.",
        )
    });
    let once = Lead::at(earlier, first_line, |line| {
        sentence!(
            "Line {line} had turned gear {number} already.",
            "{line}행이 {number}번을 이미 한 번 돌렸습니다."
        )
    });
    // One line that turns it twice was asked to, as when the gear is not marked as visited.
    let trail = direction::own_trail(inquiry, scene, second, None);
    let askers = trail.iter().map(|used| used.written).filter(|_| first_line == second_line);
    let unmarked = askers.map(|step| flow.unset_flag(step)).find(|leads| !leads.is_empty());
    let asked = direction::origins(inquiry, scene, second, Some(first));
    let led_there = flow.leads_to(later, scene.round.steps.start);
    [vec![twice, once], unmarked.unwrap_or_default(), asked, led_there].concat()
}

/// The gears move as they would for a neighbour of the chosen gear.
fn as_if_chosen(inquiry: &Inquiry, scene: &Scene) -> Vec<Lead> {
    let (flow, chosen) = (inquiry.flow, scene.rotation.gear());
    // Within one chain, choosing a neighbour looks just like turning the wrong way.
    let is_candidate =
        |&other: &usize| other.abs_diff(chosen) == 1 && scene.should_turn(other).is_none();
    let fits = |&other: &usize| {
        let rotations = vec![Rotation::new(other, scene.rotation.direction)];
        spelt(&Case { rotations, ..scene.as_case() }.gears_at(1)) == scene.round.gears
    };
    let Some(other) = (0..scene.before.len()).filter(is_candidate).find(fits) else {
        return Vec::new();
    };
    let taken = inquiry.habits.home.teeth.number_of(other);
    let (chosen, other) = (chosen + 1, other + 1);
    let preface = sentence!(
        "The gears turn as if gear {other} had been chosen, not gear {chosen}.",
        "{chosen}번이 아니라 {other}번을 회전시킨 것처럼 돕니다.",
    );
    let sets_number = |step: usize| {
        let mut variables =
            flow.trace.steps[step].writes.iter().filter(|(place, _)| place.parent().is_none());
        let (place, _) = variables.find(|(place, value)| {
            *value == taken && !direction::is_for_directions(inquiry, place)
        })?;
        let name = &place.name;
        let sets = flow.lead(step, |line| {
            sentence!(
                "Line {line} sets `{name}` to {taken}.",
                "{line}행이 `{name}`에 넣은 값은 {taken}입니다."
            )
        });
        Some(sets.after(&preface))
    };
    scene.round.steps.clone().filter_map(sets_number).take(2).collect()
}
