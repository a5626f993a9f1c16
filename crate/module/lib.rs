//! Links `gearsim`, whose `wasm` module has every export, into a wasm file.
//!
//! Cargo skips link-time optimisation for a crate that is a Rust library too. Without it, the
//! module is a sixth larger.

extern crate gearsim;
