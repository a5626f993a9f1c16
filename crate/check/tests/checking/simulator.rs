//! A program whose insides the tests can see, and mistakes to plant in it. It shares no code with
//! the examiner's models, and many of its mistakes are not among them.

use gearsim_check::Cause::{self, *};
use gearsim_core::{Case, Format};

pub type Teeth = [u32; 8];

#[derive(Clone, Copy)]
pub struct Simulator {
    read: fn(Teeth) -> Teeth,
    /// Whether the turn passes between a gear and the one to its right.
    passes: fn(&Teeth, &Teeth) -> bool,
    turns_first: bool,
    /// What a gear does, given what it should and its distance from the chosen gear.
    turn: fn(i8, usize) -> i8,
    shift: fn(&mut Teeth, i8),
    /// Whether the rotation with this index, of this many, is applied.
    applies: fn(usize, usize) -> bool,
    score: fn(u32, &Teeth) -> u32,
}

/// What really happened in a run.
pub struct Trace {
    pub answer: u32,
    /// How far each gear turned, in all.
    pub turns: Vec<i32>,
    /// The gears as they were read.
    pub start: Vec<Teeth>,
    pub end: Vec<Teeth>,
}

/// The part of a program that a mistake is in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Reading,
    Comparing,
    Turning,
    Shifting,
    Looping,
    Scoring,
}

pub struct Mistake {
    pub name: &'static str,
    pub part: Part,
    /// The cause that it must be given when it is the only mistake.
    pub cause: Option<Cause>,
    pub plant: fn(&mut Simulator),
}

fn shift(teeth: &mut Teeth, way: i8) {
    if way > 0 { teeth.rotate_right(1) } else { teeth.rotate_left(1) }
}

pub const RIGHT: Simulator = Simulator {
    read: |teeth| teeth,
    passes: |left, right| left[2] != right[6],
    turns_first: false,
    turn: |way, _| way,
    shift,
    applies: |_, _| true,
    score: |worth, teeth| worth * teeth[0],
};

const fn mistake(
    name: &'static str,
    part: Part,
    cause: Option<Cause>,
    plant: fn(&mut Simulator),
) -> Mistake {
    Mistake { name, part, cause, plant }
}

#[rustfmt::skip]
pub const MISTAKES: [Mistake; 24] = [
    mistake("reads backwards", Part::Reading, None, |it| it.read = |t| std::array::from_fn(|i| t[7 - i])),
    mistake("reads from tooth 1", Part::Reading, None, |it| it.read = |t| std::array::from_fn(|i| t[(i + 1) % 8])),
    mistake("reads a row as one number", Part::Reading, None, |it| it.read = |t| [u32::from(t.contains(&1)); 8]),
    mistake("turns first", Part::Comparing, Some(TurnsBeforeComparing), |it| it.turns_first = true),
    mistake("always passes", Part::Comparing, Some(PassesEqualTeeth), |it| it.passes = |_, _| true),
    mistake("never passes", Part::Comparing, Some(StopsEarly), |it| it.passes = |_, _| false),
    mistake("inverts the test", Part::Comparing, Some(InvertedTest), |it| it.passes = |l, r| l[2] == r[6]),
    mistake("faces 3 and 7", Part::Comparing, Some(FacingTeeth), |it| it.passes = |l, r| l[3] != r[7]),
    mistake("faces 2 and 4", Part::Comparing, None, |it| it.passes = |l, r| l[2] != r[4]),
    mistake("never turns", Part::Turning, Some(NeverTurns), |it| it.turn = |_, _| 0),
    mistake("chosen stays", Part::Turning, Some(ChosenStays), |it| it.turn = |way, far| way * i8::from(far > 0)),
    mistake("swaps", Part::Turning, Some(SwappedDirections), |it| it.turn = |way, _| -way),
    mistake("all clockwise", Part::Turning, Some(IgnoresDirection), |it| it.turn = |way, _| way.abs()),
    mistake("clockwise only", Part::Turning, Some(OneWayOnly), |it| it.turn = |way, _| way.max(0)),
    mistake("no staying", Part::Turning, Some(NeverStays), |it| it.turn = |way, _| if way == 1 { 1 } else { -1 }),
    mistake("chosen twice", Part::Turning, Some(TurnsTwice), |it| it.turn = |way, far| if far == 0 { 2 * way } else { way }),
    mistake("neighbours twice", Part::Turning, None, |it| it.turn = |way, far| if far == 1 { 2 * way } else { way }),
    mistake("never wraps", Part::Shifting, Some(Shift), |it| it.shift = |t, way| if way > 0 { t.copy_within(..7, 1) } else { shift(t, way) }),
    mistake("smears back", Part::Shifting, None, |it| it.shift = |t, way| if way > 0 { shift(t, way) } else { *t = [t[7]; 8] }),
    mistake("first rotation only", Part::Looping, Some(SkipsRotations), |it| it.applies = |index, _| index == 0),
    mistake("last rotation only", Part::Looping, Some(SkipsRotations), |it| it.applies = |index, all| index + 1 == all),
    mistake("scores N", Part::Scoring, Some(Scoring), |it| it.score = |worth, t| worth * (1 - t[0])),
    mistake("scores triple", Part::Scoring, None, |it| it.score = |worth, t| 3 * worth * t[0]),
    mistake("scores tooth 4", Part::Scoring, None, |it| it.score = |worth, t| worth * t[4]),
];

pub fn teeth_of(case: &Case) -> Vec<Teeth> {
    let teeth =
        |gear: &gearsim_core::Gear| std::array::from_fn(|tooth| gear.is_south(tooth).into());
    case.gears.iter().map(teeth).collect()
}

impl Simulator {
    pub fn run(&self, format: Format, case: &Case) -> Trace {
        let start: Vec<_> = teeth_of(case).into_iter().map(self.read).collect();
        let (mut gears, mut turns) = (start.clone(), vec![0; start.len()]);
        for (index, rotation) in case.rotations.iter().enumerate() {
            if !(self.applies)(index, case.rotations.len()) {
                continue;
            }
            let ways = self.ways(&gears, rotation.gear(), rotation.direction as i8);
            for (gear, way) in ways.into_iter().enumerate() {
                let way = (self.turn)(way, gear.abs_diff(rotation.gear()));
                (0..way.abs()).for_each(|_| (self.shift)(&mut gears[gear], way));
                turns[gear] += i32::from(way);
            }
        }
        let points =
            gears.iter().enumerate().map(|(gear, teeth)| (self.score)(format.worth(gear), teeth));
        Trace { answer: points.sum(), turns, start, end: gears }
    }

    fn ways(&self, gears: &[Teeth], chosen: usize, way: i8) -> Vec<i8> {
        let mut ways = vec![0; gears.len()];
        ways[chosen] = way;
        let when_compared = |gear: usize, way: i8| {
            let mut teeth = gears[gear];
            if self.turns_first {
                (self.shift)(&mut teeth, way);
            }
            teeth
        };
        for gear in chosen + 1..gears.len() {
            let way = ways[gear - 1];
            ways[gear] =
                -way * i8::from((self.passes)(&when_compared(gear - 1, way), &gears[gear]));
        }
        for gear in (0..chosen).rev() {
            let way = ways[gear + 1];
            ways[gear] =
                -way * i8::from((self.passes)(&gears[gear], &when_compared(gear + 1, way)));
        }
        ways
    }
}
