//! The yardstick for the exact reader: it trusts its input, checks nothing and keeps nothing.
//! It solves four gears, as 14891 or, given any argument, as SWEA.

use std::io::{Read, Write};

struct Bytes<'a>(std::slice::Iter<'a, u8>);

impl Bytes<'_> {
    fn byte(&mut self) -> u8 {
        self.0.next().copied().unwrap_or(b'\n')
    }

    /// Reads a number and the one separator after it.
    fn number(&mut self) -> i32 {
        let (mut number, mut sign) = (0, 1);
        loop {
            match self.byte() {
                b'-' => sign = -1,
                digit @ b'0'.. => number = number * 10 + i32::from(digit - b'0'),
                _ => return sign * number,
            }
        }
    }

    fn gear(&mut self, is_spaced: bool) -> u8 {
        let mut gear = 0;
        for tooth in 0..8 {
            gear = gear << 1 | self.byte() & 1;
            if is_spaced || tooth == 7 {
                self.byte();
            }
        }
        gear
    }

    fn case(&mut self, is_swea: bool) -> u8 {
        let count_above = is_swea.then(|| self.number());
        let mut gears = [(); 4].map(|()| self.gear(is_swea));
        for _ in 0..count_above.unwrap_or_else(|| self.number()) {
            let (chosen, direction) = (self.number() as usize - 1, self.number());
            let differ = |left: usize| (gears[left] >> 5 ^ gears[left + 1] >> 1) & 1 == 1;
            let (mut first, mut last) = (chosen, chosen);
            while first > 0 && differ(first - 1) {
                first -= 1;
            }
            while last < 3 && differ(last) {
                last += 1;
            }
            for (index, gear) in gears.iter_mut().enumerate().take(last + 1).skip(first) {
                let way = if (index ^ chosen) & 1 == 0 { direction } else { -direction };
                *gear = gear.rotate_right(way as u32);
            }
        }
        (0..4).map(|index| gears[index] >> 7 << index).sum()
    }
}

fn main() -> std::io::Result<()> {
    let (mut text, mut output) = (Vec::new(), Vec::new());
    std::io::stdin().read_to_end(&mut text)?;
    let mut bytes = Bytes(text.iter());
    if std::env::args().len() > 1 {
        for case in 1..=bytes.number() {
            writeln!(output, "#{case} {}", bytes.case(true))?;
        }
    } else {
        writeln!(output, "{}", bytes.case(false))?;
    }
    std::io::stdout().write_all(&output)
}
