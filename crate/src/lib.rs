//! The magnetic-gears problem: its rules, its three input formats, share links, and an examiner
//! that finds where a solution goes wrong.
//!
//! ```
//! let text = "00100001\n01000000\n00000000\n10000000\n1\n1 1\n";
//! assert_eq!(gearsim::read(text, None)?.input.output(), "11\n");
//! # Ok::<(), gearsim::Error>(())
//! ```
//!
//! `docs/architecture.md` has a map of the modules.

mod case;
mod error;
pub mod examine;
mod format;
mod gear;
mod generate;
mod input;
mod language;
mod limits;
pub mod link;
mod packed;
mod prints;
mod read;
mod replay;
mod rotation;
pub mod rules;
mod simulation;
mod snapshot;
mod timeline;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use case::Case;
pub use error::{Error, Place, Problem, Slip, excerpt};
pub use format::{Bounds, Format};
pub use gear::{Direction, Gear};
pub use generate::{Recipe, generate};
pub use input::{Input, Position};
pub use language::{Language, Sentence};
pub use limits::Quantity;
pub use prints::{Comparison, compare_prints, replay_prints};
pub use read::{CutShort, Layout, PassedFour, Reader, Reading, is_link, read};
pub use replay::{Moment, Replay};
pub use rotation::Rotation;
pub use simulation::Simulation;
pub use snapshot::{Applied, ChainEnd, Snapshot};
