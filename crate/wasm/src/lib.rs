//! The npm package: `GearSim` for JavaScript. It converts and delegates, and decides nothing.

mod arguments;
mod reader;
mod sim;
mod text;
