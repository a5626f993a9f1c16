//! A program's gears beside the right ones, one change at a time. A trace or debug prints say what
//! happened; this adds what should have, and which gears are wrong.
//!
//! ```text
//!   moments   read   turns 2   turns 1   rotation 1 ends   turns 4   rotation 2 ends   prints
//!   step       0     └──── midway ───┘         1           midway          2             2
//! ```

use gearsim_core::{Direction, Format, Gear, Input, Position, Simulation, Snapshot, TEETH, teeth};
use serde::Serialize;

use crate::sentence::{Sentence, sentence};

/// What a program's gears did on one input.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Replay {
    /// The variables that hold the gears, as the program names them. Prints have none.
    pub variables: Vec<String>,
    /// The right states that the moments refer to.
    pub right: Vec<Snapshot>,
    /// At least one, in the order that they happened.
    pub moments: Vec<Moment>,
    /// The index of the moment to show first: where the gears first go wrong, if they do.
    pub opening: usize,
}

/// The program's gears just after something happened. Gears and lines count from 1.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Moment {
    /// The index of the right state after this rotation. Unless that is at step 0, the right
    /// state before the rotation is at the index before.
    pub right: usize,
    /// Whether the program is still at work on the rotation.
    pub midway: bool,
    /// Each gear's teeth. There may be fewer than eight, and `?` is one that is neither pole.
    pub gears: Vec<String>,
    /// What each gear would add to the score.
    pub points: Vec<u32>,
    /// Which way each gear has turned since the moment before, or 0.
    pub turning: Vec<i8>,
    /// Which way each gear has turned since the rotation began, or 0.
    pub turns: Vec<i8>,
    /// The gears that are wrong.
    pub faults: Vec<usize>,
    /// The step of the trace that it comes just after. Prints have none.
    pub step: Option<usize>,
    /// What happened.
    pub caption: Sentence,
}

/// What a source of replays knows of a moment.
pub(crate) struct Happening {
    /// The rotation that it belongs to, as the step that it leads to.
    pub position: Position,
    pub is_midway: bool,
    pub gears: Vec<String>,
    pub step: Option<usize>,
    /// Without one, the gears are described.
    pub caption: Option<Sentence>,
}

impl Replay {
    pub(crate) fn new(input: &Input, variables: Vec<String>, happenings: &[Happening]) -> Self {
        let mut simulation = Simulation::new(input.clone());
        let (mut right, mut moments) = (Vec::<Snapshot>::new(), Vec::new());
        let mut earlier: Option<&Happening> = None;
        for rotation in happenings.chunk_by(|one, next| one.position == next.position) {
            let Position { case, step } = rotation[0].position;
            earlier = earlier.filter(|last| last.position.case == case);
            if step > 0 && earlier.is_none_or(|last| last.position.step + 1 != step) {
                right.push(simulation.snapshot(Position { case, step: step - 1 }));
            }
            right.push(simulation.snapshot(Position { case, step }));

            let start = earlier.unwrap_or(&rotation[0]);
            for now in rotation {
                let faults = faults(now, &rotation[rotation.len() - 1], &right);
                let after = &right[right.len() - 1];
                moments.push(Moment {
                    right: right.len() - 1,
                    midway: now.is_midway,
                    gears: now
                        .gears
                        .iter()
                        .map(|gear| gear.chars().take(TEETH).collect())
                        .collect(),
                    points: points(input.format, &now.gears),
                    turning: turns(earlier.unwrap_or(now), now),
                    turns: turns(start, now),
                    step: now.step,
                    caption: now.caption.clone().unwrap_or_else(|| describe(now, after, &faults)),
                    faults,
                });
                earlier = Some(now);
            }
        }
        let opening = moments.iter().position(|moment| !moment.faults.is_empty()).unwrap_or(0);
        Self { variables, right, moments, opening }
    }
}

/// Each gear as a row of teeth.
pub(crate) fn spelt(gears: &[Gear]) -> Vec<String> {
    gears.iter().copied().map(teeth).collect()
}

/// The ways of turning by one tooth that take one row of teeth to another. Both take `01010101`
/// to `10101010`, and none is counted for teeth that stay as they were.
pub(crate) fn ways_between(from: &str, to: &str) -> Vec<Direction> {
    let leads_there = |way: &Direction| from != to && turned(from, *way as i64) == to;
    Direction::BOTH.into_iter().filter(leads_there).collect()
}

/// Nothing if it is no turn, or if the teeth look the same either way.
pub(crate) fn only_way_between(from: &str, to: &str) -> Option<Direction> {
    <[_; 1]>::try_from(ways_between(from, to)).ok().map(|[way]| way)
}

/// A row of teeth, in ASCII, after so many clockwise turns.
pub(crate) fn turned(teeth: &str, turns: i64) -> String {
    let moved_to_front = turns.checked_rem_euclid(teeth.len() as i64).unwrap_or(0) as usize;
    let (back, front) = teeth.split_at(teeth.len() - moved_to_front);
    [front, back].concat()
}

/// What each of these rows of teeth adds to the score.
pub(crate) fn points(format: Format, gears: &[String]) -> Vec<u32> {
    let points =
        |(index, gear): (_, &String)| u32::from(gear.starts_with('1')) * format.worth(index);
    gears.iter().enumerate().map(points).collect()
}

/// A rotation in words, from 1.
pub(crate) fn nth_rotation(number: usize) -> Sentence {
    match number {
        1 => sentence!("rotation 1", "첫 번째 회전"),
        _ => sentence!("rotation {number}", "{number}번째 회전"),
    }
}

/// A direction in words.
pub(crate) fn way(direction: Direction) -> Sentence {
    match direction {
        Direction::Clockwise => sentence!("clockwise", "시계 방향"),
        Direction::Anticlockwise => sentence!("anticlockwise", "반시계 방향"),
    }
}

fn turns(from: &Happening, to: &Happening) -> Vec<i8> {
    let turn = |(from, to): (&String, &String)| Direction::sign_of(only_way_between(from, to));
    from.gears.iter().zip(&to.gears).map(turn).collect()
}

/// Midway, a gear may be yet to turn, or on its way: seven turns one way are one turn the other.
fn faults(now: &Happening, last_of_rotation: &Happening, right: &[Snapshot]) -> Vec<usize> {
    let is_wrong = |&gear: &usize| {
        let teeth = &now.gears[gear];
        let is_as_in = |state: &Snapshot| state.gears.get(gear) == Some(teeth);
        let may_come_right = now.is_midway
            && (*teeth != last_of_rotation.gears[gear] || is_as_in(&right[right.len() - 2]));
        !(is_as_in(&right[right.len() - 1]) || may_come_right)
    };
    (0..now.gears.len()).filter(is_wrong).map(|gear| gear + 1).collect()
}

fn describe(now: &Happening, right: &Snapshot, faults: &[usize]) -> Sentence {
    let when = match now.position.step {
        0 => sentence!("Before any rotation", "회전하기 전"),
        step => {
            let rotation = nth_rotation(step);
            sentence!("After {rotation}", "{rotation}을 마친 뒤", rotation)
        }
    };
    let Some(&gear) = faults.first() else {
        return sentence!(
            "{when}, all the gears are right.",
            "{when}, 톱니바퀴가 모두 정답과 같습니다.",
            when
        );
    };
    // Of a trace, the report has the teeth.
    if now.step.is_some() {
        return sentence!(
            "{when}, gear {gear} is wrong.",
            "{when}, {gear}번 톱니바퀴가 틀렸습니다.",
            when
        );
    }
    let (held, right) = (&now.gears[gear - 1], &right.gears[gear - 1]);
    sentence!(
        "{when}, gear {gear} is `{held}`, and should be `{right}`.",
        "{when}, {gear}번 톱니바퀴는 `{held}`입니다. 정답은 `{right}`입니다.",
        when
    )
}
