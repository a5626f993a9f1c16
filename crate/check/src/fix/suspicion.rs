//! Where to look first. It is a guess, which orders the search and is never shown.
//!
//! A statement is suspect if it runs when the program fails, and not when it passes. To see what
//! runs, the program is given a print before each statement, which works in every language and runner.

use std::collections::BTreeSet;

use gearsim_core::Input;

use super::Variant;
use super::draft::Draft;
use super::lab::Lab;
use super::suite::{Level, Loss, SMALL};
use crate::source::Source;

/// After this many runs that go on and on, no more are marked.
const MOST_FLOODS: usize = 3;
/// In bytes of marks.
const FLOOD: usize = 20_000;

/// The statements that a run started, in order. There are none for a test that was not marked.
pub type Path = Vec<usize>;

/// The path of each test through a draft, which has been built with its marks.
pub async fn paths(
    lab: &Lab,
    draft: &Draft,
    marked: Option<Variant>,
    tests: &[Input],
) -> Vec<Path> {
    let (lab, mut paths, mut floods) = (lab.with_patience(10), vec![Path::new(); tests.len()], 0);
    for (test, path) in tests.iter().zip(&mut paths) {
        let is_cheap = floods < MOST_FLOODS && test.gears_times_rotations() <= SMALL;
        let Some(marked) = marked.as_ref().filter(|_| is_cheap) else { continue };
        let run = lab.run(marked, test).await.run;
        floods += usize::from(run.is_timeout() || run.printed.len() > FLOOD);
        path.extend(run.printed.split('@').skip(1).step_by(2).flat_map(str::parse::<usize>));
        path.retain(|&statement| statement < draft.source.statement_count());
    }
    paths
}

/// A weight for each statement, of about 1 for the likeliest.
pub fn suspicion(source: &Source, tests: &[Input], losses: &[Loss], paths: &[Path]) -> Vec<f64> {
    let mut weights = by_coverage(source, losses, paths);

    // Gears that cannot turn tell whether the fault is in turning them, or in reading and scoring.
    let mut still = tests.iter().zip(losses).filter(|(test, _)| Level::of(test) == Level::Still);
    let misreads_or_misscores = still.any(|(_, loss)| loss.gears_off > Some(0));
    let turning = turning(source, tests, paths);
    for (statement, weight) in weights.iter_mut().enumerate().filter(|_| !turning.is_empty()) {
        let is_turning = source.ancestors(statement).any(|it| turning.contains(&it));
        if is_turning == misreads_or_misscores && !source.is_constant(statement) {
            *weight *= 0.3;
        }
    }

    // A crash comes soon after its cause more often than long after.
    let crashes = paths.iter().zip(losses).filter(|(_, loss)| **loss == Loss::NO_ANSWER);
    let last: BTreeSet<_> = crashes.flat_map(|(path, _)| path.iter().rev().take(3)).collect();
    for &statement in last {
        weights[statement] = 3.0 * weights[statement].max(0.3);
    }
    weights
}

/// By the Ochiai coefficient, which is 1 for a statement that runs in just the failing tests.
fn by_coverage(source: &Source, losses: &[Loss], paths: &[Path]) -> Vec<f64> {
    let has_wrong_answers = losses.iter().any(|loss| !loss.is_right());
    let fails = |loss: &Loss| if has_wrong_answers { !loss.is_right() } else { loss.is_blemished };
    let mut counts = vec![(0.0, 0.0_f64); source.statement_count()];
    for (path, loss) in paths.iter().zip(losses) {
        for &statement in path.iter().collect::<BTreeSet<_>>() {
            let (failing, running) = counts[statement];
            counts[statement] = (failing + f64::from(fails(loss)), running + 1.0);
        }
    }
    let ochiai = counts.iter().map(|(failing, running)| failing / running.max(1.0).sqrt());
    let mut weights: Vec<_> = ochiai.collect();
    let most = weights.iter().copied().fold(0.0, f64::max);
    for statement in (0..weights.len()).rev() {
        let inside = source.children(statement).map(|child| weights[child]).reduce(f64::max);
        let own = match weights[statement] {
            _ if most == 0.0 => 1.0,
            // A constant is at work wherever it is used.
            _ if source.is_constant(statement) => 0.5,
            0.0 if source.is_marked(statement) => 0.003,
            // Nothing shows when an `else` or a global is at work.
            0.0 => inside.map_or(0.3, |inside| inside.max(0.1)),
            ochiai => (ochiai / most).powi(4).max(0.03),
        };
        // A test is nearly as suspect as what it lets run.
        weights[statement] = own.max(0.7 * inside.unwrap_or(0.0));
    }
    weights
}

/// The statements that run between one rotation and the next, as far as some statement marks those.
fn turning(source: &Source, tests: &[Input], paths: &[Path]) -> BTreeSet<usize> {
    let runs =
        || tests.iter().zip(paths).filter(|(test, path)| test.cases.len() == 1 && !path.is_empty());
    let counts_rotations = |statement: &usize| {
        runs().all(|(test, path)| {
            path.iter().filter(|&each| each == statement).count() == test.cases[0].rotations.len()
        })
    };
    let counters: Vec<_> = (0..source.statement_count()).filter(counts_rotations).collect();
    let between = |(_, path): (_, &Path)| {
        let first = path.iter().position(|each| counters.contains(each))?;
        let last = path.iter().rposition(|each| counters.contains(each))?;
        Some(path[first..=last].to_vec())
    };
    runs().filter_map(between).flatten().collect()
}
