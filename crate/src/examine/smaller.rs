//! The ways to make an input smaller. Each gives candidates, boldest first.
//!
//! Rotations are never bisected: a wrong answer often turns right again a few rotations later.
//! Each candidate is an input of its own, and is judged on its own.

use std::ops::Range;

use super::trial::{Fault, Trial, size};
use crate::gear::{Direction, Gear, LEFT, RIGHT, TEETH};
use crate::input::Input;
use crate::rules::{Case, Rotation};

/// Lists longer than this are cut only in large pieces, or at their ends.
const SHORT: usize = 20;

/// The cases of an input to try.
pub type Candidate = Vec<Case>;

/// In the order to try them.
pub const WAYS: [fn(&Trial) -> Vec<Candidate>; 5] =
    [plainest, fewer_cases, fewer_rotations, fewer_gears, plainer_teeth];

/// Crashes and flaws in the output often need no particular input, or only a second case.
fn plainest(trial: &Trial) -> Vec<Candidate> {
    let gears = vec![Gear(0); *trial.input.format.bounds().gears.start()];
    let case = Case { gears, rotations: vec![Rotation::new(0, Direction::Clockwise)] };
    let is_smaller =
        |&count: &usize| size(&trial.input) > [count, count, count * case.gears.len(), 0];
    let counts = (1..=2).filter(|_| trial.fault != Some(Fault::Wrong)).filter(is_smaller);
    counts.map(|count| vec![case.clone(); count]).collect()
}

/// Pieces to cut from a list, largest first, never the whole of it.
fn pieces(length: usize) -> Vec<Range<usize>> {
    let sizes = std::iter::successors(Some(length / 2), |&size| {
        Some(size.div_ceil(2)).filter(|_| size > 1)
    });
    let mut pieces = Vec::new();
    for size in sizes.filter(|&size| size > 0) {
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

fn fewer_cases(trial: &Trial) -> Vec<Candidate> {
    let Input { format, cases, .. } = &trial.input;
    let is_wrong = |(case, answer): (&Case, &i64)| *answer != i64::from(format.answer(case));
    let wrong = cases.iter().zip(trial.answers.iter().flatten()).position(is_wrong);
    // The first wrong case alone, or with those before it, which may have left something behind.
    let suspects = wrong
        .into_iter()
        .flat_map(|index| [index, index.saturating_sub(1), 0].map(|start| start..index + 1));
    let kept = suspects.filter(|kept| kept.len() < cases.len()).map(|kept| cases[kept].to_vec());
    kept.chain(pieces(cases.len()).iter().map(|piece| without(cases, piece))).collect()
}

/// The candidates that change one case in one of the ways given.
fn each_case(trial: &Trial, variants: impl Fn(&Case) -> Vec<Case>) -> Vec<Candidate> {
    let cases = &trial.input.cases;
    let mut candidates = Vec::new();
    for (index, case) in cases.iter().enumerate() {
        let changed = variants(case).into_iter().filter(|changed| changed != case);
        candidates.extend(
            changed.map(|changed| [&cases[..index], &[changed], &cases[index + 1..]].concat()),
        );
    }
    candidates
}

/// Each rotation on its own, from the gears as they should stand before it.
pub fn single_rotations(case: &Case) -> Vec<Case> {
    let single = |(step, &rotation)| Case { gears: case.gears_at(step), rotations: vec![rotation] };
    case.rotations.iter().enumerate().map(single).collect()
}

fn fewer_rotations(trial: &Trial) -> Vec<Candidate> {
    each_case(trial, |case| {
        let mut cases =
            if case.rotations.len() <= SHORT { single_rotations(case) } else { Vec::new() };
        // A tooth lost in a long spin often shows sooner if the gear turns back.
        for length in (2..=3).filter(|&length| length < case.rotations.len()) {
            let turn = |bits: usize, step: usize| {
                Rotation::new(case.rotations[0].gear(), Direction::BOTH[bits >> step & 1])
            };
            let mixed = (1..(1 << length) - 1)
                .map(|bits| (0..length).map(|step| turn(bits, step)).collect());
            let is_spin = case.rotations.iter().all(|&rotation| rotation == case.rotations[0]);
            cases.extend(
                mixed
                    .filter(|_| is_spin)
                    .map(|rotations| Case { gears: case.gears.clone(), rotations }),
            );
        }
        for piece in pieces(case.rotations.len()) {
            let gears = case.gears_at(if piece.start == 0 { piece.end } else { 0 });
            cases.push(Case { gears, rotations: without(&case.rotations, &piece) });
        }
        cases
    })
}

fn fewer_gears(trial: &Trial) -> Vec<Candidate> {
    each_case(trial, |case| {
        let cut = |piece: Range<usize>| {
            // A rotation of a gear that is cut goes to the nearest gear that is left.
            let renumbered = |rotation: &Rotation| {
                let removed = rotation.gear().clamp(piece.start, piece.end) - piece.start;
                Rotation::new(
                    (rotation.gear() - removed).min(case.gears.len() - piece.len() - 1),
                    rotation.direction,
                )
            };
            Case {
                gears: without(&case.gears, &piece),
                rotations: case.rotations.iter().map(renumbered).collect(),
            }
        };
        if trial.input.format.counts_gears() {
            pieces(case.gears.len()).into_iter().map(cut).collect()
        } else {
            Vec::new()
        }
    })
}

/// Turns S teeth to N: many at once, then whole gears, both teeth of a contact, and single teeth.
fn plainer_teeth(trial: &Trial) -> Vec<Candidate> {
    let bit = |tooth| Gear(0).flipped(tooth).0;
    each_case(trial, |case| {
        let count = case.gears.len();
        let singly = || (0..count).filter(|_| count <= SHORT);
        // Each clearing is a first gear, and the teeth to clear in it and in those after it.
        let mut clearings = vec![(0, vec![0xff; count]), (0, vec![0b0001_1100; count])];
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
