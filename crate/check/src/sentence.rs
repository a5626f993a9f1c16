//! A message that the page can show in either language.

use serde::Serialize;

/// A message in both languages, for a page that can switch between them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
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
