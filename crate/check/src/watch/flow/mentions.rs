//! Which places a line's words could read. It goes by the look of the line, and parses nothing.

use super::{LOOPS, TESTS};
use crate::trace::{Place, RETURNED};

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

/// Whether a line with braces can run without coming to a name, as `if (a) b++;` and `a && b` can.
pub fn may_be_skipped(words: &[&str], name: &str) -> bool {
    let before = words.split(|word| *word == name).next().unwrap_or_default();
    let count = |mark: &str| before.iter().filter(|word| **word == mark).count();
    let has_head = before.iter().any(|word| LOOPS.contains(word) || TESTS.contains(word));
    let is_past_head = has_head && (count(")") > 0 || count(";") > 1);
    let has_choice = count("?") + count("case") > 0
        || before.windows(2).any(|pair| pair == ["&", "&"] || pair == ["|", "|"]);
    is_past_head || has_choice
}

/// How surely a line's words mean a place.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    Never,
    Possibly,
    Surely,
}

/// With `i` at 2, `ways[i + 1]` surely means `ways[3]` and never another item, while `ways` or
/// `ways[f(i)]` could mean any.
pub fn reach(words: &[&str], place: &Place, known: &dyn Fn(&str) -> Option<i64>) -> Reach {
    let variable = place.variable();
    if variable == RETURNED {
        return Reach::Surely;
    }
    let path = &place.name[variable.len()..];
    let mut fields = path.split('.').skip(1).filter_map(|field| field.split('[').next());
    let mentions = (0..words.len()).filter(|&at| words[at] == variable && is_read(words, at));
    // A line that picks out an item does not use the whole list.
    let picks_item = |after: &[&str]| reach_along("[]", after, known) == Reach::Never;
    let afters =
        mentions.map(|at| &words[at + 1..]).filter(|after| !path.is_empty() || !picks_item(after));
    let surest = afters.map(|after| reach_along(path, after, known)).max();
    surest.filter(|_| fields.all(|field| words.contains(&field))).unwrap_or(Reach::Never)
}

/// Follows a path such as `[2].teeth[6]` through the words after a variable's name.
fn reach_along(path: &str, words: &[&str], known: &dyn Fn(&str) -> Option<i64>) -> Reach {
    let number = |word: &str| word.parse().ok().or_else(|| known(word));
    let sum = |left, right, sign: i64| number(left)?.checked_add(number(right)?.checked_mul(sign)?);
    let (index, rest) = match words {
        _ if path.is_empty() => return Reach::Surely,
        [".", field, rest @ ..] => {
            let inside = path.strip_prefix(&format!(".{field}"));
            return inside.map_or(Reach::Possibly, |inside| reach_along(inside, rest, known));
        }
        ["[", only, "]", rest @ ..] => (number(only), rest),
        ["[", left, "+", right, "]", rest @ ..] => (sum(left, right, 1), rest),
        ["[", left, "-", right, "]", rest @ ..] => (sum(left, right, -1), rest),
        _ => return Reach::Possibly,
    };
    // Python counts a negative index from the end.
    let Some(index) = index.filter(|&index| index >= 0) else { return Reach::Possibly };
    let inside = path.strip_prefix(&format!("[{index}]"));
    inside.map_or(Reach::Never, |inside| reach_along(inside, rest, known))
}
