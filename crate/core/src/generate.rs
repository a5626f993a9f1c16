//! Inputs made from a seed. The same seed gives the same input on every machine.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::case::Case;
use crate::error::Slip;
use crate::format::Format;
use crate::gear::{Direction, Gear};
use crate::input::Input;
use crate::limits::Quantity;
use crate::rotation::Rotation;

/// What to generate. A size left out is small, and within the judge's bounds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Recipe {
    /// Decides everything else.
    pub seed: u64,
    /// By default 14891, or the format that the sizes call for.
    pub format: Option<Format>,
    /// Cases in the input.
    pub cases: Option<usize>,
    /// Gears in each case.
    pub gears: Option<usize>,
    /// Rotations in each case.
    pub rotations: Option<usize>,
    /// Whether to use gears that every rotation turns all of.
    pub coupled: bool,
}

/// The exact text of a valid input.
///
/// ```
/// use gearsim_core::{Recipe, generate};
///
/// let text = generate(Recipe { seed: 1, gears: Some(2), rotations: Some(1), ..Recipe::default() })?;
/// assert_eq!(gearsim_core::read(text, None)?.input.cases[0].gears.len(), 2);
/// # Ok::<(), gearsim_core::Error>(())
/// ```
pub fn generate(recipe: Recipe) -> Result<String, Slip> {
    let mut dice = Dice::new(recipe.seed);
    let format = recipe.format.unwrap_or(match recipe {
        Recipe { gears: Some(gears), .. } if gears != 4 => Format::Boj15662,
        Recipe { cases: Some(2..), .. } => Format::Swea4013,
        _ => Format::Boj14891,
    });
    let cases = recipe.cases.unwrap_or(if format == Format::Swea4013 { 3 } else { 1 });
    let gears =
        recipe.gears.unwrap_or_else(|| if format.counts_gears() { 5 + dice.below(4) } else { 4 });
    let rotations = recipe.rotations.unwrap_or_else(|| 4 + dice.below(7));

    let bad =
        |name, expected: &str| Err(Slip::BadArgument { argument: name, expected: expected.into() });
    if cases == 0 || gears == 0 {
        return bad(if cases == 0 { "cases" } else { "gears" }, "at least 1");
    }
    if gears != 4 && !format.counts_gears() {
        return bad("gears", "4 in this format");
    }
    Quantity::Cases.check(cases)?;
    Quantity::AllGears.check(cases * Quantity::Gears.check(gears)?)?;
    Quantity::Rotations.check(cases.saturating_mul(rotations))?;

    let case = |_| {
        let case = dice.case(gears, rotations);
        if recipe.coupled { Case { gears: coupled_gears(gears), ..case } } else { case }
    };
    let text = Input::new(format, (0..cases).map(case).collect()).text();
    Quantity::Bytes.check(text.len())?;
    Ok(text)
}

/// Gears whose contacts all differ, and still do after any rotation.
pub fn coupled_gears(count: usize) -> Vec<Gear> {
    [Gear(0b0101_0101), Gear(0b1010_1010)].into_iter().cycle().take(count).collect()
}

/// Seeded random choices.
pub struct Dice(Pcg32);

impl Dice {
    /// The same seed always gives the same choices.
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// A number from 0 up to, and not including, the bound.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// Any gear.
    pub fn gear(&mut self) -> Gear {
        Gear(self.below(256) as u8)
    }

    /// A rotation of one of so many gears.
    pub fn rotation(&mut self, gears: usize) -> Rotation {
        Rotation::new(self.below(gears), Direction::BOTH[self.below(2)])
    }

    /// A case of this size.
    pub fn case(&mut self, gears: usize, rotations: usize) -> Case {
        Case {
            gears: (0..gears).map(|_| self.gear()).collect(),
            rotations: (0..rotations).map(|_| self.rotation(gears)).collect(),
        }
    }
}
