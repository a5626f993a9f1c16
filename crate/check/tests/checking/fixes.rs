//! What a fix must pass. The programs are not really run: a closure says what each text prints.

use std::collections::HashSet;

use gearsim_check::{Examiner, Fix, Request, Run, Source};
use gearsim_core::Format::Boj15662;
use gearsim_core::Input;

use super::{automatic, exact_input, printing, right};

const PROGRAM: &str = "a = 3\nb = 5\nprint(a)\n";

fn wrong(input: &Input) -> Run {
    printing(input, input.answers().into_iter().map(|answer| answer + 1))
}

fn examined(code: &str, program: &impl Fn(&str, &Input) -> Run) -> Examiner {
    let mut examiner = Examiner::new(automatic(Boj15662)).with_source(Source::new("a.py", code));
    while let Some(question) = examiner.question() {
        examiner.answer(question.id, program(code, &exact_input(&question.input)));
    }
    examiner
}

/// The fix, and each run on the way to it.
fn search(program: impl Fn(&str, &Input) -> Run) -> (Option<Fix>, Vec<(String, Input)>) {
    let (mut fixer, mut runs) = (examined(PROGRAM, &program).fixer().unwrap(), Vec::new());
    while let Some(request) = fixer.request() {
        let Request::Run(question) = request else {
            fixer.answer(Run::default());
            continue;
        };
        let input = exact_input(&question.input);
        fixer.answer(program(&question.code, &input));
        runs.push((question.code.to_string(), input));
    }
    (fixer.fix().cloned(), runs)
}

#[test]
fn a_fix_has_passed_as_many_inputs_as_it_says_and_a_thousand_of_them_were_new() {
    let (fix, runs) =
        search(|code, input| if code.starts_with("a = 4\n") { right(input) } else { wrong(input) });
    let fix = fix.unwrap();
    assert_eq!(fix.code, PROGRAM.replace('3', "4"));
    let (own, others): (Vec<_>, Vec<_>) = runs.iter().partition(|(code, _)| *code == fix.code);
    let [own, others] =
        [own, others].map(|runs| runs.iter().map(|run| &run.1).collect::<HashSet<_>>());
    assert!(own.len() >= fix.inputs && own.difference(&others).count() >= 1000);
    assert_eq!(
        fix.unified_diff(&Source::new("a.py", PROGRAM)),
        "--- a.py\n+++ a.py\n@@ -1,3 +1,3 @@\n-a = 3\n+a = 4\n b = 5\n print(a)\n"
    );
}

#[test]
fn a_change_that_fails_only_a_rare_input_is_no_fix() {
    let (fix, _) = search(|code, input| {
        let is_rare = input.cases[0].rotations.len() == 7 && input.cases[0].gears.len() == 7;
        if code.starts_with("a = 4\n") && !is_rare { right(input) } else { wrong(input) }
    });
    assert_eq!(fix, None);
}

#[test]
fn an_edit_that_helped_on_the_way_is_dropped_if_the_last_makes_it_needless() {
    let (fix, runs) = search(|code, input| {
        let half_helps = code.starts_with("a = 4\n") && input.cases[0].rotations.len() == 1;
        if code.contains("print(str(a))") || half_helps { right(input) } else { wrong(input) }
    });
    assert!(runs.iter().any(|(code, _)| code == "a = 4\nb = 5\nprint(str(a))\n"));
    assert_eq!(fix.unwrap().code, PROGRAM.replace("(a)", "(str(a))"));
}

#[test]
fn there_is_no_search_in_a_right_program_or_in_one_that_reaches_out() {
    assert!(examined(PROGRAM, &|_, input| right(input)).fixer().is_none());
    assert!(examined("import shutil\n", &|_, input| wrong(input)).fixer().is_none());
}
