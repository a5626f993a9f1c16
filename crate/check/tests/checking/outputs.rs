//! Outputs are compared as the judge compares them, and each flaw is called what it is.

use gearsim_check::Observation::{self, *};
use gearsim_check::{Ending, Run, Verdict, without_console_text};
use gearsim_core::Format::{self, Boj14891, Swea4013};
use gearsim_core::Language;

use super::{automatic, examine, observed, right, swaps_directions, tampering, timeout};

fn findings(format: Format, spoil: fn(String) -> String) -> Vec<Observation> {
    let (report, _) = examine(automatic(format), |input| Run::printing(spoil(input.output())));
    assert_eq!(report.verdict == Verdict::Wrong, !report.findings.is_empty());
    observed(&report)
}

#[test]
fn only_spaces_at_a_lines_end_and_blank_lines_at_the_very_end_are_forgiven() {
    assert_eq!(findings(Swea4013, |text| text.replace('\n', " \r\n") + "\n\n"), []);
    assert_eq!(findings(Swea4013, |text| text.trim().into()), []);
    assert_eq!(findings(Boj14891, |text| format!(" {text}")), [ExtraSpace]);
    assert_eq!(findings(Swea4013, |text| text.replace(' ', "  ")), [ExtraSpace]);
    assert_eq!(findings(Swea4013, |text| text.replace(' ', "\t")), [ExtraSpace]);
    assert_eq!(findings(Boj14891, |text| format!("\n{text}")), [BlankLine]);
    assert_eq!(findings(Swea4013, |text| text.replace('\n', "\n\n")), [BlankLine]);
}

#[test]
fn each_flaw_in_the_layout_has_its_own_name() {
    let number_form = |printed: &str| NumberForm { printed: printed.into(), plain: "0".into() };
    assert_eq!(findings(Boj14891, |text| text.replace('\n', ".0\n")), [number_form("0.0")]);
    assert_eq!(findings(Swea4013, |text| text.replace('\n', ".00\n")), [number_form("0.00")]);
    assert_eq!(findings(Boj14891, |text| format!("0{text}")), [number_form("00")]);
    assert_eq!(findings(Boj14891, |text| format!("answer: {text}")), [ExtraText]);
    assert_eq!(findings(Boj14891, |text| text.replace('\n', "\u{a0}\n")), [ExtraText]);
    assert_eq!(findings(Boj14891, |_| String::new()), [NoOutput]);
    assert_eq!(findings(Swea4013, |text| text.replace('#', "")), [BadLabel]);
    assert_eq!(findings(Swea4013, |text| text.replace('\n', "")), [NoLineBreak]);
    assert_eq!(
        findings(Swea4013, |text| text.lines().next().unwrap().into()),
        [AnswerCount { cases: 2, answers: 1 }]
    );
}

#[test]
fn the_way_a_run_ends_is_named() {
    let floods_errors = Run { floods_errors: true, ..timeout() };
    for (run, verdict, finding) in [
        (Run { status: 2, ..Run::default() }, Verdict::Crash, ExitStatus { status: 2 }),
        (Run::failing(Ending::Flooded, ""), Verdict::Wrong, Flood),
        (floods_errors, Verdict::Timeout, ErrorFlood),
    ] {
        let (report, _) = examine(automatic(Boj14891), |input| Run {
            printed: input.output().repeat(1 + usize::from(finding == Flood)),
            ..run.clone()
        });
        assert_eq!((report.verdict, observed(&report)), (verdict, vec![finding]));
    }
}

#[test]
fn the_logic_is_checked_behind_a_flaw() {
    let (report, _) = examine(automatic(Boj14891), |input| {
        let answer = tampering(swaps_directions)(input).printed;
        Run { status: 1, ..Run::printing(format!("[1, 0]\n{answer}")) }
    });
    assert_eq!(report.verdict, Verdict::Wrong);
    assert!(matches!(
        observed(&report)[..],
        [ExtraText, ExitStatus { status: 1 }, WrongTurn { .. }, LikelyCause { .. }]
    ));
}

#[test]
fn a_report_can_be_had_in_korean_with_the_same_codes() {
    let (english, _) =
        examine(automatic(Boj14891), |input| Run::printing(format!("\n{}", input.output())));
    let korean = english.clone().in_language(Language::Korean);
    assert_eq!(observed(&korean), observed(&english));
    assert!(korean.findings[0].message.starts_with("답 앞에 빈 줄을"));
    assert_eq!(examine(automatic(Boj14891), right).0.in_language(Language::Korean).reason, None);
}

#[test]
fn what_a_console_adds_is_not_held_against_the_program() {
    let input = "1\n10000000\n1\n1 1\n";
    for copied in [
        "0",
        " 0 \r\n",
        "\n0\n",
        "1\r\n10000000\r\n1\r\n1 1\r\n0\r\n",
        "0\n\n종료 코드 0(으)로 완료된 프로세스",
        "1\n10000000\n1\n1 1\n^D\n0\n",
        "C:\\jdk\\bin\\java.exe Main\n1\n10000000\n1\n1 1\n^Z\n0\n\n계속하려면 아무 키나 누르십시오 . . .",
        "PS C:\\gears> python a.py\n0\nPS C:\\gears>",
        "me@home:~/14891$ node a.js < in\n0me@home:~/14891$ ",
        "0\n\n--------------------------------\nProcess exited after 2.1 seconds with return value 0",
        "0\n\n=== Code Execution Successful ===",
        "1\n10000000\n1\n1 1^D\n0",
        "1\n10000000\n1\n1 1^D\u{8}\u{8}0",
        "Microsoft Windows [Version 10.0]\n\nC:\\gears>python a.py < in.txt\n0\n\nC:\\gears>",
        "======= RESTART: /Users/me/a.py =======\n0\n>>> ",
        "프로세스가 시작되었습니다.\n> 1\n10000000\n1\n1 1\n0\n프로세스가 종료되었습니다.",
        "Debugger attached.\n0Disconnected from the target VM, address: '127.0.0.1:5123'",
        "0D\nme@mac gears %",
        "root@a1:/w# ./a < in\n0root@a1:/w# ",
        "Picked up JAVA_TOOL_OPTIONS: -Dfile.encoding=UTF-8\n0\n2020kim@pc:~$ ",
    ] {
        assert_eq!(without_console_text(copied, input), "0\n");
    }
    assert_eq!(without_console_text("#1 2\n\n #2 3", input), "#1 2\n\n #2 3\n");
    assert_eq!(without_console_text("1\n10000000\n#1 2\n1\n1 1\n#2 3", input), "#1 2\n#2 3\n");
    assert_eq!(
        without_console_text("0\ngears: [1, 0]\n\nexit code 0", input),
        "0\ngears: [1, 0]\n"
    );
    assert_eq!(without_console_text("[1, 0]\nanswer: 0", input), "[1, 0]\nanswer: 0\n");
}
