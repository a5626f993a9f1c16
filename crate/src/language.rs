//! The languages that GearSim speaks. A message is written in both, side by side, with [`say!`].
//!
//! [`say!`]: crate::say

use serde::Serialize;
use tsify::Tsify;

/// A language for messages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Korean.
    Korean,
}

/// A message in both languages, for a page that can switch between them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Sentence {
    /// In English.
    pub en: String,
    /// In Korean.
    pub ko: String,
}

/// Formats a [`Sentence`]. Parts that are sentences themselves are named after it.
macro_rules! sentence {
    ($english:literal, $korean:literal $(, $part:ident)* $(,)?) => {
        $crate::Sentence {
            en: format!($english $(, $part = $part.en)*),
            ko: format!($korean $(, $part = $part.ko)*),
        }
    };
}
pub(crate) use sentence;

/// Formats the English or the Korean of a message. Code is quoted in backticks.
///
/// ```
/// let gear = 3;
/// let message = gearsim::say!(gearsim::Language::Korean, "gear {gear}", "{gear}번 톱니바퀴");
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
