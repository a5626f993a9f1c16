//! The gears and rotations that an island's lines hold, and the slips among them.

use super::line::{After, Before, Flaw, Kind, Line, Number};
use super::marks::Marks;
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
                notes.slip(Slip::ToothCount { gear: gears.len(), teeth: teeth.into() }, line.span);
            }
        }
    }
    gears
}

/// The lines from a case's count of rotations, or from its rows, to its last rotation.
pub struct RotationLines<'a> {
    pub middle: &'a [Line],
    pub rotations: &'a [Line],
    pub marks: Marks,
}

impl RotationLines<'_> {
    /// How many rotations there are, good or bad.
    pub fn given(&self) -> usize {
        self.lines().filter(|line| matches!(line.kind, Kind::Pair(..))).count()
    }

    /// Reads the rotations of a case with this many gears, and holds them to their count.
    pub fn read(&self, count: Option<Count>, gears: usize, notes: &mut Notes) -> Vec<Rotation> {
        let given = self.given();
        let is_short = count.is_some_and(|count| given < count.announced);
        let mut rotations = Vec::with_capacity(given);
        let mut has_spoilt_line = false;
        for line in self.lines() {
            if let Kind::Pair(gear, direction) = line.kind {
                notes.places.rotations.push(gear.span.through(direction.span));
                rotations.extend(rotation(gear, direction, gears, notes));
            } else if self.is_spoilt(line, is_short) {
                notes.slip(Slip::BadRotation, line.span);
                has_spoilt_line = true;
            }
        }
        // Once the spoilt line is mended, the count may well be right.
        if let Some(count) = count.filter(|_| !has_spoilt_line) {
            notes.check(count, given);
        }
        rotations
    }

    fn lines(&self) -> impl Iterator<Item = &Line> {
        self.middle.iter().chain(self.rotations)
    }

    /// `2 번째 회전` is a label, but if rotations are missing, `2 시계` was meant as one.
    fn is_spoilt(&self, line: &Line, is_short: bool) -> bool {
        match line.kind {
            Kind::SpoiltRotation => true,
            Kind::List => {
                line.before == Before::Nothing && line.marks.beyond(self.marks).is_empty()
            }
            Kind::Number { .. } if line.before == Before::Nothing => {
                line.is_firm(self.marks) || is_short && line.after == After::Words
            }
            _ => false,
        }
    }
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
