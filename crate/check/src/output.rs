//! What a program printed: the answers in it, and how its layout strays from the judge's.
//!
//! The judge forgives spaces at the end of a line and blank lines at the very end, and no more.
//! The answers are made out even so, as the logic behind them is worth checking too.

use gearsim_core::{Format, Input, excerpt};

use super::findings::Observation;

pub struct Printout {
    /// One for each case, if that many could be made out.
    pub answers: Option<Vec<i64>>,
    pub flaw: Option<Observation>,
}

pub fn read_output(text: &str, input: &Input) -> Printout {
    let (format, cases) = (input.format, input.cases.len());
    let answers = answers_in(text, format, cases);
    let flaw = flaw_in(text, format, cases, &answers);
    Printout { answers: Some(answers).filter(|answers| answers.len() == cases), flaw }
}

/// The number after each `#t`; or else the last number of each line; or else the last of all.
fn answers_in(text: &str, format: Format, cases: usize) -> Vec<i64> {
    if format == Format::Swea4013 && text.contains('#') {
        text.split('#').skip(1).filter_map(|rest| numbers(rest).nth(1)).collect()
    } else if words_by_line(text).len() == cases {
        text.lines().filter_map(|line| numbers(line).last()).collect()
    } else {
        numbers(text).last().filter(|_| cases == 1).into_iter().collect()
    }
}

/// Compares the text with these same answers as the judge would have them printed.
fn flaw_in(text: &str, format: Format, cases: usize, answers: &[i64]) -> Option<Observation> {
    let proper = gearsim_core::output(format, answers);
    let (lines, proper_lines) = (words_by_line(text), words_by_line(&proper));
    let has_labels = format == Format::Swea4013 && text.contains('#');
    let has_one_answer_a_line = has_labels && answers.len() == lines.len();

    if lines.is_empty() {
        Some(Observation::NoOutput)
    } else if answers.len() != cases && (lines == proper_lines || has_one_answer_a_line) {
        Some(Observation::AnswerCount { cases, answers: answers.len() })
    } else if lines == proper_lines {
        spacing_flaw(text, &proper)
    } else if let Some(flaw) = number_flaw(&lines.concat(), &proper_lines.concat()) {
        Some(flaw)
    } else if has_labels && answers.len() == cases && lines.len() < cases {
        Some(Observation::NoLineBreak)
    } else if format == Format::Swea4013
        && lines.len() <= cases
        && numbers(text).count() <= 2 * cases
    {
        Some(Observation::BadLabel)
    } else {
        Some(Observation::ExtraText)
    }
}

/// For a text that has the proper words on the proper lines.
fn spacing_flaw(text: &str, proper: &str) -> Option<Observation> {
    let lines = || text.trim_ascii_end().lines().map(str::trim_ascii_end);
    if lines().any(str::is_empty) {
        Some(Observation::BlankLine)
    } else {
        lines().ne(proper.lines()).then_some(Observation::ExtraSpace)
    }
}

/// Finds `4.0` or `04` for `4`, if nothing else is wrong with the words.
fn number_flaw(words: &[&str], proper: &[&str]) -> Option<Observation> {
    let differing = || words.iter().zip(proper).filter(|(word, proper)| word != proper);
    let is_same_number = |(word, proper): (&&str, &&str)| {
        whole_number(word).is_some_and(|number| number.to_string() == *proper)
    };
    let (word, plain) = differing().next()?;
    (words.len() == proper.len() && differing().all(is_same_number))
        .then(|| Observation::NumberForm { printed: excerpt(word, 24), plain: (*plain).into() })
}

fn words_by_line(text: &str) -> Vec<Vec<&str>> {
    let lines = text.lines().map(|line| line.split_ascii_whitespace().collect::<Vec<_>>());
    lines.filter(|words| !words.is_empty()).collect()
}

fn numbers(text: &str) -> impl Iterator<Item = i64> {
    text.split(|character: char| !character.is_ascii_digit() && !"-.".contains(character))
        .filter_map(whole_number)
}

fn whole_number(word: &str) -> Option<i64> {
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    whole.parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'))
}
