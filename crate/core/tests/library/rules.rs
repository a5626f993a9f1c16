//! The rules, against a naive model that shares no code with them.

use gearsim_core::{Case, Format, Input, Position, Recipe, Simulation, generate, read};
use proptest::prelude::*;

use crate::strategies::{case, seeded};

/// The gears as strings at every step, and which way each turned to get there.
fn naive(case: &Case) -> Vec<(Vec<String>, Vec<i8>)> {
    fn spread(gears: &[String], turns: &mut [i8], gear: usize, direction: i8) {
        turns[gear] = direction;
        if gear > 0 && turns[gear - 1] == 0 && gears[gear - 1][2..3] != gears[gear][6..7] {
            spread(gears, turns, gear - 1, -direction);
        }
        if gear + 1 < gears.len()
            && turns[gear + 1] == 0
            && gears[gear][2..3] != gears[gear + 1][6..7]
        {
            spread(gears, turns, gear + 1, -direction);
        }
    }
    let mut gears: Vec<String> = case.gears.iter().map(|gear| format!("{:08b}", gear.0)).collect();
    let mut steps = vec![(gears.clone(), Vec::new())];
    for rotation in &case.rotations {
        let mut turns = vec![0; gears.len()];
        spread(&gears, &mut turns, rotation.gear(), rotation.direction as i8);
        for (teeth, turn) in gears.iter_mut().zip(&turns) {
            let cut = (8 - turn) as usize % 8;
            *teeth = format!("{}{}", &teeth[cut..], &teeth[..cut]);
        }
        steps.push((gears.clone(), turns));
    }
    steps
}

/// Compares snapshots with the model, visiting steps in the order given.
fn check(format: Format, case: Case, visits: &[usize]) {
    let model = naive(&case);
    let mut simulation = Simulation::new(Input::new(format, vec![case]));
    for step in visits.iter().map(|visit| visit % model.len()).chain([model.len() - 1]) {
        let snapshot = simulation.snapshot(Position { case: 0, step });
        let (gears, turns) = &model[step];
        let worth = |index: usize| if format == Format::Boj15662 { 1 } else { [1, 2, 4, 8][index] };
        let score: u32 =
            (0..gears.len()).filter(|&index| gears[index].starts_with('1')).map(worth).sum();
        assert_eq!((&snapshot.gears, snapshot.score), (gears, score));
        let contacts: Vec<_> =
            gears.windows(2).map(|pair| pair[0][2..3] != pair[1][6..7]).collect();
        assert_eq!(snapshot.contacts, contacts);
        assert_eq!(&snapshot.last.map(|last| last.turns).unwrap_or_default(), turns);
        if snapshot.done {
            assert_eq!(simulation.answers(), [score]);
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn four_gears_match_the_model_in_any_order_of_steps(case in case(4, 700), visits: Vec<usize>) {
        check(Format::Boj14891, case, &visits);
    }

    #[test]
    fn any_row_matches_the_model(case in (1..40_usize).prop_flat_map(|gears| case(gears, 40)), visits: Vec<usize>) {
        check(Format::Boj15662, case, &visits);
    }

    #[test]
    fn long_chains_match_the_model(seed: u64, gears in 1..300_usize, flips: [(usize, usize); 2]) {
        let format = Some(Format::Boj15662);
        let recipe = Recipe { seed, format, gears: Some(gears), coupled: true, ..Recipe::default() };
        let mut case = read(generate(recipe).unwrap(), None).unwrap().input.cases.remove(0);
        for (gear, tooth) in flips {
            case.gears[gear % gears] = case.gears[gear % gears].flipped(tooth % 8);
        }
        check(Format::Boj15662, case, &[1, 2, 3]);
    }

    #[test]
    fn working_in_slices_gives_the_same_answers(input in crate::strategies::input(), slice in 1..40_usize) {
        let mut simulation = Simulation::new(input.clone());
        let mut done = 0.0;
        while done < 1.0 {
            let next = simulation.work(slice);
            prop_assert!(next > done);
            done = next;
        }
        prop_assert_eq!(simulation.answers(), input.answers());
    }
}
