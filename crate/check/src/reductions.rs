//! The ways to make a failing input smaller. Each gives candidates, boldest first.
//!
//! A candidate is only a guess until it is run. A wrong answer often turns right again a few
//! rotations later, so half an input that passes says nothing about the other half.

use std::ops::Range;

use gearsim_core::{Case, Direction, Input, LEFT, RIGHT, Rotation, TEETH};

use super::designs::{BLANK, revealing};
use super::trial::{Fault, Trial, size};

/// Lists longer than this are cut only in large pieces, or at their ends.
const SHORT: usize = 20;

/// Teeth 3, 4 and 5.
const BOTTOM_TEETH: u8 = 0b0001_1100;

/// The ways that leave fewer lines, in the order to try them.
pub const SHORTENINGS: [fn(&Trial) -> Vec<Input>; 4] =
    [plainest, fewer_cases, fewer_rotations, fewer_gears];

/// Crashes and flaws in the output often need no particular input, or only a second case.
fn plainest(trial: &Trial) -> Vec<Input> {
    if trial.fault == Some(Fault::WrongAnswer) {
        return Vec::new();
    }
    let format = trial.input().format;
    let gears = vec![BLANK; *format.bounds().gears.start()];
    let case = Case { gears, rotations: vec![Rotation::new(0, Direction::Clockwise)] };
    let inputs = [1, 2].map(|cases| Input::new(format, vec![case.clone(); cases]));
    inputs.into_iter().filter(|input| size(input) < size(trial.input())).collect()
}

/// Pieces to cut from a list, largest first, never the whole of it.
fn pieces(length: usize) -> Vec<Range<usize>> {
    let halved = |&size: &usize| Some(size.div_ceil(2)).filter(|_| size > 1);
    let mut pieces = Vec::new();
    for size in std::iter::successors(Some(length / 2), halved).filter(|&size| size > 0) {
        pieces.extend([length - size..length, 0..size]);
        if length <= SHORT || size * 5 > length {
            pieces.extend((size..length - size).step_by(size).map(|start| start..start + size));
        }
    }
    pieces
}

fn without<T: Clone>(items: &[T], piece: &Range<usize>) -> Vec<T> {
    [&items[..piece.start], &items[piece.end..]].concat()
}

fn fewer_cases(trial: &Trial) -> Vec<Input> {
    let Input { format, cases, .. } = trial.input();
    let wrong = trial.wrong_cases();
    // A program that prints as it goes has shown at which case it crashed.
    let finished = trial.run.printed.matches('#').count();
    let crashed = Some(finished)
        .filter(|_| trial.fault == Some(Fault::Crash) && (1..cases.len()).contains(&finished));
    let likeliest_alone = wrong.first().copied().or(crashed).map(|index| index..index + 1);
    // The cases before the first wrong one may have left something behind.
    let first_after_others = (wrong.iter().min().into_iter())
        .flat_map(|&index| [index.saturating_sub(1)..index + 1, 0..index + 1]);
    let kept = likeliest_alone.into_iter().chain(first_after_others);
    let kept = kept.filter(|kept| kept.len() < cases.len()).map(|kept| cases[kept].to_vec());
    let cut = pieces(cases.len()).into_iter().map(|piece| without(cases, &piece));
    kept.chain(cut).map(|cases| Input::new(*format, cases)).collect()
}

/// The candidates that change one case in one of the ways given.
fn each_case(trial: &Trial, variants: impl Fn(&Case) -> Vec<Case>) -> Vec<Input> {
    let mut candidates = Vec::new();
    for (index, case) in trial.input().cases.iter().enumerate() {
        for variant in variants(case).into_iter().filter(|variant| variant != case) {
            let mut input = trial.input().clone();
            input.cases[index] = variant;
            candidates.push(input);
        }
    }
    candidates
}

/// Each rotation on its own, from the gears as they should stand before it. A gear's wrong turn
/// may reach the top only later, so each comes with revealing teeth too.
pub fn single_rotations(case: &Case) -> Vec<Case> {
    let revealed = |alone: Case| revealing(alone.gears, alone.rotations[0], false);
    case.each_rotation_alone().map(revealed).chain(case.each_rotation_alone()).collect()
}

fn fewer_rotations(trial: &Trial) -> Vec<Input> {
    each_case(trial, |case| {
        let cut = |piece: &Range<usize>| Case {
            gears: case.gears_at(if piece.start == 0 { piece.end } else { 0 }),
            rotations: without(&case.rotations, piece),
        };
        let mut cases: Vec<_> = pieces(case.rotations.len()).iter().map(cut).collect();
        if (2..=SHORT).contains(&case.rotations.len()) {
            let after_the_halves = 2..2;
            cases.splice(after_the_halves, [turning_back(case), single_rotations(case)].concat());
        }
        cases
    })
}

/// A tooth lost in a long spin often shows sooner if the gear turns back.
fn turning_back(case: &Case) -> Vec<Case> {
    let there = case.rotations[0];
    let back = Rotation::new(there.gear(), there.direction.reversed());
    let is_spin = case.rotations.iter().all(|&rotation| rotation == there);
    let short_trips =
        [vec![there, back], vec![back, there], vec![there, there, back], vec![there, back, back]];
    (short_trips.into_iter())
        .filter(|rotations| is_spin && rotations.len() < case.rotations.len())
        .map(|rotations| Case { gears: case.gears.clone(), rotations })
        .collect()
}

fn fewer_gears(trial: &Trial) -> Vec<Input> {
    if !trial.input().format.counts_gears() {
        return Vec::new();
    }
    each_case(trial, |case| {
        let cut = |piece: Range<usize>| {
            let gears = without(&case.gears, &piece);
            // A rotation of a gear that is cut goes to the nearest gear that is left.
            let renumbered = |rotation: &Rotation| {
                let removed = rotation.gear().clamp(piece.start, piece.end) - piece.start;
                Rotation::new((rotation.gear() - removed).min(gears.len() - 1), rotation.direction)
            };
            Case { rotations: case.rotations.iter().map(renumbered).collect(), gears }
        };
        pieces(case.gears.len()).into_iter().map(cut).collect()
    })
}

/// Turns S teeth to N: many at once, then whole gears, both teeth of a contact, and single teeth.
pub fn plainer_teeth(trial: &Trial) -> Vec<Input> {
    let bit = |tooth| BLANK.flipped(tooth).0;
    each_case(trial, |case| {
        let count = case.gears.len();
        let singly = || (0..count).filter(|_| count <= SHORT);
        // Each clearing is a first gear, and the teeth to clear in it and in those after it.
        let mut clearings = vec![(0, vec![0xff; count]), (0, vec![BOTTOM_TEETH; count])];
        clearings.extend(singly().map(|gear| (gear, vec![0xff])));
        clearings.extend(singly().map(|gear| (gear, vec![bit(RIGHT), bit(LEFT)])));
        clearings.extend((0..TEETH).map(|tooth| (0, vec![bit(tooth); count])));
        clearings.extend(
            singly().flat_map(|gear| (0..TEETH).map(move |tooth| (gear, vec![bit(tooth)]))),
        );
        let clear = |(first, teeth): (usize, Vec<u8>)| {
            let mut case = case.clone();
            for (gear, teeth) in case.gears[first..].iter_mut().zip(teeth) {
                gear.0 &= !teeth;
            }
            case
        };
        clearings.into_iter().map(clear).collect()
    })
}
