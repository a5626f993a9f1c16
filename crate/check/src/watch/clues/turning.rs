//! A rotation ends with a wrong gear. What was done to that gear says what kind of fault it is.

use gearsim_core::TEETH;

use super::contrast::Stretch;
use super::moves::{turn_step, where_calls_part};
use super::{
    Inquiry, Lead, Scene, after_first, carried, command, deciding, direction, shifting, staying,
};
use crate::sentence::sentence;
use crate::watch::followed::Move;
use crate::watch::recordings::Wanted;
use crate::watch::survey::spelt;

pub fn leads(inquiry: &Inquiry, scene: &Scene) -> Result<Vec<Lead>, Wanted> {
    let (round, wrong) = (scene.round, scene.wrong_gears());
    let broken = round.moves.iter().find(|each| !each.is_turn() && wrong.contains(&each.gear));
    let about_shift = broken.map_or(Vec::new(), |each| shifting::leads(inquiry, scene, each));
    let right = spelt(&scene.as_case().gears_at(1));
    if let Some(alone) = inquiry.alone(scene)?.filter(|alone| alone.round().gears == right) {
        let wrong_move =
            round.moves_of(wrong[0]).next().map(|each| turn_step(inquiry, scene, each));
        let carried = carried::leads(inquiry, &alone, Stretch::Rotation, &round.steps, wrong_move);
        return Ok(after_first(about_shift, carried));
    }
    if broken.is_some() {
        return Ok(about_shift);
    }

    let gear = wrong[0];
    let moves: Vec<_> = round.moves_of(gear).collect();
    let others = match (&moves[..], scene.should_turn(gear)) {
        ([], _) if gear == scene.rotation.gear() => staying::chosen_stays(inquiry, scene),
        ([], _) | (_, None) => deciding::leads(inquiry, scene, gear)?,
        ([only], _) => {
            [command::ignored_direction(inquiry, scene)?, direction::leads(inquiry, scene, only)]
                .concat()
        }
        ([first, .., last], _) if moves.len() == TEETH - 1 => {
            long_way_round(inquiry, scene, first, last)
        }
        ([first, second, ..], _) => turned_twice(inquiry, scene, first, second),
    };
    Ok([command::overwritten(inquiry, scene), command::mistaken_gear(inquiry, scene), others]
        .concat())
}

/// Seven turns one way are some programs' single turn the other way.
fn long_way_round(inquiry: &Inquiry, scene: &Scene, first: &Move, last: &Move) -> Vec<Lead> {
    let (flow, step, number) = (inquiry.flow, turn_step(inquiry, scene, last), last.gear + 1);
    let (from, to) = (&first.from, &last.to);
    let turned = flow.lead(step, |line| {
        sentence!(
            "Line {line} ended seven turns of gear {number}, from `{from}` to `{to}`. That is not where it should be.",
            "{number}번을 일곱 번 돌려서 {line}행에서 `{from}` → `{to}` 모양이 되었는데, 정답과 다릅니다.",
        )
    });
    let counts =
        flow.context(step).find(|&outer| flow.is_loop(outer)).map(|head| flow.setter_leads(head));
    [vec![turned], counts.unwrap_or_default(), flow.context_leads(step, scene.round.steps.start)]
        .concat()
}

/// A gear is turned more than once.
fn turned_twice(inquiry: &Inquiry, scene: &Scene, first: &Move, second: &Move) -> Vec<Lead> {
    let (flow, trace, number) = (inquiry.flow, inquiry.run.trace, first.gear + 1);
    let [earlier, later] = [first, second].map(|each| turn_step(inquiry, scene, each));
    let is_recursion =
        trace.line(earlier) == trace.line(later) && trace.depth(earlier) != trace.depth(later);
    let (first_line, second_line) = if is_recursion {
        (trace.line(later), trace.line(later))
    } else {
        where_calls_part(trace, earlier, later)
    };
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
    // A recursion that turns on its way back makes the turn too many first.
    let extra = if trace.depth(earlier) > trace.depth(later) { first } else { second };
    let let_back_in =
        if first_line == second_line { let_back_in(inquiry, scene, extra) } else { Vec::new() };
    let asked = direction::origins(inquiry, scene, second, Some(first));
    [vec![twice, once], let_back_in, asked, flow.context_leads(later, scene.round.steps.start)]
        .concat()
}

/// One line that turns a gear twice was asked to. The tests that let that happen lack a check of
/// whether the gear has been visited, or it was never marked.
fn let_back_in(inquiry: &Inquiry, scene: &Scene, extra: &Move) -> Vec<Lead> {
    let flow = inquiry.flow;
    let (trail, _) = direction::trail_beside(inquiry, scene, extra, None);
    let is_under_a_test = |&step: &usize| flow.guard(step).is_some_and(|guard| flow.is_test(guard));
    let Some(asker) = trail.iter().map(|used| used.written).find(is_under_a_test) else {
        return Vec::new();
    };
    let tests: Vec<_> =
        flow.context(asker).skip(1).take_while(|&outer| flow.is_test(outer)).collect();
    let outermost_first = tests.into_iter().rev().map(|test| flow.context_lead(test, asker));
    flow.unmarked_flag(asker).into_iter().chain(outermost_first).collect()
}
