//! Finds a link of ours in a text. Source code and other sites' addresses have a `#` too.

use super::{END, decode};
use crate::error::Slip;

/// No fragment has fewer characters.
const SHORTEST: usize = 10;

/// The fragment of the first whole link in a text, whatever its host and whatever surrounds it, or
/// else of the first that looks like a damaged one.
pub fn fragment(text: &str) -> Option<&str> {
    // Every paste comes through here, and splitting a long one into words is slow.
    text.find('#')?;
    // The first `#` of `[#1](address#…)` is not the link's, and nor is the last in a damaged one.
    let first_and_last = |word| [str::split_once(word, '#'), str::rsplit_once(word, '#')];
    let hashes = || text.split_whitespace().flat_map(first_and_last).flatten();
    // Two words, since a link that was wrapped has a space in it.
    let is_alone = text.split_whitespace().nth(2).is_none();
    let is_whole = |&(_, rest): &(&str, &str)| decode(base64_part(rest)) != Err(Slip::DamagedLink);
    let is_damaged = |&(address, rest): &(&str, &str)| match address {
        "" => is_alone && (starts_like_ours(rest) || ends_like_ours(rest)),
        _ if !is_address(address) => false,
        _ if is_alone => rest.is_empty() || starts_like_ours(rest) || ends_like_ours(rest),
        _ => starts_like_ours(rest) && is_jumbled(rest) || ends_like_ours(rest),
    };
    hashes().find(is_whole).or_else(|| hashes().find(is_damaged)).map(|(_, rest)| base64_part(rest))
}

/// `https://a.example/`, `a.example/gearsim`, `localhost:8000` or `gearsim.html`, but not `else:`.
fn is_address(text: &str) -> bool {
    let has_port = text
        .rsplit_once(':')
        .is_some_and(|(_, port)| port.starts_with(|first: char| first.is_ascii_digit()));
    text.contains("://")
        || text.contains('.') && text.contains('/')
        || text.contains(".html")
        || has_port
}

/// In base64, version 1 is an `A` and then one of these letters, and version 2 is `AgA`.
fn starts_like_ours(rest: &str) -> bool {
    let start = base64_part(rest).as_bytes();
    matches!(start, b"A" | b"Ag" | [b'A', b'Q'..=b'Z' | b'a'..=b'f', ..] | [b'A', b'g', b'A', ..])
}

fn ends_like_ours(rest: &str) -> bool {
    let fragment = rest.trim_end_matches(|character: char| !character.is_ascii_alphanumeric());
    fragment.len() >= SHORTEST && fragment.ends_with(END) && is_jumbled(fragment)
}

/// The name of a heading, such as `Abstract` or `troubleshooting`, is not.
fn is_jumbled(rest: &str) -> bool {
    rest.chars().skip(1).any(|character| character.is_ascii_uppercase())
}

fn base64_part(rest: &str) -> &str {
    let is_outside =
        |character: char| !character.is_ascii_alphanumeric() && !"-_".contains(character);
    // Markdown's emphasis is in the alphabet too, but no link ends with it.
    rest.split(is_outside).next().unwrap_or_default().trim_end_matches(['_', '-'])
}
