//! The reader never panics, and never takes a slip of one character for some other input.

use gearsim::{Format, Input, read};
use proptest::prelude::*;

use crate::strategies::{input, seeded};

/// Every text that is one insertion, deletion or replacement away, and where that was.
fn slips(text: &str) -> impl Iterator<Item = (usize, String)> {
    let typed = [
        "", "0", "1", "2", "4", "9", "-", "+", " ", "\n", "l", "ㅇ", ".", ",", ":", "#", "\"", ")",
    ];
    let edits = (0..text.len())
        .flat_map(move |at| typed.into_iter().flat_map(move |new| [(at, 0, new), (at, 1, new)]));
    edits.map(|(at, removed, new)| (at, [&text[..at], new, &text[at + removed..]].concat()))
}

/// Whether the slip lies at the start of a number: `-1` becomes `+1`, or `12 1` becomes `#2 1`.
fn is_known_exception(exact: &str, slipped: &str, at: usize) -> bool {
    let start = exact[..at].rfind('\n').map_or(0, |end| end + 1);
    let replaced_sign = exact[at..].starts_with('-') && slipped[at..].starts_with(['+', ' ']);
    let became_label = exact[start..at].chars().all(|digit| digit.is_ascii_digit())
        && !slipped[at..].starts_with(|digit: char| digit.is_ascii_digit());
    replaced_sign || became_label && slipped.lines().count() <= exact.lines().count() + 1
}

fn exact_input() -> impl Strategy<Value = Input> {
    input().prop_map(|Input { format, mut cases, .. }| {
        cases.truncate(if format == Format::Swea4013 { 2 } else { 1 });
        Input::new(format, cases)
    })
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn one_slip_is_refused_harmless_or_exact(input in exact_input()) {
        let exact = input.text();
        for (at, slipped) in slips(&exact) {
            if let Ok(reading) = read(&slipped, None) {
                let is_safe = reading.input.cases == input.cases || reading.input.text() == slipped;
                prop_assert!(is_safe || is_known_exception(&exact, &slipped, at), "{slipped:?} from {exact:?}");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn any_text_is_refused_or_reads_back(
        text in r#"(10101111\n|(0 1 1 0 1 0 0 1\n){4}|(00000001[\n ]){4}|[0-4]\n|[1-4] -?1\n|[-0-4 \n\r#:,.\\n"가−\u{200b}]|\PC){0,12}"#
    ) {
        match read(&text, None) {
            Ok(reading) => prop_assert_eq!(read(reading.input.text(), None).unwrap().input, reading.input),
            Err(error) => prop_assert!((1..=20).contains(&error.problems.len())),
        }
    }
}
