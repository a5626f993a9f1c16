//! Does the program read the gears and score them rightly, where turning cannot matter?

use gearsim_core::{Case, Direction, Gear, Rotation, TOP};

use super::lab::Lab;
use crate::designs::{BLANK, CAPPED};
use crate::findings::Observation;
use crate::runs::Stop;

/// Which gears have S on top in the still cases: none, each alone, and several.
const TOPS: [&str; 8] = ["0000", "1000", "0100", "0010", "0001", "1010", "0111", "1111"];
/// For a format that allows more gears.
const TOPS_OF_LONGER_ROW: &str = "011011";

/// What is known of a program's reading and scoring.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Basics {
    Work,
    /// It sees what is on top of the gears, and makes the wrong score of that.
    Misscored,
    /// Its answer does not follow the teeth that are on top.
    Misread,
    Unknown,
}

impl<'log> Lab<'_, 'log> {
    pub fn basics(&mut self) -> Result<Basics, Stop<'log>> {
        let longer_row = Some(TOPS_OF_LONGER_ROW).filter(|_| self.designs.format.counts_gears());
        let all_tops: Vec<_> = TOPS.into_iter().chain(longer_row).collect();
        let cases: Vec<_> = all_tops.iter().map(|tops| still_cases(tops).remove(0)).collect();
        let Some(answers) = self.all_answers(&cases)? else { return Ok(Basics::Unknown) };
        if answers.iter().all(|&answer| answer == answers[0]) && self.ignores_input()? {
            return Ok(Basics::Misread);
        }

        // A program that sees the tops gives each gear some worth. One may go unscored.
        let gears_that_count =
            answers[1..=4].iter().filter(|&&answer| answer != answers[0]).count();
        for ((tops, case), answer) in all_tops.iter().zip(&cases).zip(answers) {
            let right = self.right_answer(case);
            if answer == right {
                continue;
            }
            let Some(others) = self.all_answers(&still_cases(tops))? else {
                return Ok(Basics::Unknown);
            };
            if others.contains(&right) {
                continue; // It depends on the rotation or on other teeth, so not on the score alone.
            }
            if gears_that_count >= 3 && others.iter().all(|&other| other == answer) {
                let expected = self.designs.format.answer(case);
                self.observe(Observation::Scoring { expected, printed: answer.to_string() }, case);
                return Ok(Basics::Misscored);
            }
            self.observe(Observation::Misreads, case);
            return Ok(Basics::Misread);
        }
        self.scoring_teeth()
    }

    /// Whether its answer stays the same while the gears, the rotations and their number all vary.
    fn ignores_input(&mut self) -> Result<bool, Stop<'log>> {
        let Some(answers) = self.all_answers(&self.designs.sequences)? else { return Ok(false) };
        let is_same = self.trials().iter().all(|trial| {
            trial.answers.as_ref().is_some_and(|all| all.iter().all(|&answer| answer == answers[0]))
        });
        if let Some(case) = self.wrong_among(&self.designs.sequences)?.first().filter(|_| is_same) {
            self.observe(Observation::IgnoresInput, case);
        }
        Ok(is_same)
    }

    /// Finds the tooth by which each gear is scored, while a gear at the far end is turned.
    fn scoring_teeth(&mut self) -> Result<Basics, Stop<'log>> {
        for (gear, far_end) in [(3, 0), (0, 3), (2, 0), (1, 3)] {
            let blank = |direction, times| Case {
                gears: vec![BLANK; 4],
                rotations: vec![Rotation::new(far_end, direction); times],
            };
            let (once, twice) =
                (blank(Direction::Clockwise, 1), blank(Direction::Anticlockwise, 2));
            match (self.tooth_on_top(&once, gear)?, self.tooth_on_top(&twice, gear)?) {
                (Some(TOP), Some(TOP)) => {
                    let mut all_but_top_and_contacts = once;
                    all_but_top_and_contacts.gears[gear] = Gear(0b0101_1101);
                    if !self.wrong_among(&[all_but_top_and_contacts.clone()])?.is_empty() {
                        self.observe(Observation::Misreads, &all_but_top_and_contacts);
                        return Ok(Basics::Misread);
                    }
                }
                // It is scored by its top, but has turned with each rotation when it should not.
                (Some(7 | 1), Some(6 | 2)) => {}
                (Some(tooth), Some(same)) if tooth == same => {
                    // A gear that turns wrongly and loses teeth can seem to stay, but not both ways.
                    if self.tooth_on_top(&blank(Direction::Clockwise, 2), gear)? != Some(tooth) {
                        return Ok(Basics::Unknown);
                    }
                    let observation = Observation::ScoringTooth { tooth };
                    self.observe(observation, &once.flipped(gear, tooth));
                    return Ok(Basics::Misread);
                }
                _ => return Ok(Basics::Unknown),
            }
        }
        Ok(Basics::Work)
    }
}

/// Cases with these poles on top, which no turn can change. The first is the least disturbed by
/// wrong turning: the gear that it turns is blank, if any is, and no contact differs.
fn still_cases(tops: &str) -> Vec<Case> {
    let row = |south| tops.chars().map(|top| if top == '1' { south } else { BLANK }).collect();
    let case = |south, chosen, direction| Case {
        gears: row(south),
        rotations: vec![Rotation::new(chosen, direction)],
    };
    let quiet_gear = tops.find('0').unwrap_or(0);
    let mut cases = vec![
        case(CAPPED, quiet_gear, Direction::Anticlockwise),
        case(Gear::all(true), quiet_gear, Direction::Clockwise),
    ];
    cases.extend((0..tops.len()).map(|chosen| case(CAPPED, chosen, Direction::Clockwise)));
    cases
}
