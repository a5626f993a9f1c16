//! The examiner, on programs that are closures. Real ones are in `tests/check.test.js`.

use gearsim::examine::{Examiner, Observation, Outcome, Report, Settings, Verdict};
use gearsim::{Case, Format, Input, read};

/// Examines a program, and checks that every input is exact and within the judge's bounds.
fn examine(
    settings: Settings,
    mut program: impl FnMut(&Input) -> Outcome,
) -> (Report, Vec<String>) {
    let (mut examiner, mut inputs) = (Examiner::new(settings), Vec::new());
    while let Some(question) = examiner.question() {
        let reading = read(&question.input, None).unwrap();
        let bounds = reading.input.format.bounds();
        let fits = |case: &Case| {
            bounds.gears.contains(&case.gears.len())
                && bounds.rotations.contains(&case.rotations.len())
        };
        assert!(
            reading.is_exact()
                && bounds.cases.contains(&reading.input.cases.len())
                && reading.input.cases.iter().all(fits)
        );
        examiner.answer(question.id, program(&reading.input));
        inputs.push(question.input);
    }
    (examiner.report(""), inputs)
}

/// A program for one format that solves each case after tampering with it.
fn program(format: Format, tamper: impl Fn(&mut Case)) -> impl Fn(&Input) -> Outcome {
    move |input| {
        if input.format != format {
            return Outcome::Crashed { printed: String::new(), error: "ValueError".into() };
        }
        let mut input = input.clone();
        input.cases.iter_mut().for_each(&tamper);
        Outcome::Printed(input.output())
    }
}

fn swaps_directions(case: &mut Case) {
    for rotation in &mut case.rotations {
        rotation.direction = rotation.direction.reversed();
    }
}

fn observed(report: &Report) -> Vec<&Observation> {
    report.findings.iter().map(|finding| &finding.observed).collect()
}

#[test]
fn a_right_program_is_never_accused_and_meets_the_largest_sizes() {
    for (seed, format) in (0..9).zip(Format::ALL.into_iter().cycle()) {
        for settings in [Settings::AUTOMATIC, Settings::by_hand(format)] {
            let (report, inputs) = examine(Settings { seed, ..settings }, program(format, |_| ()));
            assert_eq!(
                (report.verdict, report.format, report.findings.len()),
                (Verdict::NoDifference, Some(format), 0)
            );
            let cases: Vec<_> =
                inputs.iter().flat_map(|text| read(text, None).unwrap().input.cases).collect();
            assert!(
                cases.iter().any(|case| case.rotations.len() == *format.bounds().rotations.end())
            );
            assert!(cases.iter().any(|case| case.gears.len() == *format.bounds().gears.end()));
        }
    }
}

#[test]
fn a_seed_repeats_the_search() {
    let inputs = |seed| {
        examine(
            Settings { seed, ..Settings::AUTOMATIC },
            program(Format::Boj14891, swaps_directions),
        )
        .1
    };
    assert_eq!(inputs(1), inputs(1));
    assert_ne!(inputs(1), inputs(2));
}

#[test]
fn by_hand_ten_runs_reach_one_rotation() {
    for format in Format::ALL {
        let (report, inputs) =
            examine(Settings::by_hand(format), program(format, swaps_directions));
        let input = read(report.counterexample.unwrap().input, None).unwrap().input;
        assert!(inputs.len() <= 10);
        assert_eq!((input.cases.len(), input.cases[0].rotations.len()), (1, 1));
    }
}

#[test]
fn by_hand_carried_state_is_cut_to_two_cases_and_named() {
    let (report, _) = examine(Settings::by_hand(Format::Swea4013), |input| {
        let totals = input.answers().into_iter().scan(0, |total, answer| {
            *total += answer;
            Some(*total)
        });
        Outcome::Printed(
            (1..)
                .zip(totals)
                .map(|(case, total)| format!("#{case} {total}\n"))
                .collect::<Vec<_>>()
                .concat(),
        )
    });
    assert_eq!(observed(&report), [&Observation::CarriesState]);
    assert!(report.counterexample.unwrap().input.starts_with("2\n"));
}

#[test]
fn a_spent_budget_gives_the_best_so_far_and_names_no_cause() {
    let (report, inputs) = examine(
        Settings { budget: 15, ..Settings::AUTOMATIC },
        program(Format::Boj14891, swaps_directions),
    );
    assert_eq!((report.verdict, inputs.len()), (Verdict::Wrong, 15));
    assert!(observed(&report).contains(&&Observation::NoPattern));
}

#[test]
fn a_twins_format_is_named() {
    let settings = Settings { format: Some(Format::Boj14891), ..Settings::AUTOMATIC };
    let (report, _) = examine(settings, program(Format::Boj15662, |_| ()));
    assert_eq!(
        (report.verdict, observed(&report)),
        (Verdict::Crash, vec![&Observation::TwinFormat { format: Format::Boj15662 }])
    );
}

#[test]
fn the_third_timeout_ends_the_check_but_one_by_chance_is_forgiven() {
    let settings = Settings { format: Some(Format::Boj14891), ..Settings::AUTOMATIC };
    for (slow_runs, verdict) in
        [(20..21, Verdict::NoDifference), (20..usize::MAX, Verdict::Timeout)]
    {
        let mut runs = 0..;
        let (report, _) = examine(settings, |input| {
            if slow_runs.contains(&runs.next().unwrap()) {
                Outcome::TimedOut
            } else {
                Outcome::Printed(input.output())
            }
        });
        assert_eq!((report.verdict, report.runs == 23), (verdict, verdict == Verdict::Timeout));
    }
}

#[test]
fn a_program_that_varies_is_called_unsteady() {
    let mut runs = 0..;
    let (report, _) = examine(Settings::AUTOMATIC, |input| {
        Outcome::Printed(if runs.next() == Some(30) { "99".into() } else { input.output() })
    });
    assert_eq!(observed(&report), [&Observation::Unsteady]);
    assert!(!report.counterexample.unwrap().confirmed);
}
