//! Which places a line's words could read. It goes by the look of the line, and parses nothing.

use super::{LOOPS, TESTS};
use crate::examine::watch::trace::{Place, RETURNED};

const APPENDS: [&str; 7] =
    ["append", "appendleft", "add", "offer", "push", "push_back", "emplace_back"];

/// In `ways[i] = way`, `ways.append(way)`, `for ways in plans` and `cin >> ways`, `ways` is only
/// written.
fn is_read(words: &[&str], at: usize) -> bool {
    let (before, after) = (&words[..at], &words[at + 1..]);
    let is_appended_to = matches!(after, [".", method, ..] if APPENDS.contains(method));
    let counters = |head: &[&str]| {
        head.iter().take_while(|word| **word != "in").any(|word| *word == words[at])
    };
    let is_counter = words
        .split(|word| *word == "for")
        .skip(1)
        .filter(|head| head.contains(&"in"))
        .any(counters);

    let is_assignment = |&sign: &usize| {
        let is_operator = "=!<>+-*/%|&^:".contains(words[sign - 1]);
        words[sign] == "=" && !is_operator && words.get(sign + 1) != Some(&"=")
    };
    let is_on_the_left = (1..words.len()).find(is_assignment).is_some_and(|sign| at < sign);
    let count = |mark: &str| before.iter().filter(|word| **word == mark).count();
    let is_in_brackets = count("[") > count("]") || count("(") > 0;
    let is_in_a_test = LOOPS.contains(&words[0]) || TESTS.contains(&words[0]);
    let is_target = is_on_the_left && !is_in_brackets && !is_in_a_test;
    let is_scanned = match before {
        [.., ">", ">"] => before.contains(&"cin"),
        [.., ",", "&"] => before.contains(&"scanf"),
        _ => false,
    };
    !(is_scanned || is_appended_to || is_counter || is_target)
}

/// Whether a line's words could mean this place. With `i` at 2, `ways[i + 1]` means `ways[3]` and
/// no other item, while `ways` or `ways[f(i)]` could mean any.
pub fn may_reach(words: &[&str], place: &Place, known: impl Fn(&str) -> Option<i64>) -> bool {
    let variable = place.variable();
    let number = |word: &str| word.parse().ok().or_else(|| known(word));
    let subscript = |after: &[&str]| match *after {
        ["[", only, "]", ..] => number(only),
        ["[", left, "+", right, "]", ..] => number(left)?.checked_add(number(right)?),
        ["[", left, "-", right, "]", ..] => number(left)?.checked_sub(number(right)?),
        _ => None,
    };
    let path = &place.name[variable.len()..];
    let reaches = |at: usize| match subscript(&words[at + 1..]) {
        Some(index) if index >= 0 => path.starts_with(&format!("[{index}]")),
        _ => true,
    };
    let mut fields = path.split('.').skip(1).filter_map(|field| field.split('[').next());
    let mut mentions = (0..words.len()).filter(|&at| words[at] == variable && is_read(words, at));
    variable == RETURNED || (mentions.any(reaches) && fields.all(|field| words.contains(&field)))
}
