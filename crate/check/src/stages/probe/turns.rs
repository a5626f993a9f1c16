//! What does one rotation do, and which teeth does it look at?
//!
//! Flip one tooth, and see whether the answer moves. Only one of teeth 7, 0 and 1 can end on top,
//! so the one that matters tells which way the gear went. Teeth 3, 4 and 5 should not matter.

use gearsim_core::{Case, Direction, Gear, LEFT, RIGHT, Rotation, TEETH, rules};

use super::lab::Lab;
use crate::designs::{BLANK, TOP_CANDIDATES};
use crate::findings::Observation;
use crate::runs::Stop;

/// Reading a gear's turn takes three runs, so it is done for short rows only.
const MOST_GEARS: usize = 6;

impl<'log> Lab<'_, 'log> {
    /// Reads the turns in the counterexample, and in two other rotations that it gets wrong.
    pub fn read_turns(&mut self, counterexample: &Case) -> Result<(), Stop<'log>> {
        let wrong = self.wrong_among(&self.designs.patterns)?;
        for case in [Some(counterexample), wrong.last(), wrong.get(wrong.len() / 2)] {
            if let Some(case) = case
                && case.rotations.len() == 1
                && case.gears.len() <= MOST_GEARS
            {
                self.turns_in(case)?;
            }
        }
        Ok(())
    }

    fn turns_in(&mut self, case: &Case) -> Result<(), Stop<'log>> {
        let right_turns = rules::turns(&case.gears, case.rotations[0]);
        for (gear, should) in right_turns.into_iter().enumerate() {
            let flips = TOP_CANDIDATES.map(|(tooth, _)| case.flipped(gear, tooth));
            let answers = self.all_answers(&[vec![case.clone()], flips.into()].concat())?;
            let Some([before, after_flips @ ..]) = answers.as_deref() else { continue };

            // A tooth can also matter by being compared. On top, it moves the answer by its worth.
            let worth = i64::from(self.designs.format.worth(gear));
            let is_on_top = |&((tooth, _), after): &((usize, _), &i64)| {
                let change = if case.gears[gear].is_south(tooth) { -worth } else { worth };
                after.checked_sub(*before) == Some(change)
            };
            let on_top: Vec<_> =
                TOP_CANDIDATES.into_iter().zip(after_flips).filter(is_on_top).collect();

            if let [((_, did), _)] = on_top[..]
                && did != should
                && self.turns_whole(case.gears.len(), gear)?
            {
                let (should, did) = (Direction::sign_of(should), Direction::sign_of(did));
                self.observe(Observation::WrongTurn { gear: gear + 1, should, did }, case);
            } else if after_flips.iter().all(|after| after == before) {
                self.observe(Observation::LostTop { gear: gear + 1 }, case);
            }
        }
        Ok(())
    }

    /// Whether a gear's teeth move together, so that its top tooth tells how it turned. If they do,
    /// two turns add up. A shift that forgets the last tooth looks like no turn, but does not add up.
    fn turns_whole(&mut self, gears: usize, gear: usize) -> Result<bool, Stop<'log>> {
        let mut top_after = |directions: &[Direction]| {
            let rotations = directions.iter().map(|&way| Rotation::new(gear, way)).collect();
            self.tooth_on_top(&Case { gears: vec![BLANK; gears], rotations }, gear)
        };
        for first in Direction::BOTH {
            for second in Direction::BOTH {
                let apart = top_after(&[first])?.zip(top_after(&[second])?);
                let sum = apart.map(|(one, other)| (one + other) % TEETH);
                if sum.is_none() || top_after(&[first, second])? != sum {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// Flips teeth that are neither compared nor scored, in a row that should turn as one.
    pub fn idle_teeth(&mut self) -> Result<(), Stop<'log>> {
        let flips = idle_flips();
        let cases: Vec<_> = flips.iter().flat_map(IdleFlip::cases).collect();
        let answers = self.answers(&cases)?;
        let mattered = (flips.iter().zip(answers.chunks(2)))
            .filter(|(_, pair)| pair.iter().all(Option::is_some) && pair[0] != pair[1]);
        // A tooth that matters whichever way it turns says more than one that comes to face.
        let Some((flip, _)) = mattered.min_by_key(|(flip, _)| flip.comes_to_face()) else {
            return Ok(());
        };
        let (gear, tooth) = (flip.gear + 1, flip.tooth);
        let observation = if flip.comes_to_face() {
            Observation::LateTeeth { gear, tooth }
        } else {
            Observation::IdleTooth { gear, tooth }
        };
        // Both have the same right answer, so at least one is wrong.
        if let Some(case) = self.wrong_among(&flip.cases())?.first() {
            self.observe(observation, case);
        }
        Ok(())
    }
}

/// A tooth that should make no difference to a rotation.
struct IdleFlip {
    rotation: Rotation,
    gear: usize,
    tooth: usize,
}

impl IdleFlip {
    /// With the tooth flipped, and without.
    fn cases(&self) -> [Case; 2] {
        let case = Case { gears: vec![Gear(0b1010_0000); 4], rotations: vec![self.rotation] };
        [case.flipped(self.gear, self.tooth), case]
    }

    fn comes_to_face(&self) -> bool {
        let turned = BLANK.flipped(self.tooth).turned(self.rotation.direction_of(self.gear));
        turned.is_south(RIGHT) || turned.is_south(LEFT)
    }
}

fn idle_flips() -> Vec<IdleFlip> {
    let flip = |chosen, direction, gear, tooth| IdleFlip {
        rotation: Rotation::new(chosen, direction),
        gear,
        tooth,
    };
    let mut flips = Vec::new();
    for direction in Direction::BOTH {
        let bottom_teeth = [(1, 1, 3), (1, 1, 4), (1, 1, 5), (1, 2, 3), (2, 1, 5)];
        flips
            .extend(bottom_teeth.map(|(chosen, gear, tooth)| flip(chosen, direction, gear, tooth)));
    }
    let outer_teeth = [(0, LEFT), (3, RIGHT)];
    flips.extend(outer_teeth.map(|(gear, tooth)| flip(gear, Direction::Clockwise, gear, tooth)));
    flips
}
