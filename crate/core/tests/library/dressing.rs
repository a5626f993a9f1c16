//! Random inputs are dressed as people write them, and then given every kind of single typo.

use std::cell::Cell;

use gearsim_core::{Direction, Format, Input, Position, Rotation, read};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;

use crate::strategies::{input, seeded};

/// How each part of an input is written. In a form, `$` is the data, `%` its number among its kind,
/// `^` the number of its line, and `G` and `D` are a rotation's two numbers.
#[derive(Clone, Copy, Debug)]
struct Dressing {
    /// The forms for the counts of cases, of gears and of rotations.
    counts: [&'static str; 3],
    row: &'static str,
    rotation: &'static str,
    /// What goes around every line, with `$` for the line.
    frame: &'static str,
    /// Lines above each case, above its rows and its rotations, and below each of those.
    around: [&'static str; 5],
}

const BARE: Dressing =
    Dressing { counts: ["$"; 3], row: "$", rotation: "G D", frame: "$", around: [""; 5] };

const fn labels(counts: [&'static str; 3], row: &'static str, rotation: &'static str) -> Dressing {
    Dressing { counts, row, rotation, ..BARE }
}

const ENGLISH: Dressing =
    labels(["Test cases: $", "Gears: $", "Rotations: $"], "Gear %: $", "Rotation %: G D");
const KOREAN: Dressing = labels(
    ["테스트 케이스 수: $", "톱니바퀴 개수: $", "회전 수: $"],
    "%번 톱니: $",
    "%번째 회전: G D",
);
const LETTERS: [&str; 3] = ["T = $", "N = $", "K = $"];

const LABELS: [Dressing; 17] = [
    BARE,
    ENGLISH,
    KOREAN,
    Dressing { around: ["", "톱니바퀴 상태", "", "회전 정보", ""], ..BARE },
    Dressing { around: ["\n예제 입력 %", "", "", "", ""], ..KOREAN },
    labels(["$ // T", "$ // N", "$ // K"], "$ // 톱니 %", "G D // %번째"),
    labels(["$ (케이스 수)", "$ (개수)", "$ (회전 수)"], "$ (%번)", "G D <- 회전"),
    labels(LETTERS, "%) $", "%) G D"),
    labels(LETTERS, "gear $", "rotate(G, D)"),
    labels(LETTERS, "톱니바퀴 % - $", "회전 % - G번 톱니, 방향 D"),
    labels(["T,$", "N,$", "K,$"], "gear%,$", "move%,G,D"),
    labels(["cases\t$", "gears\t$", "rotations\t$"], "gear %\t$", "rotation %\tG\tD"),
    labels(["| T | $ |", "| N | $ |", "| K | $ |"], "| 톱니 % | $ |", "| 회전 % | G D |"),
    Dressing {
        around: ["", "| no | teeth |\n|---|---|", "", "| no | gear | way |\n|---|---|---|", ""],
        ..labels(LETTERS, "| % | $ |", "| % | G | D |")
    },
    Dressing {
        around: ["", "gears = [", "]", "moves = [", "]"],
        ..labels(LETTERS, "    \"$\",", "    (G, D),")
    },
    Dressing {
        around: ["", "\"gears\": [", "],", "\"moves\": [", "]"],
        ..labels(
            ["\"t\": $,", "\"n\": $,", "\"k\": $,"],
            "  \"$\",",
            "  {\"gear\": G, \"dir\": D},",
        )
    },
    Dressing {
        around: ["", "gears:", "", "moves:", ""],
        ..labels(["t: $", "n: $", "k: $"], "  - \"$\"", "  - [G, D]")
    },
];

/// The first few go with any labels, and all go with bare lines.
const FRAMES: [&str; 14] = [
    "$",
    "// $",
    "> $",
    "     ^\t$",
    "^ | $",
    "^. $",
    "^ $",
    "[^] $",
    "L^: # $",
    "| ^ | $ |",
    "lines.add(\"$\");",
    "\"$\\n\" +",
    "<p>$</p>",
    "[민지] [오후 3:07] $",
];
const FRAMES_FOR_LABELS: usize = 6;

fn dressing() -> impl Strategy<Value = Dressing> {
    let labelled = (select(&LABELS), select(&FRAMES[..FRAMES_FOR_LABELS]));
    let framed = |(labels, frame)| Dressing { frame, ..labels };
    prop_oneof![3 => labelled.prop_map(framed), 1 => (Just(BARE), select(&FRAMES)).prop_map(framed)]
}

/// One line of an input: its form, and the data for that. A line of dressing has none.
#[derive(Clone)]
struct Line {
    form: String,
    data: Option<String>,
}

impl Dressing {
    fn lines(&self, input: &Input) -> Vec<Line> {
        let exact = input.text();
        let (mut data, mut lines) = (exact.lines(), Vec::new());
        let mut add = |form: &str, how_many: usize| {
            for number in 1..=how_many {
                let form = form.replace('%', &number.to_string());
                if form.contains(['$', 'D']) {
                    lines.push(Line { form, data: data.next().map(Into::into) });
                } else if !form.is_empty() {
                    lines.extend(
                        form.split('\n').map(|form| Line { form: form.into(), data: None }),
                    );
                }
            }
        };
        let [cases, gears, rotations] = self.counts;
        let is_swea = input.format == Format::Swea4013;
        add(cases, is_swea.into());
        for (number, case) in (1..).zip(&input.cases) {
            add(&self.around[0].replace('%', &number.to_string()), 1);
            add(gears, input.format.counts_gears().into());
            add(rotations, is_swea.into());
            add(self.around[1], 1);
            add(self.row, case.gears.len());
            add(self.around[2], 1);
            add(rotations, (!is_swea).into());
            add(self.around[3], 1);
            add(self.rotation, case.rotations.len());
            add(self.around[4], 1);
        }
        lines
    }

    fn text(&self, lines: &[Line]) -> String {
        let written = |(number, Line { form, data }): (usize, &Line)| {
            let data = data.as_deref().unwrap_or_default();
            let (gear, direction) = data.split_once(' ').unwrap_or_default();
            let line = match form.rsplit_once('G').filter(|_| form.contains('D')) {
                Some((label, rest)) => [label, gear, &rest.replace('D', direction)].concat(),
                None => form.replace('$', data),
            };
            self.frame.replace('^', &number.to_string()).replace('$', &line) + "\n"
        };
        (1..).zip(lines).map(written).collect()
    }
}

/// Inputs as people dress them: with at least one rotation in each case, and so with a frame to find.
fn dressed_input() -> impl Strategy<Value = (Input, Dressing)> {
    let is_usual = |input: &Input| {
        // Four cases of four gears may be 14891 or 15662.
        input.cases.len() < 4 && input.cases.iter().all(|case| !case.rotations.is_empty())
    };
    (input().prop_filter("is usual", is_usual), dressing())
}

const TYPOS_WITHIN_A_LINE: usize = 4;

/// The lines with a digit lost, doubled or turned into a letter, or with a whole line lost or doubled.
fn with_typo(mut lines: Vec<Line>, at: usize, kind: usize, digit: usize) -> Vec<Line> {
    let data = lines[at].data.as_mut().unwrap();
    let digits: Vec<_> = data.match_indices(|each: char| each.is_ascii_digit()).collect();
    let (place, old) = digits[digit % digits.len()];
    match kind {
        0..TYPOS_WITHIN_A_LINE => {
            let new = ["", &old.repeat(2), "l", "ㅇ"][kind].to_owned();
            data.replace_range(place..=place, &new);
        }
        TYPOS_WITHIN_A_LINE => _ = lines.remove(at),
        _ => lines.insert(at, lines[at].clone()),
    }
    lines
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_dressed_input_reads_as_the_clean_one((input, dressing) in dressed_input()) {
        let text = dressing.text(&dressing.lines(&input));
        prop_assert_eq!(read(&text, None).map(|reading| reading.input), Ok(input), "{}", text);
    }

    #[test]
    fn an_edit_reads_back_in_any_dressing((input, dressing) in dressed_input(), step: usize) {
        let reading = read(dressing.text(&dressing.lines(&input)), None).unwrap();
        let step = step % (input.cases[0].rotations.len() + 1);
        let rotation = Rotation::new(0, Direction::Anticlockwise);
        let text = reading.layout.with_rotation(&input, Position { case: 0, step }, rotation);
        let mut expected = input;
        expected.cases[0].rotations.insert(step, rotation);
        prop_assert_eq!(read(&text, None).map(|reading| reading.input), Ok(expected), "{}", text);
    }
}

#[test]
fn a_typo_is_never_read_as_something_else_and_is_nearly_always_found_on_its_line() {
    let (refused, found) = (Cell::new(0), Cell::new(0));
    let typos = (dressed_input(), any::<[usize; 2]>(), 0..6_usize);
    let check = |((input, dressing), [line, digit], kind): ((Input, Dressing), [usize; 2], _)| {
        let lines = dressing.lines(&input);
        let with_data: Vec<_> = (0..lines.len()).filter(|&at| lines[at].data.is_some()).collect();
        let at = with_data[line % with_data.len()];
        let spoilt = with_typo(lines, at, kind, digit);
        let text = dressing.text(&spoilt);
        // A typo may give another valid input, as when gear 12 becomes gear 1.
        let clean: String =
            spoilt.iter().filter_map(|line| Some(line.data.clone()? + "\n")).collect();
        let meant = read(clean, None).ok().map(|reading| reading.input);

        match read(&text, None).map(|reading| reading.input) {
            Ok(read_as) => {
                prop_assert!(read_as == input || Some(&read_as) == meant.as_ref(), "{}", text);
                prop_assert_eq!(read_as.cases.len(), input.cases.len(), "{}", text);
            }
            Err(error) if kind < TYPOS_WITHIN_A_LINE => {
                let line = error.problems[0].place.as_ref().map(|place| place.line);
                refused.set(refused.get() + 1);
                found.set(found.get() + usize::from(line == Some(at + 1)));
            }
            Err(_) => {}
        }
        Ok(())
    };
    TestRunner::new(seeded(20_000)).run(&typos, check).unwrap();
    // The rest are such as half a rotation just above the next case, which may as well be its count.
    assert!(found.get() * 100 > refused.get() * 99, "{found:?} of {refused:?}");
}
