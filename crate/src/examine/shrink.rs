//! Makes a failing input smaller for as long as it fails in the same way.
//!
//! Rotations are never bisected: a wrong answer often turns right again a few rotations later.
//! Each candidate is an input of its own, and is judged on its own.

use std::ops::Range;
use std::rc::Rc;

use super::desk::Desk;
use super::findings::Observation;
use super::suspects::Suspects;
use super::trial::{Fault, Trial, size};
use crate::gear::{Gear, LEFT, RIGHT, TEETH};
use crate::input::Input;
use crate::rules::{Case, Rotation};

/// Lists longer than this are cut only in large pieces, or at their ends.
const SHORT: usize = 20;

/// The smallest failure that half of the remaining runs can find.
pub async fn shrink(desk: &Desk, mut best: Rc<Trial>) -> Rc<Trial> {
    let left = desk.settings.budget.saturating_sub(desk.runs());
    let has_probes = !desk.settings.by_hand || desk.cases_per_input(best.input.format) > 1;
    let last_run = desk.runs() + if has_probes { left / 2 } else { left };
    desk.smallest.replace(Some(Rc::clone(&best)));
    loop {
        let before = size(&best.input);
        for smaller in [fewer_cases, fewer_rotations, fewer_gears, plainer_teeth] {
            // After a success, go on from the same place: the candidates before it just passed.
            let mut skipped = 0;
            let rest = |best: &Trial, skipped| smaller(best).into_iter().skip(skipped).collect();
            while let Some((index, trial)) =
                first_failure(desk, &best, rest(&best, skipped), last_run).await
            {
                skipped += index;
                best = trial;
                desk.smallest.replace(Some(Rc::clone(&best)));
            }
        }
        if size(&best.input) == before {
            return best;
        }
    }
}

/// Runs the counterexample again, unless that would take a person's time, and says if it held.
pub async fn confirm(desk: &Desk, smallest: &Trial) -> bool {
    if desk.settings.by_hand {
        return true;
    }
    let again = desk.run_again(smallest.input.clone()).await;
    desk.confirmed.set(again.fault.is_some());
    let is_steady = again.fault == smallest.fault && again.answers == smallest.answers;
    if !is_steady {
        desk.observe(Observation::Unsteady, smallest.input.clone());
    }
    is_steady
}

/// The first candidate that fails as `best` does, and how many came before it.
async fn first_failure(
    desk: &Desk,
    best: &Trial,
    mut candidates: Vec<Vec<Case>>,
    last_run: usize,
) -> Option<(usize, Rc<Trial>)> {
    let format = best.input.format;
    let by_hand = desk.settings.by_hand;
    if by_hand
        && best.fault == Some(Fault::Wrong)
        && best.input.cases.len() == 1
        && desk.runs() < last_run
    {
        likeliest_first(desk, best, &mut candidates).await;
    }
    let width = if by_hand || best.fault == Some(Fault::Timeout) { 1 } else { 2 };
    for (batch, cases) in candidates.chunks(width).enumerate() {
        if desk.runs() >= last_run {
            break;
        }
        let trials =
            desk.run_all(cases.iter().map(|cases| Input::new(format, cases.clone()))).await;
        if let Some(offset) = trials.iter().position(|trial| trial.fault == best.fault) {
            return Some((
                if by_hand { 0 } else { batch * width + offset },
                Rc::clone(&trials[offset]),
            ));
        }
    }
    None
}

/// Spares a person the candidates that are unlikely to fail.
async fn likeliest_first(desk: &Desk, best: &Trial, candidates: &mut Vec<Vec<Case>>) {
    let format = best.input.format;
    let per_input = desk.cases_per_input(format);
    if per_input == 1 {
        let suspects = Suspects::agreeing_with(format, &desk.answered_cases());
        candidates.sort_by_cached_key(|cases| std::cmp::Reverse(suspects.failing(&cases[0])));
    } else {
        candidates.truncate(per_input);
        let mut answers = desk.answers(format, &candidates.concat()).await.into_iter();
        candidates
            .retain(|cases| answers.next().flatten() != Some(format.answer(&cases[0]).into()));
    }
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

fn fewer_cases(trial: &Trial) -> Vec<Vec<Case>> {
    let Input { format, cases, .. } = &trial.input;
    let answers = trial.answers.iter().flatten().enumerate();
    let mut wrong: Vec<_> = answers
        .filter(|&(index, &answer)| answer != i64::from(format.answer(&cases[index])))
        .map(|(index, _)| index)
        .collect();
    wrong.sort_by_key(|&index| cases[index].rotations.len());
    // A wrong case alone, or with the one before it in case that left something behind.
    let suspects = wrong
        .first()
        .into_iter()
        .flat_map(|&index| [index..index + 1, index.saturating_sub(1)..index + 1]);
    let kept = suspects.filter(|kept| kept.len() < cases.len()).map(|kept| cases[kept].to_vec());
    kept.chain(pieces(cases.len()).iter().map(|piece| without(cases, piece))).collect()
}

/// The candidates that change one case in one of the ways given.
fn each_case(trial: &Trial, variants: impl Fn(&Case) -> Vec<Case>) -> Vec<Vec<Case>> {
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

fn fewer_rotations(trial: &Trial) -> Vec<Vec<Case>> {
    each_case(trial, |case| {
        let mut cases =
            if case.rotations.len() <= SHORT { single_rotations(case) } else { Vec::new() };
        for piece in pieces(case.rotations.len()) {
            let gears = case.gears_at(if piece.start == 0 { piece.end } else { 0 });
            cases.push(Case { gears, rotations: without(&case.rotations, &piece) });
        }
        cases
    })
}

fn fewer_gears(trial: &Trial) -> Vec<Vec<Case>> {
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
fn plainer_teeth(trial: &Trial) -> Vec<Vec<Case>> {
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
