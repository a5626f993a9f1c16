//! What a program printed, out of what a person copied from its console.
//!
//! ```text
//!   PS C:\gears> python a.py              a prompt
//!   1 … 1 1                               the input's echo
//!   ^Z                                    the end of the input
//!   7                                     ◀── what it printed
//!   Process finished with exit code 0     the closing lines
//! ```

use std::collections::VecDeque;

use gearsim_core::TEETH;

/// What a program printed, out of what a person copied from its console. A selection may also
/// start with a space that the program never printed.
///
/// ```
/// let console = "1\n10000000\n1\n1 1\n^D\n0\n\nProcess finished with exit code 0\n";
/// assert_eq!(gearsim_check::without_console_text(console, "1\n10000000\n1\n1 1\n"), "0\n");
/// ```
pub fn without_console_text(copied: &str, input: &str) -> String {
    let lines = without_keys(copied);
    let mut lines = without_echo(lines.iter().map(String::as_str).collect(), input);
    let first = lines.iter().position(|line| answer_in(line).is_some());
    let is_consoles = |line: &str| is_from_console(line) || (first.is_some() && is_prose(line));
    if let Some((last, answer)) = last_answer(&lines) {
        // The console goes on after a gap, or with words of its own.
        let is_own = |line: &&&str| !line.is_empty() && !is_consoles(line);
        let was_interrupted = answer != lines[last];
        let own_below = lines[last + 1..].iter().take_while(is_own).count();
        lines.truncate(last + 1 + if was_interrupted { 0 } else { own_below });
        lines[last] = answer;
    }
    // The program starts below the last thing that the console wrote.
    let above = lines[..first.unwrap_or(lines.len())].iter().rposition(|line| is_consoles(line));
    let printed = lines[above.map_or(0, |line| line + 1)..].join("\n");
    printed.trim().lines().flat_map(|line| [line, "\n"]).collect()
}

/// The same for debug prints. They may look like anything, so only the echo and the line about
/// the exit code are taken away.
///
/// ```
/// let console = "1 1\n[1, 0]\n-----\n0\n\n[0, 1]\nProcess finished with exit code 0\n";
/// assert_eq!(gearsim_check::prints_in(console, "1 1\n"), "[1, 0]\n-----\n0\n\n[0, 1]\n");
/// ```
pub fn prints_in(copied: &str, input: &str) -> String {
    let lines = without_keys(copied);
    let lines = without_echo(lines.iter().map(String::as_str).collect(), input);
    lines
        .into_iter()
        .take_while(|line| !tells_exit_code(line))
        .flat_map(|line| [line, "\n"])
        .collect()
}

/// Its lines, less the keys that end the input.
fn without_keys(copied: &str) -> Vec<String> {
    let unmarked = copied.replace("^D", "\u{4}").replace("^Z", "\u{4}");
    let is_key = |mark| matches!(mark, '\u{4}' | '\u{8}');
    let is_only_keys = |line: &&str| !line.is_empty() && line.chars().all(is_key);
    let lines = unmarked.lines().filter(|line| !is_only_keys(line));
    lines.map(|line| line.trim_end().replace(is_key, "")).collect()
}

/// An echo has every line of the input in order, with answers among them. Only the console has
/// written above it. If its last line break was never typed, an answer follows on the same line.
fn without_echo<'a>(lines: Vec<&'a str>, input: &str) -> Vec<&'a str> {
    let mut echo: VecDeque<_> = input.lines().collect();
    let mut printed = Vec::new();
    let unprompted = lines.iter().map(|line| line.strip_prefix("> ").unwrap_or(line));
    for line in unprompted.skip_while(|&line| Some(line) != input.lines().next()) {
        let rest = echo.front().and_then(|echoed| line.strip_prefix(echoed));
        match rest.filter(|rest| rest.is_empty() || echo.len() == 1) {
            Some(rest) => {
                echo.pop_front();
                printed.extend(Some(rest).filter(|rest| !rest.is_empty()));
            }
            None => printed.push(line),
        }
    }
    if echo.is_empty() { printed } else { lines }
}

/// With its index. Below a whole answer, digits before a prompt are only a user's name.
fn last_answer<'a>(lines: &[&'a str]) -> Option<(usize, &'a str)> {
    let answers = lines.iter().enumerate().filter_map(|(at, line)| Some((at, answer_in(line)?)));
    answers.reduce(|earlier, (at, answer)| {
        if answer == lines[at] || answer.starts_with('#') { (at, answer) } else { earlier }
    })
}

/// The line, if it is only an answer. One that lacks its line break has the console's next words
/// straight after it, and one digit can overwrite half of a `^D`.
fn answer_in(line: &str) -> Option<&str> {
    let rest = line.trim_start_matches(|mark: char| mark.is_ascii_digit() || " #.-".contains(mark));
    let answer = &line[..line.len() - rest.len()];
    let has_number = answer.contains(|mark: char| mark.is_ascii_digit());
    let is_interrupted = is_from_console(rest) || (is_prose(rest) && !answer.ends_with(' '));
    (has_number && (["", "D", "⏎"].contains(&rest) || is_interrupted)).then_some(answer)
}

/// Beside an answer, words without a gear's worth of teeth are likelier a console's than a debug print.
fn is_prose(line: &str) -> bool {
    line.matches(char::is_alphabetic).count() >= 8 && line.matches(['0', '1']).count() < TEETH
}

/// Whether a line has a shell's prompt, a path, or an IDE's words about the process.
fn is_from_console(line: &str) -> bool {
    const SIGNS: &str = ":\\|root@|$ |% |❯|➜|/bin/|-----|[Running]|any key|아무 키나";
    let has_sign = SIGNS.split('|').any(|sign| format!("{line} ").contains(sign));
    has_sign || line.starts_with('>') || tells_exit_code(line)
}

fn tells_exit_code(line: &str) -> bool {
    ["exit code", "with code", "종료 코드", "(코드:"].iter().any(|words| line.contains(words))
}
