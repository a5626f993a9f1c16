//! The gears are wrong before any has turned.

use super::{Inquiry, Lead};
use crate::sentence::sentence;
use crate::watch::followed::FollowedCase;

pub fn leads(inquiry: &Inquiry, case: &FollowedCase, given: &[String]) -> Vec<Lead> {
    let (flow, trace) = (inquiry.flow, inquiry.run.trace);
    let Some(gear) = (0..given.len()).find(|&gear| case.gears[gear] != given[gear]) else {
        return Vec::new();
    };
    let home = &inquiry.structure.home;
    // Teeth that are as given can only seem wrong through their index.
    let are_teeth_right =
        home.spelling.read(trace.held(&home.teeth.of(gear), case.start)) == given[gear];
    let place = if are_teeth_right { home.moving_place(gear) } else { home.teeth.of(gear) };
    let name = place.variable();
    let changes_it = |&step: &usize| {
        let mut written = trace.steps[step].writes.iter().map(|(written, _)| written);
        written.any(|written| (written.depth, written.variable()) == (place.depth, name))
    };
    let (number, held, given) = (gear + 1, &case.gears[gear], &given[gear]);
    // If nothing in this case wrote the gear's own place, the reading went to other places.
    let since = inquiry
        .run
        .cases
        .iter()
        .rfind(|other| other.start < case.start)
        .map_or(0, |other| other.scoring.start);
    let own_write =
        trace.last_write(&place, case.start).map(|(step, _)| *step).filter(|&step| step >= since);
    let Some(last) = own_write.or((0..case.start).rfind(changes_it)) else { return Vec::new() };
    let changed = if own_write.is_some() { &place.name } else { name };
    let first = (0..case.start).find(changes_it).unwrap_or(last);

    let misread = flow.lead(last, |line| {
        sentence!(
            "The gears do not start as they were given: gear {number} is `{held}`, not `{given}`. Line {line} is the last to change `{changed}` before the rotations.",
            "회전을 시작할 때 톱니바퀴가 입력과 다릅니다. {number}번의 입력은 `{given}`인데 저장된 값은 `{held}`입니다. 회전 전에 `{changed}` 값을 마지막으로 바꾼 곳은 {line}행입니다.",
        )
    });
    let names_it = (last + 1..case.start)
        .rfind(|step| flow.mentions(*step, &[name]) && !changes_it(step))
        .map(|step| {
            flow.lead(step, |line| {
                sentence!(
                    "Line {line} names `{name}`, but does not change it.",
                    "{line}행은 `{name}` 변수를 참조하지만 값은 그대로입니다."
                )
            })
        });
    let first_write =
        trace.history(&place).iter().map(|(step, _)| *step).find(|&step| step >= since);
    let is_added_to = |&step: &usize| {
        let old = home.spelling.read(trace.held(&place, step));
        old.len() >= given.len() && held.starts_with(&old)
    };
    let left_over = first_write.filter(is_added_to).map(|step| {
        let old = home.spelling.read(trace.held(&place, step));
        flow.lead(flow.guard(step).unwrap_or(step), |line| {
            sentence!(
                "At line {line}, `{changed}` still holds `{old}` from the case before.",
                "{line}행에서 `{changed}`에 이전 테스트 케이스의 값(`{old}`)이 남아 있습니다."
            )
        })
    });
    let made = flow.creation_lead(first, name);
    let stored = flow
        .setter_leads(last)
        .into_iter()
        .filter(|lead| own_write.is_some() && !flow.is_loop(lead.step));
    [misread]
        .into_iter()
        .chain(left_over)
        .chain(names_it)
        .chain(stored.take(1))
        .chain([made])
        .chain(flow.context_leads(last, 0))
        .collect()
}
