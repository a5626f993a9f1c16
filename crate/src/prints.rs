//! Lines a program's debug prints up with the steps, and finds the first that is wrong.
//!
//! Prints come as lists, deques, strings or bare digits, so only the teeth are read. Their number
//! tells when the program printed: after each rotation, before each, both, or also at the start.

use serde::Serialize;
use tsify::Tsify;

use crate::gear::{Gear, TEETH};
use crate::input::Input;
use crate::rules::{Case, Row};
use crate::simulation::Position;
use crate::snapshot::Snapshot;
use crate::timeline::Timeline;

/// How the prints compare with the right states.
#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Comparison {
    /// Every state printed is right.
    Same {
        /// How many there are.
        states: usize,
    },
    /// This is the first state printed that is wrong.
    Differs {
        /// The right state.
        expected: Box<Snapshot>,
        /// The state printed, at no particular step.
        printed: Box<Snapshot>,
    },
    /// The prints cannot be lined up with the steps.
    Unaligned {
        /// How many gears' teeth were found.
        rows: usize,
        /// How many a print after each rotation would give.
        wanted: usize,
    },
}

/// The steps that a program may have printed for a case with this many rotations.
const SCHEDULES: [fn(usize) -> Vec<usize>; 4] = [
    |steps| (1..=steps).collect(),
    |steps| (0..=steps).collect(),
    |steps| (0..steps).collect(),
    |steps| (0..steps).flat_map(|step| [step, step + 1]).collect(),
];

/// Compares prints for the whole input or, failing that, for the case at this index alone.
///
/// ```
/// use gearsim::{Comparison, compare_prints, read};
///
/// let input = read("1\n10000000\n2\n1 1\n1 1\n", None)?.input;
/// let comparison = compare_prints(&input, 0, "['01000000']\n['01000000']");
/// assert!(matches!(comparison, Comparison::Differs { expected, .. } if expected.step == 2));
/// # Ok::<(), gearsim::Error>(())
/// ```
pub fn compare_prints(input: &Input, case: usize, prints: &str) -> Comparison {
    let rows = rows_in(prints);
    let mut readings = Vec::new();
    for cases in [0..input.cases.len(), case..case + 1] {
        for (schedule, unused_slots) in
            SCHEDULES.iter().flat_map(|schedule| [(schedule, 0), (schedule, 1)])
        {
            let steps = |case: usize| {
                schedule(input.cases[case].rotations.len())
                    .into_iter()
                    .map(move |step| Position { case, step })
            };
            readings.extend(line_up(input, cases.clone().flat_map(steps), &rows, unused_slots));
        }
    }
    // Of the ways that fit, believe the one under which the program stays right for longest.
    let best = readings.into_iter().rev().max_by_key(|(right, _)| *right);
    best.map_or_else(
        || Comparison::Unaligned {
            rows: rows.len(),
            wanted: input.cases.iter().map(|case| case.gears.len() * case.rotations.len()).sum(),
        },
        |(_, comparison)| comparison,
    )
}

/// Takes the rows as the states at these positions, if they can be. Gives how many came right.
fn line_up(
    input: &Input,
    positions: impl Iterator<Item = Position>,
    mut rows: &[Gear],
    unused_slots: usize,
) -> Option<(usize, Comparison)> {
    let unused = rows.get(..unused_slots)?;
    let mut states = Vec::new();
    for position in positions {
        let state = rows.split_off(..unused_slots + input.cases[position.case].gears.len())?;
        states.push((position, state.strip_prefix(unused)?));
    }
    let &(first, first_state) = states.first().filter(|_| rows.is_empty())?;
    if !resembles(first_state, &input.cases[first.case].gears) {
        return None;
    }

    let mut timelines: Vec<_> = input.cases.iter().map(Timeline::new).collect();
    for (right, &(position, state)) in states.iter().enumerate() {
        let (case, timeline) = (&input.cases[position.case], &mut timelines[position.case]);
        if timeline.seek(case, position.step).gears() != state {
            let expected = Snapshot::new(
                input,
                position,
                timeline.seek(case, position.step.saturating_sub(1)),
            );
            let alone = Input::new(
                input.format,
                vec![Case { gears: state.to_vec(), rotations: Vec::new() }],
            );
            let printed = Snapshot::new(&alone, Position::default(), &Row::new(state));
            return Some((
                right,
                Comparison::Differs { expected: expected.into(), printed: printed.into() },
            ));
        }
    }
    Some((states.len(), Comparison::Same { states: states.len() }))
}

/// Whether some gear of the first state printed is within a turn of how it started. If none is,
/// the prints are of another input, or fit by chance.
fn resembles(state: &[Gear], start: &[Gear]) -> bool {
    let is_near = |(gear, start): (&Gear, &Gear)| {
        [start.0, start.0.rotate_left(1), start.0.rotate_right(1)].contains(&gear.0)
    };
    state.iter().zip(start).any(is_near)
}

/// Every gear's teeth in a text: eight poles in one word, in one list, or on a line each.
fn rows_in(text: &str) -> Vec<Gear> {
    let mut rows = Vec::new();
    for list in text.split(['\n', '[', ']', '(', ')', '{', '}', ':', '=', '|']) {
        let words: Vec<_> = list
            .split(|mark: char| !mark.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect();
        for run in words.chunk_by(|one, next| one.len() == 1 && next.len() == 1) {
            // One more than a whole number of gears is a gear's number, or an unused slot 0.
            let poles = run.concat();
            let poles = if run.len() % TEETH == 1 && run.len() > 1 { &poles[1..] } else { &poles };
            if poles.len().is_multiple_of(TEETH) {
                rows.extend(gears(poles));
            }
        }
    }
    if rows.is_empty() {
        let lines: Vec<_> = text.lines().map(str::trim).collect();
        for run in lines.split(|line| !matches!(*line, "0" | "1")) {
            rows.extend(gears(&run.concat()));
        }
    }
    rows
}

fn gears(poles: &str) -> impl Iterator<Item = Gear> {
    let tooth = |bits: u8, pole: &u8| match pole {
        b'0' | b'N' => Some(bits << 1),
        b'1' | b'S' => Some(bits << 1 | 1),
        _ => None,
    };
    poles
        .as_bytes()
        .chunks_exact(TEETH)
        .filter_map(move |teeth| teeth.iter().try_fold(0, tooth).map(Gear))
}
