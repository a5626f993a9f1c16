//! Tests of the library through its public interface.

mod dressing;
mod editing;
mod examining;
mod generating;
mod islands;
mod links;
mod prints;
mod reading;
mod refusing;
mod rules;
mod slips;
mod strategies;
mod twins;
