//! Many variants of a C or C++ program as one program, since compiling is most of what one costs.
//!
//! A *region* is a statement that some variant changes, and it stands there in each of its
//! versions. The program's arguments say which to take, so a variant costs only its own statement:
//!
//! ```text
//!   namespace copy0 { …
//!     { if (!choice[3]) { turn(n, way); } else {
//!       if (choice[3] == 7) { turn(n, -way); }
//!       if (choice[3] == 9) { turn(n - 1, way); } } }
//!   … }
//!   namespace copy1 { …a variant that changes something outside any function… }
//! ```

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Write;
use std::ops::Range;

use super::Source;
use crate::patch::{Patch, Splice};

/// The arguments are the copy, and then each region with its version.
const CHOOSING: &str = "#include <cstdio>
#include <cstdlib>
static signed gearsim_choice[1 << 14];
static signed gearsim_choose(signed count, char** words) {
    for (; count > 2; count -= 2) gearsim_choice[atoi(words[count - 2])] = atoi(words[count - 1]);
    return atoi(words[1]);
}
static signed gearsim_start(signed (*own)()) { return own(); }
template <class Words> signed gearsim_start(signed (*own)(signed, Words)) { return own(0, nullptr); }
";

/// The time to compile a function grows faster than its length, so a copy takes only so many more.
const TOKENS_PER_COPY: usize = 2500;
/// With a number, this comment says whose the lines below it are.
const VERSION: &str = "//gearsim-version ";

#[derive(Default)]
pub struct Bundle {
    pub code: String,
    /// For each variant, its arguments, with spaces between.
    pub choices: Vec<String>,
    /// For each version, the variants that take it. Version 0 is the code that they share.
    takers: Vec<Vec<usize>>,
    copies: usize,
}

/// By its first token and then longest first, each region's versions: their numbers and texts.
type Regions = BTreeMap<(usize, Reverse<usize>), Vec<(usize, String)>>;

impl Bundle {
    /// Each variant is a patch of some program.
    pub fn new(variants: &[(&Source, &Patch)]) -> Self {
        let lines = variants.iter().take(1).flat_map(|(source, _)| source.text.lines());
        let includes = lines.filter(|line| line.replace([' ', '\t'], "").starts_with("#include"));
        let mut bundle = Self {
            code: includes.chain([CHOOSING]).collect::<Vec<_>>().join("\n"),
            choices: vec![String::new(); variants.len()],
            takers: vec![Vec::new()],
            copies: 0,
        };
        let mut left: Vec<_> = (0..variants.len()).collect();
        while let Some(&first) = left.first() {
            let (source, patch) = variants[first];
            if source.regions(patch).is_some() {
                let regions = bundle.take_variants_of(source, variants, &mut left);
                bundle.add_copy(source, 0, &regions);
            } else {
                bundle.choices[first] = bundle.copies.to_string();
                bundle.takers.push(vec![left.remove(0)]);
                bundle.add_copy(&source.patched(patch), bundle.takers.len() - 1, &Regions::new());
            }
        }
        _ = writeln!(bundle.code, "{VERSION}0\nsigned main(signed count, char** words) {{");
        bundle.code += "switch (gearsim_choose(count, words)) {\n";
        for copy in 0..bundle.copies {
            _ = writeln!(bundle.code, "case {copy}: return gearsim_start(copy{copy}::own_main);");
        }
        bundle.code += "} }\n";
        bundle
    }

    /// The variants that a compiler's errors are about.
    pub fn blamed_in(&self, errors: &str) -> Vec<usize> {
        let version_of = |version: &mut usize, line: &str| {
            *version =
                line.strip_prefix(VERSION).and_then(|it| it.parse().ok()).unwrap_or(*version);
            Some(*version)
        };
        let versions: Vec<_> = self.code.lines().scan(0, version_of).collect();
        let is_error = |text: &&str| {
            ["error", "in instantiation", "required from"].iter().any(|word| text.contains(word))
        };
        let takers = |text: &str| {
            let line: usize =
                text.strip_prefix("solution.cpp:")?.split(':').next()?.parse().ok()?;
            self.takers.get(*versions.get(line.checked_sub(1)?)?)
        };
        errors.lines().filter(is_error).filter_map(takers).flatten().copied().collect()
    }

    /// Takes from those left as many as the next copy has room for.
    fn take_variants_of(
        &mut self,
        source: &Source,
        variants: &[(&Source, &Patch)],
        left: &mut Vec<usize>,
    ) -> Regions {
        let (mut regions, mut room) = (Regions::new(), TOKENS_PER_COPY);
        left.retain(|&variant| {
            let (own, patch) = variants[variant];
            let fits = std::ptr::eq(own, source) && room > 0;
            let Some(changed) = fits.then(|| own.regions(patch)).flatten() else { return true };
            self.choices[variant] = self.copies.to_string();
            for tokens in changed {
                let text = patch.apply_within(&source.text, source.with_gaps(&tokens));
                room = room.saturating_sub(if may_jump(&text) { tokens.len() } else { 1 });
                let versions = regions.entry((tokens.start, Reverse(tokens.end))).or_default();
                let known =
                    versions.iter().find(|(_, its)| *its == text).map(|(number, _)| *number);
                let version = known.unwrap_or_else(|| {
                    versions.push((self.takers.len(), text));
                    self.takers.push(Vec::new());
                    self.takers.len() - 1
                });
                self.takers[version].push(variant);
                // A region has the number of its first version.
                _ = write!(self.choices[variant], " {} {version}", versions[0].0);
            }
            false
        });
        regions
    }

    fn add_copy(&mut self, source: &Source, version: usize, regions: &Regions) {
        let heading = |version| format!("\n{VERSION}{version}\n");
        let at = |byte: usize, text: String| Splice::new(byte..byte, text);
        let (mut closings, mut openings) = (Vec::new(), source.main_renamed());
        for (&(start, Reverse(end)), versions) in regions {
            let choice = format!("gearsim_choice[{}]", versions[0].0);
            let branch = |(version, text): &(usize, String)| {
                let (lambda, call) = if may_jump(text) { ("", "") } else { ("[&]", "();") };
                let heading = heading(*version);
                format!("{heading}if ({choice} == {version}) {lambda}{{{text}\n}}{call}")
            };
            let branches: String = versions.iter().map(branch).collect();
            let bytes = source.bytes(&(start..end));
            openings.push(at(bytes.start, format!("{{ if (!{choice}) {{ ")));
            closings.push(at(bytes.end, format!("}} else {{{branches}{}}} }}", heading(0))));
        }
        let patch: Patch = closings.into_iter().rev().chain(openings).collect();
        let (copy, heading, text) = (self.copies, heading(version), patch.apply(&source.text));
        _ = writeln!(self.code, "namespace copy{copy} {{{heading}{text}\n}}");
        self.copies += 1;
    }
}

/// A version that cannot leave its region is made a lambda, which is compiled apart.
fn may_jump(version: &str) -> bool {
    let is_loop = ["for", "while"].iter().any(|word| version.trim_start().starts_with(word));
    let leaves_loop = ["break", "continue"].iter().any(|word| version.contains(word));
    (leaves_loop && !is_loop) || version.contains("return") || version.contains("goto")
}

impl Source {
    /// The smallest runs of statements that hold a patch. Nothing if it reaches outside the functions.
    fn regions(&self, patch: &Patch) -> Option<Vec<Range<usize>>> {
        let splices = patch.splices();
        let regions = splices.iter().map(|each| self.region(&each.span, self.declares(&each.text)));
        let mut regions = regions.collect::<Option<Vec<_>>>()?;
        regions.sort_by_key(|region| (region.start, Reverse(region.end)));
        regions.dedup_by(|later, earlier| later.start < earlier.end);
        // Two that share a gap would each get what is put there, so then one holds it all.
        let is_shared =
            |each: &Splice| regions.iter().filter(|it| self.holds(it, &each.span)).count() > 1;
        if !splices.iter().any(is_shared) {
            return Some(regions);
        }
        Some(vec![self.region(&(splices[0].span.start..splices.last()?.span.end), true)?])
    }

    fn declares(&self, text: &str) -> bool {
        let source = text.contains(';').then(|| self.with_text(text));
        source.is_some_and(|it| !it.statements.is_empty() && it.declared_name(0).is_some())
    }

    /// What a statement declares is known to the end of its block, so the region goes on that far.
    fn region(&self, bytes: &Range<usize>, declares: bool) -> Option<Range<usize>> {
        let region = |statement: usize| {
            let number = self.statements[statement].block;
            let block = &self.blocks[number];
            let first =
                *block.statements.iter().rfind(|&&it| it <= statement && !self.is_clause(it))?;
            let mut tokens = self.with_clauses(first);
            if declares || self.declared_name(first).is_some() || !self.holds(&tokens, bytes) {
                tokens.end = block.tokens.end;
            }
            let is_label =
                |&each: &usize| self.is_label(each) && tokens.contains(&self.head(each).start);
            let can_branch =
                block.has_braces && self.is_run(number) && !block.statements.iter().any(is_label);
            (can_branch && self.holds(&tokens, bytes)).then_some(tokens)
        };
        let next = self.tokens.partition_point(|token| token.span.start < bytes.start);
        let around =
            [next.saturating_sub(1), next].map(|token| self.ancestors(self.statement_at(token)));
        around.into_iter().flatten().filter_map(region).min_by_key(ExactSizeIterator::len)
    }

    fn holds(&self, tokens: &Range<usize>, bytes: &Range<usize>) -> bool {
        let own = self.with_gaps(tokens);
        own.start <= bytes.start && bytes.end <= own.end
    }

    /// With the spaces and comments on both sides.
    fn with_gaps(&self, tokens: &Range<usize>) -> Range<usize> {
        let start = self.tokens.get(tokens.start.wrapping_sub(1)).map_or(0, |last| last.span.end);
        start..self.tokens.get(tokens.end).map_or(self.text.len(), |next| next.span.start)
    }

    /// Only the real `main` may lack a type, or end without a `return`.
    fn main_renamed(&self) -> Vec<Splice> {
        let mut names = (0..self.statements.len()).filter_map(|each| self.function_name(each));
        let Some(name) = names.find(|&name| self.word(name) == "main") else { return Vec::new() };
        let tokens = &self.statements[self.statement_at(name)].tokens;
        let end = self.tokens[tokens.end - 1].span.start;
        let head = Splice::new(self.bytes(&(tokens.start..name + 1)), "signed own_main");
        vec![head, Splice::new(end..end, " return 0; ")]
    }
}
