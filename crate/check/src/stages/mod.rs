//! The stages of a check. Each asks for runs, and returns what it learnt or why it had to stop.

mod likeness;
mod probe;
mod screen;
mod search;
mod shrink;

pub use self::probe::{carried_state, probe};
pub use self::screen::{Screening, screen};
pub use self::search::{repeats, search};
pub use self::shrink::shrink;
