//! Tests of the core through its public interface.

mod dressing;
mod editing;
mod generating;
mod islands;
mod links;
mod reading;
mod refusing;
mod rules;
mod slips;
mod strategies;
mod twins;
