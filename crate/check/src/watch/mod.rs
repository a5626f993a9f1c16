//! Watches a program turn the gears, and finds the lines at which it goes wrong.
//!
//! ```text
//!   distinctive gears ─▶ input ─▶ trace ─▶ followed ─┬─▶ clues ─▶ lines
//!                                   │         ▲      └─▶ story ─▶ replay
//!                                   └▶ survey ┘ home, loop
//! ```
//!
//! It begins once there is a verdict, and like a plan it is played from its start until it has all
//! the runs that it wants. `docs/architecture.md` follows one program through.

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

use self::clues::{Inquiry, Lead};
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
}

/// Something that a recording shows of the first fault.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Clue {
    /// The lines that it is about, surest first. There may be none.
    pub lines: Vec<usize>,
    /// What happened.
    pub sentence: Sentence,
    /// The index of the replay's moment at which that happens.
    pub moment: Option<usize>,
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
        let unrecorded =
            || excused(if recordings.has_given_up { not_finished() } else { not_traced() }, &[]);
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
        let watched = match structure {
            Some(structure) => self.follow(recording, &structure, source)?,
            None => excused(
                not_found(),
                stored::stored_instead(recording)
                    .filter(|_| !recording.trial.has_right_answers)
                    .as_slice(),
            ),
        };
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
        let leads = inquiry.first_fault()?;
        // If a program passes and yet its gears seem wrong, we have misunderstood them.
        if (self.subject == Subject::Pass && !leads.is_empty()) || !run.is_believable(structure) {
            return Ok(excused(not_found(), &[]));
        }
        let rotations: usize = trial.input().cases.iter().map(|case| case.rotations.len()).sum();
        if structure.rotation_loop.is_none() && rotations > 1 {
            return Ok(excused(not_found(), &leads));
        }
        if run.cases.is_empty() {
            return Ok(excused(if run.is_complete() { not_found() } else { too_large() }, &leads));
        }

        let (happenings, moments) = story::tell(&run, source, &leads);
        let variables = structure.home.variables(trial.input().cases[0].gears.len());
        let mut replay = Replay::new(trial.input(), variables, &happenings);
        if replay.moments.iter().all(|moment| moment.faults.is_empty()) {
            let end = trial.fault.map(|_| happenings.len() - 1);
            replay.opening = moments.first().copied().flatten().or(end).unwrap_or(0);
        }
        let clues = leads.iter().zip(moments).map(|(lead, moment)| clue(lead, moment)).collect();
        Ok(Watched { clues, replay: Some(replay), excuse: None })
    }
}

fn clue(lead: &Lead, moment: Option<usize>) -> Clue {
    Clue { lines: lead.lines.clone(), sentence: lead.sentence.clone(), moment }
}

fn excused(excuse: Sentence, leads: &[Lead]) -> Watched {
    let clues = leads.iter().map(|lead| clue(lead, None)).collect();
    Watched { clues, replay: None, excuse: Some(excuse) }
}

fn not_found() -> Sentence {
    sentence!(
        "Its gears could not be found and followed among its variables, so there is no replay.",
        "변수에서 톱니바퀴를 찾아 따라가지 못해서 내 실행을 재생할 수 없습니다.",
    )
}

fn not_traced() -> Sentence {
    sentence!(
        "No recorded run came out the same as the real one, so there is no replay.",
        "실제 실행과 결과가 같은 기록을 얻지 못해서 내 실행을 재생할 수 없습니다.",
    )
}

fn not_finished() -> Sentence {
    sentence!(
        "No recording of it was finished, so there is no replay.",
        "기록을 끝내지 못해서 내 실행을 재생할 수 없습니다.",
    )
}

fn too_large() -> Sentence {
    sentence!(
        "The recording was full before the first rotation, so there is no replay.",
        "첫 회전을 시작하기 전에 기록이 가득 차서 내 실행을 재생할 수 없습니다.",
    )
}
