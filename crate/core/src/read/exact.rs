//! The exact reader: a judge's own input, streamed straight into cases.
//!
//! It gives up at the first surprise, and never says why. The tolerant reader then starts again,
//! and either makes sense of the text or names the slip. So every function here returns `None` for
//! "not exact", and a property test holds what it does accept to the tolerant reader.

use std::hint::select_unpredictable;

use crate::case::Case;
use crate::format::Format;
use crate::gear::{Direction, Gear, TEETH};
use crate::input::Input;
use crate::limits::Quantity;
use crate::rotation::Rotation;

/// The input, if the text is one in this format and nothing more.
pub fn read(text: &str, format: Format) -> Option<Input> {
    let mut stream = Stream { rest: text.as_bytes(), rotations_left: Quantity::Rotations.limit() };
    let cases = match format {
        Format::Boj14891 => vec![stream.boj_case(4)?],
        Format::Boj15662 => {
            let gears = stream.count(1, Quantity::Gears.limit())?;
            vec![stream.boj_case(gears)?]
        }
        Format::Swea4013 => {
            let cases = stream.count(1, Quantity::Cases.limit())?;
            repeat(cases, || stream.swea_case())?
        }
    };
    stream.rest.is_empty().then(|| Input::new(format, cases))
}

struct Stream<'a> {
    rest: &'a [u8],
    /// How many more rotations the limit allows.
    rotations_left: usize,
}

impl Stream<'_> {
    fn boj_case(&mut self, gears: usize) -> Option<Case> {
        let gears = repeat(gears, || self.row())?;
        let count = self.count_of_rotations()?;
        Some(Case { rotations: self.rotations(count, gears.len())?, gears })
    }

    fn swea_case(&mut self) -> Option<Case> {
        let count = self.count_of_rotations()?;
        let gears = repeat(4, || self.spaced_row())?;
        Some(Case { rotations: self.rotations(count, gears.len())?, gears })
    }

    fn count_of_rotations(&mut self) -> Option<usize> {
        let count = self.count(0, self.rotations_left)?;
        self.rotations_left -= count;
        Some(count)
    }

    fn count(&mut self, least: usize, most: usize) -> Option<usize> {
        let count = self.number(most).filter(|&count| count >= least)?;
        self.end_of_line().map(|()| count)
    }

    /// `10101111`
    fn row(&mut self) -> Option<Gear> {
        let (teeth, rest) = self.rest.split_first_chunk()?;
        self.rest = rest;
        self.end_of_line().and(gear(*teeth))
    }

    /// `1 0 1 0 1 1 1 1`
    fn spaced_row(&mut self) -> Option<Gear> {
        let (row, rest) = self.rest.split_first_chunk::<{ 2 * TEETH - 1 }>()?;
        self.rest = rest;
        let is_spaced = std::array::from_fn(|gap| row[2 * gap + 1]) == [b' '; TEETH - 1];
        let teeth = std::array::from_fn(|tooth| row[2 * tooth]);
        self.end_of_line().and(gear(teeth)).filter(|_| is_spaced)
    }

    fn rotations(&mut self, count: usize, gears: usize) -> Option<Vec<Rotation>> {
        repeat(count, || self.rotation(gears))
    }

    /// `3 -1`
    #[inline(always)]
    fn rotation(&mut self, gears: usize) -> Option<Rotation> {
        let gear = self.number(gears)?.checked_sub(1)?;
        let &[b' ', second, third] = self.rest.first_chunk()? else { return None };
        // No processor can guess a direction, so the sign is taken without a branch.
        let (direction, digit, length) = select_unpredictable(
            second == b'-',
            (Direction::Anticlockwise, third, 3),
            (Direction::Clockwise, second, 2),
        );
        self.rest = &self.rest[length..];
        self.end_of_line().filter(|()| digit == b'1').map(|()| Rotation::new(gear, direction))
    }

    /// A number up to `most`, with no sign. A leading zero ends it, so `07` fails at the `7`.
    #[inline(always)]
    fn number(&mut self, most: usize) -> Option<usize> {
        let mut number = self.digit()?;
        while (1..=most).contains(&number)
            && let Some(digit) = self.digit()
        {
            number = number * 10 + digit;
        }
        (number <= most).then_some(number)
    }

    #[inline(always)]
    fn digit(&mut self) -> Option<usize> {
        let [digit @ b'0'..=b'9', rest @ ..] = self.rest else { return None };
        self.rest = rest;
        Some(usize::from(digit - b'0'))
    }

    /// LF or CRLF, after any spaces.
    #[inline(always)]
    fn end_of_line(&mut self) -> Option<()> {
        loop {
            match self.rest {
                [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => {
                    self.rest = rest;
                    return Some(());
                }
                [b' ', rest @ ..] => self.rest = rest,
                _ => return None,
            }
        }
    }
}

/// The gear that eight digits spell, if each is `0` or `1`.
fn gear(teeth: [u8; TEETH]) -> Option<Gear> {
    let poles = u64::from_le_bytes(teeth) ^ u64::from_le_bytes([b'0'; TEETH]);
    // The multiplication gathers the lowest bit of each byte into the highest byte, in reverse.
    let bits = poles.wrapping_mul(0x8040_2010_0804_0201) >> 56;
    (poles & !u64::from_le_bytes([1; TEETH]) == 0).then_some(Gear(bits as u8))
}

/// Reads this many of something. The limits keep `count` small enough to allocate for at once.
#[inline(always)]
fn repeat<T>(count: usize, mut read: impl FnMut() -> Option<T>) -> Option<Vec<T>> {
    let mut all = Vec::with_capacity(count);
    for _ in 0..count {
        all.push(read()?);
    }
    Some(all)
}
