//! The languages that GearSim speaks. A message is written in both, side by side, with [`say!`].
//!
//! [`say!`]: crate::say

/// A language for messages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Korean.
    Korean,
}

/// Formats the English or the Korean of a message. Code is quoted in backticks.
///
/// ```
/// let gear = 3;
/// let message = gearsim_core::say!(gearsim_core::Language::Korean, "gear {gear}", "{gear}번 톱니바퀴");
/// assert_eq!(message, "3번 톱니바퀴");
/// ```
#[macro_export]
macro_rules! say {
    ($language:expr, $english:literal, $korean:literal $(,)?) => {
        match $language {
            $crate::Language::English => format!($english),
            $crate::Language::Korean => format!($korean),
        }
    };
}
