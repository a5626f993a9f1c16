//! Before a change is offered, it loses what it does not need. Then it must pass the whole check,
//! and inputs that nothing was fitted to.

use std::collections::HashSet;

use gearsim_core::{Dice, Format, Input, LEFT, RIGHT};

use super::draft::Draft;
use super::lab::Lab;
use super::{Failure, Fix, Request};
use crate::designs::Designs;
use crate::examiner::Examiner;
use crate::patch::Patch;
use crate::plans::Settings;
use crate::report::Verdict;

const FURTHER_INPUTS: usize = 1000;

/// The smallest patch of the student's own program that passes the tests, among one that is known
/// to, its rivals, and their parts.
pub async fn trimmed(
    lab: &mut Lab,
    own: &Draft,
    mut patch: Patch,
    mut rivals: Vec<Patch>,
    tests: &[Input],
) -> Patch {
    let mut failed_first: Vec<_> = tests.iter().zip(&own.losses).collect();
    failed_first.sort_by_key(|(_, loss)| loss.is_right());
    'smaller: loop {
        let candidates: Vec<_> = rivals.drain(..).chain(patch.parts()).collect();
        let patches: Vec<_> = candidates.iter().map(|each| (&own.source, each)).collect();
        'candidates: for (candidate, variant) in candidates.iter().zip(lab.build(&patches).await) {
            let Some(variant) = variant else { continue };
            for (test, _) in &failed_first {
                if lab.run(&variant, test).await.fault.is_some() {
                    continue 'candidates;
                }
            }
            patch = candidate.clone();
            continue 'smaller;
        }
        return patch;
    }
}

/// The fix or, if there is one, an input that the changed program fails.
pub async fn prove(
    lab: &Lab,
    failure: &Failure,
    patch: &Patch,
    known: &[Input],
) -> Result<Fix, Option<Input>> {
    let (format, seed, original) = (failure.input.format, failure.seed, &failure.source);
    let source = original.patched(patch);
    let settings = Settings { format: Some(format), ..Settings::AUTOMATIC };
    let mut examiner = Examiner::new(settings).with_source(source.clone());
    while let Some(question) = examiner.question() {
        examiner.answer(question.id, lab.ask(Request::Run(question)).await);
    }
    let report = examiner.report("");
    if report.verdict != Verdict::NoDifference {
        return Err(examiner.failed_input());
    }

    let mut known: HashSet<_> =
        known.iter().cloned().chain(Designs::new(format, settings.seed).inputs()).collect();
    let (variant, dice) = (lab.variant(original, source.text().into()), &mut Dice::new(seed));
    let fresh = std::iter::repeat_with(|| any_input(format, dice))
        .filter(|input| known.insert(input.clone()));
    for input in fresh.take(FURTHER_INPUTS) {
        if lab.run(&variant, &input).await.fault.is_some() {
            return Err(Some(input));
        }
    }
    Ok(Fix::new(original.text(), source.text().into(), report.inputs + FURTHER_INPUTS))
}

/// Most are small, and most contacts start out different, so that chains are long.
fn any_input(format: Format, dice: &mut Dice) -> Input {
    let bounds = format.bounds();
    let case = |_| {
        let most = if dice.below(20) == 0 { 40 } else { 8 };
        let gears = (1 + dice.below(most)).clamp(*bounds.gears.start(), *bounds.gears.end());
        let rotations = (1 + dice.below(most)).min(*bounds.rotations.end());
        let mut case = dice.case(gears, rotations);
        for right in (1..gears).filter(|_| dice.below(2) == 0) {
            case.gears[right] =
                case.gears[right].with(LEFT, !case.gears[right - 1].is_south(RIGHT));
        }
        case
    };
    Input::new(format, (0..2.min(*bounds.cases.end())).map(case).collect())
}
