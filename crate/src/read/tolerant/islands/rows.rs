//! Which lines are the rows of one case.

use crate::gear::TEETH;
use crate::read::tolerant::counts::{Above, REACH};
use crate::read::tolerant::line::{Flaw, Kind, Line, Standing};

/// `1101001` is a count in most places, but a spoilt row where only a row can stand.
pub fn recognise_spoilt(lines: &mut [Line]) {
    let is_compact_row = |line: &&Line| line.is_compact_row();
    let is_count = |line: &Line| line.is_firm(line.marks);
    for at in 0..lines.len() {
        let Kind::Number { number, teeth: Some(teeth) } = lines[at].kind else { continue };
        let (above, below) = (lines[..at].last(), &lines[at + 1..]);
        let rows_below = below.iter().take(4).take_while(is_compact_row).count();
        let rows_above = lines[..at].iter().rev().take(4).take_while(is_compact_row).count();
        let fewest_teeth = match (above.filter(is_compact_row), rows_below) {
            // Between two rows, even `11` is one.
            (Some(_), 1..) => 2,
            // Between three rows and their count, `10` is what a spreadsheet left of the fourth.
            (Some(_), 0) if below.first().is_some_and(is_count) && rows_above == 3 => 2,
            // Below more rows, `1000` may be the count itself.
            (Some(_), 0) if below.first().is_some_and(is_count) => TEETH / 2 + 1,
            // `1101001` is the first row above three others, or below a count.
            (None, 3) => TEETH - 1,
            (None, 1..) if above.is_some_and(is_count) => TEETH - 1,
            _ => continue,
        };
        if usize::from(teeth) >= fewest_teeth {
            lines[at].kind = Kind::Row { gear: Err(Flaw::ToothCount(teeth)), is_spaced: false };
            lines[at].span = number.span;
        }
    }
}

/// How many of these lines, which start with a row, are the rows of one case.
pub fn length(above: Above, lines: &[Line]) -> usize {
    let marks = above.row_marks;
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

        let is_count = |line: &Line| match line.standing(marks) {
            Some(Standing::Firm) => true,
            Some(Standing::Possible) => given >= expected || line.amount() == Some(0),
            Some(Standing::Heading) | None => false,
        };
        let may_part_rows = |line: &&Line| {
            let is_filler = matches!(line.kind, Kind::Fence | Kind::Words | Kind::Number { .. });
            is_filler && !line.is_code && !line.is_wall(marks) && !is_count(line)
        };
        labels = lines[length..].iter().take(REACH).take_while(may_part_rows).count();
        let goes_on = |next: &Line| next.is_row() && (labels > 0 || next.follows_blank());
        if !lines.get(length + labels).is_some_and(goes_on) {
            return length;
        }
    }
}

/// How many rows come next that plainly belong together.
fn block_of_rows(lines: &[Line]) -> usize {
    // A program's own array is not one of the rows in the comment beside it.
    let is_array_by_comment = |array: &Line, comment: &Line| {
        array.is_code && !array.marks.is_comment() && comment.marks.is_comment()
    };
    let goes_on = |(row, next): &(&Line, &Line)| {
        let starts_paragraph = next.follows_blank() && next.before != row.before;
        next.is_row()
            && !starts_paragraph
            && !is_array_by_comment(row, next)
            && !is_array_by_comment(next, row)
    };
    1 + lines.iter().zip(&lines[1..]).take_while(goes_on).count()
}
