//! The punctuation around a line's data. It tells `// 4` among commented rows, which is a count,
//! from `## 4` above bare ones, which is a heading.

/// The marks that are told apart. Quotes and commas are not marks: they come with any list.
const KNOWN: &str = "!#$%&()*+-./:;<=>?@[]^{|}~";
/// Set for a second `#`, since `# #1 7` is an answer among rows that are commented with one.
const SECOND_HASH: u32 = 1 << KNOWN.len();
/// Set if an arrow or `=` points at the data, and no mark closes it as one does in `<2>` or `== 2 ==`.
const ARROW: u32 = SECOND_HASH << 1;

/// A set of marks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks(u32);

impl Marks {
    /// The marks among some plain characters.
    pub fn of(characters: impl IntoIterator<Item = char>) -> Self {
        let mut marks = Self::default();
        for character in characters {
            let is_second_hash = character == '#' && marks.has('#');
            marks.0 |= if is_second_hash { SECOND_HASH } else { bit(character) };
        }
        marks
    }

    pub fn with_arrow(self, has_arrow: bool) -> Self {
        Self(if has_arrow { self.0 | ARROW } else { self.0 })
    }

    pub fn is_arrow(self) -> bool {
        self.0 & ARROW != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    fn has(self, mark: char) -> bool {
        self.0 & bit(mark) != 0
    }

    /// The marks that are here or there.
    pub fn with(self, there: Self) -> Self {
        Self(self.0 | there.0)
    }

    /// The marks that are here and not there.
    pub fn beyond(self, there: Self) -> Self {
        Self(self.0 & !there.0)
    }

    pub fn has_hash(self) -> bool {
        self.has('#') || self.0 & SECOND_HASH != 0
    }

    /// `//` or `#`
    pub fn is_comment(self) -> bool {
        self.has('/') || self.has('#')
    }

    pub fn has_brackets(self) -> bool {
        self.has('[') || self.has('{')
    }
}

fn bit(mark: char) -> u32 {
    KNOWN.bytes().position(|known| char::from(known) == mark).map_or(0, |index| 1 << index)
}
