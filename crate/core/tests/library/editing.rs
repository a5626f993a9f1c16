//! Hands-on edits change the cases as asked, and leave the rest of the text as it was.

use gearsim_core::{Direction, Position, Rotation, read};
use proptest::prelude::*;

use crate::strategies::{input_with_answers, seeded};

#[test]
fn a_rotation_is_written_like_its_neighbours() {
    for (before, after) in [
        ("// 1\n// 10000000\n// 1\n// 1 1 cw\n", "// 1\n// 10000000\n// 2\n// 1 1 cw\n// 1 -1\n"),
        (r"'1\n10000000\n1\n1 1'", r"'1\n10000000\n2\n1 1\n1 -1'"),
        (
            "n = 1\ng = ['10000000']\nk = 1\nm = [(1, 1)]",
            "n = 1\ng = ['10000000']\nk = 2\nm = [(1, 1), (1, -1)]",
        ),
        ("/* 1\n10000000\n1\n1 1 */", "/* 1\n10000000\n2\n1 1\n1 -1 */"),
        ("1<br>10000000<br>1<br>1 1", "1<br>10000000<br>2<br>1 1<br>1 -1"),
        ("1 10000000 2 1 1 1 1", "1 10000000 3 1 1 1 -1 1 1"),
    ] {
        for line_break in ["\n", "\r\n"] {
            let reading = read(before.replace('\n', line_break), None).unwrap();
            let rotation = Rotation::new(0, Direction::Anticlockwise);
            assert_eq!(
                reading.layout.with_rotation(
                    &reading.input,
                    Position { case: 0, step: 1 },
                    rotation
                ),
                after.replace('\n', line_break)
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn edits_change_only_what_they_name(
        input in input_with_answers(),
        line_break in prop::sample::select(&["\n", "\n// ", " # 메모\n\n", "\\n"]),
        [case, gear, tooth, step]: [usize; 4],
    ) {
        let reading = read(input.text().replace('\n', line_break), Some(input.format)).unwrap();
        let mut expected = reading.input.cases.clone();
        let case = case % expected.len();
        let (gear, step) = (gear % expected[case].gears.len(), step % (expected[case].rotations.len() + 1));

        let flipped = read(reading.layout.with_flip(&reading.input, case, gear, tooth % 8), Some(input.format)).unwrap();
        let rotation = Rotation::new(gear, Direction::Clockwise);
        let turned = flipped.layout.with_rotation(&flipped.input, Position { case, step }, rotation);

        expected[case].gears[gear] = expected[case].gears[gear].flipped(tooth % 8);
        expected[case].rotations.insert(step, rotation);
        prop_assert_eq!(read(turned, Some(input.format)).unwrap().input.cases, expected);
    }
}
