//! Bad input is refused, with the place and the cause.

use std::fs;

use gearsim_core::{Format, read};

use crate::reading::filled;

#[track_caller]
pub fn check(text: &str, expected: &str) {
    let result = read(text, None).map(|reading| reading.input.output());
    assert_eq!(result.map_err(|error| error.to_string()), Err(expected.into()));
}

/// Checks a filled form after one replacement in it.
#[track_caller]
fn check_slip(form: &str, right: &str, wrong: &str, expected: &str) {
    check(&filled(form).replacen(right, wrong, 1), expected);
}

#[test]
fn refused_files_give_their_cause() {
    let causes = [
        (
            "count-past-limit",
            "line 5, column 1: more than the limit of 1000000 rotations in one input",
        ),
        ("direction-zero", "line 8, column 3: a direction is 1 or -1, found `0`"),
        ("gear-count-too-high", "line 1, column 1: wrong number of gears: 5 announced, 4 given"),
        ("gear-five", "line 7, column 1: gears are numbered from 1 to 4, found `5`"),
        ("gear-zero", "line 6, column 1: gears are numbered from 1 to 4, found `0`"),
        ("labelled-n-wrong", "line 1, column 5: wrong number of gears: 5 announced, 4 given"),
        ("literal-n-wrong", "line 1, column 11: wrong number of gears: 5 announced, 4 given"),
        ("letter-in-first-gear", "line 2, column 2: a tooth is 0 or 1, found `O`"),
        ("rotation-extra", "line 5, column 1: wrong number of rotations: 2 announced, 3 given"),
        ("rotation-missing", "line 5, column 1: wrong number of rotations: 3 announced, 2 given"),
        (
            "second-rotation-after-separator",
            "line 5, column 1: wrong number of rotations: 1 announced, 2 given",
        ),
        (
            "swea-labelled-k-wrong",
            "line 2, column 1: wrong number of rotations: 2 announced, 1 given",
        ),
        ("letter-for-k", "line 5, column 5: expected the number of rotations, found `l`"),
        (
            "letter-in-labelled-rotation",
            "line 6, column 13: expected a rotation such as `3 -1`, found `1 -l`",
        ),
        (
            "half-a-labelled-rotation",
            "line 7, column 13: expected a rotation such as `3 -1`, found `3`",
        ),
        (
            "letter-behind-gutter",
            "line 6, column 4: expected a rotation such as `3 -1`, found `2 l`",
        ),
        ("nine-teeth-labelled", "line 2, column 9: gear 1 has 9 teeth, expected 8"),
        ("seven-teeth-in-the-middle", "line 4, column 8: gear 3 has 7 teeth, expected 8"),
        (
            "labelled-count-disagrees",
            "line 1, column 10: wrong number of gears: 5 announced, 4 given",
        ),
        ("seven-teeth", "line 2, column 1: gear 2 has 7 teeth, expected 8"),
        ("tooth-is-two", "line 3, column 5: a tooth is 0 or 1, found `2`"),
    ];
    for (name, cause) in causes {
        check(&fs::read_to_string(format!("../../tests/cases/refused/{name}.in")).unwrap(), cause);
    }
}

#[test]
fn doubtful_files_are_read_or_have_their_odd_line_named() {
    let text = |name| fs::read_to_string(format!("../../tests/cases/doubtful/{name}.in")).unwrap();
    for name in
        ["gear-count-after-word", "gear-count-with-unit", "index-ruler", "markdown-escaped-minus"]
    {
        let reading = read(text(name), None).unwrap();
        assert_eq!(reading.input.output(), "9\n");
        assert_eq!(reading.passed_four.is_some(), name.starts_with("gear-count"));
    }
    let cause = "line 8, column 1: expected a rotation such as `3 -1`, found `4 -1#1 9`";
    check(&text("console-answer-glued"), cause);
}

#[test]
fn near_rows_are_errors_on_their_line() {
    check_slip("@", "01101001", "1101001", "line 1, column 1: gear 1 has 7 teeth, expected 8");
    check_slip("@", "01101001", "O11O1001", "line 1, column 1: a tooth is 0 or 1, found `O`");
    check_slip("@", "11010100", "110101001", "line 2, column 1: gear 2 has 9 teeth, expected 8");
    check_slip("@", "11010100", "1101", "line 2, column 1: gear 2 has 4 teeth, expected 8");
    check_slip("@", "11010100", "1101 0100", "line 2, column 1: a tooth is 0 or 1, found `1101`");
    check_slip(
        "@",
        "11010100",
        "둘째: 11010200",
        "line 2, column 10: a tooth is 0 or 1, found `2`",
    );
    check_slip("@", "01110010", "0111-010", "line 4, column 5: a tooth is 0 or 1, found `-`");
    for signed in ["1 1 -0 1 0 1 0 0", "1 1 -1 1 0 1 0 0"] {
        let cause = "line 4, column 5: a tooth is 0 or 1, found `-`";
        check_slip("1\n$", "1 1 0 1 0 1 0 0", signed, cause);
    }
    check_slip(
        "1\n$",
        "1 1 0 1 0 1 0 0",
        "1 1 0 l 0 1 0 0",
        "line 4, column 7: a tooth is 0 or 1, found `l`",
    );
    check_slip(
        "1\n$",
        "0 1 1 0 1 0 0 1",
        "0 1 1 0 1 0 0",
        "line 3, column 1: gear 1 has 7 teeth, expected 8",
    );
    check_slip(
        "1\n$",
        "0 1 1 1 0 0 1 0",
        "0 1 1 1 0 2 1 0",
        "line 6, column 11: a tooth is 0 or 1, found `2`",
    );
    check_slip("@", "01110010", "10", "line 4, column 1: gear 4 has 2 teeth, expected 8");
    check_slip("@", "11010100\n", "", "line 3, column 1: expected 4 gears, found 3");
}

#[test]
fn near_rotations_are_errors_on_their_line() {
    for wrong in ["2 l", "l 1", "2-1", "2 - 1", "2", "21", "2 1 1", "2 시계", "2 1.0"] {
        let cause = format!("expected a rotation such as `3 -1`, found `{wrong}`");
        check_slip("@", "2 1", wrong, &format!("line 6, column 1: {cause}"));
        check_slip("@", "4 -1", wrong, &format!("line 7, column 1: {cause}"));
    }
    check_slip(
        "@",
        "2 1\n",
        "2 1\n3 l\n",
        "line 7, column 1: expected a rotation such as `3 -1`, found `3 l`",
    );
    check_slip(
        "1\n$#1 1",
        "4 -1\n",
        "",
        "line 2, column 1: wrong number of rotations: 2 announced, 1 given",
    );
}

#[test]
fn a_near_rotation_is_an_error_even_when_none_is_owed() {
    for extra in ["2 l", "2-1", "4 ㅡ1", "1 1시계", "4 -l", "4 -1cw", "4 1-"] {
        check(
            &(filled("@") + extra),
            &format!("line 8, column 1: expected a rotation such as `3 -1`, found `{extra}`"),
        );
    }
}

#[test]
fn a_direction_in_words_is_not_taken_from_another_number() {
    for rotations in ["2번 1칸 시계\n4번 1칸 반시계", "gear 2, 1 step forward\ngear 4, 1 step back"]
    {
        assert!(read(filled("@").replace("2 1\n4 -1", rotations), None).is_err(), "{rotations}");
    }
}

#[test]
fn every_plain_number_is_accounted_for() {
    check(
        &filled("1\n$#5 7"),
        "line 9, column 2: `5` is not a count, a rotation or an answer here",
    );
    check_slip(
        "@",
        "\n2\n",
        "\n",
        "line 5, column 1: expected the number of rotations, found `2 1`",
    );
    check_slip(
        "@",
        "\n2\n",
        "\n-2\n",
        "line 5, column 1: expected the number of rotations, found `-2`",
    );
    check(&filled("@1\n2\n"), "line 9, column 1: `2` is not a count, a rotation or an answer here");
    check(&filled("3\n@@"), "line 1, column 1: wrong number of cases: 3 announced, 2 given");
    check(
        &filled("2\n$$$").replacen("2\n", "1\n", 1),
        "line 1, column 1: wrong number of cases: 1 announced, 3 given",
    );
    let doubt = "this 4 could be an answer or a number of gears; if it is an answer, put a blank line after it";
    check(&filled("@4\n@"), &format!("line 8, column 1: {doubt}"));
    check("nothing here, 42", "expected gear rows such as 10101111, found none");
}

#[test]
fn formats_that_disagree_are_a_question() {
    // Four cases of 14891, each but the last with the answer 4; or four cases of four gears.
    let text = format!("4\n\n{}0\n\n", "11111111\n".repeat(4)).repeat(4);
    check(&text, "this reads as boj14891 or boj15662, with different answers; choose a format");
    let output = |format| read(&text, Some(format)).unwrap().input.output();
    assert_ne!(output(Format::Boj14891), output(Format::Boj15662));
}

#[test]
fn independent_slips_are_all_reported_up_to_twenty() {
    let text =
        filled("@").replace("10001110", "10001210").replace("2 1", "9 1").replace("4 -1", "4 2");
    let places = |text: &str| -> Vec<_> {
        let problems = read(text, None).unwrap_err().problems.into_iter();
        problems
            .filter_map(|problem| problem.place)
            .map(|place| (place.line, place.column))
            .collect()
    };
    assert_eq!(places(&text), [(3, 6), (6, 1), (7, 3)]);
    assert_eq!(places(&text.replace('\n', "\r\n")), [(3, 6), (6, 1), (7, 3)]);
    assert_eq!(places(&text.repeat(50)).len(), 20);
}

#[test]
fn only_a_short_safe_piece_is_quoted() {
    let wrong = format!("2 \u{1b}[31m{}", "x".repeat(5000));
    let cause = "expected a rotation such as `3 -1`, found `2 \u{fffd}[31mxxxxxxxxxxxxxxxxx…`";
    check_slip("@", "2 1", &wrong, &format!("line 6, column 1: {cause}"));
}

#[test]
fn limits_are_named() {
    let rows = |count| "11111111\n".repeat(count);
    check(&" ".repeat((16 << 20) + 1), "the input is over the limit of 16 MiB of text");
    for gears in [10_001, 1_000_000] {
        let cause = "line 1, column 1: more than the limit of 10000 gears in one case";
        check(&format!("{gears}\n{}0", rows(4)), cause);
    }
    check(
        &filled("100001\n$"),
        "line 1, column 1: more than the limit of 100000 cases in one input",
    );
    let cause = "line 1000202, column 1: more than the limit of 1000000 gears in one input";
    check(&format!("10000\n{}0\n", rows(10_000)).repeat(101), cause);
    let half = format!("{}500001\n{}", rows(4), "1 1\n".repeat(500_001));
    check(
        &half.repeat(2),
        "line 500007, column 1: more than the limit of 1000000 rotations in one input",
    );
    let at_limit = format!("{}1000000\n{}", rows(4), "1 1\n".repeat(1_000_000));
    assert_eq!(read(at_limit, None).unwrap().input.output(), "15\n");
}
