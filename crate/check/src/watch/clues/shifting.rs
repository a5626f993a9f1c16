//! A gear is left as no turn of what it was: teeth were lost, overwritten, or moved too far.

use std::cmp::Reverse;

use gearsim_core::TEETH;

use super::moves::{false_copy, turn_step_and_place};
use super::{Inquiry, Lead, Scene};
use crate::sentence::sentence;
use crate::trace::Place;
use crate::watch::flow::Flow;
use crate::watch::followed::Move;

pub fn leads(inquiry: &Inquiry, scene: &Scene, each: &Move) -> Vec<Lead> {
    let (flow, trace) = (inquiry.flow, inquiry.run.trace);
    let (last, place) = turn_step_and_place(inquiry, scene, each);
    let (number, from, to) = (each.gear + 1, &each.from, &each.to);
    let has_teeth = to.contains(['0', '1']);
    let to = if has_teeth { to.clone() } else { flow.shown(trace.held(&place, last + 1)) };
    let earlier_move = scene.round.moves_of(each.gear).filter(|other| other.step < last).last();
    let since = earlier_move.map_or(scene.round.steps.start, |other| other.step + 1);
    let on_the_way = earlier_changes(inquiry, &place, since..last);
    let central_step = on_the_way.first().map_or(last, |lead| lead.step);

    let mut leads = vec![flow.lead(last, |line| {
        sentence!(
            "Line {line} left gear {number} as `{to}`, which is no single turn of `{from}`.",
            "{line}행을 마친 {number}번 톱니바퀴는 `{to}`입니다. `{from}`에서 한 칸 돌린 모양이 아닙니다.",
        )
    })];
    if let Some(stored) = extra_items(inquiry, each) {
        let has_become_a_tooth = to.contains('?');
        leads.insert(usize::from(!has_become_a_tooth), stored);
    }
    leads.extend(shared_rows(inquiry, &place, last));
    // A line that copies from one name to another takes them for two lists.
    let writes_home =
        flow.mentions(central_step, &[inquiry.structure.home.teeth.of(each.gear).variable()]);
    leads.extend(false_copy(inquiry, central_step, central_step, |_| writes_home));
    let shifting_loop =
        flow.guard(central_step).filter(|&guard| guard > since && flow.is_loop(guard));
    let moving: Vec<_> = on_the_way
        .first()
        .cloned()
        .into_iter()
        .chain(shifting_loop.map(|guard| flow.context_lead(guard, central_step)))
        .collect();
    let next = next_line(flow, last);
    let is_part_of_shift = |lead: &Lead| {
        trace.depth(lead.step) == trace.depth(last) && lead.step > since && !flow.is_loop(lead.step)
    };
    let savers = [last]
        .into_iter()
        .chain(next.as_ref().map(|lead| lead.step))
        .flat_map(|step| flow.setter_leads(step));
    let carrying: Vec<_> = savers.filter(is_part_of_shift).chain(next.clone()).collect();
    leads.extend(
        if has_lost_only_carried_tooth(each) { [carrying, moving] } else { [moving, carrying] }
            .concat(),
    );
    leads.extend(on_the_way);
    leads.extend(flow.context_leads(last, since));
    leads
}

/// Whether seven teeth moved rightly, and only the one that goes round to the other end is wrong.
fn has_lost_only_carried_tooth(Move { from, to, .. }: &Move) -> bool {
    let is_whole = from.len() == TEETH && to.len() == TEETH;
    is_whole && (to[1..] == from[..TEETH - 1] || to[..TEETH - 1] == from[1..])
}

/// The changes to a row within the call that finished it. The last of the busiest line is first.
fn earlier_changes(inquiry: &Inquiry, row: &Place, steps: std::ops::Range<usize>) -> Vec<Lead> {
    let (flow, trace, home) = (inquiry.flow, inquiry.run.trace, &inquiry.structure.home);
    let is_part =
        |step: &usize| steps.contains(step) && trace.caller(*step) == trace.caller(steps.end);
    let changes: Vec<_> =
        trace.history(row).iter().map(|(step, _)| *step).filter(is_part).collect();
    let made_it = |&step: &usize| {
        let teeth = home.spelling.read(trace.held(row, step + 1));
        let lead = flow.lead(step, |line| {
            sentence!(
                "On the way, line {line} made it `{teeth}`.",
                "그 전에 {line}행을 거친 모양은 `{teeth}`입니다."
            )
        });
        (!teeth.is_empty()).then_some(lead)
    };
    let mut leads: Vec<_> = changes.iter().rev().filter_map(made_it).collect();
    leads.sort_by_key(|lead| {
        Reverse(changes.iter().filter(|&&step| trace.line(step) == lead.line).count())
    });
    leads
}

/// A table whose rows are all one list, so that writing to one changes them all.
fn shared_rows(inquiry: &Inquiry, row: &Place, step: usize) -> Option<Lead> {
    let (flow, trace, table) = (inquiry.flow, inquiry.run.trace, row.parent()?);
    let made = flow.creation(row, step)?;
    let written = |step: usize| {
        let rows = trace.steps[step]
            .writes
            .iter()
            .filter(|(place, _)| place.parent().as_ref() == Some(&table));
        rows.map(|(_, value)| value).collect::<Vec<_>>()
    };
    let mut changes = trace
        .history(row)
        .iter()
        .map(|(change, _)| *change)
        .filter(|change| (made + 1..=step).contains(change));
    let changes_all = |change: usize| {
        written(change).len() > 1 && written(change).windows(2).all(|pair| pair[0] == pair[1])
    };
    let name = &table.name;
    changes.any(changes_all).then(|| {
        flow.lead(made, |line| {
            sentence!(
                "Line {line} made `{name}`, whose rows change together.",
                "{line}행에서 만든 `{name}` 변수는 안쪽 리스트들이 함께 바뀝니다."
            )
        })
    })
}

/// A row that was stored with more than its teeth, such as its line break.
fn extra_items(inquiry: &Inquiry, each: &Move) -> Option<Lead> {
    let (flow, home) = (inquiry.flow, &inquiry.structure.home);
    let (row, number) = (home.teeth.of(each.gear), each.gear + 1);
    let start = inquiry.run.cases.iter().rfind(|case| case.start <= each.step)?.start;
    let (step, held) =
        flow.trace.last_write(&row, start).filter(|_| home.spelling.has_extra_items())?;
    let held = flow.shown(held);
    Some(flow.lead(*step, |line| {
        sentence!(
            "Line {line} stored gear {number} with more than its eight teeth: `{held}`.",
            "{line}행에서 저장한 {number}번 톱니바퀴에는 톱니 8개 말고 다른 값도 들어 있습니다: `{held}`",
        )
    }))
}

/// A line that writes what is there already leaves no mark, yet may be the one that lost a tooth.
fn next_line(flow: Flow, last_change: usize) -> Option<Lead> {
    let changer = flow.trace.line(last_change);
    let is_beside = |&step: &usize| {
        flow.guard(step).is_some_and(|guard| flow.context(last_change).any(|outer| outer == guard))
    };
    let next = flow.trace.after_in_call(last_change).find(|&step| flow.trace.line(step) > changer);
    Some(flow.lead(next.filter(is_beside)?, |line| {
        sentence!(
            "Line {line} ran afterwards, and did not change it.",
            "그 뒤에 {line}행이 실행되었지만 모양은 그대로입니다."
        )
    }))
}
