//! The reader never panics, and never takes a slip of one character for some other input.

use gearsim_core::{Format, Input, read};
use proptest::prelude::*;

use crate::strategies::{exact_input, seeded};

/// Every text that is one insertion, deletion or replacement away, and where that was.
fn slips(text: &str) -> impl Iterator<Item = (usize, String)> {
    let typed = [
        "", "0", "1", "2", "4", "9", "-", "+", " ", "\n", "l", "ㅇ", ".", ",", ":", "#", "\"", ")",
    ];
    let edits = (0..text.len())
        .flat_map(move |at| typed.into_iter().flat_map(move |new| [(at, 0, new), (at, 1, new)]));
    edits.map(|(at, removed, new)| (at, [&text[..at], new, &text[at + removed..]].concat()))
}

/// Whether a character gave way to one that the manual says is passed over there. The text then
/// means what it would with that character deleted, which is another exact input.
fn is_known_exception(exact: &str, slipped: &str, at: usize, read_as: &Input) -> bool {
    let (before, after) = (&exact[..at], &exact[at + 1..]);
    let typed = slipped.strip_prefix(before).and_then(|rest| rest.strip_suffix(after));
    let passed_over: &[&str] = if before.ends_with('\n') {
        &[" ", "\n", "+", ".", ",", ":", "#", "\"", ")"] // `12 1` becomes `.2 1`
    } else if exact[at..].starts_with('-') {
        &[" ", ",", "+"] // `2 -1` becomes `2 +1`
    } else {
        &[" ", ","] // `12 1` becomes `1, 1`
    };
    typed.is_some_and(|typed| passed_over.contains(&typed))
        && read_as.text() == [before, after].concat()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn one_slip_is_refused_harmless_or_exact(input in exact_input()) {
        let exact = input.text();
        for (at, slipped) in slips(&exact) {
            if let Ok(reading) = read(&slipped, None) {
                // Four gears without their count are a 14891 input.
                let has_lost_its_four = at == 0 && input.format == Format::Boj15662 && !slipped.starts_with('4');
                let has_its_format = reading.input.format == input.format || reading.passed_four.is_some() || has_lost_its_four;
                let is_safe = reading.input.cases == input.cases && has_its_format || reading.input.text() == slipped;
                prop_assert!(is_safe || is_known_exception(&exact, &slipped, at, &reading.input), "{slipped:?} from {exact:?}");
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
