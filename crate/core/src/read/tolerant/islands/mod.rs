//! Groups the lines into cases, once, before any format is tried.
//!
//! ```text
//!   gap      │ rows        │ middle │ rotations │ gap      │ rows …
//!   title, N │ 01101001 …  │ K      │ 2 1 …     │ answer   │
//!            └──────────── island ──────────────┘
//! ```
//!
//! An island grows from its rows for as long as the lines touch. A gap is all the rest. Counts
//! and answers are taken only from its two ends.

mod rotations;
mod rows;

use super::counts::{self, Above};
use super::line::{Before, Line};

/// A text's cases, and what lies around them.
pub struct GroupedLines<'a> {
    /// The gap before the first island.
    pub opening: &'a [Line],
    /// At least one.
    pub islands: Vec<Island<'a>>,
}

/// The lines of one case, with any labels among them.
pub struct Island<'a> {
    /// It starts and ends with a row.
    pub rows: &'a [Line],
    /// Empty if there are no rotations, since nothing then says where the case ends.
    pub middle: &'a [Line],
    pub rotations: &'a [Line],
    pub gap_below: &'a [Line],
}

impl<'a> Island<'a> {
    /// The island that grows from the first of these lines, which is a row. Its gap is all the rest.
    fn grow(gap_above: &'a [Line], lines: &'a [Line]) -> Self {
        let above = Above { gap: gap_above, top: &lines[0] };
        let (rows, below) = lines.split_at(rows::length(above, lines));
        let found = rotations::find(above, rows.len(), below);
        let (middle, gap_below) = (&below[..found.start], &below[found.end..]);
        Self { rows, middle, rotations: &below[found], gap_below }
    }

    /// A gap, as seen from this island below it.
    pub fn above(&self, gap: &'a [Line]) -> Above<'a> {
        Above { gap, top: &self.rows[0] }
    }
}

/// Nothing if there is no row.
pub fn group(lines: &[Line]) -> Option<GroupedLines<'_>> {
    // With no case at all, the stray rows are the best guess at what was meant.
    group_if(lines, is_case).or_else(|| group_if(lines, |_, _, _| true))
}

/// Grows an island from each row in turn. Those that are not wanted become part of a gap.
fn group_if(
    lines: &[Line],
    is_wanted: fn(Above, &Island, bool) -> bool,
) -> Option<GroupedLines<'_>> {
    let mut grouped = GroupedLines { opening: lines, islands: Vec::new() };
    let mut rest = lines;
    while let Some(first_row) = rest.iter().position(Line::is_row) {
        let (above, from_row) = rest.split_at(first_row);
        let island = Island::grow(above, from_row);
        rest = island.gap_below;

        let is_first = grouped.islands.is_empty();
        let gap =
            grouped.islands.last_mut().map_or(&mut grouped.opening, |last| &mut last.gap_below);
        let gap_above = &gap[..gap.len() - from_row.len()];
        let follows_case = !is_first && is_next_door(island.above(gap_above));
        if is_wanted(island.above(above), &island, follows_case) {
            *gap = gap_above;
            grouped.islands.push(island);
        }
    }
    (!grouped.islands.is_empty()).then_some(grouped)
}

/// Whether rows follow the case above so closely that they must be the start of another.
fn is_next_door(Above { gap, top }: Above) -> bool {
    let is_wordless = |line: &Line| line.before == Before::Nothing && !line.is_code;
    match gap {
        [label] if label.is_label() => {
            !label.follows_break() && !top.follows_break() && top.is_bare()
        }
        _ => gap.len() <= counts::REACH && gap.iter().all(is_wordless),
    }
}

/// Whether an island is meant as a case: whether its rows come with anything like a count or a
/// rotation. One slip leaves at least one of those, so no case is lost in silence.
fn is_case(above: Above, island: &Island, follows_case: bool) -> bool {
    let below = if island.rotations.is_empty() { island.gap_below } else { island.middle };
    let has_count_below =
        counts::index_below(below).is_some() || below.first().is_some_and(counts::is_spoilt);
    let has_count_above = above.announced().is_some();
    let has_rotations = !island.rotations.is_empty();
    if rows::are_only_quoted(island.rows) {
        // A program has many numbers, so its constants need a count above them and a rotation below.
        let is_constant = above.top.is_code && island.rows.len() == 1 && !has_count_above
            || island.rows.len() > 2 && !has_rotations;
        let parts = [has_count_above, has_count_below, has_rotations];
        parts.into_iter().filter(|&part| part).count() >= 2 && !is_constant
    } else {
        follows_case || above.index_of_firm().is_some() || has_count_below || has_rotations
    }
}
