//! Every small change that might mend a program, each with a guess at how likely it is to.
//!
//! Each kind of edit has a weight, which its edits share. A kind with few edits, such as reversing
//! a loop, therefore comes early. Within a kind, an edit gets more if it makes the program more like
//! the rest of itself: `a[2] != c[6]` becomes `a[2] != b[6]` sooner if that stands elsewhere too.
//!
//! Nothing here knows whether an edit is right, or even compiles. Running it shows that.

mod branches;
mod likeness;
mod moves;
mod rewrites;
mod words;

use std::collections::HashMap;
use std::ops::Range;

use super::Source;
use super::language::ProgrammingLanguage;
use super::layout::Slot;
use super::names::Names;
use crate::patch::{Patch, Splice};

/// A kind shares its weight as if it had this many more edits, so that one which happens to suit a
/// single place does not put it all there.
const UNSEEN_EDITS: f64 = 3.0;

#[derive(Clone, Debug)]
pub struct Edit {
    pub patch: Patch,
    pub likelihood: f64,
    /// The statements that it changes, or puts something beside.
    pub statements: Vec<usize>,
    /// Whether it can only change the form of the output.
    pub is_of_output: bool,
    /// What it does, wherever that is: `2 → 6`, or `delete`.
    pub gist: String,
    /// The tokens that it does that to.
    pub subject: Range<usize>,
}

impl Edit {
    /// Both at once.
    pub fn and(&self, other: &Self) -> Self {
        Self {
            patch: self.patch.and(&other.patch),
            statements: [&self.statements[..], &other.statements].concat(),
            gist: format!("{}, {}", self.gist, other.gist),
            ..self.clone()
        }
    }
}

/// Makes a program's edits a kind at a time, as a long program has some 100,000.
pub struct Editor<'a> {
    pub edits: Vec<Edit>,
    source: &'a Source,
    language: ProgrammingLanguage,
    names: Names<'a>,
    /// How often each run of three tokens stands in the program.
    phrases: HashMap<[&'a str; 3], usize>,
    /// Each statement, less what differs between its copies.
    shapes: Vec<String>,
    slots: Vec<Slot>,
    /// Those still to make, each with its weight.
    kinds: std::vec::IntoIter<(f64, Kind<'a>)>,
}

type Kind<'a> = Box<dyn Fn(&Editor<'a>) -> Vec<Edit> + 'a>;

/// A weight is about how many in a hundred mistakes that kind mends.
fn kinds<'a>(language: ProgrammingLanguage) -> Vec<(f64, Kind<'a>)> {
    let at_tokens = |make: fn(&Editor<'a>, usize) -> Vec<Edit>| -> Kind<'a> {
        Box::new(move |editor| editor.tokens().flat_map(|at| make(editor, at)).collect())
    };
    let at_statements = |make: fn(&Editor<'a>, usize) -> Vec<Edit>| -> Kind<'a> {
        Box::new(move |editor| editor.statements().flat_map(|each| make(editor, each)).collect())
    };
    let mut kinds = vec![
        (22.0, at_tokens(Editor::numbers)),
        (22.0, at_tokens(Editor::relatives)),
        (22.0, at_tokens(Editor::other_names)),
        (5.0, at_tokens(Editor::other_values)),
        (3.0, at_tokens(Editor::strings)),
        (3.0, at_tokens(Editor::swaps)),
        (8.0, Box::new(Editor::pairs)),
        (5.0, at_statements(Editor::deletions)),
        (16.0, at_statements(Editor::moves)),
        (11.0, at_statements(Editor::copies)),
        (4.0, at_statements(Editor::copies_for_another)),
        (2.0, at_tokens(Editor::shorter_tests)),
        (6.0, at_statements(Editor::other_branches)),
        (20.0, Box::new(Editor::without_other_prints)),
        (2.0, Box::new(Editor::recursion_limit)),
    ];
    for dialect in language.dialects() {
        for (rewrites, is_of_output) in [(dialect.rewrites, false), (dialect.printing, true)] {
            for rewrite in rewrites {
                kinds.push((rewrite.0, Box::new(move |each| each.rewrites(rewrite, is_of_output))));
            }
        }
        for &(weight, template) in dialect.statements {
            kinds.push((weight, Box::new(|editor| editor.additions(template))));
        }
    }
    kinds
}

impl<'a> Editor<'a> {
    pub fn new(source: &'a Source) -> Option<Self> {
        let language = source.language.filter(|_| !source.tokens.is_empty())?;
        Some(Self {
            edits: Vec::new(),
            source,
            language,
            names: Names::new(source),
            phrases: likeness::phrases(source),
            shapes: likeness::shapes(source),
            slots: source.slots().collect(),
            kinds: kinds(language).into_iter(),
        })
    }

    /// False if none was left.
    pub fn add_next_kind(&mut self) -> bool {
        let Some((weight, make)) = self.kinds.next() else { return false };
        let mut edits = make(self);
        let total: f64 = edits.iter().map(|edit| edit.likelihood).sum();
        for edit in &mut edits {
            edit.likelihood *= weight / (total + UNSEEN_EDITS);
        }
        let repeated = self.in_like_places(&edits);
        self.edits.extend(edits.into_iter().chain(repeated));
        true
    }

    /// Those that may be changed.
    fn tokens(&self) -> impl Iterator<Item = usize> + use<'a> {
        let source = self.source;
        (0..source.tokens.len()).filter(move |&at| !source.is_import(source.statement_at(at)))
    }

    /// Those that may be changed as a whole, with their clauses.
    fn statements(&self) -> impl Iterator<Item = usize> + use<'a> {
        let source = self.source;
        (0..source.statements.len()).filter(move |&each| {
            let is_fixed = source.is_import(each) || source.is_label(each);
            !is_fixed && !source.is_clause(each) && source.function_name(each).is_none()
        })
    }

    fn edit(&self, subject: Range<usize>, splices: Vec<Splice>, gist: &str, weight: f64) -> Edit {
        Edit {
            patch: splices.into_iter().collect(),
            likelihood: weight,
            statements: vec![self.source.statement_at(subject.start)],
            is_of_output: false,
            gist: gist.into(),
            subject,
        }
    }

    /// Puts a text in the place of some tokens.
    fn replacing(&self, tokens: Range<usize>, text: &str, weight: f64) -> Edit {
        let gist = format!("{} → {text}", self.source.text_of(&tokens));
        let weight = weight * self.familiarity(&tokens, text);
        self.edit(
            tokens.clone(),
            vec![Splice::new(self.source.bytes(&tokens), text)],
            &gist,
            weight,
        )
    }

    /// Puts a statement into a slot.
    fn inserting(&self, slot: Slot, text: &str, weight: f64) -> Edit {
        let source = self.source;
        let (before, after) = source.around(slot);
        let statements: Vec<_> = before.into_iter().chain(after).collect();
        let nearest = statements.first().copied().or(source.blocks[slot.block].owner);
        let subject = nearest.map_or(0..0, |statement| source.head(statement));
        let gist = format!("add {text} {}", if before.is_some() { "below" } else { "above" });
        let edit = self.edit(subject, source.insertion(slot, text), &gist, weight);
        if statements.is_empty() { edit } else { Edit { statements, ..edit } }
    }
}
