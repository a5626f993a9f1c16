//! Turns the fields found on a line into [`Line`]s.

use super::find::{self, Field};
use super::plain_line::{PlainLine, Run, place};
use super::wording::{self, QUOTES};
use super::words::Word;
use super::{crowded, names, rows};
use crate::gear::TEETH;
use crate::read::characters::{is_digit, is_letter};
use crate::read::tolerant::line::{After, Before, Kind, Line, Marks, Number};

/// Adds what a line with words is: several lines if it is a record, or crowded.
pub fn describe(line: &PlainLine, lines: &mut Vec<Line>) {
    // A mark in place of a tooth cuts a spaced row in two: `0 1 - 0 1 0 0 1`.
    if line.words.len() == TEETH - 1
        && line.words.iter().all(Word::is_pole)
        && line.runs().count() > 1
    {
        return lines.push(Line::new(rows::kind(line, &line.words), line.span(place(&line.words))));
    }
    let follows_row = lines.last().is_some_and(Line::is_compact_row);
    let fields = find::fields(line, follows_row);
    let Some(last) = fields.last() else { return lines.push(without_data(line)) };
    for (at, field) in fields.iter().enumerate() {
        let end = fields.get(at + 1).map_or(line.text.len(), |next| next.start);
        let whole = with_surroundings(line, field, end);
        if field.run[0].is_row() && !follows_row {
            lines.extend(four_in_label(line, field.run));
        }
        let mut parts = crowded::parts(field.run, follows_row).peekable();
        if rows::is_like_row(line, field.run)
            || parts.peek().is_some_and(|part| part.len() == field.run.len())
        {
            lines.push(whole);
            continue;
        }
        // In `예제 4 01101001 …`, the 4 may still be part of the label.
        let mut before =
            if whole.before == Before::Words { Before::Label } else { Before::Nothing };
        for part in parts {
            let part = Line::new(kind(line, part), line.span(place(part)));
            lines.push(Line { before, is_code: whole.is_code, ..part });
            before = Before::Nothing;
        }
    }
    if wording::closes_block(line.before(fields[0].run), line.after(last.run)) {
        lines.push(Line::new(Kind::Wall, line.span(0..0)));
    }
}

/// A field that ends here, with what the text around its data says.
fn with_surroundings(line: &PlainLine, field: &Field, end: usize) -> Line {
    let data = place(field.run).start..field.last_word().place.end();
    let (label, after) =
        (line.text[field.start..data.start].trim_start(), &line.text[data.end..end]);
    // What comes before a string is not on the string's first line.
    let is_in_string = wording::starts_string(label, &line.text[data.start..]);
    let before = label.rsplit(QUOTES).next().filter(|_| is_in_string).unwrap_or(label);
    // `#1: 7` says the same as `#1 7`.
    let has_case =
        line.words.len() == 2 && label.starts_with('#') && label.trim_end().ends_with(':');
    let is_glued =
        after.starts_with(is_letter) || after.starts_with('-') && !after.starts_with("->");
    let is_in_sentence =
        wording::before(before) == Before::Words && !names::may_follow_direction(after);
    let kind = match field.direction {
        Some(direction) => pair(line, &field.run[0], direction),
        None if has_case && field.run.len() == 1 => pair(line, &line.words[0], &field.run[0]),
        // `3 1-` and `3 1칸 반시계` may both mean -1.
        None if field.run.len() == 2
            && crowded::is_rotations(field.run)
            && (is_glued || is_in_sentence) =>
        {
            Kind::Spoilt
        }
        None => kind(line, field.run),
    };
    let is_mentioned = field.direction.is_some()
        || field.run.len() == 1 && after.starts_with(is_letter) && before.is_empty();
    let described = Line {
        start: (line.start + field.start) as u32,
        before: if is_mentioned { Before::Words } else { wording::before(before) },
        after: wording::after(after),
        marks: if has_case { Marks::Hash } else { wording::marks(before, after) },
        is_code: wording::is_code(label),
        is_numbered: field.is_numbered,
        ..Line::new(
            kind,
            line.span(data.start..if matches!(kind, Kind::Row { .. }) { data.end } else { end }),
        )
    };
    let is_argument = after.starts_with([')', ',']);
    let text = &line.text[field.start..end];
    let is_in_program = || wording::is_wall(text) || wording::is_code(text) && !is_argument;
    match (described.before, described.after) {
        _ if field.run.len() > 1 || described.is_row() || described.is_pair() => described,
        (Before::Words, _) if is_in_program() => without_data(line),
        (Before::Words, _) | (_, After::Words) => Line {
            name: names::name_in_sentence(before, line.spelling(field.run), after),
            ..described
        },
        _ => Line { name: names::name(before), ..described },
    }
}

fn without_data(line: &PlainLine) -> Line {
    let text = line.text.trim();
    let wants_number = !text.contains(is_digit) && names::wants_number(text);
    // A comment may quote code, and `gears = [` is a label.
    let is_label = wants_number || text.starts_with(['/', '#']) || text.ends_with(['[', '{', '(']);
    let kind = match text {
        _ if wording::is_wall(text) => Kind::Wall,
        _ if wording::is_code(text) && !is_label => Kind::Code,
        _ => Kind::Words,
    };
    let start = line.text.len() - line.text.trim_start().len();
    let points = wording::last_marks(text).contains([':', '=', '|']);
    Line {
        before: if points { Before::Label } else { Before::Words },
        is_code: text.ends_with(['[', '{', '(']),
        name: names::name(text).filter(|_| wants_number),
        ..Line::new(kind, line.span(start..line.text.len()))
    }
}

/// The 4 of `4: 01101001` is passed over, but the person is told that it could count the gears.
fn four_in_label(line: &PlainLine, row: Run) -> Option<Line> {
    let four = line.words.first().filter(|word| word.place < row[0].place)?;
    let four = number(line, four).filter(|four| four.value == 4)?;
    Some(Line { before: Before::Words, ..Line::new(Kind::Number(four), four.span) })
}

/// What one part of a run is.
fn kind(line: &PlainLine, part: Run) -> Kind {
    match part {
        _ if rows::is_like_row(line, part) || rows::has_many_teeth(part) => rows::kind(line, part),
        [word] => number(line, word).map_or(Kind::Spoilt, Kind::Number),
        [first, second] => pair(line, first, second),
        _ => Kind::List,
    }
}

fn pair(line: &PlainLine, first: &Word, second: &Word) -> Kind {
    let numbers = number(line, first).zip(number(line, second));
    numbers.map_or(Kind::Spoilt, |(first, second)| Kind::Pair(first, second))
}

fn number(line: &PlainLine, word: &Word) -> Option<Number> {
    Some(Number { value: word.number()?, span: line.span(word.place.range()) })
}
