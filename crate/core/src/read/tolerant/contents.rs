//! The gears and rotations that an island's lines hold, and the slips among them.

use super::line::{Flaw, Kind, Line, Number};
use super::notes::{Count, Notes};
use crate::error::Slip;
use crate::gear::{Direction, Gear};
use crate::rotation::Rotation;

/// A spoilt row is noted, and still counts as a gear.
pub fn gears(rows: &[Line], notes: &mut Notes) -> Vec<Gear> {
    let mut gears = Vec::new();
    for line in rows {
        let Kind::Row { gear, .. } = line.kind else { continue };
        gears.push(gear.unwrap_or(Gear(0)));
        notes.places.rows.push(line.span);
        match gear {
            Ok(_) => {}
            Err(Flaw::BadTooth(tooth)) => notes.slip(Slip::BadTooth, tooth),
            Err(Flaw::ToothCount(teeth)) => {
                notes
                    .slip(Slip::ToothCount { gear: gears.len(), teeth: teeth as usize }, line.span);
            }
        }
    }
    gears
}

/// Reads the lines from a case's count of rotations to its last rotation, and holds them to the count.
pub fn rotations(
    middle: &[Line],
    listed: &[Line],
    count: Option<Count>,
    gears: usize,
    notes: &mut Notes,
) -> Vec<Rotation> {
    let given = listed.iter().filter(|line| line.is_pair()).count();
    // `2 번째 회전` is a label, but if rotations are missing, `2 시계` was meant as one.
    let is_missed = |line: &Line| {
        count.is_some_and(|count| given < count.announced)
            && listed.last().is_some_and(|last| line.marks == last.marks && line.name.is_none())
    };
    let (mut rotations, mut has_spoilt_line) = (Vec::with_capacity(given), false);
    // Without a count, it is the count that is spoilt.
    let suspects = middle.iter().filter(|_| count.is_some());
    for line in suspects.chain(listed) {
        let is_spoilt = match line.kind {
            Kind::Pair(gear, direction) => {
                notes.places.rotations.push(gear.span.through(direction.span));
                rotations.extend(rotation(gear, direction, gears, notes));
                false
            }
            Kind::Spoilt => count.is_some() || line.span != listed[0].span,
            Kind::List => line.opens_with_data() || is_missed(line),
            Kind::Number(_) => line.is_firm() && line.opens_with_data() || is_missed(line),
            _ => false,
        };
        if is_spoilt {
            notes.slip(Slip::BadRotation, line.span);
            has_spoilt_line = true;
        }
    }
    // Once the spoilt line is mended, the count may well be right.
    if let Some(count) =
        count.filter(|count| !has_spoilt_line || count.announced > 4 * listed.len())
    {
        notes.check(count, given);
    }
    rotations
}

fn rotation(gear: Number, direction: Number, gears: usize, notes: &mut Notes) -> Option<Rotation> {
    let number = usize::try_from(gear.value).ok().filter(|number| (1..=gears).contains(number));
    if number.is_none() {
        notes.slip(Slip::BadGear { gears }, gear.span);
    }
    let way = Direction::from_sign(direction.value);
    if way.is_none() {
        notes.slip(Slip::BadDirection, direction.span);
    }
    Some(Rotation::new(number? - 1, way?))
}
