//! Which lines to point at. The first thing that goes wrong in the run decides where to look:
//!
//! ```text
//!   the gears are not as given ───────────────▶ reading
//!   a rotation ends wrong ────────────────────▶ turning
//!       but not when it is run alone ─────────▶   carried
//!       a gear is left as no turn ────────────▶   shifting
//!       another gear or way was asked for ────▶   command
//!       a gear turns the wrong way ───────────▶   direction
//!       the chosen gear stays ────────────────▶   staying
//!       a neighbour turns or stays wrongly ───▶   deciding, stray_tooth, uncompared
//!   the gears end right, and the answer not ──▶ scoring
//!   it crashes, hangs or prints badly ────────▶ ending
//! ```
//!
//! The order of the leads is a guess at which is the fault. Their sentences are no guess: each is
//! written beside the test that makes it true of the trace.

mod carried;
mod command;
mod contact;
mod contrast;
mod deciding;
mod direction;
pub mod ending;
mod leads;
mod moves;
mod reading;
mod scoring;
mod shifting;
mod staying;
mod stray_tooth;
mod turning;
mod uncompared;

use gearsim_core::{Case, Direction, Gear, Input, Rotation, rules};

pub use self::leads::{Lead, after_first, likeliest};
use super::flow::Flow;
use super::followed::{Followed, Round};
use super::recordings::{Recordings, Wanted};
use super::survey::{Structure, spelt};

/// A followed run, with the means to make more.
pub struct Inquiry<'a> {
    pub recordings: &'a Recordings,
    pub structure: &'a Structure<'a>,
    pub run: &'a Followed<'a>,
    pub flow: Flow<'a>,
}

/// One rotation, which the program began with the right gears.
struct Scene<'a> {
    before: Vec<Gear>,
    rotation: Rotation,
    round: &'a Round,
}

impl Scene<'_> {
    fn should_turn(&self, gear: usize) -> Option<Direction> {
        rules::turns(&self.before, self.rotation)[gear]
    }

    fn as_case(&self) -> Case {
        Case { gears: self.before.clone(), rotations: vec![self.rotation] }
    }

    /// The gears that end the rotation wrong, nearest to the chosen one first.
    fn wrong_gears(&self) -> Vec<usize> {
        let right = spelt(&self.as_case().gears_at(1));
        let mut wrong: Vec<_> =
            (0..right.len()).filter(|&gear| self.round.gears[gear] != right[gear]).collect();
        wrong.sort_by_key(|gear| gear.abs_diff(self.rotation.gear()));
        wrong
    }
}

/// What the gears show of the first fault, likeliest first.
pub fn first_fault(inquiry: &Inquiry) -> Result<Vec<Lead>, Wanted> {
    let Input { format, cases, .. } = inquiry.run.trial.input();
    for (index, (case, followed)) in cases.iter().zip(&inquiry.run.cases).enumerate() {
        if followed.gears != spelt(&case.gears) {
            return Ok(reading::leads(inquiry, followed, &spelt(&case.gears)));
        }
        if let Some(leads) = command::left_out(inquiry, followed, case) {
            return Ok(leads);
        }
        let (mut gears, mut scenes) = (case.gears.clone(), Vec::new());
        let finished = followed.rounds.iter().take_while(|round| round.is_finished);
        for (round, &rotation) in finished.zip(&case.rotations) {
            let scene = Scene { before: gears.clone(), rotation, round };
            if !scene.wrong_gears().is_empty() {
                return Ok(inquiry
                    .flow
                    .with_causes(turning::leads(inquiry, &scene)?, round.steps.start));
            }
            rules::apply(&mut gears, rotation);
            scenes.push(scene);
        }
        if let Some((round, &rotation)) =
            followed.rounds.iter().zip(&case.rotations).nth(scenes.len())
        {
            let scene = Scene { before: gears.clone(), rotation, round };
            if let Some(broken) = round.moves.iter().find(|each| !each.is_turn()) {
                return Ok(shifting::leads(inquiry, &scene, broken));
            }
        }
        let answer = inquiry.run.trial.answers.as_ref().map(|answers| answers[index]);
        let is_scored_wrongly =
            answer.is_some_and(|answer| answer != i64::from(format.score(&gears)));
        if is_scored_wrongly && scenes.len() == case.rotations.len() {
            return scoring::leads(inquiry, scenes.last(), &followed.scoring);
        }
    }
    Ok(Vec::new())
}
