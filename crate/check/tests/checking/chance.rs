//! No verdict rests on a run that did not repeat.

use gearsim_check::{Ending, Examiner, Observation, Obstacle, Report, Run, Settings, Verdict};
use gearsim_core::Format::Boj14891;

use super::{automatic, crash, exact_input, examine, observed, only_for, printing, right, timeout};

/// The report on a right program, some of whose runs end otherwise.
fn with_bad_runs(is_bad: impl Fn(usize) -> bool, bad_run: &Run) -> Report {
    let (program, mut runs) = (only_for(Boj14891, right), 0..);
    let unlucky =
        |input: &_| if is_bad(runs.next().unwrap()) { bad_run.clone() } else { program(input) };
    examine(Settings::AUTOMATIC, unlucky).0
}

#[test]
fn slow_runs_that_finish_when_tried_again_leave_no_trace() {
    for slow in (0..24).chain([134]).flat_map(|first| [first..first + 1, first..first + 3]) {
        let report = with_bad_runs(|run| slow.contains(&run), &timeout());
        assert_eq!(
            (report.verdict, observed(&report)),
            (Verdict::NoDifference, vec![]),
            "{slow:?}"
        );
    }
}

#[test]
fn a_timeout_stands_after_four_tries_and_shows_what_was_printed() {
    let report = with_bad_runs(|run| run >= 19, &Run { printed: "so far".into(), ..timeout() });
    assert_eq!(
        (report.verdict, observed(&report)),
        (Verdict::Timeout, vec![Observation::Timeout { line: None }])
    );
    assert_eq!(report.runs, 19 + 4);
    let example = report.counterexample.unwrap();
    assert_eq!((example.confirmed, &*example.actual), (true, "so far"));
}

/// The report on a program that takes so many steps at line 7, and the steps that its runs were given.
fn taking_steps(needed: usize) -> (Report, Vec<usize>) {
    let (mut examiner, mut given) = (Examiner::new(automatic(Boj14891)), Vec::new());
    while let Some(question) = examiner.question() {
        given.push(question.steps);
        let stopped = Run { ending: Ending::OutOfSteps, line: Some(7), ..Run::default() };
        let finished = only_for(Boj14891, right)(&exact_input(&question.input));
        examiner.answer(question.id, if question.steps < needed { stopped } else { finished });
    }
    (examiner.report(""), given)
}

#[test]
fn an_endless_loop_is_waited_out_once_and_has_its_line() {
    let (report, given) = taking_steps(usize::MAX);
    assert_eq!(observed(&report), [Observation::Timeout { line: Some(7) }]);
    assert_eq!((report.lines, report.counterexample.unwrap().confirmed), (vec![7], true));
    assert_eq!(given.iter().filter(|&&steps| steps > given[0]).count(), 1);
}

#[test]
fn a_program_that_is_slow_to_start_passes() {
    let (report, given) = taking_steps(1_000_000);
    assert_eq!((report.verdict, observed(&report)), (Verdict::NoDifference, vec![]));
    assert_eq!(given.iter().filter(|&&steps| steps < 1_000_000).count(), 3, "one for each format");
}

#[test]
fn a_slow_run_does_not_make_a_steady_crash_unsteady() {
    for (budget, slow) in (1..30).flat_map(|budget| (0..budget).map(move |slow| (budget, slow))) {
        let mut runs = 0..;
        let (report, _) = examine(Settings { budget, ..automatic(Boj14891) }, |_| {
            let is_slow = runs.next().unwrap() == slow;
            if is_slow { timeout() } else { crash("OutOfMemoryError") }
        });
        assert!(!observed(&report).contains(&Observation::Unsteady), "run {slow} of {budget}");
    }
}

#[test]
fn a_failure_that_never_repeats_gives_no_verdict() {
    for bad_run in [Run::printing("99\n"), crash("(signal: 9)")] {
        for bad in [0, 30] {
            let report = with_bad_runs(|run| run == bad, &bad_run);
            assert_eq!(report.obstacle, Some(Obstacle::DidNotRepeat));
            assert_eq!(observed(&report), [Observation::Unsteady]);
            assert!(report.counterexample.is_none());
        }
    }
}

#[test]
fn of_a_program_whose_answers_vary_nothing_else_is_said() {
    for pattern in [0b0110_1001_u32, 0b1111_0111, 0b0001_0011, 0b1110_1100] {
        let mut runs = 0..;
        let (report, _) = examine(automatic(Boj14891), |input| {
            printing(input, [input.answers()[0] ^ (pattern >> (runs.next().unwrap() % 8) & 1)])
        });
        assert_eq!(
            (report.verdict, observed(&report)),
            (Verdict::Wrong, vec![Observation::Unsteady])
        );
        assert!(report.counterexample.unwrap().confirmed);
    }
}

#[test]
fn whatever_the_budget_a_counterexample_has_failed_twice() {
    for budget in 1..30 {
        for bad_run in [crash("IndexError"), timeout()] {
            let fails_when_frozen = |input: &gearsim_core::Input| {
                if input.cases[0].gears[0].0 == 0xff { bad_run.clone() } else { right(input) }
            };
            let (report, _) =
                examine(Settings { budget, ..automatic(Boj14891) }, fails_when_frozen);
            assert!(report.runs <= budget);
            assert_eq!(
                report.counterexample.map(|example| example.confirmed),
                (budget > 6).then_some(true),
                "{budget}"
            );
        }
    }
}
