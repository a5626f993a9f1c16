//! The run crashes, never ends, or prints its answer badly. None of this needs the gears.

use std::cmp::Reverse;

use super::{Lead, after_first};
use crate::blame::ErrorKind;
use crate::findings::Observation;
use crate::sentence::sentence;
use crate::trace::{AS_WRITTEN, RETURNED};
use crate::trial::{Fault, Trial};
use crate::watch::flow::{Flow, Use};

/// A trace of so few turns is cut short only by a loop or a recursion that does not end.
const TURNS_THAT_FIT_A_TRACE: usize = 50;
/// The loop that does not end is looked for in this many steps at the end of the trace.
const TAIL: usize = 300;
/// How many values a sentence lists.
const MOST_VALUES: usize = 4;

pub fn leads(flow: Flow, trial: &Trial) -> Vec<Lead> {
    let is_endless =
        !flow.trace.is_whole && trial.input().gears_times_rotations() <= TURNS_THAT_FIT_A_TRACE;
    match trial.fault {
        Some(Fault::Crash) if trial.error_kind() == Some(ErrorKind::Recursion) && is_endless => {
            recursion(flow)
        }
        Some(Fault::Crash) => {
            let leads = crash_step(flow, trial).map_or(Vec::new(), |step| crash(flow, step));
            after_first(leads, too_short(flow, trial).unwrap_or_default())
        }
        Some(Fault::Timeout) if is_endless => endless_loop(flow),
        Some(Fault::Layout | Fault::NoAnswer) => printing(flow, trial),
        _ => Vec::new(),
    }
}

/// The step that raised the error, if the trace gets that far.
pub fn crash_step(flow: Flow, trial: &Trial) -> Option<usize> {
    let trace = flow.trace;
    let line = trial.run.crash().and(trial.run.line).filter(|_| trace.is_whole)?;
    // After it, each call that was under way gives up in turn.
    let is_unwinding = |&step: &usize| step + 1 == trace.steps.len() || trace.is_resumed(step + 1);
    (0..trace.steps.len())
        .rev()
        .take_while(is_unwinding)
        .filter(|&step| trace.line(step) == line)
        .last()
}

/// An overrun that takes a large input is mostly of a list that was made too short. The trace has
/// that list's making, even if it is full long before the crash.
fn too_short(flow: Flow, trial: &Trial) -> Option<Vec<Lead>> {
    let error = trial
        .run
        .crash()
        .filter(|_| trial.input().gears_times_rotations() > TURNS_THAT_FIT_A_TRACE)?;
    let words =
        flow.source.words_on(trial.run.line.filter(|_| {
            ["out of bounds", "out of range"].iter().any(|words| error.contains(words))
        })?);
    let mut indexed = words.windows(2).filter(|pair| pair[1] == "[").map(|pair| pair[0]);
    indexed.find_map(|name| {
        let items = flow.trace.places().filter(|place| place.variable() == name);
        let made = items.filter_map(|place| {
            flow.trace.history(place).iter().find(|(_, value)| value.is_array())
        });
        let made = made.map(|(step, _)| *step).min()?;
        Some([vec![flow.creation_lead(made, name)], flow.setter_leads(made)].concat())
    })
}

fn crash(flow: Flow, step: usize) -> Vec<Lead> {
    let mut uses = flow.uses(step);
    uses.retain(|used| used.place.variable() != RETURNED && used.is_sure);
    // The line may have changed some of them before it failed.
    let at_the_end = |used: &Use| {
        Some(flow.trace.held(used.place, step + 1))
            .filter(|held| !held.is_null())
            .unwrap_or(used.value)
            .clone()
    };
    if uses.iter().any(|used| at_the_end(used) != *used.value) {
        uses.retain(|used| used.place.parent().is_none());
    }
    let value = |used: &Use| format!("`{} = {}`", used.place.name, flow.shown(&at_the_end(used)));
    let values: Vec<_> = uses.iter().take(MOST_VALUES).map(value).collect();
    let values = values.join(", ");
    let raised = flow.lead(step, |line| match values.as_str() {
        "" => sentence!("Line {line} raised the error.", "{line}행에서 에러가 났습니다."),
        _ => sentence!(
            "Line {line} raised the error, with {values}.",
            "{line}행에서 에러가 났습니다. 그때의 값은 {values}입니다."
        ),
    });
    // `None` or a float is seldom meant.
    let is_odd = |used: &Use| used.value.as_str().is_some_and(|text| text.starts_with(AS_WRITTEN));
    // A bad index is mostly the largest number that changes, or one that a guard let through.
    let is_constant = |used: &Use| {
        flow.trace.history(used.place).len() == 1
            && used.written + 1 < step
            && flow.guard(used.written).is_none()
    };
    uses.sort_by_key(|used| {
        (!is_odd(used), is_constant(used), Reverse(used.value.as_i64().map(i64::unsigned_abs)))
    });
    let mut sources = uses.iter().map(|&used| flow.setter_lead(used));
    let nearest: Vec<_> = sources.next().into_iter().collect();
    let guarded = nearest.first().map_or(step, |lead| lead.step);
    let guard = |step| flow.guard(step).map(|guard| flow.context_lead(guard, step));
    let guards = [guard(step), guard(guarded).filter(|_| !flow.is_loop(guarded))];
    let further = flow.setter_leads(guarded);
    [vec![raised], nearest, guards.into_iter().flatten().collect(), sources.collect(), further]
        .concat()
}

fn recursion(flow: Flow) -> Vec<Lead> {
    let trace = flow.trace;
    let last = trace.steps.len() - 1;
    let calls = &trace.steps[last].calls;
    let times = |step: usize| calls.iter().filter(|&&line| line == trace.line(step)).count();
    let mut callers: Vec<_> =
        std::iter::successors(trace.caller(last), |&step| trace.caller(step)).collect();
    callers.retain(|&step| times(step) > 1);
    let recurs = |&step: &usize| {
        let times = times(step);
        flow.lead(step, |line| {
            sentence!(
                "Line {line} had made {times} calls, each inside the last, when the recording stopped.",
                "기록을 멈췄을 때 {line}행의 호출이 {times}겹으로 쌓여 있었습니다.",
            )
        })
    };
    let Some(&call) = callers.first() else { return Vec::new() };
    let function = trace.before_in_call(call).last().map(|step| {
        flow.lead(step, |line| {
            sentence!(
                "Each of those calls begins at line {line}.",
                "그 호출은 모두 {line}행부터 실행됩니다."
            )
        })
    });
    let guard = flow.guard(call).map(|guard| flow.context_lead(guard, call));
    let let_through = flow.unmarked_flag(call).into_iter().take(1).chain(guard).take(1);
    [recurs(&call)]
        .into_iter()
        .chain(let_through)
        .chain(function)
        .chain(callers.iter().map(recurs))
        .collect()
}

fn endless_loop(flow: Flow) -> Vec<Lead> {
    let trace = flow.trace;
    let mut tail: Vec<_> = (trace.steps.len().saturating_sub(TAIL)..trace.steps.len()).collect();
    let head = tail
        .iter()
        .copied()
        .filter(|&step| flow.is_loop(step))
        .min_by_key(|&step| (trace.depth(step), trace.line(step)));
    tail.sort_by_key(|&step| (Some(step) != head, trace.depth(step), Reverse(trace.line(step))));
    tail.dedup_by_key(|step| trace.line(*step));
    let repeats = |step: usize| {
        let is_a_run =
            |&other: &usize| trace.line(other) == trace.line(step) && !trace.is_resumed(other);
        let times = (0..trace.steps.len()).filter(is_a_run).count();
        flow.lead(step, |line| {
            sentence!(
                "Line {line} had run {times} times when the recording stopped.",
                "기록을 멈출 때까지 {line}행이 {times}번 실행되었습니다.",
            )
        })
    };
    tail.into_iter().map(repeats).collect()
}

/// The answer comes last, so with too much output the earlier lines that print are likelier.
fn printing(flow: Flow, trial: &Trial) -> Vec<Lead> {
    let trace = flow.trace;
    // A line prints once its calls have returned.
    let calls =
        |&step: &usize| step + 1 < trace.steps.len() && trace.depth(step + 1) > trace.depth(step);
    let mut steps: Vec<_> =
        (0..trace.steps.len()).filter(|step| flow.prints(*step) && !calls(step)).collect();
    if trial.flaw != Some(Observation::ExtraText) {
        steps.reverse();
    }
    let prints = |step| {
        flow.lead(step, |line| match trial.flaw {
            Some(Observation::NoOutput) => sentence!(
                "Line {line} runs, but nothing comes out. If it writes to a buffer, that must be flushed.",
                "{line}행이 실행되지만 출력은 없습니다. 버퍼에 쓰는 것이라면 flush해야 합니다.",
            ),
            _ => sentence!("Line {line} prints.", "{line}행에서 출력합니다."),
        })
    };
    let values = steps
        .first()
        .filter(|_| trial.flaw != Some(Observation::ExtraText))
        .map(|&step| flow.setter_leads(step));
    steps.into_iter().map(prints).chain(values.unwrap_or_default()).collect()
}
