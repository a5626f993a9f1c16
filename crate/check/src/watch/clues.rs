//! What a recording shows of where a program first goes wrong. Each sentence says only what
//! happened in a run, and where there is nothing to say there is none.

use gearsim_core::{Case, rules};
use serde::Serialize;

use super::followed::{Followed, FollowedCase, Round};
use super::recordings::{Recordings, Wanted};
use super::survey::Structure;
use super::tooth::stray_tooth;
use crate::replay::{nth_rotation, spelt};
use crate::sentence::{Sentence, sentence};
use crate::source::Source;

/// Something that a recording shows of the first fault.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Clue {
    /// The step of the trace at which it happens.
    pub step: usize,
    /// The lines that it is about, surest first. There may be none.
    pub lines: Vec<usize>,
    /// What happened.
    pub sentence: Sentence,
}

/// A followed run, with the means to make more.
pub struct Inquiry<'a> {
    pub recordings: &'a Recordings,
    pub structure: &'a Structure<'a>,
    pub run: &'a Followed<'a>,
    pub source: &'a Source,
}

impl Inquiry<'_> {
    pub fn first_fault(&self) -> Result<Vec<Clue>, Wanted> {
        let trial = self.run.trial;
        for (index, (case, followed)) in trial.input().cases.iter().zip(&self.run.cases).enumerate()
        {
            if let Some(misread) = self.misread(case, followed) {
                return Ok(vec![misread]);
            }
            let mut gears = case.gears.clone();
            let finished = followed.rounds.iter().take_while(|round| round.is_finished);
            for (number, (round, &rotation)) in (1..).zip(finished.zip(&case.rotations)) {
                let alone = Case { gears: gears.clone(), rotations: vec![rotation] };
                rules::apply(&mut gears, rotation);
                let right = spelt(&gears);
                if let Some(gear) = first_wrong_gear(round, &right, rotation.gear()) {
                    let wrong = self.wrong_gear(round, number, gear, &right[gear]);
                    return Ok([wrong]
                        .into_iter()
                        .chain(stray_tooth(self, &alone, round, gear)?)
                        .collect());
                }
            }
            let is_whole =
                followed.rounds.get(case.rotations.len() - 1).is_some_and(|it| it.is_finished);
            if !is_whole {
                break;
            }
            if trial.flaw.is_none() && trial.wrong_cases().contains(&index) {
                let sentence = sentence!(
                    "After the last rotation, the eight teeth of every gear are as they should be.",
                    "마지막 회전을 마칠 때까지 톱니바퀴마다 톱니 8개가 모두 맞습니다."
                );
                return Ok(vec![Clue {
                    step: followed.scoring.start - 1,
                    lines: Vec::new(),
                    sentence,
                }]);
            }
        }
        Ok(Vec::new())
    }

    fn misread(&self, case: &Case, followed: &FollowedCase) -> Option<Clue> {
        let (trace, given) = (self.run.trace, spelt(&case.gears));
        let gear = (0..given.len()).find(|&gear| followed.gears[gear] != given[gear])?;
        let (number, held, given) = (gear + 1, &followed.gears[gear], &given[gear]);
        let place = self.structure.home.moving_place(gear);
        let sentence = sentence!(
            "As the rotations begin, gear {number} is stored as `{held}`. It was given as `{given}`.",
            "회전을 시작할 때 {number}번 톱니바퀴는 `{held}`입니다. 입력은 `{given}`입니다."
        );
        let written = trace.last_write(&place, followed.start).map(|(step, _)| trace.line(*step));
        Some(Clue {
            step: followed.start.saturating_sub(1),
            lines: written.into_iter().collect(),
            sentence,
        })
    }

    fn wrong_gear(&self, round: &Round, rotation: usize, gear: usize, right: &str) -> Clue {
        let (number, held) = (gear + 1, &round.gears[gear]);
        let Some(last) = round.moves_of(gear).last() else {
            let rotation = nth_rotation(rotation);
            let sentence = sentence!(
                "In {rotation}, gear {number} stays `{held}`, and should become `{right}`.",
                "{rotation}에서 {number}번 톱니바퀴가 `{held}` 그대로입니다. 정답은 `{right}`입니다.",
                rotation
            );
            return Clue { step: round.steps.end - 1, lines: Vec::new(), sentence };
        };
        let mut lines = self.run.trace.steps[last.step].lines();
        lines.dedup();
        lines.truncate(2);
        let (line, caller) = (lines[0], lines[lines.len() - 1]);
        let place = match lines.len() {
            1 => sentence!("line {line}", "{line}행"),
            _ => sentence!(
                "line {line}, called from line {caller}",
                "{caller}행에서 호출한 {line}행"
            ),
        };
        // A whole turn that should not have been made is more likely the caller's doing.
        if last.is_turn() {
            lines.reverse();
        }
        let sentence = sentence!(
            "After {place}, gear {number} is `{held}`, and should be `{right}`.",
            "{place} 실행 후 {number}번 톱니바퀴는 `{held}`입니다. 정답은 `{right}`입니다.",
            place
        );
        Clue { step: last.step, lines, sentence }
    }
}

/// The gear that is first left wrong or, if none that moved is, the nearest that should have moved.
fn first_wrong_gear(round: &Round, right: &[String], chosen: usize) -> Option<usize> {
    let left_at = |gear| round.moves_of(gear).last().map_or(usize::MAX, |last| last.step);
    let wrong = (0..right.len()).filter(|&gear| round.gears[gear] != right[gear]);
    wrong.min_by_key(|&gear| (left_at(gear), gear.abs_diff(chosen)))
}
