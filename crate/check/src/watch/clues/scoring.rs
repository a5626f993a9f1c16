//! The gears end right, but the answer is wrong. Flipping each top tooth shows what the gear is
//! counted as, and at which line.

use std::ops::Range;

use gearsim_core::{Direction, TEETH, TOP};
use serde_json::Value;

use super::contrast::{Flip, Look, Stretch};
use super::{Inquiry, Lead, Scene, carried};
use crate::sentence::sentence;
use crate::trace::RETURNED;
use crate::watch::recordings::Wanted;

/// In a long row, only this many gears at each end are tried.
const GEARS_AT_EACH_END: usize = 4;

/// `last` is the case's last rotation, and `steps` are those after it.
pub fn leads(
    inquiry: &Inquiry,
    last: Option<&Scene>,
    steps: &Range<usize>,
) -> Result<Vec<Lead>, Wanted> {
    let mut leads = last.map_or(Ok(Vec::new()), |scene| by_flipping(inquiry, scene, steps))?;

    leads.extend(other_lines(inquiry, steps));

    let preface = sentence!(
        "The gears end right, so the fault is in the scoring.",
        "톱니바퀴는 끝까지 맞으므로 점수 계산이 틀린 것입니다.",
    );
    Ok(leads.into_iter().map(|lead| lead.with_preface(&preface)).collect())
}

fn by_flipping(
    inquiry: &Inquiry,
    scene: &Scene,
    steps: &Range<usize>,
) -> Result<Vec<Lead>, Wanted> {
    let (flow, format) = (inquiry.flow, inquiry.run.trial.input().format);
    let ends = scene.as_case().gears_at(1);
    let Some(alone) = inquiry.alone(scene)? else { return Ok(Vec::new()) };
    let Some(answer) = alone.answer() else { return Ok(Vec::new()) };
    if answer == i64::from(format.score(&ends)) {
        return Ok(carried::leads(inquiry, &alone, Stretch::Scoring, steps, None));
    }

    // Where a tooth is before the rotation, if it is to end at this index.
    let starts_at = |gear: usize, end: usize| {
        (end + TEETH).wrapping_add_signed(-isize::from(Direction::sign_of(scene.should_turn(gear))))
            % TEETH
    };
    let is_at_an_end = |&gear: &usize| gear.min(ends.len() - 1 - gear) < GEARS_AT_EACH_END;
    let tops: Vec<_> =
        (0..ends.len()).filter(is_at_an_end).map(|gear| (gear, starts_at(gear, TOP))).collect();
    let flips = inquiry.flips(scene, (Stretch::Scoring, steps), &tops)?;
    let counted_as = |flip: &Flip| {
        let gain = flip.alone.answer()?.checked_sub(answer)?;
        if ends[flip.gear].is_south(TOP) { gain.checked_neg() } else { Some(gain) }
    };
    let miscounted = flips.iter().filter_map(|flip| Some((flip, counted_as(flip)?)));
    let miscounted =
        miscounted.filter(|(flip, counted)| *counted != i64::from(format.worth(flip.gear)));
    let Some((flip, counted)) = miscounted.min_by_key(|(flip, _)| !ends[flip.gear].is_south(TOP))
    else {
        // Each gear counts rightly, so look at what the count starts from, and at what is printed.
        let adders = flips.iter().filter_map(|flip| flip.look.as_ref()).map(adding_step);
        let start =
            adders.flat_map(|step| flow.setter_leads(step)).find(|lead| !flow.is_loop(lead.step));
        let printed = steps.clone().rfind(|&step| flow.prints(step)).map(|step| {
            flow.lead(step, |line| sentence!("Line {line} prints.", "{line}행에서 출력합니다."))
        });
        return Ok(start.into_iter().chain(printed).collect());
    };

    let (gear, worth) = (flip.gear, format.worth(flip.gear));
    let number = gear + 1;
    if let Some(look) = &flip.look {
        let adds = flow.lead(adding_step(look), |line| {
            sentence!(
                "With S on top, gear {number} changes the answer by {counted}, and should add {worth}. Line {line} depends on that tooth.",
                "{number}번의 12시가 S극이면 {worth}점을 더해야 하는데 답은 {counted}만큼 달라집니다. 그 톱니를 점수에 반영하는 곳은 {line}행입니다.",
            )
        });
        let reads = flow.lead(look.read, |line| {
            sentence!(
                "Line {line} reads the top of gear {number}.",
                "{line}행이 {number}번의 12시 톱니를 읽습니다."
            )
        });
        let others_skipped = look.skipped(flow).into_iter().filter(|_| !look.taken.is_empty());
        return Ok([adds, reads]
            .into_iter()
            .chain(others_skipped)
            .chain(flow.setter_leads(adding_step(look)))
            .collect());
    }

    let other_teeth: Vec<_> = (1..TEETH).map(|end| (gear, starts_at(gear, end))).collect();
    let others = inquiry.flips(scene, (Stretch::Scoring, steps), &other_teeth)?;
    let turns_alike = |flip: &&Flip| {
        (0..ends.len()).all(|other| {
            other == gear || flip.alone.round().gears[other] == scene.round.gears[other]
        })
    };
    if let Some((flip, look)) =
        others.iter().filter(turns_alike).find_map(|flip| Some((flip, flip.look.as_ref()?)))
    {
        let tooth = (0..TEETH).find(|&end| starts_at(gear, end) == flip.tooth).unwrap_or(TOP);
        let reads = flow.lead(look.read, |line| {
            sentence!(
                "Line {line} looks at tooth [{tooth}] of gear {number}, but the one on top is [0].",
                "{line}행은 {number}번의 톱니[{tooth}] 값을 봅니다. 12시 방향의 톱니는 [0]입니다.",
            )
        });
        return Ok([vec![reads], flow.setter_leads(look.read)].concat());
    }

    // The gear is left out. The loop that reaches the others may stop short of it.
    let preface = sentence!(
        "The top of gear {number} makes no difference to it.",
        "{number}번의 12시 톱니는 점수 계산에 영향을 주지 않습니다."
    );
    let guards = flips.iter().filter_map(|flip| flow.guard(flip.look.as_ref()?.read));
    let loops = guards.filter(|guard| steps.contains(guard)).map(|step| {
        flow.lead(step, |line| {
            sentence!(
                "Line {line} leads to the counting of other gears.",
                "다른 톱니바퀴는 {line}행을 거쳐 셉니다."
            )
        })
    });
    Ok(loops.chain(other_lines(inquiry, steps)).map(|lead| lead.with_preface(&preface)).collect())
}

/// The lines after the last rotation that could have a part in the score. Those that name a top
/// tooth come first, and then the line that stored the teeth, if it stored them as text.
fn other_lines(inquiry: &Inquiry, steps: &Range<usize>) -> Vec<Lead> {
    let (flow, row) = (inquiry.flow, inquiry.structure.home.teeth.of(0));
    let names_top = |&step: &usize| {
        flow.source.words_on(flow.trace.line(step)).windows(3).any(|words| words == ["[", "0", "]"])
    };
    let changes_anything =
        |step: usize| flow.trace.steps[step].writes.iter().any(|(_, value)| !value.is_null());
    let (tops, mut others): (Vec<_>, Vec<_>) = steps.clone().partition(names_top);
    // The first step may be the loop over the rotations, on its way out.
    let is_own_loop = |step: usize| flow.is_loop(step) && step > steps.start;
    others.retain(|&step| changes_anything(step) || flow.prints(step) || is_own_loop(step));
    others.sort_by_key(|&step| (flow.prints(step), flow.is_loop(step)));
    let runs = |step: usize| {
        let written = flow.trace.steps[step].writes.iter().find(|(_, value)| !value.is_null());
        let written = written.filter(|(place, _)| {
            place.variable() != RETURNED && place.depth <= flow.trace.depth(step)
        });
        flow.lead(step, |line| match written {
            _ if names_top(&step) => {
                sentence!("Line {line} names an item [0].", "{line}행에서 [0]번 항목을 씁니다.")
            }
            Some((place, value)) => {
                let (name, value) = (&place.name, flow.shown(value));
                sentence!(
                    "Line {line} sets `{name}` to `{value}`.",
                    "{line}행이 `{name}`에 넣은 값은 `{value}`입니다."
                )
            }
            None => sentence!(
                "Line {line} runs after the last rotation.",
                "{line}행은 마지막 회전 뒤에 실행됩니다."
            ),
        })
    };

    let compares_with_number = |&step: &usize| {
        let words = flow.source.words_on(flow.trace.line(step));
        words.windows(4).any(|words| matches!(words, ["]", "=" | "!", "=", "0" | "1"]))
    };
    let is_text = |(_, held): &&(usize, Value)| held.is_string() || held[0].is_string();
    let as_text = flow
        .trace
        .history(&row)
        .iter()
        .find(is_text)
        .filter(|_| tops.iter().any(compares_with_number));
    let stored = as_text.map(|(step, _)| {
        flow.lead(*step, |line| {
            sentence!(
                "Line {line} stored the teeth as text, and `\"1\"` is not the number `1`.",
                "{line}행은 톱니를 문자로 저장합니다. 문자 `\"1\"`은 숫자 `1`과 다릅니다.",
            )
        })
    });
    tops.into_iter().map(runs).chain(stored).chain(others.into_iter().map(runs)).collect()
}

/// The step that counts a tooth: the first that runs because of it, or else the last to work
/// something out from it.
fn adding_step(look: &Look) -> usize {
    look.taken.first().copied().unwrap_or(look.compared)
}
