//! Makes a failing input smaller for as long as it fails in the same way.

use std::cmp::Reverse;
use std::rc::Rc;

use super::desk::Desk;
use super::findings::Observation;
use super::smaller::{Candidate, WAYS};
use super::suspects::Suspects;
use super::trial::{Fault, Trial, size};
use crate::input::Input;

/// The smallest failure found with the runs that can be spared from probing.
pub async fn shrink(desk: &Desk, mut best: Rc<Trial>) -> Rc<Trial> {
    desk.smallest.replace(Some(Rc::clone(&best)));
    loop {
        let before = size(&best.input);
        for smaller in WAYS {
            // After a success, go on from the same place: the candidates before it just passed.
            let mut skipped = 0;
            let rest = |best: &Trial, skipped| smaller(best).into_iter().skip(skipped).collect();
            while let Some((index, trial)) = first_failure(desk, &best, rest(&best, skipped)).await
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
    mut candidates: Vec<Candidate>,
) -> Option<(usize, Rc<Trial>)> {
    let format = best.input.format;
    let by_hand = desk.settings.by_hand;
    let last_run = match desk.settings.budget {
        budget if !by_hand => budget * 2 / 3,
        budget if best.input.cases.len() > 1 => budget - 1,
        budget if desk.cases_per_input(format) > 1 => budget / 2,
        budget => budget,
    };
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
async fn likeliest_first(desk: &Desk, best: &Trial, candidates: &mut Vec<Candidate>) {
    let format = best.input.format;
    let per_input = desk.cases_per_input(format);
    if per_input == 1 {
        let suspects = Suspects::agreeing_with(format, &desk.answered_cases());
        // Those that no suspect fails go last, as the program may have no known mistake.
        candidates.sort_by_cached_key(|cases| {
            let failing = suspects.failing(&cases[0]);
            (failing == 0, cases[0].rotations.len(), Reverse(failing))
        });
    } else {
        candidates.truncate(per_input);
        let mut answers = desk.answers(format, &candidates.concat()).await.into_iter();
        candidates
            .retain(|cases| answers.next().flatten() != Some(format.answer(&cases[0]).into()));
    }
}
