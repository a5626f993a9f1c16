//! Learns a program's structure from a run on distinctive gears: where it keeps them, and which line
//! starts each rotation. With those, it can be followed on any input.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use gearsim_core::Format;

use super::distinctive::{single_turns, surveys};
use super::home::{Home, Index, Places};
use super::recordings::{Recording, Recordings, Wanted};
use crate::replay::{points, spelt};
use crate::trace::{Place, Trace};

/// Where a program keeps its gears, and how it goes from one rotation to the next.
pub struct Structure<'a> {
    pub home: Home,
    /// Unknown if the program gets through no survey.
    pub rotation_loop: Option<Loop>,
    /// The run that they were learnt from.
    pub survey: Recording<'a>,
}

/// A line that runs once at the start of each rotation.
#[derive(Clone, Copy)]
pub struct Loop {
    line: usize,
    depth: usize,
    /// Whether it also runs after the last, as the head of a loop does.
    pub runs_at_exit: bool,
}

impl Loop {
    pub fn visits(self, trace: &Trace) -> Vec<usize> {
        let is_here =
            |&step: &usize| (trace.line(step), trace.depth(step)) == (self.line, self.depth);
        (0..trace.steps.len()).filter(is_here).filter(|&step| !trace.is_resumed(step)).collect()
    }
}

pub fn survey(recordings: &Recordings, format: Format) -> Result<Option<Structure<'_>>, Wanted> {
    let mut partial = None;
    for input in surveys(format) {
        let Some(mut structure) = recordings.record(&input)?.and_then(structure_in) else {
            continue;
        };
        if structure.rotation_loop.is_some() {
            let runs = recordings.record_each(&single_turns(format))?;
            confirm(&mut structure, &runs.into_iter().flatten().collect::<Vec<_>>());
        }
        if structure.rotation_loop.is_some() {
            return Ok(Some(structure));
        }
        partial = partial.or(Some(structure));
    }
    Ok(partial)
}

/// One run can fit by chance: some other line may run six times, or its answer may fit an index
/// that is read the wrong way round. So the structure is held to runs of a single turn too.
fn confirm(structure: &mut Structure, single_turns: &[Recording]) {
    structure.rotation_loop = structure.rotation_loop.filter(|found| {
        // A crash says nothing against the loop of a survey that was finished.
        let has_a_say = |run: &&Recording| {
            run.trial.answers.is_some() || structure.survey.trial.answers.is_none()
        };
        single_turns
            .iter()
            .filter(has_a_say)
            .all(|run| found.visits(run.trace).len() == 1 + usize::from(found.runs_at_exit))
    });

    let Some(index) = structure.home.index.clone() else { return };
    let votes = |home: &Home| {
        let runs = single_turns.iter().chain([&structure.survey]);
        runs.filter(|run| explains_answer(**run, &last_gears(**run, home))).count()
    };
    let mirror =
        Home { index: Some(Index { sign: -index.sign, ..index }), ..structure.home.clone() };
    if votes(&mirror) > votes(&structure.home) {
        structure.home = mirror;
    }
}

fn right_ends(Recording { trial, .. }: Recording) -> Vec<String> {
    let case = &trial.input().cases[0];
    spelt(&case.gears_at(case.rotations.len()))
}

fn last_gears(Recording { trial, trace }: Recording, home: &Home) -> Vec<String> {
    let count = trial.input().cases[0].gears.len();
    home.gears(trace, count, home.changes(trace, count).last().map_or(0, |step| step + 1))
}

fn structure_in(survey: Recording) -> Option<Structure> {
    let Recording { trial, trace } = survey;
    let given = spelt(&trial.input().cases[0].gears);
    let is_finished = trial.answers.is_some();
    let structure_with = |home: Home| {
        // Teeth that never move are the gears only if the answer agrees, or with an index.
        let is_whole_story =
            home.ever_turns(trace, &given) || explains_answer(survey, &given) || !is_finished;
        let home = with_index(survey, &home).or(is_whole_story.then_some(home))?;
        let rotation_loop = find_loop(survey, &home);
        let visits = rotation_loop.map(|found| found.visits(trace)).unwrap_or_default();
        let rotations = visits.first().zip(visits.last()).map(|(&first, &last)| first..last);
        let lasts = rotations.is_none_or(|steps| home.lasts(trace, given.len(), steps));
        // Without a loop's exit to go by, the last turn may have gone to a variable that we do not follow.
        let ends = last_gears(survey, &home);
        let sees_the_end = rotation_loop.is_none_or(|found| found.runs_at_exit)
            || explains_answer(survey, &ends)
            || ends == right_ends(survey);
        (lasts && sees_the_end).then_some(Structure { home, rotation_loop, survey })
    };
    // A list may hold the gears from item 0 as it is read, and from item 1 once it is in use.
    let starts_as_given = |Structure { home, rotation_loop, .. }: &Structure| {
        let start = rotation_loop.and_then(|found| found.visits(trace).first().copied());
        start.is_none_or(|start| home.gears(trace, given.len(), start) == given)
    };
    let mut structures = Home::candidates(trace, &given).into_iter().filter_map(structure_with);
    let first = structures.next()?;
    if starts_as_given(&first) {
        Some(first)
    } else {
        structures.find(starts_as_given).or(Some(first))
    }
}

/// Whether the program's answer is the score of these gears.
fn explains_answer(Recording { trial, .. }: Recording, gears: &[String]) -> bool {
    let score: u32 = points(trial.input().format, gears).iter().sum();
    trial.answers.as_deref() == Some(&[i64::from(score)])
}

/// For teeth that never move, the numbers that turn them to what the program answers or, failing
/// that, to where they should end.
fn with_index(survey: Recording, home: &Home) -> Option<Home> {
    let (trace, case) = (survey.trace, &survey.trial.input().cases[0]);
    let count = case.gears.len();
    if home.ever_turns(trace, &spelt(&case.gears)) {
        return None;
    }
    let mut fitting = Vec::new();
    let is_a_tooth = |place: &&Place| {
        place.parent().is_some_and(|row| (0..count).any(|gear| home.teeth.of(gear) == row))
    };
    for places in trace.places().filter(|place| !is_a_tooth(place)).flat_map(Places::starting_at) {
        let values =
            |gear| trace.history(&places.of(gear)).iter().filter_map(|(_, held)| held.as_i64());
        let Some(start) = values(0).next() else { continue };
        // A list of directions or of flags also goes up and down by one, but never any further.
        let goes_far = |gear| values(gear).any(|value| value.abs_diff(start) >= 2);
        if !(0..count).all(|gear| values(gear).next() == Some(start)) || !(0..count).any(goes_far) {
            continue;
        }
        for sign in [1, -1] {
            let home =
                Home { index: Some(Index { places: places.clone(), start, sign }), ..home.clone() };
            let gears = last_gears(survey, &home);
            let is_right = gears == right_ends(survey);
            let fit = (explains_answer(survey, &gears), is_right);
            fitting.extend((fit != (false, false)).then_some((fit, home)));
        }
    }
    fitting.into_iter().min_by_key(|(fit, _)| Reverse(*fit)).map(|(_, home)| home)
}

/// Of the lines that run once for each rotation, the first that has the turns between its runs.
/// The loop that only reads the rotations has none between them.
fn find_loop(Recording { trial, trace }: Recording, home: &Home) -> Option<Loop> {
    let case = &trial.input().cases[0];
    let (count, rotations) = (case.gears.len(), case.rotations.len());
    let (read, changes) = (home.read_by(trace, &spelt(&case.gears))?, home.changes(trace, count));
    let mut visits_by_line: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for step in (0..trace.steps.len()).filter(|&step| !trace.is_resumed(step)) {
        visits_by_line.entry((trace.line(step), trace.depth(step))).or_default().push(step);
    }
    visits_by_line.retain(|_, visits| {
        visits[0] >= read && [rotations, rotations + 1].contains(&visits.len())
    });

    let has_turns_between = |visits: &[usize]| {
        let ends = visits[1..].iter().copied().chain([usize::MAX]);
        let has_turns =
            |&(&start, end): &(&usize, usize)| changes.range(start..end).next().is_some();
        visits.iter().zip(ends).take(rotations).filter(has_turns).count() > 1
    };
    let lines = || visits_by_line.iter();
    let first =
        lines().filter(|(_, visits)| has_turns_between(visits)).min_by_key(|(_, visits)| visits[0]);
    // If next to nothing ever turns, it is the loop that does the most work.
    let longest = lines().max_by_key(|(_, visits)| visits[visits.len() - 1] - visits[0]);
    let (&(line, depth), visits) = first.or(longest.filter(|_| trial.answers.is_some()))?;
    Some(Loop { line, depth, runs_at_exit: visits.len() > rotations })
}
