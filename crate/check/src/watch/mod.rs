//! Watches a program turn the gears, and finds the lines at which it goes wrong.
//!
//! ```text
//!   distinctive gears ─▶ input ─▶ trace ─▶ followed ─┬─▶ clues ─▶ lines
//!                                   │         ▲      └─▶ story ─▶ replay
//!                                   └▶ survey ┘ home, loop
//! ```
//!
//! It begins once there is a verdict, and like a plan it is played from its start until it has all
//! the runs that it wants. `docs/internals.md` follows one program through.

mod clues;
mod distinctive;
mod followed;
mod home;
mod recordings;
mod spelling;
mod stored;
mod story;
mod survey;
mod tooth;

use gearsim_core::Input;
use serde::Serialize;

pub use self::clues::Clue;
use self::clues::Inquiry;
use self::followed::Followed;
pub(super) use self::recordings::Wanted;
use self::recordings::{Recording, Recordings};
use self::survey::Structure;
use super::evidence::Evidence;
use super::source::Source;
use super::trial::Trial;
use crate::replay::Replay;
use crate::sentence::{Sentence, sentence};

/// What watching a program showed.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Watched {
    /// At most two: what first went wrong, and a tooth that should not have mattered.
    pub clues: Vec<Clue>,
    /// Its gears, if they could be followed.
    pub replay: Option<Replay>,
    /// Why not, if they could not.
    pub excuse: Option<Sentence>,
    /// The recording itself, for a [`Stepper`](crate::Stepper).
    pub trace: Option<String>,
}

/// Asks for traced runs, and makes a [`Watched`] of them.
pub(super) struct Watcher {
    pub recordings: Recordings,
    subject: Subject,
    /// The input that was chosen or that failed; after a pass, any.
    input: Input,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Subject {
    /// The input that the person chose.
    Chosen,
    /// A failure like the counterexample, on which the fault can be seen.
    Failure,
    /// A survey of a program that has passed.
    Pass,
}

impl Watcher {
    pub fn new(evidence: &Evidence, is_input_chosen: bool) -> Option<Self> {
        let trial = evidence.counterexample.or(evidence.trials.first().copied());
        let trial = trial.filter(|_| evidence.is_worth_watching())?;
        let subject = match trial.fault {
            _ if is_input_chosen => Subject::Chosen,
            Some(_) => Subject::Failure,
            None => Subject::Pass,
        };
        Some(Self { recordings: Recordings::new(trial), subject, input: trial.input().clone() })
    }

    pub fn is_of_timeout(&self) -> bool {
        matches!(self.recordings.run(&self.input), Ok(Some(trial)) if trial.run.is_timeout())
    }

    /// Also gives the failure that was watched, which may not be the one that it began with.
    pub fn watch(&self, source: &Source) -> Result<(Watched, Option<&Trial>), Wanted> {
        let (recordings, known) = (&self.recordings, self.recordings.run(&self.input)?);
        let unrecorded = || {
            excused(if recordings.has_given_up { not_finished() } else { not_traced() }, Vec::new())
        };
        // No other input can stand in for a chosen one, so surveys would be wasted.
        if self.subject == Subject::Chosen && recordings.record(&self.input)?.is_none() {
            return Ok((unrecorded(), None));
        }
        if self.is_of_timeout() {
            recordings.record(&self.input)?; // The surveys may use up the timeouts that are allowed.
        }
        let structure = survey::survey(recordings, self.input.format)?;
        let structure = structure.filter(|structure| {
            Followed::new(structure.survey, structure).is_believable(structure)
        });
        let input = match (self.subject, &structure, known) {
            (Subject::Failure, _, Some(failure)) if !failure.has_right_answers => {
                distinctive::with_distinctive_gears(recordings, failure)?.input()
            }
            (Subject::Pass, Some(structure), _) => structure.survey.trial.input(),
            _ => &self.input,
        };
        let Some(recording) = recordings.record(input)? else { return Ok((unrecorded(), None)) };
        let mut watched = if let Some(structure) = structure {
            self.follow(recording, &structure, source)?
        } else {
            let stored = stored::stored_instead(recording);
            excused(not_found(), stored.filter(|_| !recording.trial.has_right_answers))
        };
        watched.trace = recordings.json(input);
        Ok((watched, (self.subject == Subject::Failure).then_some(recording.trial)))
    }

    fn follow(
        &self,
        recording: Recording,
        structure: &Structure,
        source: &Source,
    ) -> Result<Watched, Wanted> {
        let (trial, run) = (recording.trial, Followed::new(recording, structure));
        let inquiry = Inquiry { recordings: &self.recordings, structure, run: &run, source };
        let clues = inquiry.first_fault()?;
        // If a program passes and yet its gears seem wrong, we have misunderstood them.
        if (self.subject == Subject::Pass && !clues.is_empty()) || !run.is_believable(structure) {
            return Ok(excused(not_found(), None));
        }
        let rotations: usize = trial.input().cases.iter().map(|case| case.rotations.len()).sum();
        if structure.rotation_loop.is_none() && rotations > 1 {
            return Ok(excused(not_found(), clues));
        }
        if run.cases.is_empty() {
            return Ok(excused(if run.is_complete() { not_found() } else { too_large() }, clues));
        }

        let variables = structure.home.variables(trial.input().cases[0].gears.len());
        let mut replay = Replay::new(trial.input(), variables, &story::tell(&run));
        if trial.fault.is_some() && replay.moments.iter().all(|moment| moment.faults.is_empty()) {
            replay.opening = replay.moments.len() - 1;
        }
        Ok(Watched { clues, replay: Some(replay), excuse: None, trace: None })
    }
}

fn excused(excuse: Sentence, clues: impl IntoIterator<Item = Clue>) -> Watched {
    Watched { clues: clues.into_iter().collect(), replay: None, excuse: Some(excuse), trace: None }
}

fn not_found() -> Sentence {
    sentence!(
        "Its gears could not be found and followed among its variables, so there is no replay.",
        "톱니바퀴를 담은 변수를 찾지 못해 실행 과정을 보여 줄 수 없습니다.",
    )
}

fn not_traced() -> Sentence {
    sentence!(
        "No recorded run came out the same as the real one, so there is no replay.",
        "실제 실행과 결과가 같은 기록을 얻지 못해 실행 과정을 보여 줄 수 없습니다.",
    )
}

fn not_finished() -> Sentence {
    sentence!(
        "No recording of it was finished, so there is no replay.",
        "기록을 끝내지 못해 실행 과정을 보여 줄 수 없습니다.",
    )
}

fn too_large() -> Sentence {
    sentence!(
        "The recording was full before the first rotation, so there is no replay.",
        "첫 회전을 시작하기 전에 기록이 가득 차서 실행 과정을 보여 줄 수 없습니다.",
    )
}
