//! What the examiner says, in English and in Korean.

mod causes;
mod observations;
mod obstacles;
mod warnings;
