//! What a judge would refuse in a program that gives the right output.

use gearsim_core::Format;

use super::{ProgrammingLanguage, Source};
use crate::findings::Observation;
use crate::protocol::{Warning, WarningKind};

impl Source {
    /// Those that its text shows, and those of its runner's warnings that hold for this judge.
    pub(crate) fn refusals<'a>(
        &self,
        format: Format,
        warnings: impl Iterator<Item = &'a Warning>,
    ) -> Vec<Observation> {
        let is_swea = format == Format::Swea4013;
        let warnings = warnings.filter(|each| is_swea || each.kind != WarningKind::NewerPython);
        let in_text = self.refusals_in_text(is_swea).into_iter();
        in_text.chain(warnings.cloned().map(Observation::Warning)).collect()
    }

    fn refusals_in_text(&self, is_swea: bool) -> Vec<Observation> {
        match self.language {
            Some(ProgrammingLanguage::Java) => {
                let package = self.find("package").map(|at| self.tokens[at].line);
                let package = package.map(|line| Observation::PackageLine { line });
                let class = self.misnamed_class(if is_swea { "Solution" } else { "Main" });
                package.into_iter().chain(class).chain(self.unusual_main()).collect()
            }
            Some(ProgrammingLanguage::Python) if is_swea => {
                let refused =
                    |word, at: usize| Observation::RefusedWord { word, line: self.tokens[at].line };
                // Calls that open a local file have a finding of their own.
                let open = self.find("open (").filter(|_| !self.opens_files());
                let import = self.import_of_sys().map(|at| refused("import sys", at));
                import.into_iter().chain(open.map(|at| refused("open", at))).collect()
            }
            _ => self.void_main().into_iter().collect(),
        }
    }

    /// In C it compiles, and the exit status is whatever was left over.
    pub(crate) fn void_main(&self) -> Option<Observation> {
        let at =
            self.mains().next().filter(|_| self.language != Some(ProgrammingLanguage::Java))?;
        Some(Observation::VoidMain { line: self.tokens[at].line })
    }

    /// Java's `main`, unless there is one that is public and static and takes its arguments.
    fn unusual_main(&self) -> Option<Observation> {
        let is_usual = |at: usize| {
            let modifiers =
                (self.head(self.statement_at(at)).start..at).map(|each| self.word(each));
            modifiers.filter(|word| ["public", "static"].contains(word)).count() == 2
                && self.word(at + 3) != ")"
        };
        let first = self.mains().next().filter(|_| !self.mains().any(is_usual))?;
        Some(Observation::MainSignature { line: self.tokens[first].line })
    }

    /// The outermost class around `main`, unless some such class has the name wanted.
    fn misnamed_class(&self, wanted: &'static str) -> Option<Observation> {
        let class_around = |main: usize| {
            let outermost = self.ancestors(self.statement_at(main)).last()?;
            self.head(outermost).find(|&at| self.before(at) == "class")
        };
        let classes: Vec<_> = self.mains().filter_map(class_around).collect();
        let first =
            classes.first().filter(|_| classes.iter().all(|&at| self.word(at) != wanted))?;
        Some(Observation::ClassName { wanted, line: self.tokens[*first].line })
    }

    /// Where each `void main(` stands.
    fn mains(&self) -> impl Iterator<Item = usize> {
        (0..self.tokens.len()).filter(|&at| self.has_at(at, "void main ("))
    }

    /// Where `import sys`, `import os, sys` or `from sys import …` stands.
    fn import_of_sys(&self) -> Option<usize> {
        let starts_import = |index: usize| matches!(self.word(index), "import" | "from");
        (0..self.tokens.len()).filter(|&index| starts_import(index)).find(|&import| {
            let listed = (import + 1..).step_by(2);
            let mut listed = listed.take_while(|&at| at == import + 1 || self.word(at - 1) == ",");
            listed.any(|at| self.word(at) == "sys")
        })
    }
}
