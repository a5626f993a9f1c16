//! The three plans: which inputs they ask for, and how far they get.

use gearsim_check::{Cause, Examiner, Observation, Obstacle, Report, Run, Settings, Verdict};
use gearsim_core::Format::{self, Boj14891, Boj15662, Swea4013};
use gearsim_core::{Case, Direction, Input, Rotation};

use super::{
    automatic, counterexample, crash, exact_input, examine, observed, only_for, printing, right,
    swaps_directions, tampering, timeout,
};

fn causes(report: &Report) -> Vec<Cause> {
    let cause = |observation| match observation {
        Observation::LikelyCause { cause, .. } => Some(cause),
        _ => None,
    };
    observed(report).into_iter().filter_map(cause).collect()
}

#[test]
fn a_right_program_is_never_accused_and_meets_the_largest_sizes() {
    for (seed, format) in (0..9).zip(Format::ALL.into_iter().cycle()) {
        for settings in [Settings::AUTOMATIC, Settings::by_hand(format)] {
            let (report, inputs) = examine(Settings { seed, ..settings }, only_for(format, right));
            assert_eq!(
                (report.verdict, report.format, report.findings.len()),
                (Verdict::NoDifference, Some(format), 0)
            );
            let is_largest = |case: &Case| {
                let bounds = format.bounds();
                [case.gears.len(), case.rotations.len()]
                    == [*bounds.gears.end(), *bounds.rotations.end()]
            };
            assert!(inputs.iter().flat_map(|input| &input.cases).any(is_largest));
            assert!(inputs.len() <= 10 || settings.plan != Settings::by_hand(format).plan);
        }
    }
}

#[test]
fn a_seed_repeats_the_search() {
    let inputs =
        |seed| examine(Settings { seed, ..automatic(Boj14891) }, tampering(swaps_directions)).1;
    assert_eq!(inputs(1), inputs(1));
    assert_ne!(inputs(1), inputs(2));
}

#[test]
fn a_spent_budget_gives_the_best_so_far_and_says_nothing_of_patterns() {
    let settings = Settings { budget: 15, ..automatic(Boj14891) };
    let (report, inputs) = examine(settings, tampering(swaps_directions));
    assert_eq!((report.verdict, inputs.len(), observed(&report)), (Verdict::Wrong, 15, vec![]));
}

#[test]
fn by_hand_a_few_runs_reach_one_rotation() {
    for format in Format::ALL {
        let (report, inputs) = examine(Settings::by_hand(format), tampering(swaps_directions));
        let Input { cases, .. } = counterexample(&report);
        assert_eq!((cases.len(), cases[0].rotations.len()), (1, 1));
        assert!(inputs.len() <= 5, "{format:?} took {}", inputs.len());
    }
}

#[test]
fn by_hand_an_offset_that_goes_negative_is_found_at_nine_rotations() {
    for (format, direction) in
        Format::ALL.into_iter().flat_map(|format| Direction::BOTH.map(|way| (format, way)))
    {
        let spins_far = |case: &Case| {
            let turns = |gear| {
                case.rotations.iter().filter(move |each| **each == Rotation::new(gear, direction))
            };
            (0..4).any(|gear| turns(gear).count() > 8)
        };
        let program = |input: &Input| {
            if input.cases.iter().any(spins_far) { crash("index -1") } else { right(input) }
        };
        let Input { cases, .. } = counterexample(&examine(Settings::by_hand(format), program).0);
        assert_eq!((cases.len(), cases[0].rotations.len()), (1, 9), "{format:?}");
    }
}

#[test]
fn by_hand_a_gear_number_read_as_one_digit_is_found_at_ten_gears() {
    let first_digit = |case: &mut Case| {
        for rotation in &mut case.rotations {
            let digit = (rotation.gear() + 1).to_string().as_bytes()[0] - b'1';
            *rotation = Rotation::new(digit.into(), rotation.direction);
        }
    };
    let (report, _) = examine(Settings::by_hand(Boj15662), tampering(first_digit));
    assert_eq!(counterexample(&report).cases[0].gears.len(), 10);
}

#[test]
fn by_hand_the_first_swea_output_names_the_wrong_cases_and_the_cause() {
    let mut examiner = Examiner::new(Settings::by_hand(Swea4013));
    let question = examiner.question().unwrap();
    let input = exact_input(&question.input);
    let mut answers = input.answers();
    answers[6] ^= 1;
    answers[40] ^= 1;
    examiner.answer(question.id, printing(&input, answers.clone()));
    let example = examiner.report("").counterexample.unwrap();
    assert_eq!(example.cases.iter().map(|case| case.number).collect::<Vec<_>>(), [7, 41]);
    assert_eq!(exact_input(&example.cases[0].input).cases, [input.cases[6].clone()]);
    assert_eq!(example.cases[0].actual, answers[6].to_string());

    examiner.undo();
    assert!(!examiner.has_fault());
    let again = examiner.question().unwrap();
    assert_eq!(again.input, question.input);
    examiner.answer(again.id, tampering(swaps_directions)(&input));
    assert_eq!(causes(&examiner.report("")), [Cause::SwappedDirections]);
}

#[test]
fn carried_state_is_cut_to_two_cases_and_named() {
    for settings in [Settings::by_hand(Swea4013), automatic(Swea4013)] {
        let (report, _) = examine(settings, |input| {
            let running_total = |total: &mut u32, answer| {
                *total += answer;
                Some(*total)
            };
            printing(input, input.answers().into_iter().scan(0, running_total))
        });
        assert_eq!(observed(&report), [Observation::CarriesState]);
        assert_eq!(counterexample(&report).cases.len(), 2);
    }
}

#[test]
fn by_hand_a_person_is_not_asked_to_wait_for_a_timeout_twice() {
    let (report, inputs) = examine(Settings::by_hand(Boj14891), |_| timeout());
    assert_eq!((report.verdict, inputs.len()), (Verdict::Timeout, 1));
}

#[test]
fn an_answer_that_ended_the_check_can_be_taken_back_too() {
    let mut examiner = Examiner::new(Settings::by_hand(Boj14891));
    let first = examiner.question().unwrap();
    examiner.answer(first.id, right(&exact_input(&first.input)));
    let second = examiner.question().unwrap();
    examiner.answer(second.id, crash("ModuleNotFoundError"));
    assert!(examiner.question().is_none());
    examiner.undo();
    assert_eq!((examiner.runs(), examiner.question().unwrap().input), (1, second.input));
}

/// The report on one open input, whose second case is the current one if it has two.
fn on_input(text: &str, program: impl Fn(&Input) -> Run) -> Report {
    let input = gearsim_core::read(text, None).unwrap().input;
    let mut examiner = Examiner::new(Settings::AUTOMATIC).with_input(input, 1);
    while let Some(question) = examiner.question() {
        examiner.answer(question.id, program(&exact_input(&question.input)));
    }
    examiner.report("")
}

#[test]
fn a_chosen_input_is_given_in_the_programs_own_format() {
    let gears = "10110000\n01000100\n11100001\n00010110\n";
    let two_cases = format!("{gears}1\n1 1\n\n{gears}2\n1 1\n4 -1\n");
    for (format, rotations) in [(Boj14891, vec![2]), (Boj15662, vec![2]), (Swea4013, vec![1, 2])] {
        let passed = on_input(&two_cases, only_for(format, right));
        assert_eq!(
            (passed.verdict, passed.format, passed.inputs),
            (Verdict::NoDifference, Some(format), 1)
        );
        let crashes_on_those_gears = |input: &Input| match input.cases[0].gears[1].0.count_ones() {
            2 => crash("File \"solution.py\", line 9\nFile \"solution.py\", line 4\nIndexError"),
            _ => right(input),
        };
        let failed = on_input(&two_cases, only_for(format, crashes_on_those_gears));
        let given = counterexample(&failed);
        assert_eq!((given.format, failed.lines), (format, vec![4]));
        assert_eq!(
            given.cases.iter().map(|case| case.rotations.len()).collect::<Vec<_>>(),
            rotations
        );
    }
}

#[test]
fn a_program_for_four_gears_is_not_run_on_another_number() {
    let report = on_input("1\n10000000\n1\n1 1\n", only_for(Swea4013, right));
    assert_eq!(report.obstacle, Some(Obstacle::NotFourGears { gears: 1 }));
}

#[test]
fn a_check_that_has_run_nothing_has_no_verdict() {
    let report = Examiner::new(Settings::by_hand(Boj14891)).report("");
    assert_eq!(report.obstacle, Some(gearsim_check::Obstacle::NoRuns));
}
