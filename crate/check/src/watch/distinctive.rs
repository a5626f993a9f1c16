//! Inputs on which a program can be watched. A gear of all 0s shows no turn, so these have
//! *distinctive* gears: any eight teeth say which gear they are, and how far it has turned.

use gearsim_core::{Case, Dice, Direction, Format, Gear, Input, Rotation, TEETH, TOP, rules};

use super::recordings::{Recordings, Wanted};
use crate::trial::Trial;

/// Rotations in a survey: not a number of times that a loop over gears or teeth is likely to run.
const SURVEY_ROTATIONS: usize = 6;
/// With more gears than this in an input, the distinctive ones would run out.
const MOST_GEARS: usize = 16;
/// How many distinctive gears are tried in the place of one that is not.
const TRIES: usize = 8;

/// The inputs on which a program's gears are looked for. The first turns every gear, and the
/// second only one, for a program that crashes on the first.
pub fn surveys(format: Format) -> [Input; 2] {
    use Direction::{Anticlockwise, Clockwise};
    let gears = survey_gears(format);
    let rocking = [Clockwise, Anticlockwise, Clockwise, Anticlockwise, Clockwise, Clockwise]
        .map(|direction| Rotation::new(1, direction));

    let dice = &mut Dice::new(0);
    let lively = first_fit(format, || {
        let case = drawn(dice, gears, SURVEY_ROTATIONS);
        let ends = case.gears_at(SURVEY_ROTATIONS);
        case.gears.iter().zip(ends).all(|(&start, end)| start != end).then_some(case)
    });
    let gentle = first_fit(format, || {
        let case = Case { rotations: rocking.into(), ..drawn(dice, gears, 0) };
        chains(&case).iter().all(|chain| chain.len() == 1).then_some(case)
    });
    [lively, gentle]
}

/// One turn of one gear each way. The answer says which way it went.
pub fn single_turns(format: Format) -> [Input; 2] {
    Direction::BOTH.map(|direction| {
        let (dice, rotations) = (&mut Dice::new(0), vec![Rotation::new(1, direction)]);
        first_fit(format, || {
            let case =
                Case { rotations: rotations.clone(), ..drawn(dice, survey_gears(format), 0) };
            (chains(&case)[0].len() == 1).then_some(case)
        })
    })
}

/// Every gear has S on top, so that even a program that drops leading zeros holds it as given.
fn drawn(dice: &mut Dice, gears: usize, rotations: usize) -> Case {
    let mut case = dice.case(gears, rotations);
    case.gears.iter_mut().for_each(|gear| *gear = gear.with(TOP, true));
    case
}

fn survey_gears(format: Format) -> usize {
    if format.counts_gears() { 5 } else { 4 }
}

/// The first case drawn whose gears are distinctive, and whose answer would be another if they
/// turned the other way, or not at all.
fn first_fit(format: Format, draw: impl FnMut() -> Option<Case>) -> Input {
    let fits = |case: &Case| {
        let mirrored = |(start, end): (&Gear, Gear)| {
            let turns = (0..TEETH as u32).find(|&turns| start.0.rotate_right(turns) == end.0);
            Gear(start.0.rotate_left(turns.unwrap_or(0)))
        };
        let ends = case.gears_at(case.rotations.len());
        let other_way: Vec<_> = case.gears.iter().zip(ends.clone()).map(mirrored).collect();
        let [right, mirror, still] = [&ends, &other_way, &case.gears].map(|row| format.score(row));
        let tell_apart = right != mirror && right != still;
        tell_apart && (0..case.gears.len()).all(|gear| is_distinctive(&case.gears, gear))
    };
    let case = std::iter::repeat_with(draw).flatten().find(fits);
    Input::new(format, case.into_iter().collect())
}

/// A failure like this one, with as many gears made distinctive as can be.
pub fn with_distinctive_gears<'a>(
    recordings: &'a Recordings,
    failure: &'a Trial,
) -> Result<&'a Trial, Wanted> {
    let cases = failure.input().cases.iter().enumerate();
    let gears: Vec<_> = cases
        .flat_map(|(index, case)| (0..case.gears.len()).map(move |gear| (index, gear)))
        .collect();
    if gears.len() > MOST_GEARS || failure.run.is_timeout() {
        return Ok(failure);
    }
    let mut best = failure;
    for (case, gear) in gears {
        for replacement in replacements(&best.input().cases[case], gear) {
            let mut input = best.input().clone();
            input.cases[case] = replacement;
            if let Some(trial) = recordings.run(&input)?.filter(|trial| trial.fails_like(failure)) {
                best = trial;
                break;
            }
        }
    }
    Ok(best)
}

/// The case with a distinctive gear at this index. Those likeliest to fail too come first: the same
/// gears should turn, and few teeth differ.
fn replacements(case: &Case, index: usize) -> Vec<Case> {
    if is_distinctive(&case.gears, index) {
        return Vec::new();
    }
    let with_gear = |teeth| {
        let mut case = case.clone();
        case.gears[index] = Gear(teeth);
        Some(case).filter(|case| is_distinctive(&case.gears, index))
    };
    let mut cases: Vec<_> = (0..=u8::MAX).filter_map(with_gear).collect();
    let (old, old_chains) = (case.gears[index].0, chains(case));
    let mut dice = Dice::new(index as u64);
    cases.sort_by_cached_key(|case| {
        let flips = (case.gears[index].0 ^ old).count_ones();
        (chains(case) != old_chains, flips, dice.below(1 << 16))
    });
    cases.truncate(TRIES);
    cases
}

/// Whether a gear has its poles well mixed, looks different at each of its eight turns, and
/// is no turn of another in the row.
fn is_distinctive(gears: &[Gear], index: usize) -> bool {
    let teeth = gears[index].0;
    let turns = || (0..TEETH as u32).map(|turns| teeth.rotate_right(turns));
    let look_alikes: usize =
        gears.iter().map(|gear| turns().filter(|&turn| turn == gear.0).count()).sum();
    let is_mixed =
        (3..=5).contains(&teeth.count_ones()) && (teeth ^ teeth.rotate_right(1)).count_ones() >= 4;
    is_mixed && look_alikes == 1
}

fn chains(case: &Case) -> Vec<std::ops::Range<usize>> {
    let mut gears = case.gears.clone();
    let chain = |&rotation| {
        let chain = rules::chain(&gears, rotation);
        rules::apply(&mut gears, rotation);
        chain
    };
    case.rotations.iter().map(chain).collect()
}
