//! Each fast path gives what its plain twin gives.

use gearsim_core::{Case, Format, Gear, Input, Reader, Reading, read, rules};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::strategies::{case, exact_input, seeded};

/// All that can be asked of a reading.
fn everything(reading: &Reading) -> (Input, Vec<usize>, usize, String) {
    let Reading { input, layout, .. } = reading;
    let last_case = input.cases.len() - 1;
    let flipped = layout.with_flip(input, last_case, input.cases[last_case].gears.len() - 1, 3);
    (
        input.clone(),
        layout.rotation_offsets(input).collect(),
        layout.ignored().count(),
        flipped.trim_end().into(),
    )
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn the_exact_reader_takes_what_we_write(input in exact_input(), ending in select(&["\n", "\r\n", " \n"])) {
        let reading = read(input.text().replace('\n', ending), None).unwrap();
        prop_assert!(reading.is_exact());
        prop_assert_eq!(reading.input, input);
    }

    /// A blank line at the end is a surprise to the exact reader, and nothing to the tolerant one.
    #[test]
    fn whatever_the_exact_reader_takes_the_tolerant_one_reads_alike(
        input in exact_input(),
        slips in prop::collection::vec((any::<Index>(), 0..2_usize, "[-0-4 \r\n]?"), 0..3),
    ) {
        let mut text = input.text();
        for (at, removed, typed) in slips {
            let at = at.index(text.len());
            text.replace_range(at..at + removed, &typed);
        }
        if let Some(exact) = read(&text, None).ok().filter(Reading::is_exact) {
            let tolerant = read(format!("{text}\n"), None).unwrap();
            prop_assert!(!tolerant.is_exact());
            prop_assert_eq!(everything(&exact), everything(&tolerant));
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_packed_engine_follows_the_rules(
        mut case in (1..70_usize).prop_flat_map(|gears| case(gears, 30)),
        has_long_chains: bool,
    ) {
        if has_long_chains {
            // Neighbours like this start with different facing teeth.
            let is_coupled = |gear: &&mut Gear| !gear.0.is_multiple_of(16);
            case.gears.iter_mut().filter(is_coupled).for_each(|gear| *gear = Gear(0b0111_0000));
        }
        let Case { gears, rotations } = &case;
        let mut plain = gears.clone();
        for (step, &rotation) in (1..).zip(rotations) {
            rules::apply(&mut plain, rotation);
            prop_assert_eq!(&case.gears_at(step), &plain);
        }
    }
}

#[test]
fn reading_in_slices_gives_the_same_reading() {
    let text = format!(
        "// 2\r\n// 10000000\r\n// 00000001\r\n// 9000\r\n{}",
        "// 2 −1 반시계\r\n".repeat(9000)
    );
    let mut reader = Reader::new(&text, None).unwrap();
    let shares: Vec<_> =
        std::iter::repeat_with(|| reader.work()).take_while(|&share| share < 1.0).collect();
    assert!(shares.len() > 3 && shares.is_sorted());
    let input = reader.finish().unwrap().input;
    assert_eq!((input.format, input.cases[0].rotations.len()), (Format::Boj15662, 9000));
}
