//! Finds a line that looks at the wrong tooth. A trace shows what is written, but not what is read.
//! So the rotation is run again with one tooth flipped: the two runs are alike until that is used.

use gearsim_core::{Case, Input, LEFT, RIGHT, TEETH, teeth};

use super::clues::{Clue, Inquiry};
use super::followed::{Followed, Round};
use super::recordings::Wanted;
use crate::sentence::sentence;
use crate::trace::Place;

/// `alone` is the rotation as a case of its own, and `gear` went wrong in it. Only the facing teeth
/// on the way from the chosen gear should decide whether that one turns.
pub fn stray_tooth(
    inquiry: &Inquiry,
    alone: &Case,
    round: &Round,
    gear: usize,
) -> Result<Option<Clue>, Wanted> {
    let chosen = alone.rotations[0].gear();
    let should_move = alone.gears_at(1)[gear] != alone.gears[gear];
    let moves = |round: &Round| round.moves_of(gear).next().is_some();
    if gear == chosen || moves(round) == should_move {
        return Ok(None);
    }
    let Some(own) = follow(inquiry, alone)?.filter(|own| first_round(own).gears == round.gears)
    else {
        return Ok(None);
    };
    let inner = if gear < chosen { gear + 1 } else { gear - 1 };
    let on_the_way = gear.min(chosen)..gear.max(chosen);
    for (holder, tooth) in
        [inner, gear].into_iter().flat_map(|holder| (0..TEETH).map(move |tooth| (holder, tooth)))
    {
        let faces = (tooth == RIGHT && on_the_way.contains(&holder))
            || (tooth == LEFT && on_the_way.contains(&holder.wrapping_sub(1)));
        let flipped = alone.flipped(holder, tooth);
        // A gear that is all of one pole shows no turn.
        if faces || [alone, &flipped].iter().any(|case| matches!(case.gears[gear].0, 0 | u8::MAX)) {
            continue;
        }
        let Some(other) =
            follow(inquiry, &flipped)?.filter(|other| moves(first_round(other)) != moves(round))
        else {
            continue;
        };
        let Some(offset) = first_use(inquiry, &own, &other) else { continue };
        let line = own.trace.line(first_round(&own).steps.start + offset);
        let mut marked = teeth(alone.gears[holder]);
        marked.replace_range(tooth..=tooth, &format!("[{}]", &marked[tooth..=tooth]));
        let (holder, number) = (holder + 1, gear + 1);
        let sentence = sentence!(
            "Line {line} uses the marked tooth of gear {holder}, `{marked}`. Flipping it changes whether gear {number} turns, and should not.",
            "{line}행은 {holder}번에서 괄호로 표시한 톱니(`{marked}`)를 봅니다. 상관없어야 할 톱니인데, 극을 바꾸면 {number}번이 도는지가 달라집니다.",
        );
        let step =
            round.steps.clone().skip(offset).find(|&step| inquiry.run.trace.line(step) == line);
        return Ok(Some(Clue {
            step: step.unwrap_or(round.steps.start),
            lines: vec![line],
            sentence,
        }));
    }
    Ok(None)
}

fn follow<'a>(inquiry: &Inquiry<'a>, case: &Case) -> Result<Option<Followed<'a>>, Wanted> {
    let input = Input::new(inquiry.run.trial.input().format, vec![case.clone()]);
    let run = inquiry
        .recordings
        .record(&input)?
        .map(|recording| Followed::new(recording, inquiry.structure));
    Ok(run.filter(|run| {
        run.cases
            .first()
            .and_then(|case| case.rounds.first())
            .is_some_and(|round| round.is_finished)
    }))
}

fn first_round<'a>(run: &'a Followed) -> &'a Round {
    &run.cases[0].rounds[0]
}

/// How many steps into the rotation the tooth is used. The runs part at a test. If that names a
/// variable which the flip changed, as `if differs:` does, the use is where that was set.
fn first_use(inquiry: &Inquiry, own: &Followed, other: &Followed) -> Option<usize> {
    let [own_steps, other_steps] = [own, other].map(|run| &first_round(run).steps);
    let mut offset =
        own.trace.steps_before_parting(own_steps, other.trace, other_steps)?.checked_sub(1)?;
    let home = &inquiry.structure.home;
    let is_in_gears = |place: &Place| {
        (0..own.cases[0].gears.len()).any(|gear| home.teeth.of(gear).variable() == place.variable())
    };
    loop {
        let (step, other_step) = (own_steps.start + offset, other_steps.start + offset);
        let is_changed = |place: &&Place| {
            let held = own.trace.held(place, step);
            let is_row = |place: Place| {
                own.trace.held(&place, step).as_array().is_some_and(|row| row.len() >= TEETH)
            };
            !held.is_array()
                && held.as_str().is_none_or(|text| text.len() < TEETH)
                && held != other.trace.held(place, other_step)
                && !is_in_gears(place)
                && !place.parent().is_some_and(is_row)
                && inquiry.source.mentions(own.trace.line(step), place.variable())
        };
        let set_at = |place| {
            let at = |run: &Followed, step, start: usize| {
                run.trace.last_write(place, step)?.0.checked_sub(start)
            };
            at(own, step, own_steps.start).max(at(other, other_step, other_steps.start))
        };
        match own.trace.places().filter(is_changed).filter_map(set_at).min() {
            Some(earlier) => offset = earlier,
            None => return Some(offset),
        }
    }
}
