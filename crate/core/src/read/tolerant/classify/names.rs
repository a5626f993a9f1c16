//! The few words that the reader knows. Marks alone cannot tell `Gears: 5` from `Case: 5`.

use super::wording::{self, is_count_letter};
use crate::limits::Quantity;
use crate::read::characters::{is_digit, is_letter, is_mark};
use crate::read::tolerant::line::{After, Name};

/// What can be counted, by a part of its word. `톱니바퀴 회전 수` counts the first that it has.
const THINGS: [(Quantity, &str); 3] = [
    (Quantity::Rotations, "rotation move turn command 회전 명령"),
    (Quantity::Gears, "gear wheel magnet 톱니 자석"),
    (Quantity::Cases, "case test 케이스 테스트"),
];
/// Parts of the words that say "how many".
const COUNTS: &str = "count cnt numberof 개수 갯수 횟수";
/// Parts of the words for numbers that count nothing.
const ANSWERS: &str = "answer output expect result score 답 출력 결과 점수";
const HEADINGS: &str = "case test sample example problem 케이스 테스트 예제 문제";
const DIRECTIONS: [&str; 4] = ["d", "dir", "direction", "방향"];

/// A number among more words than this is part of a sentence, whatever they call it.
const MOST_WORDS_OF_A_LABEL: usize = 3;

/// What a label calls the number after it. Only its words after any other number count, though
/// `k2` is still a K.
pub fn name(label: &str) -> Option<Name> {
    let Some((earlier, rest)) = label.rsplit_once(is_digit) else { return name_of(label) };
    let letter = earlier.rsplit(is_mark).next().filter(|word| is_count_letter(word));
    name_of(rest.trim_start_matches(is_letter))
        .or_else(|| name_of(letter?).filter(|_| rest.contains('=')))
}

/// What the words around a number call it: `K 2`, `5 gears`, `톱니바퀴 5개`.
pub fn name_in_sentence(before: &str, number: &str, after: &str) -> Option<Name> {
    let words = [before, " ", after].concat();
    // `톱니 8개` counts teeth.
    let is_label = words.split(is_mark).filter(|word| !word.is_empty()).count()
        <= MOST_WORDS_OF_A_LABEL
        && !words.contains(is_digit)
        && !(number == "8" && before.ends_with("톱니 "));
    name(before)
        .filter(|name| matches!(name, Name::Heading | Name::Answer))
        .or(name_of(&words).filter(|_| is_label))
}

fn name_of(words: &str) -> Option<Name> {
    let last = words.rsplit(|plain| !is_letter(plain)).find(|word| !word.is_empty())?;
    let letters = letters(words);
    let thing = THINGS.into_iter().find(|(_, parts)| has_any(&letters, parts));
    let is_plural =
        last.ends_with('s') && thing.is_some_and(|(_, parts)| has_any(&self::letters(last), parts));
    // `회전 수` and `톱니 5개`, but not `점수`.
    let has_unit =
        last.starts_with('개') || last == "회" || last.ends_with('수') && !last.ends_with("점수");
    let is_count = is_count_letter(last) || is_plural || has_unit;
    match (last, thing) {
        ("K" | "k", _) => Some(Name::Count(Some(Quantity::Rotations))),
        (_, Some((thing, _))) if is_count || has_any(&letters, COUNTS) => {
            Some(Name::Count(Some(thing)))
        }
        _ if is_count_letter(last) => Some(Name::Letter),
        _ if has_any(&letters, ANSWERS) => Some(Name::Answer),
        _ if has_any(&letters, HEADINGS) || letters == "id" => Some(Name::Heading),
        _ => (has_any(&letters, COUNTS) || letters == "개").then_some(Name::Count(None)),
    }
}

/// Whether these words are a count's label and nothing else. `Gears:` may head the rows too.
pub fn wants_number(words: &str) -> bool {
    let letters = letters(words);
    let may_head_rows = letters.ends_with(['s', '개', '회']) && !has_any(&letters, COUNTS);
    matches!(name(words), Some(Name::Letter | Name::Count(_))) && !may_head_rows
}

/// Whether a number between these words only numbers a rotation: `move 2`, `2번째`.
pub fn numbers_rotation(before: &str, after: &str) -> bool {
    let word = before.trim_end().rsplit(' ').next().unwrap_or_default();
    has_any(&letters(word), "rotation move step 회전") && !after.starts_with('번')
        || after.starts_with("번째")
        || after.starts_with('회')
}

/// `Q1` or `T2`, where `I1` and `O1` are slips.
pub fn is_heading(word: &str) -> bool {
    word.len() > 1 && word.starts_with(|plain| matches!(plain, 'A'..='H' | 'J'..='N' | 'P'..='Z'))
}

/// In a sentence, a direction comes last or is called one: the 1 of `1 step back` is none.
pub fn may_follow_direction(after: &str) -> bool {
    let starts = |word: &&str| after.trim_start().starts_with(word);
    wording::after(after) != After::Words || ["방향", "로", ",", "}", ")", "\""].iter().any(starts)
}

/// Whether a line is the second half of a rotation: `dir: -1`.
pub fn starts_with_direction(line: &str) -> bool {
    line.split_once(':').is_some_and(|(key, value)| {
        DIRECTIONS.contains(&key.trim_matches(is_mark)) && value.trim().len() <= 3
    })
}

/// Only the letters, in lower case, so that `numGears` and `num_gears` are the same.
fn letters(words: &str) -> String {
    words
        .chars()
        .filter(|&plain| is_letter(plain))
        .map(|plain| plain.to_ascii_lowercase())
        .collect()
}

fn has_any(letters: &str, parts: &str) -> bool {
    parts.split(' ').any(|part| letters.contains(part))
}
