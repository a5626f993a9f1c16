//! What a program printed, out of what a person copied from its console.
//!
//! ```text
//!   PS C:\gears> python a.py              a prompt
//!   1 … 1 1                               the input's echo
//!   ^Z                                    the end of the input
//!   7                                     ◀── what it printed
//!   Process finished with exit code 0     whatever follows the last answer
//! ```

/// What a program printed, out of what a person copied from its console. A selection may also
/// start with a space that the program never printed.
///
/// ```
/// let console = "1\n10000000\n1\n1 1\n^D\n0\n\nProcess finished with exit code 0\n";
/// assert_eq!(gearsim_check::without_console_text(console, "1\n10000000\n1\n1 1\n"), "0\n");
/// ```
pub fn without_console_text(copied: &str, input: &str) -> String {
    let copied = ["^D", "^Z"].iter().fold(copied.to_owned(), |text, key| {
        text.replace("\r\n", "\n").replace(&format!("{key}\n"), "").replace(key, "")
    });
    let mut lines = without_echo(copied.lines().map(str::trim_end).collect(), input);
    if let Some(last) = lines.iter().rposition(|line| answer_in(line).is_some()) {
        lines.truncate(last + 1);
        lines[last] = answer_in(lines[last]).unwrap_or_default();
    }
    let printed: Vec<_> = lines.into_iter().filter(|line| !is_from_console(line)).collect();
    printed.join("\n").trim().lines().flat_map(|line| [line, "\n"]).collect()
}

/// An echo has every line of the input in order, with answers among them. Only the console has
/// written above it.
fn without_echo<'a>(lines: Vec<&'a str>, input: &str) -> Vec<&'a str> {
    let mut echo = input.lines().peekable();
    let from_echo = lines.iter().copied().skip_while(|&line| Some(line) != input.lines().next());
    let rest: Vec<_> = from_echo.filter(|line| echo.next_if_eq(line).is_none()).collect();
    if echo.next().is_none() { rest } else { lines }
}

/// The line, if it is only an answer. One that lacks its line break has the console's next words
/// straight after it.
fn answer_in(line: &str) -> Option<&str> {
    let rest = line.trim_start_matches(|mark: char| mark.is_ascii_digit() || " #.-".contains(mark));
    let answer = &line[..line.len() - rest.len()];
    let has_number = answer.contains(|mark: char| mark.is_ascii_digit());
    (has_number && (rest.is_empty() || is_from_console(rest))).then_some(answer)
}

/// Whether a line has a shell's prompt, a path, or an IDE's words about the process.
fn is_from_console(line: &str) -> bool {
    const SIGNS: [&str; 12] = [
        ":\\",
        "$ ",
        "% ",
        "❯",
        "➜",
        "/bin/",
        "[Running]",
        "exit code",
        "with code",
        "any key",
        "종료 코드",
        "아무 키나",
    ];
    SIGNS.iter().any(|sign| format!("{line} ").contains(sign))
}
