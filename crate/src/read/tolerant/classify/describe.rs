//! Turns the data found on a line into [`Line`]s.

use std::ops::Range;

use super::plain_line::{PlainLine, Run, place};
use super::wording::{self, QUOTES};
use super::words::{Value, Word};
use super::{crowded, find, near_misses};
use crate::gear::{Gear, TEETH};
use crate::read::tolerant::line::{After, Before, Blank, Flaw, Kind, Line, Number};

/// Adds what a line is: nothing if it is blank, and several lines if it is crowded.
pub fn describe(line: &PlainLine, lines: &mut Vec<Line>) {
    if line.text.is_empty() {
        return;
    }
    if let Some(fields) = find::fields(line) {
        return fields.for_each(|field| describe(&line.part(field), lines));
    }
    if near_misses::is_spoilt_rotation(line.text, &line.words) {
        return lines.push(line_around(line, Kind::SpoiltRotation, place(&line.words)));
    }
    let Some(run) = find::data(line).filter(|run| !is_ruler(line, run)) else {
        return lines.push(line_without_data(line));
    };
    if run[0].is_row() && !lines.last().is_some_and(Line::is_row) {
        lines.extend(four_in_label(line, run));
    }
    if let Some(row) = spoilt_row(line, run).or_else(|| numbered_answer(line, run)) {
        lines.push(row);
    } else {
        add_parts(line, run, lines);
        add_data_in_remark(line, run, lines);
    }
    if wording::closes_block(line.before(run), line.after(run)) {
        lines.push(Line { is_code: true, ..line_around(line, Kind::Fence, 0..line.text.len()) });
    }
}

/// A line of this kind, with what the text around its data says.
fn line_around(line: &PlainLine, kind: Kind, data: Range<usize>) -> Line {
    let (label, after) = (&line.text[..data.start], &line.text[data.end..]);
    // What comes before a string is not on the string's first line.
    let is_in_string = wording::opens_string(label) && !line.text[data.start..].contains(QUOTES);
    let before = label.rsplit(QUOTES).next().filter(|_| is_in_string).unwrap_or(label);
    let end = if matches!(kind, Kind::Row { .. }) { data.end } else { line.text.len() };
    Line {
        kind,
        span: line.span(data.start..end),
        marks: wording::marks(before, after),
        before: wording::before(before),
        after: wording::after(after),
        is_code: wording::is_code(label),
        blank_above: Blank::None,
    }
}

fn line_without_data(line: &PlainLine) -> Line {
    let is_code = wording::is_code(line.text);
    let kind = match line.words.iter().rev().find_map(|word| mentioned_number(line, word)) {
        Some(number) if !is_code => Kind::Number { number, teeth: None },
        _ if line.words.is_empty() => Kind::Fence,
        _ => Kind::Words,
    };
    let marks = wording::marks(line.text, "");
    let span = line.span(0..line.text.len());
    Line {
        kind,
        span,
        marks,
        before: Before::Words,
        after: After::Nothing,
        is_code,
        blank_above: Blank::None,
    }
}

/// The 4 of `4: 01101001` is passed over, but the person is told that it could count the gears.
fn four_in_label(line: &PlainLine, row: Run) -> Option<Line> {
    let label = line.part(0..place(row).start);
    Some(line_without_data(&label)).filter(|label| label.amount() == Some(4))
}

/// The number in a word such as `4`, `4개` or `입력4`.
fn mentioned_number(line: &PlainLine, word: &Word) -> Option<Number> {
    let is_no_digit = |plain: char| !plain.is_ascii_digit();
    let from_digits = line.text[word.place.range()].trim_start_matches(is_no_digit);
    let digits = from_digits.trim_end_matches(is_no_digit);
    let start = word.place.end() - from_digits.len();
    Some(Number { value: digits.parse().ok()?, span: line.span(start..start + digits.len()) })
}

/// `01234567` or `1 2 3 4 5 6 7 8`, written above the rows to count teeth by.
fn is_ruler(line: &PlainLine, run: Run) -> bool {
    let digits = || near_misses::teeth(&line.text[place(run)]).map(|(_, digit)| digit);
    digits().eq('0'..='7') || digits().eq('1'..='8')
}

fn spoilt_row(line: &PlainLine, run: Run) -> Option<Line> {
    let Range { start, end } = place(run);
    let row = &line.from(run)[..near_misses::spoilt_row(line.from(run))?];
    let has_good_row = run.iter().any(Word::is_row) || crowded::has_spaced_row(run);
    // `10000 1` and `1 1 2 1 1 1 1 1` are rotations, but `1 1 l 1 0 1 0 0` only starts with one.
    let is_rotations = crowded::is_rotations(run) && start + row.len() <= end;
    // `#1 1010` is an answer.
    let is_answer = run.len() == 2 && line.before(run).ends_with('#');
    if has_good_row || is_rotations || is_answer {
        return None;
    }
    let flaw = match near_misses::bad_tooth(row) {
        Some(tooth) => Flaw::BadTooth(line.span(start + tooth.start..start + tooth.end)),
        None => Flaw::ToothCount(near_misses::teeth(row).count() as u8),
    };
    let kind = Kind::Row { gear: Err(flaw), is_spaced: row.matches(' ').count() >= TEETH / 2 };
    Some(line_around(line, kind, start..start + row.len()))
}

/// `#1: 7` says the same as `#1 7`.
fn numbered_answer(line: &PlainLine, run: Run) -> Option<Line> {
    let [case, answer] = &line.words[..] else { return None };
    let is_numbered = run.len() == 1 && line.before(&line.words).ends_with('#');
    let pair = Kind::Pair(number(line, case)?, number(line, answer)?);
    (is_numbered && line.before(run).trim_end().ends_with(':'))
        .then(|| line_around(line, pair, place(&line.words)))
}

fn add_parts(line: &PlainLine, run: Run, lines: &mut Vec<Line>) {
    let follows_rows = lines.last().is_some_and(Line::is_compact_row);
    let whole = line_around(line, kind(line, run), place(run));
    let mut parts = crowded::parts(run, follows_rows).peekable();
    if parts.peek().is_some_and(|first| first.len() == run.len()) {
        return lines.push(whole);
    }
    // In `예제 4 01101001 …`, the 4 may still be part of the label.
    let mut before = if whole.before == Before::Words { Before::Label } else { Before::Nothing };
    for part in parts {
        let (kind, span) = (kind(line, part), line.span(place(part)));
        lines.push(Line { kind, span, before, after: After::Nothing, ..whole });
        before = Before::Nothing;
    }
}

/// A remark may show gears, but it cannot hide a whole case, or a second rotation: `2 1; 4 -1`.
fn add_data_in_remark(line: &PlainLine, data: Run, lines: &mut Vec<Line>) {
    let Some(&last) = lines.last() else { return };
    let ends_with_rotation = matches!(last.kind, Kind::Pair(..));
    let has_swea_case = crowded::has_spaced_row(data);
    for run in line.runs().skip_while(|run| place(run).start < place(data).end) {
        // Where SWEA cases share a line, `#1 1` is no rotation, and the next case may run on from it.
        let is_answer = has_swea_case && line.before(run).ends_with('#');
        let Some(run) = run.get(if is_answer { 2 } else { 0 }..).filter(|run| !run.is_empty())
        else {
            continue;
        };
        if crowded::holds_case(run) || ends_with_rotation && is_more_rotations(run) {
            let part_line = |part| {
                let (kind, span) = (kind(line, part), line.span(place(part)));
                Line { kind, span, before: Before::Nothing, after: After::Nothing, ..last }
            };
            lines.extend(crowded::parts(run, false).map(part_line));
        }
    }
}

fn is_more_rotations(run: Run) -> bool {
    crowded::is_rotations(run) && !crowded::has_spaced_row(run)
}

/// What one part of a run is.
fn kind(line: &PlainLine, part: Run) -> Kind {
    let number = |word| number(line, word);
    match part {
        [Word { value: Value::Row(gear), .. }] => Kind::Row { gear: Ok(*gear), is_spaced: false },
        [word] => number(word).map_or(Kind::Words, |number| {
            let digits = &line.text[word.place.range()];
            let is_binary = digits.bytes().all(|digit| matches!(digit, b'0' | b'1'));
            Kind::Number { number, teeth: u8::try_from(digits.len()).ok().filter(|_| is_binary) }
        }),
        [first, second] => number(first)
            .zip(number(second))
            .map_or(Kind::List, |(first, second)| Kind::Pair(first, second)),
        _ if part.len() == TEETH && part.iter().all(Word::is_pole) => {
            let poles = part
                .iter()
                .fold(0, |poles, tooth| poles << 1 | u8::from(tooth.number() == Some(1)));
            Kind::Row { gear: Ok(Gear(poles)), is_spaced: true }
        }
        _ => Kind::List,
    }
}

fn number(line: &PlainLine, word: &Word) -> Option<Number> {
    Some(Number { value: word.number()?, span: line.span(word.place.range()) })
}
