//! Debug prints are lined up with the steps, in whatever shape they come.

use std::fs;

use gearsim_check::{Comparison, compare_prints};
use gearsim_core::read;

fn file(name: &str) -> String {
    fs::read_to_string(format!("../../tests/cases/prints/{name}")).unwrap()
}

fn compare(input: &str, case: usize, prints: &str) -> String {
    match compare_prints(&read(input, None).unwrap().input, case, prints).0 {
        Comparison::Same { states } => format!("{states} right"),
        Comparison::Unfinished { missing } => {
            format!("stops before case {}, step {}", missing.case, missing.step)
        }
        Comparison::LineBreak => "line break".into(),
        Comparison::Unaligned { rows, wanted } => format!("{rows} rows of {wanted}"),
        Comparison::Differs { expected, printed } => {
            let wrong = (1..)
                .zip(expected.gears.iter().zip(&printed))
                .filter(|(_, (right, shown))| right != shown);
            format!(
                "case {}, step {}, gears {:?}",
                expected.case,
                expected.step,
                wrong.map(|(gear, _)| gear).collect::<Vec<_>>()
            )
        }
    }
}

#[test]
fn every_shape_shows_the_same_first_difference() {
    let names = [
        "bare-rows",
        "booleans",
        "deque-per-line",
        "dummy-slot",
        "list-of-strings",
        "nested-list",
        "node-console-log",
        "start-state-first",
    ];
    let rows = file("bare-rows.txt");
    let each_digit =
        |after: &str| rows.replace('0', &format!("0{after}")).replace('1', &format!("1{after}"));
    let made_up = [
        file("booleans.txt").replace("true", "False").replace("false", "True"),
        each_digit("\n").replace("\n\n", "\n"),
        each_digit(" ").replace("\n1", "\n1번: 1"),
        format!("00000000\n{}", rows.trim().replace("\n\n", "\nstep 1\n00000000\n")),
        rows.replace("\n\n", " ").replace('\n', "") + "\n7",
    ];
    for prints in names.map(|name| file(&format!("{name}.txt"))).iter().chain(&made_up) {
        assert_eq!(compare(&file("input.in"), 0, prints), "case 1, step 3, gears [4]", "{prints}");
    }
}

#[test]
fn prints_may_come_before_or_after_and_for_one_case_or_all() {
    let input = "1\n10000000\n2\n1 1\n1 1\n1\n00000011\n1\n1 -1\n";
    assert_eq!(compare(input, 0, "01000000 00100000 00000110"), "3 right");
    assert_eq!(compare(input, 0, "10000000 01000000 01000000 00100000"), "4 right");
    assert_eq!(compare(input, 0, "01000000 00100000 10000001"), "case 2, step 1, gears [1]");
    assert_eq!(compare(input, 1, "10000001"), "case 2, step 1, gears [1]");
}

#[test]
fn prints_that_fit_no_schedule_or_another_input_are_not_guessed_at() {
    assert_eq!(compare(&file("input.in"), 0, &"10101011\n".repeat(7)), "7 rows of 16");
    assert_eq!(compare(&file("input.in"), 0, &"00000000\n".repeat(16)), "16 rows of 16");
    assert_eq!(compare(&file("input.in"), 0, "no teeth here"), "0 rows of 16");
}

#[test]
fn a_line_break_among_the_teeth_is_named() {
    let input = "1\n10000000\n1\n1 1\n";
    let deque = r"[deque(['\n', '1', '0', '0', '0', '0', '0', '0', '0'])]";
    assert_eq!(compare(input, 0, deque), "line break");
    assert_eq!(compare(input, 0, r"['0\n1000000', '0000\n0001']"), "line break");
}

#[test]
fn a_print_that_shows_no_change_is_taken_to_follow_its_rotation() {
    assert_eq!(compare("1\n10000000\n1\n1 1\n", 0, "10000000"), "case 1, step 1, gears [1]");
    let twice = "1\n10000000\n2\n1 1\n1 1\n";
    assert_eq!(compare(twice, 0, "10000000 10000000"), "case 1, step 1, gears [1]");
    assert_eq!(compare(twice, 0, "10000000 01000000"), "stops before case 1, step 2");
}

#[test]
fn prints_that_are_cut_short_are_read_as_far_as_they_go() {
    let (input, prints) = (file("input.in"), file("nested-list.txt"));
    let first = |states| prints.split_inclusive('\n').take(states).collect::<String>();
    let crash = "Traceback (most recent call last):\nIndexError: deque index out of range\n";
    assert_eq!(compare(&input, 0, &(first(3) + crash)), "case 1, step 3, gears [4]");
    assert_eq!(compare(&input, 0, &first(3)), "case 1, step 3, gears [4]");
    let half_a_state = first(2) + "[[0, 1, 0, 1, 0, 1, 1, 1], [1, 1";
    assert_eq!(compare(&input, 0, &half_a_state), "stops before case 1, step 3");

    let thrice = "1\n10000000\n3\n1 1\n1 1\n1 1\n";
    assert_eq!(compare(thrice, 0, &format!("00000001\n{crash}")), "case 1, step 1, gears [1]");
    assert_eq!(compare(thrice, 0, "01000000 00010000"), "2 rows of 3", "a print was left out");
}
