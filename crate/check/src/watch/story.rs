//! Tells a followed run as a replay: the reading, each move, each rotation's end, and the run's own.

use gearsim_core::Position;

use super::followed::{Followed, FollowedCase, Move};
use crate::replay::{Happening, nth_rotation, only_way_between, way};
use crate::sentence::{Sentence, sentence};
use crate::trace::Trace;
use crate::trial::Fault;

/// The run must have reached a case.
pub fn tell(run: &Followed) -> Vec<Happening> {
    let cases = run.cases.iter().enumerate();
    let mut story: Vec<_> =
        cases.flat_map(|(index, case)| tell_case(run.trace, index, case)).collect();
    // After a crash, the calls that it ends take steps of their own.
    let (trace, last) = (run.trace, run.trace.steps.len() - 1);
    let since = story.last().and_then(|happening| happening.step).unwrap_or(0);
    let failed_at = (since..=last).rfind(|&step| run.trial.run.line == Some(trace.line(step)));
    let (step, caption) = (failed_at.or(Some(last)), Some(ending_of(run)));
    story.extend(story.last().map(|last| Happening {
        step,
        caption,
        gears: last.gears.clone(),
        ..*last
    }));
    story
}

fn tell_case(trace: &Trace, index: usize, case: &FollowedCase) -> Vec<Happening> {
    let happening =
        |rotation, step: usize, gears: &[String], caption: Option<Sentence>| Happening {
            position: Position { case: index, step: rotation },
            is_midway: caption.is_some(),
            gears: gears.into(),
            step: Some(step.min(trace.steps.len() - 1)),
            caption,
        };
    let mut gears = case.gears.clone();
    let mut story = vec![happening(0, case.start.saturating_sub(1), &gears, None)];
    for (number, round) in (1..).zip(&case.rounds) {
        let rotation = nth_rotation(number);
        let caption = sentence!("It begins {rotation}.", "{rotation}을 시작합니다.", rotation);
        story.push(happening(number, round.steps.start, &gears, Some(caption)));
        for each in &round.moves {
            gears[each.gear].clone_from(&each.to);
            story.push(happening(
                number,
                each.step,
                &gears,
                Some(describe(each, trace.line(each.step))),
            ));
        }
        if round.is_finished {
            story.push(happening(number, round.steps.end - 1, &gears, None));
        }
    }
    story
}

fn describe(each: &Move, line: usize) -> Sentence {
    let (number, teeth) = (each.gear + 1, &each.to);
    match only_way_between(&each.from, teeth).map(way) {
        Some(way) => sentence!(
            "Line {line} turned gear {number} {way}.",
            "{line}행이 {number}번 톱니바퀴를 {way}으로 돌렸습니다.",
            way
        ),
        None => sentence!(
            "Line {line} left gear {number} as `{teeth}`.",
            "{line}행 실행 후 {number}번 톱니바퀴는 `{teeth}`입니다."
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
        _ if trial.fault == Some(Fault::Layout) => sentence!(
            "What it works out is right, but not how it prints that.",
            "계산한 값은 맞지만 출력 형식이 다릅니다."
        ),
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
