//! Which problem a program is held to, and whose fault its errors are.

use gearsim_check::{
    Ending, Examiner, Observation, Obstacle, Report, Run, Settings, Source, Verdict,
};
use gearsim_core::Format::{self, Boj14891, Boj15662, Swea4013};

use super::{automatic, crash, examine, observed, only_for, right};

/// The report on a program with this source, which crashes on everything.
fn crashing(name: &str, code: &str) -> Report {
    let mut examiner = Examiner::new(Settings::AUTOMATIC).with_source(Source::new(name, code));
    while let Some(question) = examiner.question() {
        examiner.answer(question.id, crash("NameError"));
    }
    examiner.report("")
}

#[test]
fn with_nothing_to_go_on_it_asks_and_shows_no_counterexample() {
    let report = crashing("a.py", "oops");
    assert_eq!(report.obstacle, Some(Obstacle::UnknownFormat { error: Some("NameError".into()) }));
    assert_eq!((report.verdict, report.format), (Verdict::Inconclusive, None));
    assert!(report.counterexample.is_none());
}

#[test]
fn the_source_and_its_name_settle_what_the_runs_cannot() {
    for (name, code, format) in [
        ("boj_15662.py", "", Some(Boj15662)),
        ("a.py", "# SWEA 특이한 자석", Some(Swea4013)),
        ("a.py", "print(f'#{t} {score}')", Some(Swea4013)),
        ("a.cpp", "#include <cstdio>\nscore += top << 0; score += 4;", Some(Boj14891)),
        ("a.java", "for (int tc = 1; tc <= T; tc++) score += 1 << i;", Some(Swea4013)),
        ("a.py", "if gears[i][2] != gears[i + 1][6]: count += 1", Some(Boj15662)),
        ("a.py", "while i < 3: gears[i][2] != gears[i + 1][6]", None),
        ("a.py", "# like 14891 and 15662", None),
        ("140131.py", "", None),
        ("14891.py", "print('#', t)", None),
    ] {
        assert_eq!(crashing(name, code).format, format, "{name}: {code}");
    }
}

#[test]
fn a_program_that_prints_nothing_is_held_to_the_format_that_it_reads_to_the_end() {
    for format in Format::ALL {
        let (report, _) = examine(Settings::AUTOMATIC, |input| Run {
            unread: if input.format == format { 1 } else { 10 },
            ..Run::default()
        });
        assert_eq!((report.format, observed(&report)), (Some(format), vec![Observation::NoOutput]));
    }
}

#[test]
fn a_twins_format_is_named() {
    let (report, _) = examine(automatic(Boj14891), only_for(Boj15662, right));
    assert_eq!(
        (report.verdict, observed(&report)),
        (Verdict::Crash, vec![Observation::TwinFormat { format: Boj15662 }])
    );
}

#[test]
fn an_error_is_the_programs_own_unless_it_never_had_a_chance() {
    const TRACEBACK: &str = "Traceback (most recent call last):\n";
    for (error, obstacle) in [
        (format!("{TRACEBACK}ImportError: cannot import name 'Deque'"), "None"),
        (format!("{TRACEBACK}SyntaxError: leading zeros in decimal integer literals"), "None"),
        ("  File \"a.py\", line 1\nSyntaxError: invalid syntax".into(), "Some(NotBuilt"),
        (format!("{TRACEBACK}ModuleNotFoundError: No module named 'numpy'"), "Some(MissingModule"),
        ("can't open file: No such file or directory".into(), "None"),
        ("python3: can't open file 'a.py': [Errno 2]".into(), "Some(NotStarted"),
        ("Error: Could not find or load main class Main".into(), "Some(NotStarted"),
    ] {
        let (report, _) = examine(automatic(Boj14891), |_| crash(&error));
        assert!(format!("{:?}", report.obstacle).starts_with(obstacle), "{error}");
        assert_eq!(report.verdict == Verdict::Crash, report.obstacle.is_none());
    }
}

#[test]
fn recursion_is_called_endless_only_where_there_is_nothing_to_recurse_over() {
    let overflowing = |overflow: &Run, rotations: usize| {
        let program = |input: &gearsim_core::Input| {
            if input.cases[0].rotations.len() >= rotations {
                overflow.clone()
            } else {
                right(input)
            }
        };
        examine(automatic(Boj15662), program).0
    };
    let (at_own_limit, in_browser) =
        (crash("RecursionError"), Run::failing(Ending::OutOfStack, ""));
    for overflow in [&at_own_limit, &in_browser] {
        assert_eq!(observed(&overflowing(overflow, 2)), [Observation::EndlessRecursion]);
    }
    // On a long input, and whatever the input, it may well end.
    for rotations in [997, 1] {
        assert_eq!(
            observed(&overflowing(&at_own_limit, rotations)),
            [Observation::DeepRecursion { gears: 1, rotations }]
        );
        let report = overflowing(&in_browser, rotations);
        assert!(matches!(report.obstacle, Some(Obstacle::SmallStack { .. })));
        assert_eq!((observed(&report), report.counterexample.is_none()), (vec![], true));
    }
}
