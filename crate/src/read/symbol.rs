//! What a character means to the reader, however it was typed or pasted.

/// The classes of character that the reader tells apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symbol {
    Digit(u8),
    Minus,
    Plus,
    Comma,
    Space,
    /// The end of a line or of the text.
    Break,
    Letter,
    /// Data may follow it: a colon, an equals sign, an arrow, a quote or a closing bracket.
    Pointer,
    Punctuation,
}

impl Symbol {
    /// Whether it can be part of a word.
    pub fn is_word(self) -> bool {
        matches!(self, Self::Letter | Self::Digit(_))
    }
}

pub fn is_digit(text: &str, at: usize) -> bool {
    matches!(symbol(text, at).0, Symbol::Digit(_))
}

/// The symbol at a byte offset, and the offset after it.
#[inline]
pub fn symbol(text: &str, at: usize) -> (Symbol, usize) {
    match text.as_bytes().get(at).and_then(|&byte| COMMON[usize::from(byte)]) {
        Some(symbol) => (symbol, at + 1),
        None => rare_symbol(text, at),
    }
}

/// The symbols of the bytes that exact input is made of.
const COMMON: [Option<Symbol>; 256] = {
    let mut symbols = [None; 256];
    symbols[b' ' as usize] = Some(Symbol::Space);
    symbols[b'\n' as usize] = Some(Symbol::Break);
    symbols[b'-' as usize] = Some(Symbol::Minus);
    let mut digit = 0;
    while digit < 10 {
        symbols[(b'0' + digit) as usize] = Some(Symbol::Digit(digit));
        digit += 1;
    }
    symbols
};

#[cold]
fn rare_symbol(text: &str, at: usize) -> (Symbol, usize) {
    let mut characters = text[at..].chars();
    let Some(character) = characters.next() else { return (Symbol::Break, at) };
    let symbol = match (character, characters.next()) {
        ('\r', Some('\n')) | ('\\', Some('n' | 'r')) => return (Symbol::Break, at + 2),
        ('\\', Some('t')) => return (Symbol::Space, at + 2),
        _ => classify(character),
    };
    (symbol, at + character.len_utf8())
}

fn classify(character: char) -> Symbol {
    match character {
        '０'..='９' => Symbol::Digit((character as u32 - '０' as u32) as u8),
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Symbol::Break,
        '‐'..='―' | '−' | '˗' | '⁻' | '₋' | '➖' | '﹘' | '﹣' | '－' => {
            Symbol::Minus
        }
        '+' | '＋' => Symbol::Plus,
        ',' | '，' => Symbol::Comma,
        ':' | '：' | '=' | '＝' | '>' | '←'..='⇿' | '➔'..='➾' | '⟵'..='⟿' => {
            Symbol::Pointer
        }
        '"' | '\'' | '`' | ')' | ']' | '‘'..='‟' => Symbol::Pointer,
        // Invisible, but not white space to Unicode.
        '\u{ad}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{3164}' | '\u{feff}' => {
            Symbol::Space
        }
        // What is left of a label that was saved in another encoding.
        char::REPLACEMENT_CHARACTER => Symbol::Letter,
        _ if character.is_whitespace() => Symbol::Space,
        _ if character.is_alphanumeric() => Symbol::Letter,
        _ => Symbol::Punctuation,
    }
}

/// Each symbol from an offset to the end of its line, with its own offset.
pub fn rest_of_line(text: &str, mut at: usize) -> impl Iterator<Item = (Symbol, usize)> + Clone {
    std::iter::from_fn(move || {
        let (symbol, next) = symbol(text, at);
        (symbol != Symbol::Break).then(|| (symbol, std::mem::replace(&mut at, next)))
    })
}

/// The offset of the first symbol from here on that is not wanted, or of the line's end.
#[inline]
pub fn skip(text: &str, mut at: usize, wanted: impl Fn(Symbol) -> bool) -> usize {
    loop {
        match symbol(text, at) {
            (symbol, next) if symbol != Symbol::Break && wanted(symbol) => at = next,
            _ => return at,
        }
    }
}

/// The offset at which this line ends.
pub fn line_end(text: &str, at: usize) -> usize {
    skip(text, at, |_| true)
}

/// The offset at which the line holding this one starts.
pub fn line_start(text: &str, at: usize) -> usize {
    let mut from = 0;
    loop {
        match line_end(text, from) {
            end if end >= at => return from,
            end => from = symbol(text, end).1,
        }
    }
}
