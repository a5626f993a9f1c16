//! From a trace to a replay. Each trace is written here, as a runner would record [`PROGRAM`].

use gearsim_check::{Examiner, Replay, Run, Source, Watched};
use gearsim_core::Format::Boj14891;
use gearsim_core::{Direction, Gear, Input, TEETH, rules};
use serde_json::{Value, json};

use super::{automatic, exact_input};

const PROGRAM: &str = "\
gears = read_gears()
for rotation in read_rotations():
    for gear, way in plan(rotation):
        gears[gear] = turned(gears[gear], way)
print(score(gears))
";

/// Gear 1 turns gear 2, and then gear 4 turns alone.
const INPUT: &str = "10110000\n01000100\n11100001\n00010110\n2\n1 1\n4 -1\n";

/// What the program does differently from a right one.
#[derive(Clone, Copy, PartialEq)]
enum Quirk {
    None,
    TurnsGearTwoBackwards,
    HidesItsGears,
    HasItsTraceCut,
}

fn teeth(gears: &[Gear]) -> Value {
    let row = |gear: &Gear| (0..TEETH).map(|tooth| u8::from(gear.is_south(tooth))).collect();
    json!(gears.iter().map(row).collect::<Vec<Vec<_>>>())
}

fn recorded(input: &Input, quirk: Quirk) -> Run {
    let step =
        |line: usize, changed: Value| json!({ "line": line, "calls": [], "changed": changed });
    let holding = |gears: &[Gear]| match quirk {
        Quirk::HidesItsGears => json!({}),
        _ => json!({ "0 gears": teeth(gears) }),
    };

    let mut gears = input.cases[0].gears.clone();
    let mut steps = vec![step(1, holding(&gears))];
    for &rotation in &input.cases[0].rotations {
        let read = [rotation.gear() as i32 + 1, rotation.direction as i32];
        steps.push(step(2, json!({ "0 rotation": read })));
        for (gear, turn) in rules::turns(&gears, rotation).into_iter().enumerate() {
            let is_backwards = quirk == Quirk::TurnsGearTwoBackwards && gear == 1;
            let Some(way) = turn.map(|way| if is_backwards { way.reversed() } else { way }) else {
                continue;
            };
            steps.push(step(3, json!({ "0 gear": gear, "0 way": Direction::sign_of(Some(way)) })));
            gears[gear] = gears[gear].turned(way);
            steps.push(step(4, holding(&gears)));
        }
        steps.push(step(3, json!({})));
    }
    steps.extend([step(2, json!({})), step(5, json!({}))]);

    let is_whole = quirk != Quirk::HasItsTraceCut || input.text() != INPUT;
    if !is_whole {
        steps.truncate(8); // Just into the second rotation.
    }
    let score: u32 = (0..).zip(&gears).map(|(at, gear)| u32::from(gear.is_south(0)) << at).sum();
    let trace = json!({ "whole": is_whole, "steps": steps }).to_string();
    Run { trace: Some(trace), ..Run::printing(format!("{score}\n")) }
}

fn watched(quirk: Quirk) -> Watched {
    let mut examiner = Examiner::new(automatic(Boj14891))
        .with_source(Source::new("solution.py", PROGRAM))
        .with_input(exact_input(INPUT), 0)
        .watching();
    while let Some(question) = examiner.question() {
        let run = recorded(&exact_input(&question.input), quirk);
        examiner.answer(question.id, Run { trace: run.trace.filter(|_| question.traced), ..run });
    }
    examiner.report("").watched.unwrap()
}

fn captions(replay: &Replay) -> Vec<&str> {
    replay.moments.iter().map(|moment| moment.caption.en.as_str()).collect()
}

#[test]
fn each_change_to_a_gear_is_a_moment_with_its_line() {
    let Watched { replay, clues, .. } = watched(Quirk::None);
    let replay = replay.unwrap();
    assert_eq!(replay.variables, ["gears"]);
    assert_eq!(
        captions(&replay),
        [
            "Before any rotation, all the gears are right.",
            "It begins rotation 1.",
            "Line 4 turned gear 1 clockwise.",
            "Line 4 turned gear 2 anticlockwise.",
            "After rotation 1, all the gears are right.",
            "It begins rotation 2.",
            "Line 4 turned gear 4 anticlockwise.",
            "After rotation 2, all the gears are right.",
            "It answers 6, which is right.",
        ]
    );
    assert_eq!(replay.moments[7].gears, ["01011000", "10001000", "11100001", "00101100"]);
    assert!(clues.is_empty() && replay.moments.iter().all(|moment| moment.faults.is_empty()));
}

#[test]
fn a_replay_opens_where_a_gear_first_goes_wrong() {
    let Watched { replay, clues, .. } = watched(Quirk::TurnsGearTwoBackwards);
    let replay = replay.unwrap();
    assert_eq!(captions(&replay)[replay.opening], "Line 4 turned gear 2 clockwise.");
    let opening = &replay.moments[replay.opening];
    assert_eq!(
        clues[0].sentence.en,
        "After line 4, gear 2 is `00100010`, and should be `10001000`."
    );
    assert_eq!((&opening.faults[..], opening.step), (&[2][..], Some(clues[0].step)));
    assert_eq!((&*opening.gears[1], &opening.turning[..]), ("00100010", &[0, 1, 0, 0][..]));
    let end = "After rotation 1, gear 2 is wrong.";
    assert_eq!(captions(&replay)[replay.opening + 1], end);
    assert!(replay.moments[..replay.opening].iter().all(|moment| moment.faults.is_empty()));
}

#[test]
fn a_trace_without_gears_gets_a_reason_in_place_of_a_replay() {
    let Watched { replay, clues, excuse, trace } = watched(Quirk::HidesItsGears);
    assert!(trace.is_some() && replay.is_none() && clues.is_empty() && excuse.is_some());
}

#[test]
fn a_trace_that_was_cut_is_replayed_as_far_as_it_goes_and_blames_nothing() {
    let Watched { replay, clues, .. } = watched(Quirk::HasItsTraceCut);
    let replay = replay.unwrap();
    assert!(captions(&replay).contains(&"After rotation 1, all the gears are right."));
    assert!(!captions(&replay).iter().any(|caption| caption.contains("gear 4")));
    assert!(clues.is_empty() && replay.moments.iter().all(|moment| moment.faults.is_empty()));
}
