//! Generated input is valid, repeatable and within the limits.

use gearsim_core::{Format, Quantity, Recipe, Slip, generate, read};

#[test]
fn a_seed_gives_the_same_input_for_ever() {
    let text = generate(Recipe { seed: 7, rotations: Some(2), ..Recipe::default() });
    assert_eq!(text.unwrap(), "10010001\n00011000\n10100011\n11010010\n2\n3 1\n1 -1\n");
}

#[test]
fn default_sizes_are_exact_and_within_the_judges_bounds() {
    for (seed, format) in (0..60).zip(Format::ALL.into_iter().cycle()) {
        let reading = read(
            generate(Recipe { seed, format: Some(format), ..Recipe::default() }).unwrap(),
            None,
        )
        .unwrap();
        assert!(reading.is_exact() && reading.input.format == format);
        assert!(
            reading
                .input
                .cases
                .iter()
                .all(|case| format.bounds().rotations.contains(&case.rotations.len()))
        );
    }
}

#[test]
fn impossible_sizes_are_refused() {
    let refusal = |recipe| generate(recipe).unwrap_err();
    assert_eq!(
        refusal(Recipe { gears: Some(10_001), ..Recipe::default() }),
        Slip::over(Quantity::Gears)
    );
    assert_eq!(
        refusal(Recipe { rotations: Some(usize::MAX), cases: Some(2), ..Recipe::default() }),
        Slip::over(Quantity::Rotations)
    );
    let five = Recipe { gears: Some(5), format: Some(Format::Swea4013), ..Recipe::default() };
    assert!(matches!(refusal(five), Slip::BadArgument { argument: "gears", .. }));
}
