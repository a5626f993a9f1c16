//! The inputs that watching may ask for, worked out ahead for a runner that is asked only once.

use gearsim_core::{Case, Direction, Format, Input, LEFT, RIGHT, Rotation, TOP};

use super::clues::middle_contact;
use super::distinctive::{single_turns, surveys};

/// The teeth that are compared, that can be mistaken for those or end on top, and the rest.
const TEETH_BY_NEED: [usize; 8] = [RIGHT, LEFT, 1, 7, TOP, 3, 5, 4];

/// The second survey is only for a program that crashes on the first.
pub fn survey_inputs(format: Format) -> Vec<Input> {
    let ([lively, gentle], [one_way, other_way]) = (surveys(format), single_turns(format));
    vec![lively, one_way, other_way, gentle]
}

/// Rotations that reach the middle contact from each side, and the same with its teeth flipped.
pub fn contrast_inputs(format: Format) -> Vec<Input> {
    let mut cases = Vec::new();
    let [survey, _] = surveys(format);
    for direction in Direction::BOTH {
        for is_right in [false, true] {
            let (case, teeth) = middle_contact(&survey.cases[0].gears, direction, is_right);
            cases.push(case.clone());
            cases.extend(teeth.map(|(gear, tooth)| case.flipped(gear, tooth)));
        }
    }
    cases.into_iter().map(|case| Input::new(format, vec![case])).collect()
}

/// One rotation is run the other way, and with each tooth flipped. Several are each run alone.
pub fn companions(input: &Input) -> Vec<Input> {
    let cases: Vec<_> = match &input.cases[..] {
        [case @ Case { rotations, gears }] if rotations.len() == 1 => {
            let back = Rotation::new(rotations[0].gear(), rotations[0].direction.reversed());
            let flips = |tooth| (0..gears.len()).map(move |gear| case.flipped(gear, tooth));
            let reversed = Case { gears: gears.clone(), rotations: vec![back] };
            [reversed].into_iter().chain(TEETH_BY_NEED.into_iter().flat_map(flips)).collect()
        }
        cases => cases.iter().flat_map(Case::each_rotation_alone).collect(),
    };
    cases.into_iter().map(|case| Input::new(input.format, vec![case])).collect()
}
