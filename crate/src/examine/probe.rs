//! Experiments that read what a program did from nothing but its answers.
//!
//! Most flip one tooth and see whether the answer moves. Only one of teeth 7, 0 and 1 can end on
//! top, so the one that matters tells which way the gear went. Teeth 3, 4 and 5 should not matter.

use super::desk::Desk;
use super::findings::Observation;
use super::search::{Designs, TOP_CANDIDATES};
use super::smaller::single_rotations;
use super::trial::{Fault, Trial, ignores_input};
use crate::format::Format;
use crate::gear::{Direction, Gear, LEFT, RIGHT, TEETH, TOP};
use crate::input::Input;
use crate::rules::{Case, Rotation, Row};

/// Reading a gear's turn takes three runs, so it is done for a few short rows only.
const MOST_GEARS: usize = 6;
const MOST_CASES: usize = 3;

pub async fn probe(desk: &Desk, smallest: &Trial) {
    if smallest.fault != Some(Fault::Wrong) {
        return;
    }
    let lab = Lab { desk, format: smallest.input.format };
    let [case] = &smallest.input.cases[..] else { return lab.carried_state(smallest).await };
    let designs = Designs::new(lab.format, desk.settings.seed);

    let scores_right = lab.scoring(&designs.frozen).await;
    if ignores_input(&desk.trials()) {
        return;
    }
    // Motion is read from the top tooth, so that must be the one that the program scores.
    if lab.scores_top_tooth().await {
        if case.rotations.len() == 1 {
            lab.motion(case, scores_right).await;
        }
        lab.idle_teeth().await;
        let wrong = lab.wrong_among(&designs.patterns).await;
        for case in wrong.iter().rev().step_by(wrong.len() / MOST_CASES + 1).take(MOST_CASES - 1) {
            lab.motion(case, scores_right).await;
        }
        if !scores_right || lab.spins(&designs.spins).await {
            lab.sequence(case).await;
        }
    }
    lab.wrong_among(&designs.sequences).await; // More answers for a likely cause to agree with.
}

struct Lab<'a> {
    desk: &'a Desk,
    format: Format,
}

impl Lab<'_> {
    fn observe(&self, observation: Observation, case: &Case) {
        self.desk.observe(observation, Input::new(self.format, vec![case.clone()]));
    }

    fn is_wrong(&self, case: &Case, answer: Option<i64>) -> bool {
        answer != Some(self.format.answer(case).into())
    }

    async fn wrong_among(&self, cases: &[Case]) -> Vec<Case> {
        let answers = self.desk.answers(self.format, cases).await;
        cases
            .iter()
            .zip(answers)
            .filter(|(case, answer)| self.is_wrong(case, *answer))
            .map(|(case, _)| case.clone())
            .collect()
    }

    /// Tries the last case alone. Shrinking has left the wrong one last.
    async fn carried_state(&self, trial: &Trial) {
        let Input { cases, .. } = &trial.input;
        let last = &cases[cases.len() - 1..];
        let answer = trial.answers.as_ref().and_then(|answers| answers.last().copied());
        if self.is_wrong(&last[0], answer) && self.wrong_among(last).await.is_empty() {
            self.desk.observe(Observation::CarriesState, trial.input.clone());
        }
    }

    /// Tries each rotation of a case alone.
    async fn sequence(&self, case: &Case) {
        if (2..=10).contains(&case.rotations.len())
            && self.wrong_among(&single_rotations(case)).await.is_empty()
        {
            self.observe(Observation::OnlyInSequence, case);
        }
    }

    /// Finds the tooth that scores on a gear far from two rotations. If that gear wrongly turned,
    /// tooth 2 or 6 would seem to, so those are left out.
    async fn scores_top_tooth(&self) -> bool {
        let blank = Direction::BOTH.map(|direction| Case {
            gears: vec![Gear(0); 4],
            rotations: vec![Rotation::new(0, direction); 2],
        });
        let with_south = |tooth| blank.iter().map(move |case| flipped(case, 3, tooth));
        let teeth_per_try = self.desk.cases_per_input(self.format).min(TEETH);
        for teeth in [0, 1, 7, 3, 4, 5].chunks(teeth_per_try) {
            let cases: Vec<_> =
                blank.iter().cloned().chain(teeth.iter().copied().flat_map(with_south)).collect();
            let answers = self.desk.answers(self.format, &cases).await;
            let matters = |pair: &[Option<i64>]| {
                pair.iter()
                    .zip(&answers)
                    .all(|(flipped, blank)| flipped.is_some() && flipped != blank)
            };
            if let Some(index) = answers.chunks(2).skip(1).position(matters) {
                if teeth[index] != TOP {
                    self.observe(
                        Observation::ScoringTooth { tooth: teeth[index] },
                        &cases[2 + 2 * index],
                    );
                }
                return teeth[index] == TOP;
            }
        }
        true
    }

    /// Finds which way each gear went in a case of one rotation.
    async fn motion(&self, case: &Case, scores_right: bool) {
        if case.gears.len() > MOST_GEARS {
            return;
        }
        let flips = (0..case.gears.len())
            .flat_map(|gear| TOP_CANDIDATES.map(|(tooth, _)| flipped(case, gear, tooth)));
        let cases: Vec<_> = [case.clone()].into_iter().chain(flips).collect();
        let answers: Option<Vec<_>> =
            self.desk.answers(self.format, &cases).await.into_iter().collect();
        let Some([base, answers @ ..]) = answers.as_deref() else { return };

        let turns = Row::new(&case.gears).turns(case.rotations[0]);
        for (gear, (answers, should)) in answers.chunks(TOP_CANDIDATES.len()).zip(turns).enumerate()
        {
            let mattered: Vec<_> =
                TOP_CANDIDATES.iter().zip(answers).filter(|(_, answer)| *answer != base).collect();
            // A tooth can also matter by being compared. On top, it moves the answer by its worth.
            let on_top = |&&(&(tooth, _), answer): &&(&(usize, _), &i64)| {
                let sign = if case.gears[gear].is_south(tooth) { -1 } else { 1 };
                mattered.len() == 1
                    || answer.checked_sub(*base) == Some(sign * i64::from(self.format.worth(gear)))
            };
            let sign = Direction::sign_of;
            match mattered.iter().filter(on_top).collect::<Vec<_>>()[..] {
                [&(&(_, did), _)] if did != should => {
                    self.observe(
                        Observation::WrongTurn {
                            gear: gear + 1,
                            should: sign(should),
                            did: sign(did),
                        },
                        case,
                    );
                }
                [] if mattered.is_empty() && scores_right => {
                    self.observe(Observation::LostTop { gear: gear + 1 }, case);
                }
                _ => {}
            }
        }
    }

    /// Flips teeth that are neither compared nor scored, in a row that should turn as one.
    async fn idle_teeth(&self) {
        let mut flips = Vec::new();
        for direction in Direction::BOTH {
            flips.extend(
                [(1, 3), (1, 4), (1, 5), (2, 3)]
                    .map(|(gear, tooth)| (Rotation::new(1, direction), gear, tooth)),
            );
            flips.push((Rotation::new(2, direction), 1, 5));
        }
        flips.extend(
            [(0, LEFT), (3, RIGHT)]
                .map(|(gear, tooth)| (Rotation::new(gear, Direction::Clockwise), gear, tooth)),
        );
        let pair = |&(rotation, gear, tooth): &(Rotation, usize, usize)| {
            let case = Case { gears: vec![Gear(0b1010_0000); 4], rotations: vec![rotation] };
            [flipped(&case, gear, tooth), case]
        };
        let cases: Vec<_> = flips.iter().flat_map(pair).collect();
        let answers = self.desk.answers(self.format, &cases).await;

        let mut seen = Vec::new();
        for ((&(rotation, gear, tooth), pair), answers) in
            flips.iter().zip(cases.chunks(2)).zip(answers.chunks(2))
        {
            if answers.iter().all(Option::is_some) && answers[0] != answers[1] {
                let turned = Gear(0).flipped(tooth).turned(rotation.direction_of(gear));
                let comes_to_face = turned.is_south(RIGHT) || turned.is_south(LEFT);
                let wrong = &pair[usize::from(!self.is_wrong(&pair[0], answers[0]))];
                seen.push((comes_to_face, gear + 1, tooth, wrong));
            }
        }
        // A tooth that matters whichever way it turns says more than one that comes to face.
        match seen.into_iter().min_by_key(|&(comes_to_face, ..)| comes_to_face) {
            Some((true, gear, tooth, case)) => {
                self.observe(Observation::LateTeeth { gear, tooth }, case);
            }
            Some((false, gear, tooth, case)) => {
                self.observe(Observation::IdleTooth { gear, tooth }, case);
            }
            None => {}
        }
    }

    /// Says whether the score is right where the way that gears move cannot matter.
    async fn scoring(&self, frozen: &[Case]) -> bool {
        for case in self.wrong_among(frozen).await {
            // A turn that loses a tooth changes even frozen gears, so also try turning none of them.
            let Some(blank) = case.gears.iter().position(|gear| gear.0 == 0) else { continue };
            let gears = case.gears.iter().map(|gear| Gear(0).with(TOP, gear.0 != 0)).collect();
            let still = Case { gears, rotations: vec![Rotation::new(blank, Direction::Clockwise)] };
            if let [Some(printed), other] =
                self.desk.answers(self.format, &[case.clone(), still]).await[..]
                && other == Some(printed)
            {
                self.observe(
                    Observation::Scoring {
                        expected: self.format.answer(&case),
                        printed: printed.to_string(),
                    },
                    &case,
                );
                return false;
            }
        }
        true
    }

    /// Says whether a gear that turns right once also does when turned many times.
    async fn spins(&self, spins: &[Case]) -> bool {
        let wrong = self.wrong_among(spins).await;
        let Some(case) = wrong.first().filter(|case| case.rotations.len() > 1) else { return true };
        // If spinning a blank gear goes wrong too, the fault is not in how teeth move.
        let control =
            Case { gears: vec![Gear(0), Gear(0), Gear(0), Gear(0b1000_0000)], ..case.clone() };
        if !self.wrong_among(&[control]).await.is_empty() {
            return true;
        }
        self.observe(
            Observation::Spin {
                direction: case.rotations[0].direction as i8,
                times: case.rotations.len(),
            },
            case,
        );
        false
    }
}

fn flipped(case: &Case, gear: usize, tooth: usize) -> Case {
    let mut case = case.clone();
    case.gears[gear] = case.gears[gear].flipped(tooth);
    case
}
