//! Random inputs for the property tests. The seed is fixed, so every run tries the same ones.

use gearsim_core::{Case, Direction, Format, Gear, Input, Rotation};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// `PROPTEST_CASES` and `PROPTEST_RNG_SEED` turn a test into a longer search.
pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(14891);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub fn case(gears: usize, most_rotations: usize) -> impl Strategy<Value = Case> {
    let rotation =
        (0..gears, select(&Direction::BOTH)).prop_map(|(gear, way)| Rotation::new(gear, way));
    (vec(any::<u8>().prop_map(Gear), gears), vec(rotation, 0..=most_rotations))
        .prop_map(|(gears, rotations)| Case { gears, rotations })
}

/// An input without stated answers.
pub fn input() -> impl Strategy<Value = Input> {
    select(&Format::ALL).prop_flat_map(|format| {
        let gears = if format.counts_gears() { 1..=13_usize } else { 4..=4 };
        vec(gears.prop_flat_map(|gears| case(gears, 12)), 1..=4)
            .prop_map(move |cases| Input::new(format, cases))
    })
}

pub fn input_with_answers() -> impl Strategy<Value = Input> {
    (input(), vec(prop::option::of(0..16_u32), 4)).prop_map(|(input, mut stated)| {
        stated.truncate(input.cases.len());
        Input { stated, ..input }
    })
}

/// An input that a judge could give.
pub fn exact_input() -> impl Strategy<Value = Input> {
    input().prop_map(|Input { format, mut cases, .. }| {
        cases.truncate(if format == Format::Swea4013 { 2 } else { 1 });
        Input::new(format, cases)
    })
}
