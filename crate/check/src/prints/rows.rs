//! Finds gears in debug prints. They come as lists, deques, strings, booleans or bare digits, so
//! only the teeth are read.

use gearsim_core::{Gear, TEETH};

/// Every gear in a text: eight poles in one word, in one list, or on a line each.
pub fn rows_in(text: &str) -> Vec<Gear> {
    let text = with_lists_unwrapped(text);
    let mut rows = Vec::new();
    for list in text.split(['\n', '[', ']', '(', ')', '{', '}', ':', '=', '|']) {
        let words = list.split(|mark: char| !mark.is_alphanumeric());
        let words: Vec<_> = words.filter(|word| !word.is_empty()).map(as_digit).collect();
        for run in words.chunk_by(|one, next| one.len() == 1 && next.len() == 1) {
            // One more than a whole number of gears is a gear's number, or an unused slot 0.
            let poles = run.concat();
            let poles = if run.len() % TEETH == 1 && run.len() > 1 { &poles[1..] } else { &poles };
            if poles.len().is_multiple_of(TEETH) {
                rows.extend(gears(poles));
            }
        }
    }
    if rows.is_empty() {
        let lines: Vec<_> = text.lines().map(|line| as_digit(line.trim())).collect();
        for run in lines.split(|line| !matches!(*line, "0" | "1")) {
            rows.extend(gears(&run.concat()));
        }
    }
    rows
}

/// Whether the teeth may be booleans, which some programs make true for N.
pub fn has_booleans(text: &str) -> bool {
    text.split(|mark: char| !mark.is_alphanumeric()).any(|word| as_digit(word) != word)
}

/// Whether a list or a string shows eight teeth and a `\n`, as Python prints an unstripped row.
pub fn has_line_break_as_tooth(text: &str) -> bool {
    let is_such_a_row =
        |row: &str| row.matches("\\n").count() == 1 && row.matches(['0', '1']).count() == TEETH;
    text.split(['[', ']']).any(is_such_a_row) || text.split('\'').any(is_such_a_row)
}

fn as_digit(word: &str) -> &str {
    match word {
        "true" | "True" => "1",
        "false" | "False" => "0",
        _ => word,
    }
}

/// Joins the lines of a list that was wrapped after a comma, as Node and `pprint` do.
fn with_lists_unwrapped(text: &str) -> String {
    let (mut joined, mut is_in_list) = (String::new(), false);
    for line in text.lines() {
        if let Some(last_bracket) = line.matches(['[', ']']).next_back() {
            is_in_list = last_bracket == "[";
        }
        joined.push_str(line);
        joined.push(if is_in_list && line.trim_end().ends_with(',') { ' ' } else { '\n' });
    }
    joined
}

fn gears(poles: &str) -> impl Iterator<Item = Gear> {
    let tooth = |bits: u8, pole: &u8| match pole {
        b'0' | b'N' => Some(bits << 1),
        b'1' | b'S' => Some(bits << 1 | 1),
        _ => None,
    };
    let rows = poles.as_bytes().chunks_exact(TEETH);
    rows.filter_map(move |teeth| teeth.iter().try_fold(0, tooth).map(Gear))
}
