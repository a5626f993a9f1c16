//! An input being played: any step of any case, and the answers worked out a slice at a time.

use crate::case::Case;
use crate::input::{self, Input, Position};
use crate::snapshot::Snapshot;
use crate::timeline::Timeline;

/// An input, with what has been worked out about it so far.
///
/// ```
/// use gearsim_core::{Position, Simulation, read};
///
/// let reading = read("2\n00100001\n01000000\n1\n1 1\n", None)?;
/// let mut simulation = Simulation::new(reading.input);
/// let snapshot = simulation.snapshot(Position { case: 0, step: 1 });
/// assert_eq!(snapshot.gears, ["10010000", "10000000"]);
/// assert_eq!(simulation.output(), "2\n");
/// # Ok::<(), gearsim_core::Error>(())
/// ```
pub struct Simulation {
    input: Input,
    timelines: Vec<Timeline>,
    answers: Vec<u32>,
    /// How far the first unanswered case has been played.
    reached: usize,
}

impl Simulation {
    /// Works nothing out yet.
    pub fn new(input: Input) -> Self {
        let timelines = input.cases.iter().map(Timeline::new).collect();
        Self { input, timelines, answers: Vec::new(), reached: 0 }
    }

    /// What is being played.
    pub fn input(&self) -> &Input {
        &self.input
    }

    /// How things stand at a position.
    pub fn snapshot(&mut self, position: Position) -> Snapshot {
        let case = &self.input.cases[position.case];
        let before = self.timelines[position.case].seek(case, position.step.saturating_sub(1));
        Snapshot::new(&self.input, position, &before.gears())
    }

    /// Works towards the answers, turning about this many gears at most. Returns the share of all
    /// rotations now applied, which is 1 only when every answer is known.
    pub fn work(&mut self, mut turns: usize) -> f64 {
        while let Some(case) = self.input.cases.get(self.answers.len()) {
            if turns == 0 {
                let steps = |cases: &[Case]| -> usize {
                    cases.iter().map(|case| case.rotations.len() + 1).sum()
                };
                let done = steps(&self.input.cases[..self.answers.len()]) + self.reached;
                return done as f64 / steps(&self.input.cases) as f64;
            }
            let steps = turns.div_ceil(case.gears.len()).min(case.rotations.len() - self.reached);
            turns = turns.saturating_sub(steps * case.gears.len());
            self.reached += steps;
            let row = self.timelines[self.answers.len()].seek(case, self.reached);
            if self.reached == case.rotations.len() {
                self.answers.push(self.input.format.score(&row.gears()));
                self.reached = 0;
            }
        }
        1.0
    }

    /// The answer to each case.
    pub fn answers(&mut self) -> &[u32] {
        while self.work(usize::MAX) < 1.0 {}
        &self.answers
    }

    /// The judge's output for the whole input.
    pub fn output(&mut self) -> String {
        input::output(self.input.format, self.answers())
    }
}
