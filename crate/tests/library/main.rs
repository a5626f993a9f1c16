//! Tests of the library through its public interface.

mod editing;
mod generating;
mod links;
mod reading;
mod refusing;
mod rules;
mod slips;
mod strategies;
