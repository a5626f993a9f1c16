//! The checker for JavaScript: a second module, which the page fetches only when there is something
//! to check. It converts and delegates, and decides nothing.

mod examiner;
mod fixer;
mod links;
mod stepper;
