//! The inputs that look for a failure. Most are designed: random ones seldom spin a gear far or
//! turn a long chain.

use gearsim_core::{
    Case, Dice, Direction, Format, Gear, Input, LEFT, RIGHT, Rotation, TOP, coupled_gears, rules,
};

/// The teeth that one rotation can leave on top, and the turn that does so.
pub const TOP_CANDIDATES: [(usize, Option<Direction>); 3] =
    [(TOP, None), (7, Some(Direction::Clockwise)), (1, Some(Direction::Anticlockwise))];

/// A gear with no S tooth.
pub const BLANK: Gear = Gear(0);

/// A gear that has S on top after any one turn, and N at both its contacts.
pub const CAPPED: Gear = Gear(0b1100_0001);

/// Three inputs that even wrong logic gets right, since no turn can change what is on top.
///
/// Gear 1 is blank, so a program that takes its row for a count ends at once. Gears 2 and 4 are
/// mostly not, so one that takes those for a count of rotations runs out of input.
pub fn simplest_inputs(format: Format) -> [Input; 3] {
    let tops = if format.counts_gears() {
        ["01111", "0111011", "010101"]
    } else {
        ["0110", "0101", "0111"]
    };
    tops.map(|tops| {
        let gears = tops.chars().map(|top| if top == '1' { CAPPED } else { BLANK }).collect();
        let rotations = vec![Rotation::new(0, Direction::Clockwise)];
        Input::new(format, vec![Case { gears, rotations }])
    })
}

/// An input that a program for another format is unlikely to get through: gear 1's row reads as a
/// count of 100, and SWEA's has three cases.
pub fn confusing_input(format: Format) -> Input {
    let mut gears = vec![Gear(0b0000_0100), CAPPED, BLANK, CAPPED];
    gears.resize(if format.counts_gears() { 6 } else { 4 }, CAPPED);
    let case = Case { gears, rotations: vec![Rotation::new(2, Direction::Anticlockwise)] };
    Input::new(format, vec![case; 3.min(*format.bounds().cases.end())])
}

/// The designed cases for one format and seed.
pub struct Designs {
    pub format: Format,
    /// Rows of fewer than four gears, where the format has them.
    short_rows: Vec<Case>,
    /// Gears of all N or all S, which no turn can change.
    frozen: Vec<Case>,
    /// One rotation: each gear, each way, with every pattern of contacts.
    pub patterns: Vec<Case>,
    /// One gear turned again and again, among blank gears.
    pub spins: Vec<Case>,
    /// Several rotations at random.
    pub sequences: Vec<Case>,
    /// Every gear turns, in rows long enough for a number of two digits, and longer.
    long_chains: Vec<Case>,
    /// As many rotations as the judge allows. The last has as many gears, too.
    longest: Vec<Case>,
}

impl Designs {
    pub fn new(format: Format, seed: u64) -> Self {
        let dice = &mut Dice::new(seed);
        Self {
            format,
            short_rows: short_rows(format, dice),
            frozen: frozen(dice),
            patterns: patterns(dice),
            spins: spins(),
            sequences: sequences(format, dice),
            long_chains: long_chains(format, dice),
            longest: longest(format, dice),
        }
    }

    /// Every case, smallest first.
    pub fn cases(&self) -> Vec<Case> {
        let Self { short_rows, frozen, patterns, spins, sequences, long_chains, longest, .. } =
            self;
        let designs = [short_rows, frozen, patterns, spins, sequences, long_chains, longest];
        designs.into_iter().flatten().cloned().collect()
    }

    /// The simplest inputs, then each case as an input, and then inputs of many cases.
    pub fn inputs(&self) -> Vec<Input> {
        let alone = self.cases().into_iter().map(|case| vec![case]);
        let most_cases = *self.format.bounds().cases.end();
        let counts = [2, 2, 3, 10, most_cases].into_iter().filter(|_| most_cases > 1);
        let together = counts.enumerate().map(|(index, count)| {
            self.sequences.iter().cycle().skip(5 * index).take(count).cloned().collect()
        });
        let designed = alone.chain(together).map(|cases| Input::new(self.format, cases));
        simplest_inputs(self.format).into_iter().chain(designed).collect()
    }

    /// At most eight cases that reach what a short random case does not, smallest first.
    pub fn extremes(&self) -> Vec<Case> {
        let past_a_revolution = |direction| {
            self.spins.iter().find(|case| case.rotations == [Rotation::new(0, direction); 9])
        };
        let extremes = [
            self.frozen.first(),
            self.short_rows.first(),
            past_a_revolution(Direction::Clockwise),
            past_a_revolution(Direction::Anticlockwise),
            self.long_chains.first(),
            self.longest.first(),
            self.long_chains.last(),
            self.longest.last(),
        ];
        extremes.into_iter().flatten().cloned().collect()
    }
}

fn short_rows(format: Format, dice: &mut Dice) -> Vec<Case> {
    let lengths = (*format.bounds().gears.start()..4).flat_map(|gears| [gears; 4]);
    let case = |gears| {
        let (rotation, contacts) = (dice.rotation(gears), dice.below(4) | 1);
        with_contacts(dice, gears, rotation, |contact| contacts >> contact & 1 == 1)
    };
    lengths.map(case).collect()
}

fn frozen(dice: &mut Dice) -> Vec<Case> {
    let case = |tops: u8| Case {
        gears: (0..4).map(|gear| Gear::all(tops >> gear & 1 == 1)).collect(),
        rotations: vec![dice.rotation(4)],
    };
    [0b0101, 0b0000, 0b0001, 0b0010, 0b0100, 0b1000, 0b1110, 0b1111].map(case).into()
}

fn patterns(dice: &mut Dice) -> Vec<Case> {
    let mut cases = Vec::new();
    for contacts in 0..8 {
        for direction in Direction::BOTH {
            for gear in 0..4 {
                let rotation = Rotation::new(gear, direction);
                cases
                    .push(with_contacts(dice, 4, rotation, |contact| contacts >> contact & 1 == 1));
            }
        }
    }
    cases
}

fn spins() -> Vec<Case> {
    let mut cases = Vec::new();
    for times in [1, 2, 3, 4, 5, 6, 7, 8, 9, 17] {
        for direction in Direction::BOTH {
            // The tooth that should end on top is the only one of its pole.
            let lone =
                (0..times).fold(BLANK.flipped(TOP), |gear, _| gear.turned(direction.reversed()));
            let poles = if (3..8).contains(&times) { 1 } else { 2 };
            for gear in [lone, Gear(!lone.0)].into_iter().take(poles) {
                let rotations = vec![Rotation::new(0, direction); times];
                cases.push(Case { gears: vec![gear, BLANK, BLANK, BLANK], rotations });
            }
        }
    }
    cases
}

fn sequences(format: Format, dice: &mut Dice) -> Vec<Case> {
    let case = |rotations| {
        let gears = if format.counts_gears() { 3 + dice.below(rotations + 2) } else { 4 };
        dice.case(gears, rotations)
    };
    [2, 2, 3, 4, 6, 12].into_iter().flat_map(|rotations| [rotations; 4]).map(case).collect()
}

/// Each has one rotation: right programs can take too long to turn 1,000 gears 1,000 times.
fn long_chains(format: Format, dice: &mut Dice) -> Vec<Case> {
    let most_gears = *format.bounds().gears.end();
    let mut cases = Vec::new();
    for gears in [12, 101, most_gears].into_iter().filter(|_| format.counts_gears()) {
        for chosen in [gears - 1, gears / 2, 0] {
            let rotation = Rotation::new(chosen, Direction::BOTH[dice.below(2)]);
            cases.push(with_contacts(dice, gears, rotation, |_| true));
        }
    }
    cases
}

fn longest(format: Format, dice: &mut Dice) -> Vec<Case> {
    let (gears, rotations) = (*format.bounds().gears.end(), *format.bounds().rotations.end());
    let mut cases = Vec::new();
    for direction in Direction::BOTH {
        let spin = vec![Rotation::new(dice.below(4), direction); rotations - 1];
        cases.push(Case { rotations: spin, ..dice.case(4, 0) });
    }
    cases.push(Case { gears: coupled_gears(gears.min(20)), ..dice.case(gears.min(20), rotations) });
    cases.extend([4, gears.min(30), gears].map(|gears| dice.case(gears, rotations)));
    cases
}

/// A revealing case of one rotation, with random teeth but for the contacts that are to differ.
fn with_contacts(
    dice: &mut Dice,
    count: usize,
    rotation: Rotation,
    differs: impl Fn(usize) -> bool,
) -> Case {
    let mut gears: Vec<_> = (0..count).map(|_| dice.gear()).collect();
    for left in 0..count - 1 {
        gears[left + 1] = gears[left + 1].with(LEFT, gears[left].is_south(RIGHT) != differs(left));
    }
    revealing(gears, rotation, dice.below(2) == 1)
}

/// Changes teeth 7, 0 and 1 so that every gear ends with this pole on top if it does what it
/// should, and with the other if not. As all end alike, errors cannot cancel in a count.
pub fn revealing(mut gears: Vec<Gear>, rotation: Rotation, is_south: bool) -> Case {
    for (turn, gear) in rules::turns(&gears, rotation).into_iter().zip(&mut gears) {
        for (tooth, brought_by) in TOP_CANDIDATES {
            *gear = gear.with(tooth, is_south == (turn == brought_by));
        }
    }
    Case { gears, rotations: vec![rotation] }
}
