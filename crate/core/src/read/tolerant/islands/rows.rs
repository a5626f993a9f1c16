//! Which lines are the rows of one case.

use crate::gear::Gear;
use crate::read::tolerant::counts::{Above, REACH};
use crate::read::tolerant::line::{Kind, Line, Standing};

/// How many of these lines, which start with a row, are the rows of one case.
pub fn length(above: Above, lines: &[Line]) -> usize {
    let expected = above.announced().unwrap_or(0).max(4);
    let (mut length, mut given) = (0, 0);
    let mut labels = 0;
    loop {
        let block = block_of_rows(&lines[length + labels..]);
        // Four rows in a block are a case of their own, whatever row a sentence above them quoted.
        if length > 0 && block >= 4 && given + block > expected {
            return length;
        }
        (length, given) = (length + labels + block, given + block);

        let is_count = |line: &Line| match line.standing() {
            Some(Standing::Firm) => true,
            Some(Standing::Possible) => given >= expected || line.amount() == Some(0),
            Some(Standing::Heading) | None => false,
        };
        let may_part_rows = |line: &&Line| line.is_label() && !is_count(line);
        labels = lines[length..].iter().take(REACH).take_while(may_part_rows).count();
        let goes_on = |next: &Line| next.is_row() && (labels > 0 || next.follows_break());
        if !lines.get(length + labels).is_some_and(goes_on) {
            return length;
        }
    }
}

/// How many rows come next that plainly belong together.
fn block_of_rows(lines: &[Line]) -> usize {
    let goes_on = |(row, next): &(&Line, &Line)| {
        next.is_row() && !(next.follows_break() && next.before != row.before)
    };
    1 + lines.iter().zip(&lines[1..]).take_while(goes_on).count()
}

/// Whether rows may be only a sentence's example or a program's constant: `예: 10101111`,
/// `INF = 10000000`, `int gears[4][8] = {{0, 0, …}}`.
pub fn are_only_quoted(rows: &[Line]) -> bool {
    let is_zeros = |row: &Line| {
        matches!(row.kind, Kind::Row { gear: Ok(Gear(0)), .. }) && (row.is_code || !row.is_bare())
    };
    rows.len() <= 2 && (rows[0].is_code || !rows[0].is_bare()) || rows.iter().all(is_zeros)
}
