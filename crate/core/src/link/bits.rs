//! Numbers packed into as few bits as they need, highest bit first.

/// How many bits hold every number below `choices`.
fn width(choices: usize) -> u32 {
    usize::BITS - (choices - 1).leading_zeros()
}

#[derive(Default)]
pub struct BitWriter {
    pub bytes: Vec<u8>,
    length: usize,
}

impl BitWriter {
    /// Writes a number below `choices`.
    pub fn choice(&mut self, number: usize, choices: usize) {
        for place in (0..width(choices)).rev() {
            self.bytes.resize(self.length / 8 + 1, 0);
            self.bytes[self.length / 8] |= ((number >> place & 1) as u8) << (7 - self.length % 8);
            self.length += 1;
        }
    }

    /// Writes any number, as the Elias gamma code of the next one: small numbers are short.
    pub fn number(&mut self, number: usize) {
        let digits = (number + 1).ilog2();
        self.choice(0, 1 << digits);
        self.choice(number + 1, 2 << digits);
    }
}

/// Reads what [`BitWriter`] wrote. Gives nothing past the end, or for a number out of range.
pub struct BitReader<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl<'a> BitReader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, at: 0 }
    }

    pub fn choice(&mut self, choices: usize) -> Option<usize> {
        let mut number = 0;
        for _ in 0..width(choices) {
            number =
                number << 1 | usize::from(self.bytes.get(self.at / 8)? >> (7 - self.at % 8) & 1);
            self.at += 1;
        }
        (number < choices).then_some(number)
    }

    pub fn number(&mut self) -> Option<usize> {
        for digits in 0..30 {
            if self.choice(2)? == 1 {
                return Some((1 << digits | self.choice(1 << digits)?) - 1);
            }
        }
        None
    }

    /// Whether all that is left is the zeros that fill the last byte.
    pub fn is_finished(&mut self) -> bool {
        let left = self.bytes.len() * 8 - self.at;
        left < 8 && self.choice(1 << left) == Some(0)
    }
}
