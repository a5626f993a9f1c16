//! What the examiner tells the outside: a verdict, a counterexample and findings.

use std::collections::HashSet;
use std::mem::discriminant;

use gearsim_core::{Format, Input, Language, Position, link};
use serde::Serialize;

use super::evidence::{Evidence, Witnessed, varying};
use super::findings::{MOST_LINES, Observation, Obstacle};
use super::fix::Fix;
use super::protocol::{Run, Warning};
use super::runs::Stop;
use super::trial::{Fault, Trial, size};
use super::watch::Watched;

/// The most characters of a program's output that a report repeats.
const MOST_PRINTED: usize = 4000;

/// How a check ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// Every output was right. That is not proof that the program is.
    NoDifference,
    /// An output was wrong.
    Wrong,
    /// The program ended with an error.
    Crash,
    /// The program ran too long.
    Timeout,
    /// Something kept the check from a verdict.
    Inconclusive,
}

/// The result of a check.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Report {
    /// How it ended.
    pub verdict: Verdict,
    /// What kept it from a verdict, as a code and data.
    pub obstacle: Option<Obstacle>,
    /// The same in words.
    pub reason: Option<String>,
    /// The problem that the program was held to.
    pub format: Option<Format>,
    /// How many times the program ran for the verdict.
    pub runs: usize,
    /// On how many different inputs of its own format.
    pub inputs: usize,
    /// A small input that it fails on.
    pub counterexample: Option<Counterexample>,
    /// What was observed.
    pub findings: Vec<Finding>,
    /// The lines of the program that the report points at: at most three, likeliest first.
    pub lines: Vec<usize>,
    /// What was raised, or what the compiler said, and where.
    pub raised: Option<Raised>,
    /// A change that makes it pass, if one was looked for and found.
    pub fix: Option<Fix>,
    /// What watching it showed, if it was watched.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub watched: Option<Watched>,
}

/// An error, in one line.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Raised {
    /// From 1.
    pub line: usize,
    /// Such as `IndexError: list index out of range`.
    pub message: String,
}

/// An input that the program fails on.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Counterexample {
    /// Exact, and within the judge's bounds.
    pub input: String,
    /// The right output.
    pub expected: String,
    /// What the program printed.
    pub actual: String,
    /// What it said as it crashed.
    pub error: Option<String>,
    /// Whether it failed a second time. Only a person's runs are believed without that.
    pub confirmed: bool,
    /// If the input has several cases, those with a wrong answer, smallest first.
    pub cases: Vec<WrongCase>,
    /// Opens the input in the page, at the first of those.
    pub link: String,
}

/// One case of a counterexample. It may not have been run alone.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct WrongCase {
    /// Its place in the input, from 1.
    pub number: usize,
    /// The case as an input of its own.
    pub input: String,
    /// Its right answer.
    pub expected: u32,
    /// The program's.
    pub actual: String,
}

/// Something observed.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Finding {
    /// As a code and data.
    pub observed: Observation,
    /// In words.
    pub message: String,
    /// An input that shows it, unless it is about the program's text.
    pub input: Option<String>,
    /// Opens that input in the page.
    pub link: Option<String>,
}

impl Report {
    pub(super) fn new(evidence: &Evidence, runs: usize, page: &str) -> Self {
        let obstacle = obstacle(evidence);
        let verdict = match evidence.counterexample.and_then(|trial| trial.fault) {
            _ if obstacle.is_some() => Verdict::Inconclusive,
            None => Verdict::NoDifference,
            Some(Fault::Layout | Fault::NoAnswer | Fault::WrongAnswer) => Verdict::Wrong,
            Some(Fault::Crash) => Verdict::Crash,
            Some(Fault::Timeout) => Verdict::Timeout,
        };
        let finding = |(observed, input): Witnessed| Finding {
            message: observed.message(Language::English),
            observed,
            input: input.as_ref().map(Input::text),
            link: input.map(|input| link_to(page, &input, 0)),
        };
        let failure = match obstacle {
            Some(_) => evidence.blocked_by,
            None => evidence.counterexample.map(|trial| &trial.run),
        };
        let inputs: HashSet<_> = evidence.trials.iter().map(|trial| trial.input()).collect();
        let findings: Vec<_> = observations(evidence).into_iter().map(finding).collect();
        Self {
            verdict,
            lines: lines(failure, &findings),
            raised: failure.and_then(Run::raised),
            reason: obstacle.as_ref().map(|obstacle| obstacle.message(Language::English)),
            obstacle,
            format: evidence.format,
            runs,
            inputs: inputs.len(),
            counterexample: (evidence.counterexample)
                .map(|trial| Counterexample::new(trial, &evidence.trials, page)),
            findings,
            fix: None,
            watched: None,
        }
    }

    /// The failure that was watched becomes the counterexample, and the clues say directly what
    /// some findings could only infer from answers.
    pub(super) fn with_watched(
        mut self,
        watched: Watched,
        failure: Option<&Trial>,
        page: &str,
    ) -> Self {
        if let Some(trial) = failure {
            self.raised = trial.run.raised();
            // What it shows too is no longer about another input.
            let is_shown = |finding: &&mut Finding| {
                let kind = discriminant(&finding.observed);
                trial.observations(&[]).any(|own| discriminant(&own) == kind)
                    || finding.input.as_ref() == self.counterexample.as_ref().map(|it| &it.input)
                        && matches!(
                            finding.observed,
                            Observation::EndlessRecursion | Observation::LikelyCause { .. }
                        )
            };
            for finding in self.findings.iter_mut().filter(is_shown) {
                finding.input = Some(trial.input().text());
                finding.link = Some(link_to(page, trial.input(), 0));
            }
            // It failed again as it was recorded.
            self.counterexample =
                Some(Counterexample { confirmed: true, ..Counterexample::new(trial, &[], page) });
        }
        if watched.replay.is_some() && !watched.clues.is_empty() {
            self.findings.retain(|finding| !finding.observed.is_inferred());
        }
        // An endless recursion runs out of stack at any of its lines, so that one says nothing.
        let is_endless =
            self.findings.iter().any(|finding| finding.observed == Observation::EndlessRecursion);
        let crashed_at =
            self.lines.first().filter(|_| self.verdict == Verdict::Crash && !is_endless);
        let clues = watched.clues.iter().flat_map(|clue| &clue.lines);
        self.lines = first_few(crashed_at.into_iter().chain(clues).chain(&self.lines).copied());
        Self { watched: Some(watched), ..self }
    }

    /// With a fix, the report points at the lines that it changes, and infers nothing from answers.
    pub fn with_fix(mut self, fix: Option<Fix>) -> Self {
        let Some(fix) = fix else { return self };
        self.findings.retain(|finding| !finding.observed.is_inferred());
        let lines = first_few(fix.lines());
        Self { lines, fix: Some(fix), ..self }
    }

    /// The same report, with its reason and messages in this language.
    pub fn in_language(mut self, language: Language) -> Self {
        self.reason = self.obstacle.as_ref().map(|obstacle| obstacle.message(language));
        for finding in &mut self.findings {
            finding.message = finding.observed.message(language);
        }
        self
    }
}

impl Counterexample {
    fn new(trial: &Trial, trials: &[&Trial], page: &str) -> Self {
        let input = trial.input();
        let failures = trials.iter().filter(|each| each.job == trial.job && each.fails_like(trial));
        let wrong_cases = if input.cases.len() > 1 { trial.wrong_cases() } else { Vec::new() };
        let answers = trial.answers.as_deref().unwrap_or_default();
        let wrong_case = |&index: &usize| WrongCase {
            number: index + 1,
            input: Input::new(input.format, vec![input.cases[index].clone()]).text(),
            expected: input.format.answer(&input.cases[index]),
            actual: answers[index].to_string(),
        };
        Self {
            input: input.text(),
            expected: input.output(),
            actual: trial.run.printed.chars().take(MOST_PRINTED).collect(),
            error: trial.run.crash(),
            confirmed: failures.count() >= 2,
            cases: wrong_cases.iter().map(wrong_case).collect(),
            link: link_to(page, input, wrong_cases.first().copied().unwrap_or(0)),
        }
    }
}

/// Where it failed, and then the lines that must change before it is submitted.
fn lines(failure: Option<&Run>, findings: &[Finding]) -> Vec<usize> {
    let remarked = findings.iter().filter_map(|finding| match finding.observed {
        Observation::LocalFile { line, .. } => line,
        Observation::ClassName { line, .. }
        | Observation::PackageLine { line }
        | Observation::VoidMain { line }
        | Observation::MainSignature { line }
        | Observation::Warning(Warning { line, .. })
        | Observation::RefusedWord { line, .. } => Some(line),
        _ => None,
    });
    first_few(failure.and_then(|run| run.line).into_iter().chain(remarked))
}

fn first_few(lines: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut seen = HashSet::new();
    lines.filter(|&line| seen.insert(line)).take(MOST_LINES).collect()
}

fn link_to(page: &str, input: &Input, case: usize) -> String {
    format!("{page}#{}", link::encode(input, Position { case, step: 0 }))
}

fn obstacle(Evidence { ending, trials, counterexample, .. }: &Evidence) -> Option<Obstacle> {
    if let Err(Stop::Blocked(obstacle)) = ending {
        Some(obstacle.clone())
    } else if trials.is_empty() {
        Some(Obstacle::NoRuns)
    } else {
        let has_failure = trials.iter().any(|trial| trial.fault.is_some());
        (has_failure && counterexample.is_none()).then_some(Obstacle::DidNotRepeat)
    }
}

fn observations(evidence: &Evidence) -> Vec<Witnessed> {
    let about_runs = if evidence.has_twin_format() {
        evidence.explanations.clone() // Whatever else it does follows from that.
    } else if let Some(trial) = varying(&evidence.trials) {
        vec![(Observation::Unsteady, Some(trial.input().clone()))]
    } else {
        [evident(evidence), evidence.explanations.clone()].concat()
    };

    let mut distinct: Vec<Witnessed> = Vec::new();
    for (observation, input) in about_runs.into_iter().chain(evidence.remarks.clone()) {
        if !distinct.iter().any(|(earlier, _)| says_the_same(earlier, &observation)) {
            distinct.push((observation, input));
        }
    }
    distinct
}

/// What the trials show by themselves: the counterexample first, and then the smallest first.
fn evident(Evidence { trials: all, counterexample, .. }: &Evidence) -> Vec<Witnessed> {
    let Some(counterexample) = counterexample else { return Vec::new() };
    let mut trials = all.clone();
    trials.sort_by_cached_key(|trial| (trial.id != counterexample.id, size(trial.input())));
    let witnessed = |trial: &Trial| -> Vec<_> {
        trial
            .observations(all)
            .map(|observation| (observation, Some(trial.input().clone())))
            .collect()
    };
    trials.into_iter().flat_map(witnessed).collect()
}

/// One finding of each kind is enough, but for causes and lines.
fn says_the_same(one: &Observation, other: &Observation) -> bool {
    use Observation::{DeepRecursion, EndlessRecursion, LikelyCause, LocalFile, RefusedWord};
    match (one, other) {
        (EndlessRecursion, DeepRecursion { .. }) => true,
        (Observation::Warning(one), Observation::Warning(other)) => one.kind == other.kind,
        (LikelyCause { .. } | LocalFile { .. } | RefusedWord { .. }, _) => one == other,
        _ => discriminant(one) == discriminant(other),
    }
}
