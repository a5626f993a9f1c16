//! Input as people paste it gives the clean result.

use std::fs;

use gearsim_core::{CutShort, Format, read};
use proptest::prelude::*;

use crate::strategies::{input_with_answers, seeded};

const BOJ: &str = "01101001\n11010100\n10001110\n01110010\n2\n2 1\n4 -1\n";
const SWEA: &str =
    "2\n0 1 1 0 1 0 0 1\n1 1 0 1 0 1 0 0\n1 0 0 0 1 1 1 0\n0 1 1 1 0 0 1 0\n2 1\n4 -1\n";

/// Fills `@` and `$` in a form with the 14891 and SWEA spellings of one case, whose answer is 1.
pub fn filled(form: &str) -> String {
    form.replace('@', BOJ).replace('$', SWEA)
}

#[track_caller]
pub fn check(form: &str, format: Format, stated: &[Option<u32>]) {
    let text = filled(form);
    let input = read(&text, None).unwrap_or_else(|error| panic!("{error}\n{text}")).input;
    let case = &read(BOJ, None).unwrap().input.cases[0];
    assert_eq!((input.format, &*input.stated), (format, stated), "{text}");
    assert!(input.cases.iter().all(|each| each == case), "{text}");
}

#[test]
fn pasted_files_give_their_output() {
    let files = fs::read_dir("../../tests/cases/pasted").unwrap().map(|file| file.unwrap().path());
    let inputs: Vec<_> = files.filter(|path| path.extension().unwrap() == "in").collect();
    assert!(inputs.len() >= 33);
    for path in inputs {
        let input = read(fs::read_to_string(&path).unwrap(), None).unwrap().input;
        assert_eq!(
            input.output(),
            fs::read_to_string(path.with_extension("out")).unwrap(),
            "{path:?}"
        );
        let mut claims = input.stated.iter().zip(input.answers());
        assert!(
            claims.all(|(stated, answer)| stated.is_none_or(|stated| stated == answer)),
            "{path:?}"
        );
    }
}

#[test]
fn every_line_may_be_dressed() {
    let marks = [
        "", "// ", "#", "# ", " * ", "> ", "-- ", "\t", "\u{3000}", "| ", "- ", "입력: ", "x = \"",
    ];
    let remarks = [
        "",
        " ",
        "\r",
        ",",
        "\"",
        " // remark",
        " # 3번",
        "  (시계 방향)",
        " <- see 2",
        "\\n\" +",
        "\n",
    ];
    for (mark, remark) in
        marks.iter().flat_map(|mark| remarks.iter().map(move |remark| (mark, remark)))
    {
        let dress = |text: &str| {
            text.lines().flat_map(|line| [mark, line, remark, "\n"]).collect::<String>()
        };
        check(&dress(BOJ), Format::Boj14891, &[None]);
        check(&dress(&format!("1\n{SWEA}")), Format::Swea4013, &[None]);
    }
}

#[test]
fn titles_and_rulers_are_passed_over() {
    for title in [
        "14891 톱니바퀴",
        "[백준] 14891번: 톱니바퀴",
        "https://example.org/problem/14891#input",
        "2024-01-10 10:01:11",
        "20240315 풀이",
        "시간 제한: 2 초",
        "==========",
        "Sample Input 1",
        "Counterexample 2",
        "2024 (상반기)",
        "01234567",
        "0 1 2 3 4 5 6 7",
        "```text",
        "\u{fffd}\u{fffd} 1",
    ] {
        check(&format!("{title}\n@"), Format::Boj14891, &[None]);
        check(&format!("{title}\n1\n$"), Format::Swea4013, &[None]);
        check(&format!("{title}\n4\n@"), Format::Boj15662, &[None]);
    }
}

#[test]
fn lines_may_be_joined_numbered_or_listed() {
    check(&BOJ.replace('\n', "\r"), Format::Boj14891, &[None]);
    check(&BOJ.replace('\n', "\\r\\n"), Format::Boj14891, &[None]);
    check(&BOJ.replace('-', "–").replace('2', "２"), Format::Boj14891, &[None]);
    check(&filled("@1 @").replace('\n', " "), Format::Boj14891, &[Some(1), None]);
    check(&filled("입력1: @| 반례 @").replace('\n', " "), Format::Boj14891, &[None; 2]);
    check(&format!("run(\"{}\", 7);", BOJ.trim().replace('\n', "\\n")), Format::Boj14891, &[None]);
    check(
        &BOJ.replace("2 1", "2 1 // 11010010 01101010 00011101 00111001 1"),
        Format::Boj14891,
        &[None],
    );
    check(&format!("ex) {}", BOJ.replace("\n2\n", "\n5. 2\n")), Format::Boj14891, &[None]);
    check(&filled("4 @4 @").replace('\n', " "), Format::Boj15662, &[None; 2]);
    check(&filled("2 $$").replace('\n', " "), Format::Swea4013, &[None; 2]);
    check(
        "1. 01101001\n2) 11010100\n3: 10001110\n[4] 01110010\nK = 2\n2 +1\n4 -1",
        Format::Boj14891,
        &[None],
    );
    check(
        "[\"01101001\", \"11010100\", \"10001110\", \"01110010\"]\n2\n[(2, 1), (4, -1)]",
        Format::Boj14891,
        &[None],
    );
    check(&BOJ.replace("\n2\n", "\n2 "), Format::Boj14891, &[None]);
    check(&BOJ.trim().replace('\n', " / "), Format::Boj14891, &[None]);
    check(&format!("| 1 | {} | ok |", BOJ.trim().replace('\n', "<br>")), Format::Boj14891, &[None]);
    let record = r#""gears": ["01101001","11010100","10001110","01110010"], "k": 2, "moves": [[2,1],[4,-1]]"#;
    check(&format!("@\n{{\"id\": 7, {record}}}"), Format::Boj14891, &[None; 2]);
    check(&format!("{{\"n\": 4, {record}}}"), Format::Boj15662, &[None]);
    check(&BOJ.replace('-', "\\-"), Format::Boj14891, &[None]);
    check(&BOJ.replace("2 1\n", "2 1\n// a[2] != b[6]\n// 그래서\n"), Format::Boj14891, &[None]);
    check(&BOJ.replace("2 1", "1 번째 회전: 2 1"), Format::Boj14891, &[None]);
    check(&filled("2 $#1 1 $#2 1").replace('\n', " "), Format::Swea4013, &[None; 2]);
    for label in ["%번 ", "gear% ", "톱니 % ", "#% ", "% - ", "| % | ", "%:", "gear[%] = "] {
        let labelled = |(number, line): (usize, &str)| {
            let label = if line.len() == 8 {
                label.replace('%', &number.to_string())
            } else {
                String::new()
            };
            format!("{label}{line}\n")
        };
        check(&(1..).zip(BOJ.lines()).map(labelled).collect::<String>(), Format::Boj14891, &[None]);
    }
    for label in ["3월 1일 반례: ", "2024년 3월 1일 오후 3:12, 김철수 : ", "g = [\n"] {
        check(&format!("{label}@"), Format::Boj14891, &[None]);
    }
    check(&BOJ.replace("2 1\n", "첫 번째\n2 1\n2 번째 회전\n"), Format::Boj14891, &[None]);
}

#[test]
fn a_rotation_may_have_a_line_for_each_number() {
    let rows = "\"01101001\",\n\"11010100\",\n\"10001110\",\n\"01110010\"";
    for moves in [
        "[\n[\n2,\n1\n],\n[\n4,\n-1\n]\n]",
        "[\n{\n\"gear\": 2,\n\"way\": 1\n},\n{\n\"gear\": 4,\n\"way\": -1\n}\n]",
        "\n- gear: 2\n  dir: 1\n- gear: 4\n  dir: -1",
    ] {
        let text = format!("{{\n\"gears\": [\n{rows}\n],\n\"k\": 2,\n\"moves\": {moves}\n}}");
        check(&text, Format::Boj14891, &[None]);
    }
}

#[test]
fn counts_are_found_however_they_are_written() {
    check("2\n@@", Format::Boj14891, &[None; 2]);
    check("1\n@1\n@", Format::Boj14891, &[None; 2]);
    let variables = BOJ.replace("\n2\n", "\n");
    check(&format!("K = 2\n{variables}"), Format::Boj14891, &[None]);
    check(&format!("N = 4, K = 2\n{variables}"), Format::Boj15662, &[None]);
    check("$$", Format::Swea4013, &[None; 2]);
    check("2 // T\n$$", Format::Swea4013, &[None; 2]);
    let five = read("5 // N\n7 번 예제\n".to_owned() + &"10000000\n".repeat(5) + "0 // K", None);
    assert_eq!(five.unwrap().input.output(), "5\n");
    check(&BOJ.replace("\n2\n", "\n회전 횟수: 2\n"), Format::Boj14891, &[None]);
    let cut = read(filled("10\n$$"), None).unwrap().cut_short;
    assert_eq!(cut, Some(CutShort { announced: 10, given: 2 }));
}

#[test]
fn stated_answers_go_to_their_cases() {
    check("@7\n@", Format::Boj14891, &[Some(7), None]);
    check("예제 입력 1\n@-> 2\n@∴ 9", Format::Boj14891, &[Some(2), Some(9)]);
    check("@@@3\n", Format::Boj14891, &[None, None, Some(3)]);
    check("@@출력\n1\n2\n", Format::Boj14891, &[Some(1), Some(2)]);
    check("@정답: 4\n@Expected: 2", Format::Boj14891, &[Some(4), Some(2)]);
    check("@정답: 1\n내 출력: 5\n\n@정답: 1\n내 출력: 6", Format::Boj14891, &[None; 2]);
    check("Case: 1\n@Case: 2\n@", Format::Boj14891, &[None; 2]);
    check("Case: 1\n@Case: 2\n@Answer: 17", Format::Boj14891, &[None, Some(17)]);
    check("@@답: 7\n15 // 답", Format::Boj14891, &[Some(7), Some(15)]);
    check("@Answer: 9\n@-> 1\n@", Format::Boj14891, &[Some(9), Some(1), None]);
    for remark in [
        "시간: 12 ms",
        "## 3. 풀이",
        "오후 3:12",
        "// 1 <= K <= 100",
        "=> 1 + 2 = 3",
        "문제: 14891",
        "total = 0",
        "## 2",
        "=== 3 ===",
        "<3>",
        "내 출력: 5\n정답: 1",
        "\n제출 번호 71101101",
    ] {
        check(&format!("@{remark}"), Format::Boj14891, &[None]);
    }
    check("2\n$$#2 5\n# 1 7", Format::Swea4013, &[Some(7), Some(5)]);
    check("1\n$출력: #1 7", Format::Swea4013, &[Some(7)]);
    check("1\n$#1 1010", Format::Swea4013, &[Some(1010)]);
    check("1\n$#1: 7", Format::Swea4013, &[Some(7)]);
    check(&format!("#{}", filled("1\n$#1 7").replace('\n', "\n#")), Format::Swea4013, &[Some(7)]);
    check("4\n@4\n4\n@=> 1", Format::Boj15662, &[Some(4), Some(1)]);
    check("2\n$#1 1\n$#2 5\n", Format::Swea4013, &[Some(1), Some(5)]);
    check("3\n$$$#2 9\n", Format::Swea4013, &[None, Some(9), None]);
    check("10\n$#1 3\n10\n$#1 4\n#2 0", Format::Swea4013, &[Some(3), Some(4)]);
    check("1\n$1\n$#1 1\n#2 2", Format::Swea4013, &[Some(1), Some(2)]);
}

#[test]
fn only_the_judges_own_bytes_are_exact() {
    let is_exact = |form: &str| read(filled(form), None).unwrap().is_exact();
    assert!(["@", "4\n@", "2\n$$"].into_iter().all(is_exact));
    assert!(
        !["@\n", " @", "@@", "@1\n", "1\n@", "+4\n@", "3\n$$", "$", BOJ.trim()]
            .into_iter()
            .any(is_exact)
    );
}

#[test]
fn ignored_text_is_known() {
    let reading = read(filled("예제 1\n@-> 1 (맞음)\n"), None).unwrap();
    let ignored: Vec<_> =
        reading.layout.ignored().map(|span| reading.layout.text()[span].trim()).collect();
    assert_eq!(ignored, ["예제 1", "->", "(맞음)"]);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn what_is_written_reads_back(input in input_with_answers()) {
        prop_assert_eq!(read(input.text(), None).map(|reading| reading.input), Ok(input));
    }
}
