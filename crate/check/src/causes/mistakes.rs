//! The catalogue of mistakes: each is a cause, and the switch that makes a model commit it.
//!
//! A simple mistake belongs here even if two others together imitate it. Otherwise a program whose
//! gears never turn is told that its chain stops early and that its chosen gear stays.

use gearsim_core::Direction::{self, Anticlockwise, Clockwise};

use super::model::{Model, Shift, Side};
use crate::findings::Cause;

type Switch<T> = (Cause, fn(&mut T));

/// Each can be made on the left, on the right, or on both.
const ON_A_SIDE: &[Switch<Side>] = &[
    (Cause::TurnsBeforeComparing, |side| side.turns_first = [true, true]),
    (Cause::TurnsBeforeComparing, |side| side.turns_first = [true, false]),
    (Cause::TurnsBeforeComparing, |side| side.turns_first = [false, true]),
    (Cause::FacingTeeth, |side| side.facing = Some((6, 2))),
    (Cause::FacingTeeth, |side| side.facing = Some((3, 7))),
    (Cause::FacingTeeth, |side| side.facing = Some((1, 5))),
    (Cause::FacingTeeth, |side| side.facing = Some((2, 7))),
    (Cause::FacingTeeth, |side| side.facing = Some((2, 5))),
    (Cause::FacingTeeth, |side| side.facing = Some((3, 6))),
    (Cause::InvertedTest, |side| side.inverts_test = true),
    (Cause::PassesEqualTeeth, |side| side.ignores_equal = true),
    (Cause::PassesEqualTeeth, |side| side.skips_equal = true),
    (Cause::StopsEarly, |side| side.reach = Some(0)),
    (Cause::StopsEarly, |side| side.reach = Some(1)),
    (Cause::StopsEarly, |side| side.reach = Some(2)),
    (Cause::StopsEarly, |side| side.misses_end = true),
    (Cause::NotReversed, |side| side.reverses_at = Some(|_| false)),
    (Cause::NotReversed, |side| side.reverses_at = Some(|distance| distance == 1)),
    (Cause::NotReversed, |side| side.reverses_at = Some(|distance| distance > 1)),
];

/// Each can be made clockwise or anticlockwise.
const SHIFTS: [Shift; 4] = [Shift::Smears, Shift::WrapsLate, Shift::Drops, Shift::NeverWraps];

const OVERALL: &[Switch<Model>] = &[
    (Cause::LineBreak, |model| model.keeps_line_break = true),
    (Cause::NeverTurns, |model| model.any_turn = Some(|_| None)),
    (Cause::SkipsRotations, |model| model.applies = Some(|all| &all[..1])),
    (Cause::SkipsRotations, |model| model.applies = Some(|all| &all[1..])),
    (Cause::SkipsRotations, |model| model.applies = Some(|all| &all[..all.len() - 1])),
    (Cause::SkipsRotations, |model| model.applies = Some(|all| &all[all.len() - 1..])),
    (Cause::GearNumbers, |model| model.gear_number = Some(|number| number + 1)),
    (Cause::OneDigit, |model| model.gear_number = Some(first_digit)),
    (Cause::IgnoresDirection, |model| model.direction = Some(|_| Clockwise)),
    (Cause::IgnoresDirection, |model| model.direction = Some(|_| Anticlockwise)),
    (Cause::IgnoresDirection, |model| model.any_turn = Some(|turn| turn.and(Some(Clockwise)))),
    (Cause::IgnoresDirection, |model| model.any_turn = Some(|turn| turn.and(Some(Anticlockwise)))),
    (Cause::OneWayOnly, |model| model.any_turn = Some(|turn| turn.filter(|&way| way == Clockwise))),
    (Cause::OneWayOnly, |model| model.any_turn = Some(|turn| turn.filter(|&way| way != Clockwise))),
    (Cause::NeverStays, |model| model.any_turn = Some(|turn| turn.or(Some(Clockwise)))),
    (Cause::NeverStays, |model| model.any_turn = Some(|turn| turn.or(Some(Anticlockwise)))),
    (Cause::SwappedDirections, |model| model.any_turn = Some(|turn| turn.map(Direction::reversed))),
    (Cause::SwappedDirections, |model| model.chosen_turn = Some(|way, _| Some(way.reversed()))),
    (Cause::SharedDirection, |model| model.shares_direction = Some(0)),
    (Cause::SharedDirection, |model| model.shares_direction = Some(1)),
    (Cause::ChosenStays, |model| model.chosen_turn = Some(|_, _| None)),
    (Cause::ChosenStays, |model| model.chosen_turn = Some(|way, others| others.then_some(way))),
    (Cause::TurnsTwice, |model| model.chosen_turns_twice = true),
    (Cause::StaleTurns, |model| model.keeps_turns = true),
    (Cause::StaleContacts, |model| model.keeps_contacts = true),
    (Cause::Scoring, |model| model.scores_north = true),
    (Cause::Scoring, |model| model.worths = Some([1, 1, 1, 1])),
    (Cause::Scoring, |model| model.worths = Some([1, 2, 3, 4])),
    (Cause::Scoring, |model| model.worths = Some([8, 4, 2, 1])),
    (Cause::Scoring, |model| model.worths = Some([2, 4, 8, 16])),
];

fn first_digit(number: usize) -> usize {
    number / 10_usize.pow(number.ilog10())
}

/// Every model that is this one with one more mistake.
pub fn mistaken(model: &Model) -> Vec<(Cause, Model)> {
    let mut models = Vec::new();
    for &(cause, switch) in ON_A_SIDE {
        for sides in [0..2, 0..1, 1..2] {
            let mut model = model.clone();
            model.sides[sides].iter_mut().for_each(switch);
            models.push((cause, model));
        }
    }
    for shift in SHIFTS {
        for direction in Direction::BOTH {
            models.push((Cause::Shift, Model { shift: Some((direction, shift)), ..model.clone() }));
        }
    }
    for &(cause, switch) in OVERALL {
        let mut model = model.clone();
        switch(&mut model);
        models.push((cause, model));
    }
    models
}

#[cfg(test)]
mod tests {
    use super::{Model, mistaken};
    use crate::designs::Designs;
    use gearsim_core::Format;

    /// The formats in which the designed cases show this model to differ from the rules.
    fn caught_in(model: &Model) -> Vec<Format> {
        let is_caught = |&format: &Format| {
            let cases = Designs::new(format, 0).cases();
            cases.iter().any(|case| model.answer(format, case) != format.answer(case))
        };
        Format::ALL.into_iter().filter(is_caught).collect()
    }

    #[test]
    fn the_default_model_is_the_rules() {
        assert_eq!(caught_in(&Model::default()), []);
    }

    #[test]
    fn the_designed_cases_catch_every_mistake() {
        for (index, (cause, model)) in mistaken(&Model::default()).iter().enumerate() {
            assert_ne!(caught_in(model), [], "{cause:?}, at {index}");
        }
    }
}
