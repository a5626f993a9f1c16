//! The examiner, on programs that are closures. Real ones are in `tests/command/`.

mod chance;
mod fixes;
mod formats;
mod outputs;
mod plans;
mod prints;
mod replays;
mod simulator;
mod sources;
mod stepping;
mod truth;

use gearsim_check::{Ending, Examiner, Observation, Report, Run, Settings};
use gearsim_core::{Case, Format, Input, read};

/// Checks that an input is exact and within the judge's bounds.
fn exact_input(text: &str) -> Input {
    let reading = read(text, None).unwrap();
    let bounds = reading.input.format.bounds();
    let fits = |case: &Case| {
        bounds.gears.contains(&case.gears.len()) && bounds.rotations.contains(&case.rotations.len())
    };
    assert!(reading.is_exact() && bounds.cases.contains(&reading.input.cases.len()));
    assert!(reading.input.cases.iter().all(fits));
    reading.input
}

/// Examines a program, two runs at a time, and gives the report and the inputs that it ran on.
fn examine(settings: Settings, mut program: impl FnMut(&Input) -> Run) -> (Report, Vec<Input>) {
    let (mut examiner, mut inputs) = (Examiner::new(settings), Vec::new());
    while let Some(first) = examiner.question() {
        for question in [Some(first), examiner.question()].into_iter().flatten() {
            let input = exact_input(&question.input);
            examiner.answer(question.id, program(&input));
            inputs.push(input);
        }
    }
    (examiner.report(""), inputs)
}

fn automatic(format: Format) -> Settings {
    Settings { format: Some(format), ..Settings::AUTOMATIC }
}

fn crash(error: &str) -> Run {
    Run::failing(Ending::Threw, error)
}

fn timeout() -> Run {
    Run::failing(Ending::OutOfTime, "")
}

fn right(input: &Input) -> Run {
    Run::printing(input.output())
}

/// A program that can read only one format.
fn only_for(format: Format, program: impl Fn(&Input) -> Run) -> impl Fn(&Input) -> Run {
    move |input| if input.format == format { program(input) } else { crash("ValueError") }
}

/// A program that solves each case after tampering with it.
fn tampering(tamper: impl Fn(&mut Case)) -> impl Fn(&Input) -> Run {
    move |input| {
        let mut input = input.clone();
        input.cases.iter_mut().for_each(&tamper);
        right(&input)
    }
}

fn swaps_directions(case: &mut Case) {
    for rotation in &mut case.rotations {
        rotation.direction = rotation.direction.reversed();
    }
}

/// The output for an input, with these answers in place of the right ones.
fn printing(input: &Input, answers: impl IntoIterator<Item = u32>) -> Run {
    let line = |(case, answer)| match input.format {
        Format::Swea4013 => format!("#{case} {answer}\n"),
        _ => format!("{answer}\n"),
    };
    Run::printing((1..).zip(answers).map(line).collect::<Vec<_>>().concat())
}

fn observed(report: &Report) -> Vec<Observation> {
    report.findings.iter().map(|finding| finding.observed.clone()).collect()
}

fn counterexample(report: &Report) -> Input {
    exact_input(&report.counterexample.as_ref().unwrap().input)
}
