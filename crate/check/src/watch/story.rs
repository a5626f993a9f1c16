//! Tells a followed run as a replay: the reading, each move and lead, each rotation's end, and the
//! run's own end.

use gearsim_core::Position;

use super::clues::Lead;
use super::followed::{Followed, FollowedCase, Move};
use crate::replay::{Happening, way};
use crate::sentence::{Sentence, sentence};
use crate::source::Source;
use crate::trial::Fault;

/// The happenings, and for each lead the index of its own.
pub fn tell(
    run: &Followed,
    source: &Source,
    leads: &[Lead],
) -> (Vec<Happening>, Vec<Option<usize>>) {
    let mut story = Story { run, leads, happenings: Vec::new(), moments: vec![None; leads.len()] };
    for (index, case) in run.cases.iter().enumerate() {
        story.tell_case(index, case);
    }
    let (trace, last) = (run.trace, run.trace.steps.len() - 1);
    let ended_at = run.trial.run.line.filter(|_| trace.is_whole);
    let is_end =
        |line| ended_at.map_or(run.is_complete() && source.prints_on(line), |own| own == line);
    let step = (0..=last).rfind(|&step| is_end(trace.line(step)));
    story.go_on(trace.lines(step.unwrap_or(last)), Some(ending_of(run)));
    (story.happenings, story.moments)
}

struct Story<'a> {
    run: &'a Followed<'a>,
    leads: &'a [Lead],
    happenings: Vec<Happening>,
    moments: Vec<Option<usize>>,
}

impl Story<'_> {
    fn tell_case(&mut self, index: usize, case: &FollowedCase) {
        let trace = self.run.trace;
        let happening = |rotations_done, is_midway, gears: &[String], lines| Happening {
            position: Position { case: index, step: rotations_done },
            is_midway,
            gears: gears.into(),
            lines,
            caption: None,
        };
        self.happenings.push(happening(
            0,
            false,
            &case.gears,
            trace.lines(case.start.saturating_sub(1)),
        ));

        self.tell_leads(case.start.saturating_sub(1), true, || {
            happening(0, false, &case.gears, Vec::new())
        });

        let mut gears = case.gears.clone();
        for (number, round) in (1..).zip(&case.rounds) {
            for step in round.steps.clone() {
                for each in round.moves.iter().filter(|each| each.step == step) {
                    gears[each.gear].clone_from(&each.to);
                    let caption = Some(describe(each, trace.line(step)));
                    self.happenings.push(Happening {
                        caption,
                        ..happening(number, true, &gears, trace.lines(step))
                    });
                }
                let has_moved = round.moves.iter().filter(|each| each.step == step).count() == 1;
                self.tell_leads(step, has_moved, || happening(number, true, &gears, Vec::new()));
            }
            let step = round.steps.end.min(trace.steps.len()) - 1;
            let has_begun = self.happenings.last().is_some_and(|last| last.position.step == number);
            if round.is_finished {
                self.happenings.push(happening(number, false, &gears, trace.lines(step)));
            } else if !has_begun {
                let caption =
                    Some(sentence!("Rotation {number} begins.", "{number}번째 회전을 시작합니다."));
                let lines = trace.lines(round.steps.start);
                self.happenings
                    .push(Happening { caption, ..happening(number, true, &gears, lines) });
            }
        }
    }

    /// A lead about a move takes the place of the move's own caption.
    fn tell_leads(&mut self, step: usize, mut has_moved: bool, now: impl Fn() -> Happening) {
        for (index, lead) in self.leads.iter().enumerate().filter(|(_, lead)| lead.step == step) {
            if self.moments[index].is_some() {
                continue;
            }
            if std::mem::take(&mut has_moved) {
                self.happenings.pop();
            }
            let own = self.run.trace.lines(step);
            let is_elsewhere = !lead.lines.contains(&own[0]) && !lead.lines.is_empty();
            self.moments[index] = Some(self.happenings.len());
            self.happenings.push(Happening {
                lines: if is_elsewhere { lead.lines.clone() } else { own },
                caption: Some(lead.sentence.clone()),
                ..now()
            });
        }
    }

    /// One more happening, with the gears as they last were.
    fn go_on(&mut self, lines: Vec<usize>, caption: Option<Sentence>) {
        if let Some(last) = self.happenings.last() {
            self.happenings.push(Happening { lines, caption, gears: last.gears.clone(), ..*last });
        }
    }
}

fn describe(each: &Move, line: usize) -> Sentence {
    let (number, teeth) = (each.gear + 1, &each.to);
    match each.direction().map(way) {
        Some(way) => sentence!(
            "Line {line} turned gear {number} {way}.",
            "{line}행이 {number}번 톱니바퀴를 {way}으로 돌렸습니다.",
            way
        ),
        None => sentence!(
            "Line {line} left gear {number} as `{teeth}`.",
            "{line}행을 마친 {number}번 톱니바퀴는 `{teeth}`입니다."
        ),
    }
}

fn ending_of(run: &Followed) -> Sentence {
    let (trial, input) = (run.trial, run.trial.input());
    match (&trial.answers.as_deref(), &input.answers()[..]) {
        _ if !run.is_complete() => sentence!(
            "The recording stops here, as the run is too long to keep. The program went on.",
            "실행이 너무 길어서 여기까지만 기록했습니다. 프로그램은 계속 실행되었습니다.",
        ),
        _ if trial.fault == Some(Fault::Crash) => {
            sentence!("The run ends with an error.", "런타임 에러로 끝납니다.")
        }
        (Some([printed]), [right]) if *printed == i64::from(*right) => {
            sentence!(
                "It answers {printed}, which is right.",
                "내 답은 {printed}이고, 정답과 같습니다."
            )
        }
        (Some([printed]), [right]) => {
            sentence!(
                "It answers {printed}, and the answer is {right}.",
                "정답은 {right}인데 내 답은 {printed}입니다."
            )
        }
        _ => sentence!("The run ends.", "실행이 끝납니다."),
    }
}
