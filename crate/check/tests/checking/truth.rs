//! Every finding about a program's logic is held to what the program really did.

use gearsim_check::{Cause, Finding, Observation, Verdict};
use gearsim_core::{Case, Format, Input, rules};

use super::simulator::{MISTAKES, Mistake, Part, RIGHT, Simulator};
use super::{automatic, exact_input, examine, observed, printing};

/// Asserts that each finding is true of a program with these mistakes, and returns them.
fn true_findings(format: Format, mistakes: &[&Mistake]) -> Vec<Observation> {
    let mut program = RIGHT;
    for mistake in mistakes {
        (mistake.plant)(&mut program);
    }
    let (report, inputs) = examine(automatic(format), |input| {
        printing(input, input.cases.iter().map(|case| program.run(format, case).answer))
    });
    let names: Vec<_> = mistakes.iter().map(|mistake| mistake.name).collect();
    assert_eq!(report.verdict, Verdict::Wrong, "{names:?}");
    for finding in &report.findings {
        let Finding { message, input, .. } = finding;
        assert!(is_true(finding, &program, mistakes, &inputs), "{names:?}: {message}\n{input:?}");
    }
    report.findings.into_iter().map(|finding| finding.observed).collect()
}

fn is_true(finding: &Finding, program: &Simulator, mistakes: &[&Mistake], tried: &[Input]) -> bool {
    let Input { format, cases, .. } = exact_input(finding.input.as_ref().unwrap());
    let case = &cases[0];
    let (its, right) = (program.run(format, case), RIGHT.run(format, case));
    let is_faulty = |part| mistakes.iter().any(|mistake| mistake.part == part);
    let may_speak_of_turns = !is_faulty(Part::Reading) && !is_faulty(Part::Scoring);
    // Answers show only top teeth. A wrong turn together with a broken shift or loop can leave the
    // same tops as a simpler fault, so there a finding is held to the tops alone.
    let may_be_masked =
        mistakes.len() > 1 && (is_faulty(Part::Shifting) || is_faulty(Part::Looping));

    match &finding.observed {
        Observation::WrongTurn { gear, should, did } => {
            let mut turned = its.start[gear - 1];
            turned.rotate_right(did.rem_euclid(8) as usize);
            let really_did = its.turns[gear - 1] == i32::from(*did) && its.end[gear - 1] == turned;
            let scores_so = its.end[gear - 1][0] == turned[0];
            may_speak_of_turns
                && right.turns[gear - 1] == i32::from(*should)
                && (really_did || may_be_masked && scores_so)
        }
        Observation::Scoring { expected, printed } => {
            is_faulty(Part::Scoring)
                && (*expected, printed) == (right.answer, &its.answer.to_string())
        }
        Observation::LikelyCause { alone: false, .. } if mistakes.len() == 1 => false,
        Observation::LikelyCause { cause: Cause::NeverTurns, .. } => {
            let stays = |case| {
                let run = program.run(format, case);
                let keeps_tops =
                    run.start.iter().zip(&run.end).all(|(start, end)| start[0] == end[0]);
                run.end == run.start || may_be_masked && keeps_tops
            };
            tried.iter().flat_map(|input| &input.cases).all(stays)
        }
        Observation::LikelyCause { cause: Cause::Shift, .. } => is_faulty(Part::Shifting),
        Observation::LikelyCause { cause, .. } => {
            mistakes.iter().any(|mistake| mistake.cause == Some(*cause))
        }
        _ => false,
    }
}

#[test]
fn one_mistake_gets_true_findings_and_its_own_cause() {
    let mut kinds = Vec::new();
    for mistake in &MISTAKES {
        for format in Format::ALL {
            let findings = true_findings(format, &[mistake]);
            let cause = |finding: &Observation| match finding {
                Observation::LikelyCause { cause, .. } => Some(*cause),
                _ => None,
            };
            let causes: Vec<Cause> = findings.iter().filter_map(cause).collect();
            assert_eq!(causes, Vec::from_iter(mistake.cause), "{}, {format:?}", mistake.name);
            kinds.extend(findings.iter().map(|finding| format!("{finding:?}")));
        }
    }
    // Otherwise some arm above would never be put to the test.
    for kind in ["WrongTurn", "Scoring", "LikelyCause"] {
        assert!(kinds.iter().any(|seen| seen.split(' ').next() == Some(kind)), "{kind}");
    }
}

#[test]
fn two_mistakes_get_true_findings() {
    let mut formats = Format::ALL.into_iter().cycle();
    let mut pairs_named = 0;
    for (index, first) in MISTAKES.iter().enumerate() {
        for second in MISTAKES[index + 1..].iter().filter(|second| second.part != first.part) {
            let findings = true_findings(formats.next().unwrap(), &[first, second]);
            let alone = |finding: &Observation| match finding {
                Observation::LikelyCause { alone, .. } => Some(*alone),
                _ => None,
            };
            let claims: Vec<bool> = findings.iter().filter_map(alone).collect();
            if claims.len() == 2 {
                assert_eq!(claims, [false; 2], "{} and {}", first.name, second.name);
                pairs_named += 1;
            }
        }
    }
    assert!(pairs_named > 0);
}

#[test]
fn contacts_that_are_compared_only_once_are_named() {
    let (report, _) = examine(automatic(Format::Boj14891), |input| {
        let Case { gears: first, rotations } = &input.cases[0];
        let mut gears = first.clone();
        for &rotation in rotations {
            for (gear, turn) in gears.iter_mut().zip(rules::turns(first, rotation)) {
                *gear = turn.map_or(*gear, |way| gear.turned(way));
            }
        }
        printing(input, [(0..4).map(|at| u32::from(gears[at].is_south(0)) << at).sum()])
    });
    let [Observation::LikelyCause { cause, .. }] = observed(&report)[..] else {
        panic!("{report:?}")
    };
    assert_eq!(cause, Cause::StaleContacts);
}
