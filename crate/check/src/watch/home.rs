//! The gears' home: where among its variables a program keeps them. It is found by value.
//!
//! Temporaries hold gears too, such as the line just read, or a copy made for one rotation. The
//! home has a place for each gear, goes on changing, and outlives the copies.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;

use gearsim_core::TEETH;
use serde_json::Value;

use super::spelling::Spelling;
use crate::replay::turned;
use crate::trace::{Place, Trace};

/// One place for each gear.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Places {
    /// Names that differ by a number that counts up from `first`: `gears[1].teeth`, or `gear1`.
    Numbered { depth: usize, before: String, first: usize, after: String },
    /// Any others, such as `a`, `b`, `c` and `d`.
    Separate(Vec<Place>),
    /// One list of all the teeth, a gear after a gear.
    Flat(Place),
}

/// A number for each gear that says how far it has turned, while its teeth stay where they are.
#[derive(Clone, Debug)]
pub struct Index {
    pub places: Places,
    /// What it holds before any turn.
    pub start: i64,
    /// What a clockwise turn adds to it: 1 or -1.
    pub sign: i64,
}

#[derive(Clone, Debug)]
pub struct Home {
    pub teeth: Places,
    pub spelling: Spelling,
    pub index: Option<Index>,
}

impl Places {
    /// Each way to take a place as the first of a numbered row.
    pub fn starting_at(Place { depth, name }: &Place) -> impl Iterator<Item = Self> {
        let numbered = |(at, digit): (usize, &str)| Self::Numbered {
            depth: *depth,
            before: name[..at].into(),
            first: usize::from(digit == "1"),
            after: name[at + 1..].into(),
        };
        name.match_indices(['0', '1']).map(numbered)
    }

    pub fn of(&self, gear: usize) -> Place {
        match self {
            Self::Numbered { depth, before, first, after } => {
                Place { depth: *depth, name: format!("{before}{}{after}", first + gear) }
            }
            Self::Separate(places) => places[gear].clone(),
            Self::Flat(place) => place.clone(),
        }
    }

    /// A table's name, or else each gear's.
    fn names(&self, gears: usize) -> Vec<String> {
        match self {
            Self::Numbered { before, after, .. } if before.ends_with('[') => {
                let table = before.trim_end_matches('[');
                vec![if after == "]" { table.into() } else { format!("{table}[…{after}") }]
            }
            Self::Flat(place) => vec![place.name.clone()],
            _ => (0..gears).map(|gear| self.of(gear).name).collect(),
        }
    }
}

impl Home {
    /// Everywhere that has held each of these distinctive gears, likeliest first.
    pub fn candidates(trace: &Trace, given: &[String]) -> Vec<Self> {
        let mut homes = Vec::new();
        for place in trace.places() {
            let history = trace.history(place);
            if history.iter().any(|(_, held)| Spelling::PLAIN.read(held) == given.concat()) {
                homes.push(Self {
                    teeth: Places::Flat(place.clone()),
                    spelling: Spelling::PLAIN,
                    index: None,
                });
            }
            let Some(spelling) = history.iter().find_map(|(_, held)| Spelling::of(held, &given[0]))
            else {
                continue;
            };
            let separate = separate_places(trace, place, spelling, given);
            let rows = Places::starting_at(place).chain(separate);
            homes.extend(rows.map(|teeth| Self { teeth, spelling, index: None }));
        }
        homes.retain(|home| home.read_by(trace, given).is_some());
        homes.sort_by_cached_key(|home| {
            let places: Vec<_> = (0..given.len()).map(|gear| home.teeth.of(gear)).collect();
            let shortest_life = places.iter().map(|place| lifetime(trace, place)).min();
            let is_separate = matches!(home.teeth, Places::Separate(_));
            let turns = home.ever_turns(trace, given);
            (!turns, Reverse(shortest_life), is_separate, places[0].name.len())
        });
        homes
    }

    /// The step by which each gear has been in its place.
    pub fn read_by(&self, trace: &Trace, given: &[String]) -> Option<usize> {
        let arrival = |(gear, teeth): (usize, &String)| {
            let read = |held: &Value| self.teeth_in(held, gear);
            arrival(trace, &self.teeth.of(gear), read, teeth).map(|step| step + 1)
        };
        given.iter().enumerate().map(arrival).try_fold(0, |latest, step| Some(latest.max(step?)))
    }

    /// Whether any gear changes once all have been read.
    pub fn ever_turns(&self, trace: &Trace, given: &[String]) -> bool {
        let read = self.read_by(trace, given).unwrap_or(0);
        let changes = |gear| {
            let history = trace.history(&self.moving_place(gear));
            let start = trace.held(&self.moving_place(gear), read);
            history.iter().any(|(step, held)| *step >= read && !held.is_null() && held != start)
        };
        (0..given.len()).any(changes)
    }

    /// The place that changes when a gear turns.
    pub fn moving_place(&self, gear: usize) -> Place {
        self.index.as_ref().map_or(&self.teeth, |index| &index.places).of(gear)
    }

    /// The steps that change any of so many gears.
    pub fn changes(&self, trace: &Trace, gears: usize) -> BTreeSet<usize> {
        let writes = (0..gears).flat_map(|gear| trace.history(&self.moving_place(gear)));
        writes.filter(|(_, held)| !held.is_null()).map(|(step, _)| *step).collect()
    }

    /// A gear's teeth as this step began.
    pub fn gear(&self, trace: &Trace, gear: usize, step: usize) -> String {
        let teeth = self.teeth_in(trace.held(&self.teeth.of(gear), step), gear);
        let turns = self.index.as_ref().and_then(|Index { places, start, sign }| {
            Some(trace.held(&places.of(gear), step).as_i64()?.wrapping_sub(*start) % 8 * sign)
        });
        turned(&teeth, turns.unwrap_or(0))
    }

    fn teeth_in(&self, held: &Value, gear: usize) -> String {
        let teeth = self.spelling.read(held);
        match self.teeth {
            Places::Flat(_) => teeth.chars().skip(gear * TEETH).take(TEETH).collect(),
            _ => teeth,
        }
    }

    /// Whether it is there all through these steps. A parameter that each call gets anew is not.
    pub fn lasts(&self, trace: &Trace, gears: usize, steps: Range<usize>) -> bool {
        (0..gears).map(|gear| self.teeth.of(gear)).all(|place| {
            let is_gone_midway = |(step, held): &(usize, Value)| {
                steps.contains(step) && held.is_null() && trace.depth(*step) < place.depth
            };
            !trace.held(&place, steps.start).is_null()
                && !trace.history(&place).iter().any(is_gone_midway)
        })
    }

    pub fn gears(&self, trace: &Trace, count: usize, step: usize) -> Vec<String> {
        (0..count).map(|gear| self.gear(trace, gear, step)).collect()
    }

    /// What the program calls it.
    pub fn variables(&self, gears: usize) -> Vec<String> {
        let index = self.index.iter().flat_map(|index| index.places.names(gears));
        self.teeth.names(gears).into_iter().chain(index).collect()
    }
}

/// The step at which a place first holds these teeth or, if it never does, all but the last of them.
fn arrival(
    trace: &Trace,
    place: &Place,
    read: impl Fn(&Value) -> String,
    teeth: &str,
) -> Option<usize> {
    let first_holding =
        |teeth: &str| trace.history(place).iter().find(|(_, held)| read(held) == teeth);
    first_holding(teeth).or_else(|| first_holding(&teeth[..teeth.len() - 1])).map(|(step, _)| *step)
}

/// For how many steps a place holds anything.
fn lifetime(trace: &Trace, place: &Place) -> usize {
    let history = trace.history(place);
    let ends = history.iter().skip(1).map(|(step, _)| *step).chain([trace.steps.len()]);
    let lives = history.iter().zip(ends).filter(|((_, held), _)| !held.is_null());
    lives.map(|((start, _), end)| end - start).sum()
}

/// Four variables like `first`, each of which holds one gear and no other.
fn separate_places(
    trace: &Trace,
    first: &Place,
    spelling: Spelling,
    given: &[String],
) -> Option<Places> {
    let holds =
        |place: &Place, teeth: &String| arrival(trace, place, |held| spelling.read(held), teeth);
    let is_for_one =
        |place: &&Place| given.iter().filter(|teeth| holds(place, teeth).is_some()).count() == 1;
    let is_alike = |place: &&Place| place.depth == first.depth && place.parent() == first.parent();
    // Of `line1` and `gear1`, the one that comes as soon after its gear is read as `first` does.
    let holders = |teeth| {
        let places = trace.places().filter(is_alike).filter(is_for_one);
        let mut holders: Vec<_> =
            places.filter_map(|place| Some((holds(place, teeth)?, place))).collect();
        holders.sort();
        holders.into_iter().map(|(_, place)| place)
    };
    if given.len() != 4 {
        return None;
    }
    let rank = holders(&given[0]).position(|place| place == first)?;
    let places = given.iter().map(|teeth| holders(teeth).nth(rank).cloned());
    places.collect::<Option<_>>().map(Places::Separate)
}
