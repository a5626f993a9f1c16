//! A case is an island. What touches it must make sense, and what does not cannot change it.

use std::fs;

use gearsim_core::{Format, Language, read};

use crate::reading::{check, filled};
use crate::refusing::check as check_refused;

const NO_ROTATIONS: &str =
    "the rotations are missing: write how many there are, and then each one, such as `3 -1`";

/// Lines of programs and of posts about them.
const SURROUNDINGS: [&str; 36] = [
    "total = 0",
    "N = 4",
    "int n = 5;",
    "T = 10",
    "k, d = 2, 1",
    "dx = [1, -1]",
    "LEFT, RIGHT = 6, 2",
    "spun = [False] * 4",
    "weights = [1, 2, 4, 8]",
    "int[] turn = {0, 0, 0, 0, 0};",
    "pad = [[0, 0, 0, 0, 0, 0, 0, 0]]\nk = 1\nd = [1, -1]",
    "int g[4][8] = {\n{0,0,0,0,0,0,0,0},\n{0,0,0,0,0,0,0,0},\n{0,0,0,0,0,0,0,0},\n{0,0,0,0,0,0,0,0}\n};\nint k = 0;",
    "INF = 10000000",
    "MAX = 1000000",
    "return 0;\n}",
    "case 1:",
    "x = on ? 1 : 0;",
    "print(\"#1\", 7)",
    "printf(\"1\\n\");",
    "w = [\n1,\n2,\n4\n]",
    "import sys\n# 시계: 1\n# 반시계: -1\nmain()",
    "import sys\n# 2 6\nmain()",
    "#include <cstdio>\n#define N 4",
    "package boj.p14891;",
    "def turn(gear):\n    # 10101111 -> 11010111\n    pass",
    "def turn(gear):\n    # 상태가 10101111 이면\n    # 3 -1\n    pass",
    "f()\n// 1 -> 2 -> 3 -> 4\ng()",
    "f()\n21,508 kb\n131 ms\ng()",
    "f()\n7\ng()",
    "\n// 제출 번호 71101101\n// 작성일 20101011\nmain()",
    "\n// 예: 10101111 -> 11010111\nx = x >> 1;\n// 반대: 10101111 -> 01011111\n",
    "\n# 14891\n# 1 -> 시계 방향\nmain()",
    "\n// 시도 횟수: 3\nmain()",
    "/*\n * 톱니 인덱스\n *     0\n */",
    "const size = {\n  gears: 4,\n}",
    "f()\n2 1\ng()",
];

#[test]
fn a_sample_in_a_comment_is_read_whatever_program_is_around_it() {
    let comments: [fn(&str) -> String; 4] = [
        |sample| format!("\"\"\"\n{sample}\"\"\"\n"),
        |sample| format!("/* 예제\n{} */\n", sample.trim_end()),
        |sample| sample.lines().flat_map(|line| ["# ", line, "\n"]).collect(),
        |sample| sample.lines().flat_map(|line| ["// ", line, "\n"]).collect(),
    ];
    let samples = [("@", Format::Boj14891), ("4\n@", Format::Boj15662), ("1\n$", Format::Swea4013)];
    for (program, comment) in
        SURROUNDINGS.iter().flat_map(|each| comments.map(|comment| (each, comment)))
    {
        for (sample, format) in samples {
            let sample = comment(&filled(sample));
            check(&format!("{sample}{program}\n"), format, &[None]);
            check(&format!("{program}\n{sample}"), format, &[None]);
        }
    }
}

#[test]
fn prose_beyond_a_case_is_passed_over() {
    for prose in [
        "풀이\n1번: 10101111\n2번: 01111101\n3번: 11001110\n4번: 00000010\n처럼 바뀐다",
        "```\n\n## 점수\n- 1번 → 1\n- 2번 → 2",
        "```\n- first on top → +1\n- second on top → +2",
        "\n회전 후\n\n10101111\n01111101\n11001110\n00000010\n점수: 7\n끝\n다음\n문제",
        "메모리\n14200\n끝",
        "배점\n1\n2\n4\n8\n끝\n",
        "예를 들어\n10101111 은 아래와 같다",
    ] {
        check(&format!("@{prose}"), Format::Boj14891, &[None]);
        check(&format!("{prose}\n\n입력\n@"), Format::Boj14891, &[None]);
    }
}

#[test]
fn a_number_with_marks_that_the_rows_lack_is_a_heading() {
    for form in ["## %", "%.", "%)", "[%]", "(%)", "#%", "**%**", "<%>", "%. 예제", "Case: %"] {
        let heading = |number: usize| form.replace('%', &number.to_string());
        let paste = |case: &str| {
            (1..=5).flat_map(|number| [heading(number), format!("\n{case}")]).collect::<String>()
        };
        check(&paste("@"), Format::Boj14891, &[None; 5]);
        check(&paste("4\n@"), Format::Boj15662, &[None; 5]);
        check(&paste("1\n$"), Format::Swea4013, &[None; 5]);
    }
    check(&format!("# 14891\n# {}", filled("@").replace('\n', "\n# ")), Format::Boj14891, &[None]);
    check(
        &format!("// 4\n//\n// {}", filled("@").replace('\n', "\n// ")),
        Format::Boj15662,
        &[None],
    );
}

#[test]
fn a_firm_number_is_the_count_and_must_agree() {
    for form in [
        "?",
        "N = ?",
        "n: ?",
        "N ?",
        "개수 N: ?",
        "? // N",
        "? # 개수",
        "? (개수)",
        "?    개수",
        "s = '''?",
        "/* ?",
    ] {
        let count = |number: usize| form.replace('?', &number.to_string());
        let column = form.chars().position(|each| each == '?').unwrap() + 1;
        check(&format!("{}\n@", count(4)), Format::Boj15662, &[None]);
        check_refused(
            &filled(&format!("{}\n@", count(5))),
            &format!("line 1, column {column}: wrong number of gears: 5 announced, 4 given"),
        );
    }
}

#[test]
fn a_count_of_cases_is_not_taken_for_a_count_of_rotations() {
    for count in ["2 // K", "K = 2", "회전 수: 2", "2 회전"] {
        let text = filled("1\n$").replacen("2\n", &format!("{count}\n"), 1);
        check(&text, Format::Swea4013, &[None]);
        let column = count.chars().position(|each| each == '2').unwrap() + 1;
        check_refused(
            &text.replace("4 -1\n", ""),
            &format!("line 2, column {column}: wrong number of rotations: 2 announced, 1 given"),
        );
    }
}

#[test]
fn no_rotation_is_dropped_from_a_rotations_line() {
    for between in ["; ", ";", " / ", " | ", " -> ", " 그리고 ", " // ", ") (", ", ", "  "] {
        let text = filled("@").replace("1\n4", &format!("1{between}4"));
        check(&text, Format::Boj14891, &[None]);
        let cause = "line 5, column 1: wrong number of rotations: 1 announced, 2 given";
        check_refused(&text.replace("\n2\n", "\n1\n"), cause);
    }
}

#[test]
fn a_case_that_is_cut_off_is_not_lost_in_silence() {
    let rows = "11111111\n".repeat(4);
    check_refused(&filled(&format!("@{rows}")), &format!("line 11, column 9: {NO_ROTATIONS}"));
    let cause = "line 10, column 11: expected the number of rotations, found `1, 1)]`";
    check_refused(&filled(&format!("@\ngears = {:?}\nmoves = [(1, 1)]", ["11111111"; 4])), cause);
    let cause = "line 16, column 1: expected the number of rotations, found `2 1`";
    check_refused(&filled(&format!("@예제 2\n\n{rows}회전\n정보\n2 1")), cause);
    let cause = "line 13, column 1: wrong number of rotations: 2 announced, 0 given";
    check_refused(&filled(&format!("@예제 2\n{rows}2\n")), cause);
}

#[test]
fn a_missing_rotation_is_not_taken_from_beyond_code() {
    let short = filled("@").replace("\n2\n", "\n3\n");
    let cause = |column| {
        format!("line 5, column {column}: wrong number of rotations: 3 announced, 2 given")
    };
    check_refused(&format!("{short}\nprint(x)\n1 1"), &cause(1));
    check_refused(&format!("{short}\"\"\"\n1 1"), &cause(1));
    check_refused(
        &format!("# {}\ndef turn(gear):\n# 예: 3 1", short.trim().replace('\n', "\n# ")),
        &cause(3),
    );
}

#[test]
fn a_four_that_is_passed_over_is_told_with_both_answers() {
    let told = |text: &str| {
        let reading = read(text, None).unwrap();
        assert_eq!(reading.input.format, Format::Boj14891, "{text}");
        reading.passed_four.map(|four| four.message(&reading.input.answers(), Language::English))
    };
    let case = fs::read_to_string("../../tests/cases/doubtful/gear-count-after-word.in").unwrap();
    let message = "as boj14891 the answer is 9; if the 4 on line 1 counts the gears, this is boj15662 and the answer is 2";
    for four in
        ["입력 4\n", "4개\n", "톱니 4개\n\n", "개수: 4\n", "## 4\n", "4 gears\n", "4\n---\n", "4: "]
    {
        let text = case.replace("입력 4\n", four);
        assert_eq!(told(&text).as_deref(), Some(message), "{text}");
        assert_eq!(read(&text, Some(Format::Boj15662)).unwrap().input.output(), "2\n");
    }
    for far in ["입력 5\n", "n = 4\n\"\"\"\n", "입력 4\n설명\n"] {
        assert_eq!(told(&case.replace("입력 4\n", far)), None, "{far}");
    }
}

#[test]
fn a_label_a_title_or_a_stated_answer_settles_what_a_four_is() {
    let case = filled("@").replace("01110010", "11110010");
    for (above, below, format) in [
        ("톱니바퀴 개수: 4\n", "", Format::Boj15662),
        ("Gears: 4\n", "", Format::Boj15662),
        ("백준 15662\n입력 4\n", "", Format::Boj15662),
        ("백준 14891\n예제 입력 4\n", "", Format::Boj14891),
        ("백준 14891\nGears: 4\n", "", Format::Boj14891),
        ("예제 입력 4\n", "예제 출력 4\n9\n", Format::Boj14891),
    ] {
        let text = [above, &case, below].concat();
        let reading = read(&text, None).unwrap();
        assert_eq!((reading.input.format, reading.passed_four), (format, None), "{text}");
    }
}

#[test]
fn a_labelled_count_must_agree() {
    for label in ["Gears: 5", "톱니바퀴 개수: 5", "5 gears", "톱니바퀴 5개", "size: 5", "| N | 5 |"]
    {
        let error = read(filled(&format!("{label}\n@")), None).unwrap_err().to_string();
        assert!(error.ends_with("wrong number of gears: 5 announced, 4 given"), "{label}: {error}");
    }
    let cause = "line 1, column 12: wrong number of rotations: 3 announced, 2 given";
    check_refused(&filled("Rotations: 3\n@"), cause);
}

#[test]
fn a_case_that_has_lost_its_only_row_is_not_lost_in_silence() {
    let cause = "line 7, column 1: expected gear rows such as 10101111, found none";
    check_refused("N = 1\n10000000\nK = 1\n1 1\nN = 1\nK = 1\n1 -1", cause);
}

#[test]
fn rows_outside_any_case_are_known() {
    let text = filled("예: 10101111 -> 11010111\n\n입력\n@\n결과\n\n0 1 1 0 1 0 0 1 (1번)\n");
    let reading = read(text, None).unwrap();
    let lines: Vec<_> = reading.layout.passed_rows().map(|place| place.line).collect();
    assert_eq!(lines, [1, 1, 14]);
}

#[test]
fn gears_without_rotations_have_no_answer_but_can_be_drawn() {
    let rows = "01101001\n11010100\n10001110\n01110010\n";
    let spaced = "0 1 1 0 1 0 0 1\n1 1 0 1 0 1 0 0\n1 0 0 0 1 1 1 0\n0 1 1 1 0 0 1 0\n";
    let gears = &read(filled("@"), None).unwrap().input.cases[0].gears;
    for text in [
        rows.into(),
        format!("{rows}2\n"),
        format!("{rows}2\n2 1\n"),
        format!("mag[4][8]\n{spaced}"),
        format!("{rows}\n메모\n위치: 0 회전: 1\n방문: 0 0 0 0\n위치: 1 회전: -1\n"),
    ] {
        let unturned = read(&text, None).unwrap_err().unturned.unwrap_or_else(|| panic!("{text}"));
        assert_eq!(&unturned.cases[0].gears, gears);
    }
    check_refused(rows, &format!("line 4, column 9: {NO_ROTATIONS}"));
    assert_eq!(read(rows.replace("0110", "0120"), None).unwrap_err().unturned, None);
}

#[test]
fn a_slip_brings_no_second_error_on_the_answer_below_it() {
    for (right, wrong) in [
        ("4 -1", "4 l"),
        ("4 -1", "4"),
        ("4 -1\n", ""),
        ("2 1\n", "2 1 "),
        ("01110010\n", ""),
        ("\n2\n", "\n"),
    ] {
        for form in ["@9\n", "@\n9\n\n@3", "4\n@9", "1\n$#1 9\n"] {
            let text = filled(form).replacen(right, wrong, 1);
            let problems = read(&text, None).err().map_or(Vec::new(), |error| error.problems);
            let found: Vec<_> = problems
                .iter()
                .filter_map(|problem| Some(&*problem.place.as_ref()?.found))
                .collect();
            assert!(found.len() <= 1 && !found.contains(&"9"), "{found:?} in {text}");
        }
    }
}
