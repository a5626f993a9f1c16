//! The magnetic-gears problem: its rules, its three input formats, and share links. This crate
//! knows no checker, browser or terminal.
//!
//! ```
//! let text = "00100001\n01000000\n00000000\n10000000\n1\n1 1\n";
//! assert_eq!(gearsim_core::read(text, None)?.input.output(), "11\n");
//! # Ok::<(), gearsim_core::Error>(())
//! ```
//!
//! `docs/architecture.md` follows one input through the modules.

mod case;
mod error;
mod format;
mod gear;
mod generate;
mod input;
mod language;
mod limits;
pub mod link;
mod packed;
mod read;
mod rotation;
pub mod rules;
mod simulation;
mod snapshot;
mod timeline;

pub use case::Case;
pub use error::{Error, Place, Problem, Slip, excerpt};
pub use format::{Bounds, Format};
pub use gear::{Direction, Gear, LEFT, RIGHT, TEETH, TOP};
pub use generate::{Dice, Recipe, coupled_gears, generate};
pub use input::{Input, Position, output, teeth};
pub use language::Language;
pub use limits::Quantity;
pub use read::{CutShort, Layout, PassedFour, Reader, Reading, is_link, read};
pub use rotation::Rotation;
pub use simulation::Simulation;
pub use snapshot::{Applied, ChainEnd, Snapshot};
pub use timeline::Timeline;
