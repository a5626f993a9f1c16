//! The gears of a case at any step, without keeping every step.
//!
//! ```text
//!   step   0        256       512       768
//!          ●─────────●─────────●───▶ ○             ● checkpoint   ○ where it stands
//! ```
//!
//! Seeking replays from the nearest checkpoint, or from where it stands if that is nearer.

use crate::case::Case;
use crate::gear::Gear;
use crate::packed::PackedGears;

/// Steps between checkpoints. The largest case then keeps 39 MB of them.
const STRIDE: usize = 256;

/// A position in one case. Every call must be given that same case.
pub struct Timeline {
    /// The row at steps 0, `STRIDE`, 2 × `STRIDE` and so on, as far as it has been.
    checkpoints: Vec<PackedGears>,
    step: usize,
    row: PackedGears,
}

impl Timeline {
    /// It stands at step 0.
    pub fn new(case: &Case) -> Self {
        let row = PackedGears::new(&case.gears);
        Self { checkpoints: vec![row.clone()], step: 0, row }
    }

    /// The gears after this many rotations.
    pub fn gears_at(&mut self, case: &Case, step: usize) -> Vec<Gear> {
        self.seek(case, step).gears()
    }

    pub(crate) fn seek(&mut self, case: &Case, step: usize) -> &PackedGears {
        let nearest = (step / STRIDE).min(self.checkpoints.len() - 1);
        if !(nearest * STRIDE..=step).contains(&self.step) {
            (self.step, self.row) = (nearest * STRIDE, self.checkpoints[nearest].clone());
        }
        for &rotation in &case.rotations[self.step..step] {
            self.row.apply(rotation);
            self.step += 1;
            if self.step == self.checkpoints.len() * STRIDE {
                self.checkpoints.push(self.row.clone());
            }
        }
        &self.row
    }
}
