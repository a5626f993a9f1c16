//! What the examiner says, in English and in Korean.

/// A `match` whose arms are messages: the English, the Korean, and any parts to work out for them.
macro_rules! words_for {
    ($value:expr, $language:expr, {
        $($pattern:pat => $english:literal, $korean:literal $(, $name:ident = $part:expr)*;)+
    }) => {
        match $value {
            $($pattern => {
                $(let $name = $part;)*
                gearsim_core::say!($language, $english, $korean)
            })+
        }
    };
}

mod causes;
mod observations;
mod obstacles;
mod warnings;
