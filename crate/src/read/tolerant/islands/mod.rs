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
use super::line::{Before, Kind, Line};
use crate::gear::Gear;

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
        let first_row = Above { gap: gap_above, top: &lines[0], row_marks: lines[0].marks };
        let (rows, below) = lines.split_at(rows::length(first_row, lines));
        let island = Self { rows, middle: &[], rotations: &[], gap_below: below };
        let found = rotations::find(island.above(gap_above), rows.len(), below);
        let (middle, gap_below) = (&below[..found.start], &below[found.end..]);
        Self { rows, middle, rotations: &below[found], gap_below }
    }

    /// A gap, as seen from this island below it.
    pub fn above(&self, gap: &'a [Line]) -> Above<'a> {
        // A selection often starts just after the first row's comment mark.
        let (first, last) = (&self.rows[0], &self.rows[self.rows.len() - 1]);
        Above { gap, top: first, row_marks: first.marks.with(last.marks) }
    }
}

/// Nothing if there is no row.
pub fn group(lines: &mut [Line]) -> Option<GroupedLines<'_>> {
    rows::recognise_spoilt(lines);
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
fn is_next_door(Above { gap, top, row_marks }: Above) -> bool {
    let is_wordless =
        |line: &Line| matches!(line.kind, Kind::Fence) || line.before == Before::Nothing;
    match gap {
        [label] if label.is_label(row_marks) => {
            !label.follows_blank() && !top.follows_blank() && top.is_bare(row_marks)
        }
        _ => {
            gap.len() <= counts::REACH && gap.iter().all(|line| is_wordless(line) && !line.is_code)
        }
    }
}

/// Whether an island is meant as a case. When in doubt it is, since an error is better than a case
/// lost in silence.
fn is_case(above: Above, island: &Island, follows_case: bool) -> bool {
    let (first_row, marks) = (above.top, above.row_marks);
    let counts = Counts {
        // A count of no rotations, or else the nearest number.
        above: above.index_of_count(0).map(|at| &above.gap[at]),
        below: counts::index_below(island.gap_below, marks).map(|at| &island.gap_below[at]),
        announces_rotations: counts::announced_rotations(above, island.middle) > 0,
    };
    if first_row.is_code || marks.has_brackets() {
        is_array_a_case(above, island, &counts)
    } else if island.rows.len() <= 2 && !first_row.is_bare(marks) {
        is_quotation_a_case(island, &counts)
    } else {
        follows_case || are_rows_a_case(above, island, &counts)
    }
}

/// The numbers around an island that could be its counts.
struct Counts<'a> {
    above: Option<&'a Line>,
    below: Option<&'a Line>,
    announces_rotations: bool,
}

impl Counts<'_> {
    fn zeros(&self) -> impl Iterator<Item = &Line> {
        self.above.into_iter().chain(self.below).filter(|count| count.amount() == Some(0))
    }
}

/// `gears = ["01101001", …]` with its moves is a case, and `pad = [0, 0, 0, 0, 0, 0, 0, 0]` is not.
fn is_array_a_case(above: Above, island: &Island, counts: &Counts) -> bool {
    let has_south = |row: &Line| matches!(row.kind, Kind::Row { gear: Ok(Gear(1..)), .. });
    let has_enough_rows = island.rows.len() > 1 || above.announced().is_some();
    let is_filled = counts.announces_rotations || island.rows.iter().any(has_south);
    let has_bare_zero = counts.zeros().any(|zero| zero.is_bare(above.row_marks));
    has_enough_rows && (!island.rotations.is_empty() && is_filled || has_bare_zero)
}

/// One or two rows beside words, as in `예: 10101111`, need all the other parts of a case.
fn is_quotation_a_case(island: &Island, counts: &Counts) -> bool {
    let has_no_rotations = counts.above.is_some() && counts.zeros().next().is_some();
    !island.rotations.is_empty() && counts.announces_rotations || has_no_rotations
}

/// Other rows need any one part. Without, they may be the gears after a turn, shown in a post.
fn are_rows_a_case(above: Above, island: &Island, counts: &Counts) -> bool {
    // `점수: 7` below such gears is no count.
    let has_firm_count = above.index_of_firm().is_some()
        || counts.below.is_some_and(|count| count.is_firm(above.row_marks));
    let has_count = has_firm_count || counts.zeros().next().is_some();
    has_count || !island.rotations.is_empty()
}
