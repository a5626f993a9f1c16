//! The first runs: which problem does the program solve, and can its answers be judged at all?
//!
//! No gear's top tooth can change in these inputs, so even wrong logic gets them right.

use std::rc::Rc;

use super::desk::Desk;
use super::findings::Observation;
use super::trial::{Fault, Trial, ignores_input};
use crate::format::Format;
use crate::gear::{Direction, Gear};
use crate::input::Input;
use crate::rules::{Case, Rotation};

/// Errors of a program that reads some other layout than the one it was given.
const MISREADING: [&str; 6] =
    ["EOFError", "ValueError", "NoSuchElement", "NumberFormat", "InputMismatch", "NullPointer"];

/// How far one format's `likeness` must lead the others' for it to be more than a guess.
const MARGIN: i32 = 3;

/// The program's format, and a failure if there is no point in searching further.
pub async fn screen(desk: &Desk) -> (Format, Option<Rc<Trial>>) {
    if let Some(format) = desk.settings.format.filter(|_| desk.settings.by_hand) {
        return (format, None);
    }
    let mut formats = Format::ALL;
    formats.sort_by_key(|&format| Some(format) != desk.settings.format);
    let mut tried = Vec::new();
    for format in formats {
        tried.push((format, try_format(desk, format).await));
        if tried.last().is_some_and(|(_, trials)| passed(trials)) {
            break;
        }
    }

    let likeliest = tried.iter().rev().max_by_key(|(_, trials)| likeness(trials));
    let (format, trials) =
        likeliest.filter(|_| desk.settings.format.is_none()).unwrap_or(&tried[0]);
    desk.format.set(Some(*format));
    desk.trusts_last_number.set(passed(trials));
    let Some(failure) = trials.iter().find(|trial| trial.failed()) else { return (*format, None) };

    let observe = |observation| desk.observe(observation, failure.input.clone());
    let rivals = tried.iter().filter(|(_, rival)| likeness(rival) + MARGIN > likeness(trials));
    if desk.settings.format.is_none() && rivals.count() > 1 {
        observe(Observation::UnknownFormat { assumed: *format });
    }
    if let Some(&(twin, _)) = tried.iter().find(|(_, trials)| passed(trials)) {
        observe(Observation::TwinFormat { format: twin });
    } else if trials.iter().any(|trial| trial.answers.is_some())
        || failure.fault == Some(Fault::Timeout)
    {
        return (*format, None);
    }
    (*format, Some(Rc::clone(failure)))
}

async fn try_format(desk: &Desk, format: Format) -> Vec<Rc<Trial>> {
    // Gear 1 is all zeros, so a program that takes it for a count ends at once. Gears 2 and 4 are
    // not, so one that takes those for a count of rotations runs out of input.
    let tops = if format.counts_gears() {
        ["01111", "0111011", "010101"]
    } else {
        ["0110", "0101", "0111"]
    };
    let [first, rest @ ..] = tops.map(|tops| {
        let gears =
            tops.bytes().map(|top| Gear(if top == b'1' { 0b1100_0001 } else { 0 })).collect();
        Input::new(
            format,
            vec![Case { gears, rotations: vec![Rotation::new(0, Direction::Clockwise)] }],
        )
    });
    let mut trials = vec![desk.run(first).await];
    if trials[0].fault != Some(Fault::Timeout) {
        trials.extend(desk.run_all(rest).await);
    }
    trials
}

fn passed(trials: &[Rc<Trial>]) -> bool {
    !trials.iter().any(|trial| trial.failed())
}

/// How much these trials look like those of a program written for their format.
fn likeness(trials: &[Rc<Trial>]) -> i32 {
    // Answers that follow the input and could be scores, though they are wrong.
    let is_possible = |trial: &Rc<Trial>| {
        let highest =
            trial.input.format.score(&vec![Gear::all(true); trial.input.cases[0].gears.len()]);
        !trial.input.format.counts_gears()
            || trial.answers.iter().flatten().all(|&answer| answer <= i64::from(highest))
    };
    let is_responsive = !ignores_input(trials) && trials.iter().all(is_possible);
    let points = |trial: &Rc<Trial>| {
        let is_numbered = trial.input.format == Format::Swea4013 && trial.printed().contains('#');
        i32::from(is_numbered)
            + match trial.fault {
                // A timeout also stands for the two inputs that were then not run.
                None | Some(Fault::Flawed | Fault::Timeout) => 4,
                Some(Fault::Crash) => i32::from(!trial.crashed_with(&MISREADING)),
                // It may have taken gear 1 for a count of 0 cases.
                _ if trial.flaw == Some(Observation::NoOutput) => -1,
                Some(Fault::Wrong | Fault::Illegible) => 1 + i32::from(is_responsive),
            }
    };
    trials.iter().map(points).sum()
}
