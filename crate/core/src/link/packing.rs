//! The content of a version 1 link, field by field.

use super::bits::{BitReader, BitWriter};
use crate::case::Case;
use crate::error::Slip;
use crate::format::Format;
use crate::gear::{Direction, Gear};
use crate::input::{Input, Position};
use crate::limits::{LARGEST_STATED_ANSWER, Quantity};
use crate::rotation::Rotation;

pub fn pack(input: &Input, position: Position) -> Vec<u8> {
    let mut bits = BitWriter::default();
    bits.choice(input.format as usize, Format::ALL.len());
    bits.number(input.cases.len() - 1);
    for (case, stated) in input.cases.iter().zip(&input.stated) {
        if input.format.counts_gears() {
            bits.number(case.gears.len() - 1);
        }
        for gear in &case.gears {
            bits.choice(gear.0.into(), 256);
        }
        bits.number(case.rotations.len());
        for rotation in &case.rotations {
            bits.choice(rotation.gear(), case.gears.len());
            bits.choice((rotation.direction == Direction::Anticlockwise).into(), 2);
        }
        bits.number(stated.map_or(0, |answer| answer as usize + 1));
    }
    bits.choice(position.case, input.cases.len());
    bits.choice(position.step, input.cases[position.case].rotations.len() + 1);
    bits.bytes
}

pub fn unpack(bytes: &[u8]) -> Result<(Input, Position), Slip> {
    let mut link = Unpacker { bits: BitReader::new(bytes), gears: 0, rotations: 0 };
    let mut input = Input::new(Format::ALL[link.choice(Format::ALL.len())?], Vec::new());
    for _ in 0..Quantity::Cases.check(link.number()? + 1)? {
        input.cases.push(link.case(input.format)?);
        let stated = link.number()?.checked_sub(1).map(|answer| answer as u32);
        if stated > Some(LARGEST_STATED_ANSWER) {
            return Err(Slip::DamagedLink);
        }
        input.stated.push(stated);
    }
    let case = link.choice(input.cases.len())?;
    let step = link.choice(input.cases[case].rotations.len() + 1)?;
    if link.bits.is_finished() {
        Ok((input, Position { case, step }))
    } else {
        Err(Slip::DamagedLink)
    }
}

/// The bits that are left, and the totals so far.
struct Unpacker<'a> {
    bits: BitReader<'a>,
    gears: usize,
    rotations: usize,
}

impl Unpacker<'_> {
    fn case(&mut self, format: Format) -> Result<Case, Slip> {
        let mut case = Case { gears: Vec::new(), rotations: Vec::new() };
        let gears =
            if format.counts_gears() { Quantity::Gears.check(self.number()? + 1)? } else { 4 };
        self.gears = Quantity::AllGears.check(self.gears + gears)?;
        for _ in 0..gears {
            case.gears.push(Gear(self.choice(256)? as u8));
        }
        let rotations = self.number()?;
        self.rotations = Quantity::Rotations.check(self.rotations + rotations)?;
        for _ in 0..rotations {
            case.rotations
                .push(Rotation::new(self.choice(gears)?, Direction::BOTH[self.choice(2)?]));
        }
        Ok(case)
    }

    fn choice(&mut self, choices: usize) -> Result<usize, Slip> {
        self.bits.choice(choices).ok_or(Slip::DamagedLink)
    }

    fn number(&mut self) -> Result<usize, Slip> {
        self.bits.number().ok_or(Slip::DamagedLink)
    }
}
