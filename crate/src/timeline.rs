//! The gears of a case at any step, without keeping every step.
//!
//! ```text
//!   step   0        256       512       768
//!          ●─────────●─────────●───▶ ○             ● checkpoint   ○ where it stands
//! ```
//!
//! Seeking replays from the nearest checkpoint, or from where it stands if that is nearer.

use crate::gear::Gear;
use crate::rules::Case;

/// Steps between checkpoints. The largest case then keeps 39 MB of them.
const STRIDE: usize = 256;

/// A position in one case. Every call must be given that same case.
#[derive(Default)]
pub struct Timeline {
    /// The gears at steps 0, `STRIDE`, 2 × `STRIDE` and so on, end to end.
    checkpoints: Vec<Gear>,
    step: usize,
    gears: Vec<Gear>,
}

impl Timeline {
    /// The gears after this many rotations.
    pub fn seek(&mut self, case: &Case, step: usize) -> &[Gear] {
        if self.gears.is_empty() {
            self.gears.clone_from(&case.gears);
            self.checkpoints.clone_from(&case.gears);
        }
        let width = self.gears.len();
        let nearest = (step / STRIDE).min(self.checkpoints.len() / width - 1);
        if !(nearest * STRIDE..=step).contains(&self.step) {
            self.step = nearest * STRIDE;
            self.gears.copy_from_slice(&self.checkpoints[nearest * width..][..width]);
        }
        for rotation in &case.rotations[self.step..step] {
            rotation.apply(&mut self.gears);
            self.step += 1;
            if self.step.is_multiple_of(STRIDE)
                && self.step / STRIDE * width == self.checkpoints.len()
            {
                self.checkpoints.extend(&self.gears);
            }
        }
        &self.gears
    }
}
