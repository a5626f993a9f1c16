//! A whole input as plain values, and its text as the judge writes it.

use crate::case::Case;
use crate::format::Format;
use crate::gear::{Gear, TEETH};

/// Cases in one format, with the answers that came along with them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Input {
    /// How the cases are written and scored.
    pub format: Format,
    /// At least one case.
    pub cases: Vec<Case>,
    /// For each case, the answer that the text claimed, if any.
    pub stated: Vec<Option<u32>>,
}

/// A step of a case. Both must lie within the input that they are used with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// The case, counted from 0.
    pub case: usize,
    /// How many of its rotations have been applied.
    pub step: usize,
}

impl Input {
    /// An input with no stated answers.
    pub fn new(format: Format, cases: Vec<Case>) -> Self {
        Self { format, stated: vec![None; cases.len()], cases }
    }

    /// The answer to each case.
    pub fn answers(&self) -> Vec<u32> {
        self.cases.iter().map(|case| self.format.answer(case)).collect()
    }

    /// How many turns there would be if every rotation turned every gear.
    pub fn gears_times_rotations(&self) -> usize {
        self.cases.iter().map(|case| case.gears.len() * case.rotations.len()).sum()
    }

    /// The judge's output.
    pub fn output(&self) -> String {
        output(self.format, &self.answers())
    }

    /// The exact text: LF, no trailing space, a final newline. A stated answer follows its case
    /// between blank lines, where it cannot be taken for a count.
    pub fn text(&self) -> String {
        let mut text = String::new();
        if self.format == Format::Swea4013 {
            write_number(&mut text, self.cases.len(), '\n');
        }
        for (index, (case, stated)) in self.cases.iter().zip(&self.stated).enumerate() {
            write_case(&mut text, self.format, case);
            if let Some(answer) = *stated {
                text.push('\n');
                write_answer(&mut text, self.format, index, answer);
                text.push('\n');
            }
        }
        text
    }
}

/// The judge's output for cases with these answers.
pub fn output(format: Format, answers: &[impl itoa::Integer]) -> String {
    let mut text = String::new();
    for (index, &answer) in answers.iter().enumerate() {
        write_answer(&mut text, format, index, answer);
    }
    text
}

/// A gear as eight digits, such as `10101111`.
pub fn teeth(gear: Gear) -> String {
    digits(gear).collect()
}

fn digits(gear: Gear) -> impl Iterator<Item = char> {
    (0..TEETH).map(move |tooth| if gear.is_south(tooth) { '1' } else { '0' })
}

fn write_case(text: &mut String, format: Format, case: &Case) {
    let swea = format == Format::Swea4013;
    if swea {
        write_number(text, case.rotations.len(), '\n');
    } else if format.counts_gears() {
        write_number(text, case.gears.len(), '\n');
    }
    for &gear in &case.gears {
        for (tooth, digit) in digits(gear).enumerate() {
            if swea && tooth > 0 {
                text.push(' ');
            }
            text.push(digit);
        }
        text.push('\n');
    }
    if !swea {
        write_number(text, case.rotations.len(), '\n');
    }
    for rotation in &case.rotations {
        write_number(text, rotation.gear() + 1, ' ');
        write_number(text, rotation.direction as i8, '\n');
    }
}

fn write_answer(text: &mut String, format: Format, index: usize, answer: impl itoa::Integer) {
    if format == Format::Swea4013 {
        text.push('#');
        write_number(text, index + 1, ' ');
    }
    write_number(text, answer, '\n');
}

fn write_number(text: &mut String, number: impl itoa::Integer, end: char) {
    text.push_str(itoa::Buffer::new().format(number));
    text.push(end);
}
