//! Lines a program's debug prints up with the steps, and finds the first that is wrong.
//!
//! We ask for a print after each rotation, so that is how they are read unless another schedule is
//! clearly better. A print of gears that have not moved shows nothing either way: it could be the
//! start, or a rotation that did nothing. So only prints that have moved, and are right, count.

mod rows;

use gearsim_core::{Case, Gear, Input, Position, Snapshot, Timeline};
use serde::Serialize;

use crate::replay::{Happening, Replay, spelt};

/// How the prints compare with the right states.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Comparison {
    /// Every state printed is right, up to the last rotation's.
    Same {
        /// How many there are.
        states: usize,
    },
    /// Every state printed is right, but they stop before the end.
    Unfinished {
        /// The right state that would have come next.
        missing: Box<Snapshot>,
    },
    /// This is the first state printed that is wrong.
    Differs {
        /// The right state.
        expected: Box<Snapshot>,
        /// The gears printed.
        printed: Vec<String>,
    },
    /// The gears printed hold a line break among their teeth.
    LineBreak,
    /// The prints cannot be lined up with the steps.
    Unaligned {
        /// How many gears' teeth were found.
        rows: usize,
        /// How many a print after each rotation would give.
        wanted: usize,
    },
}

/// The steps that a program may print for a case with this many rotations, likeliest first: after
/// each rotation, also at the start, before each, or both before and after.
const SCHEDULES: [fn(usize) -> Vec<usize>; 4] = [
    |steps| (1..=steps).collect(),
    |steps| (0..=steps).collect(),
    |steps| (0..steps).collect(),
    |steps| (0..steps).flat_map(|step| [step, step + 1]).collect(),
];

/// How many gears a replay holds at most, over all its moments.
const MOST_GEARS_REPLAYED: usize = 40_000;

/// Words that show why prints end early.
const SIGNS_OF_A_CRASH: [&str; 5] = ["Traceback", "Error", "Exception", "Segmentation", "Abort"];

/// Compares prints for the whole input or, failing that, for the case at this index alone. If they
/// can be lined up, it replays them too.
pub fn compare_prints(input: &Input, case: usize, prints: &str) -> (Comparison, Option<Replay>) {
    if rows::has_line_break_as_tooth(prints) {
        return (Comparison::LineBreak, None);
    }
    let rows = rows::rows_in(prints);
    let inverted =
        rows::has_booleans(prints).then(|| rows.iter().map(|row| Gear(!row.0)).collect());
    let has_crashed = SIGNS_OF_A_CRASH.iter().any(|sign| prints.contains(sign));

    let mut alignments = Vec::new();
    for cases in [0..input.cases.len(), case..case + 1] {
        for schedule in SCHEDULES {
            let steps = |case: usize| {
                let steps = schedule(input.cases[case].rotations.len());
                steps.into_iter().map(move |step| Position { case, step })
            };
            let positions: Vec<_> = cases.clone().flat_map(steps).collect();
            for rows in [Some(&rows), inverted.as_ref()].into_iter().flatten() {
                alignments.extend([0, 1].map(|unused| align(input, &positions, rows, unused)));
            }
        }
    }
    // Nearly any prints are too few for some schedule, so that takes a reason to believe.
    let believable = (alignments.into_iter().flatten())
        .filter(|alignment| alignment.is_whole || alignment.moved_rightly > 0 || has_crashed);
    let best =
        believable.rev().max_by_key(|alignment| (alignment.moved_rightly, alignment.is_whole));
    let wanted = input.gears_times_rotations();
    let Some(Alignment { comparison, states, .. }) = best else {
        return (Comparison::Unaligned { rows: rows.len(), wanted }, None);
    };
    let replay = replay(input, &states, &comparison);
    (comparison, Some(replay))
}

/// Of very long prints, only the part around the first difference is kept.
fn replay(input: &Input, states: &[(Position, &[Gear])], comparison: &Comparison) -> Replay {
    let is_first_wrong = |(at, _): &(Position, _)| matches!(comparison, Comparison::Differs { expected, .. } if (expected.case, expected.step) == (at.case + 1, at.step));
    let middle = states.iter().position(is_first_wrong).unwrap_or(0);
    let most_gears = input.cases.iter().map(|case| case.gears.len()).max().unwrap_or(1);
    let reach = MOST_GEARS_REPLAYED / most_gears / 2;
    let kept = states.iter().skip(middle.saturating_sub(reach)).take(2 * reach + 1);
    let printed = |&(position, gears): &(Position, &[Gear])| Happening {
        position,
        is_midway: false,
        gears: spelt(gears),
        step: None,
        caption: None,
    };
    Replay::new(input, Vec::new(), &kept.map(printed).collect::<Vec<_>>())
}

/// One way to take the prints.
struct Alignment<'rows> {
    /// Each state printed, and where it belongs.
    states: Vec<(Position, &'rows [Gear])>,
    /// Whether there are just as many as it calls for.
    is_whole: bool,
    /// How many of those before the first wrong one differ from the starting gears.
    moved_rightly: usize,
    comparison: Comparison,
}

/// Takes the rows as the states at these positions, each after so many unused rows, if they can be.
fn align<'rows>(
    input: &Input,
    positions: &[Position],
    rows: &'rows [Gear],
    unused: usize,
) -> Option<Alignment<'rows>> {
    let (mut rest, unused_rows) = (rows, rows.get(..unused)?);
    let mut states = Vec::new();
    for &position in positions {
        let length = unused + input.cases[position.case].gears.len();
        let Some(state) = rest.split_off(..length) else { break };
        states.push((position, state.strip_prefix(unused_rows)?));
    }
    let is_whole = states.len() == positions.len();
    let (&(first, first_state), &(last, _)) = (states.first()?, states.last()?);
    if (is_whole && !rest.is_empty()) || !resembles(first_state, &input.cases[first.case].gears) {
        return None;
    }

    let mut timelines: Vec<_> = input.cases.iter().map(Timeline::new).collect();
    let mut moved_rightly = 0;
    for &(position, state) in &states {
        let (case, timeline) = (&input.cases[position.case], &mut timelines[position.case]);
        if timeline.gears_at(case, position.step) != state {
            if !is_whole && has_skipped_to(state, case, position.step, timeline) {
                return None;
            }
            let comparison = Comparison::Differs {
                expected: snapshot(input, position).into(),
                printed: spelt(state),
            };
            return Some(Alignment { states, is_whole, moved_rightly, comparison });
        }
        moved_rightly += usize::from(state != case.gears);
    }

    let next_step = Some(Position { step: last.step + 1, ..last })
        .filter(|next| next.step <= input.cases[next.case].rotations.len());
    let comparison = match next_step.or(positions.get(states.len()).copied()) {
        Some(next) => Comparison::Unfinished { missing: snapshot(input, next).into() },
        None => Comparison::Same { states: states.len() },
    };
    Some(Alignment { states, is_whole, moved_rightly, comparison })
}

/// Whether some gear of the first state printed is within a turn of how it started. If none is,
/// the prints are of another input, or fit by chance.
fn resembles(state: &[Gear], start: &[Gear]) -> bool {
    let is_near = |(gear, start): (&Gear, &Gear)| {
        [start.0, start.0.rotate_left(1), start.0.rotate_right(1)].contains(&gear.0)
    };
    state.iter().zip(start).any(is_near)
}

/// Whether a state that is wrong at this step is right at a later one. Prints that are too few may
/// then have left some rotations out, and not been cut short.
fn has_skipped_to(state: &[Gear], case: &Case, step: usize, timeline: &mut Timeline) -> bool {
    let has_moved = timeline.gears_at(case, step.saturating_sub(1)) != state;
    has_moved && (step..=case.rotations.len()).any(|later| timeline.gears_at(case, later) == state)
}

fn snapshot(input: &Input, position: Position) -> Snapshot {
    let before = input.cases[position.case].gears_at(position.step.saturating_sub(1));
    Snapshot::new(input, position, &before)
}
