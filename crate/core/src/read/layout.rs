//! Where the parts of an input lie in its text, and edits that leave the rest of the text alone.

use std::borrow::Cow;
use std::ops::Range;

use super::characters::{is_digit, is_in_word, is_line_break, plain_characters};
use super::span::Span;
use crate::error::Place;
use crate::format::Format;
use crate::input::{Input, Position};
use crate::rotation::Rotation;

/// A text, and what the reader made of each piece. Methods take the input that it was read as.
#[derive(Debug)]
pub struct Layout<'a> {
    text: Cow<'a, str>,
    /// Nothing for exact input, whose places are worked out only if someone asks.
    places: Option<Places>,
}

/// The places of all the data in a text. Each list runs through all the cases.
#[derive(Clone, Debug, Default)]
pub struct Places {
    pub rows: Vec<Span>,
    pub rotations: Vec<Span>,
    pub rotation_counts: Vec<Span>,
    /// Counts of cases and of gears, and stated answers.
    pub other_numbers: Vec<Span>,
    /// Rows that are part of no case.
    pub passed_rows: Vec<Span>,
}

impl Places {
    /// Exact input has one part on each line.
    fn of_exact(text: &str, input: &Input) -> Self {
        let mut lines = text.split_inclusive('\n').scan(0, |next, line| {
            let start = std::mem::replace(next, *next + line.len());
            Some(Span::new(start..start + line.trim_ascii_end().len()))
        });
        let mut take = |places: &mut Vec<Span>, count| places.extend(lines.by_ref().take(count));
        let is_swea = input.format == Format::Swea4013;
        let mut places = Self::default();
        take(&mut places.other_numbers, usize::from(input.format != Format::Boj14891));
        for case in &input.cases {
            take(&mut places.rotation_counts, usize::from(is_swea));
            take(&mut places.rows, case.gears.len());
            take(&mut places.rotation_counts, usize::from(!is_swea));
            take(&mut places.rotations, case.rotations.len());
        }
        places
    }

    fn all(&self) -> impl Iterator<Item = Span> {
        let Self { rows, rotations, rotation_counts, other_numbers, .. } = self;
        [rows, rotations, rotation_counts, other_numbers].into_iter().flatten().copied()
    }

    pub fn each_mut(&mut self) -> impl Iterator<Item = &mut Span> {
        let Self { rows, rotations, rotation_counts, other_numbers, passed_rows } = self;
        [rows, rotations, rotation_counts, other_numbers, passed_rows].into_iter().flatten()
    }
}

impl<'a> Layout<'a> {
    pub(super) fn exact(text: Cow<'a, str>) -> Self {
        Self { text, places: None }
    }

    pub(super) fn new(text: Cow<'a, str>, places: Places) -> Self {
        Self { text, places: Some(places) }
    }

    pub(super) fn is_exact(&self) -> bool {
        self.places.is_none()
    }

    /// The same layout with its own copy of the text.
    pub fn into_owned(self) -> Layout<'static> {
        Layout { text: self.text.into_owned().into(), places: self.places }
    }

    /// The text that was read; for a link, its content written out.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The stretches of visible text that hold no data.
    pub fn ignored(&self) -> impl Iterator<Item = Range<usize>> {
        let mut is_data = vec![false; if self.is_exact() { 0 } else { self.text.len() }];
        for span in self.places.iter().flat_map(Places::all) {
            is_data[span.range()].fill(true);
        }
        let mut end = 0;
        let stretches = std::iter::from_fn(move || {
            let start = (end..is_data.len()).find(|&at| !is_data[at])?;
            end = (start..is_data.len()).find(|&at| is_data[at]).unwrap_or(is_data.len());
            Some(start..end)
        });
        stretches.filter(|stretch| !self.text[stretch.clone()].trim().is_empty())
    }

    /// The rows that were passed over, since no count or rotation came with them.
    pub fn passed_rows(&self) -> impl Iterator<Item = Place> {
        let rows = self.places.iter().flat_map(|places| &places.passed_rows);
        Place::of_each(&self.text, rows.map(|span| span.range()))
    }

    /// The byte offset of every rotation, through all the cases.
    pub fn rotation_offsets(&self, input: &Input) -> impl Iterator<Item = usize> {
        self.places(input).into_owned().rotations.into_iter().map(Span::start)
    }

    /// The text with one starting tooth flipped.
    pub fn with_flip(&self, input: &Input, case: usize, gear: usize, tooth: usize) -> String {
        let earlier: usize = input.cases[..case].iter().map(|case| case.gears.len()).sum();
        let row = self.places(input).rows[earlier + gear];
        let mut teeth =
            plain_characters(&self.text, row.start()).filter(|(plain, _)| plain.is_ascii_digit());
        let Some((pole, span)) = teeth.nth(tooth) else { return self.text().into() };
        replaced(&self.text, span.range(), if pole == '1' { "0" } else { "1" })
    }

    /// The text with a rotation added after a step, written the way its neighbours are.
    pub fn with_rotation(
        &self,
        input: &Input,
        Position { case, step }: Position,
        rotation: Rotation,
    ) -> String {
        let places = self.places(input);
        let count = places.rotation_counts[case];
        let earlier: usize = input.cases[..case].iter().map(|case| case.rotations.len()).sum();
        let rotations = &places.rotations[earlier..][..input.cases[case].rotations.len()];
        let rows: usize = input.cases[..=case].iter().map(|case| case.gears.len()).sum();
        let previous =
            rotations[..step].last().copied().unwrap_or(count.max(places.rows[rows - 1]));
        let neighbour = rotations.get(step.saturating_sub(1)).copied();

        let (gear, direction) = (rotation.gear() + 1, rotation.direction as i8);
        let between = neighbour.map_or(" ", |span| self.between_numbers(span));
        let data = format!("{gear}{between}{direction}");
        let (at, added) = match neighbour.and_then(|span| Some((span, self.brackets_around(span)?)))
        {
            Some((first, [open, close])) if step == 0 => {
                (first.start() - 1, format!("{open}{data}{close}, "))
            }
            Some((_, [open, close])) => (previous.end() + 1, format!(", {open}{data}{close}")),
            None => self.line_like(neighbour, previous, &data, &places),
        };
        let new_count = (rotations.len() + 1).to_string();
        replaced(&replaced(&self.text, at..at, &added), count.range(), &new_count)
    }

    /// What stands between a rotation's gear and its direction: ` `, `, `, `번, 방향 `.
    fn between_numbers(&self, rotation: Span) -> &str {
        let is_in_number = |&(plain, _): &(char, Span)| is_digit(plain) || "+-".contains(plain);
        let characters = plain_characters(&self.text, rotation.start());
        let mut between = characters
            .take_while(|(_, at)| at.end() <= rotation.end())
            .filter(|each| !is_in_number(each));
        let first = between.next().map_or(rotation, |(_, at)| at);
        &self.text[first.through(between.last().map_or(first, |(_, at)| at)).range()]
    }

    /// The brackets of a rotation that is an item of a list on one line: `(2, 1)`.
    fn brackets_around(&self, span: Span) -> Option<[char; 2]> {
        let (before, after) = (&self.text[..span.start()], &self.text[span.end()..]);
        let surround = |&[open, close]: &[char; 2]| {
            let is_call = before.strip_suffix(open).is_none_or(|rest| rest.ends_with(is_in_word));
            !is_call && after.starts_with(close)
        };
        [['(', ')'], ['[', ']'], ['{', '}']].into_iter().find(surround)
    }

    /// Where to add a rotation after some data, and its text. It gets a line of its own, dressed as
    /// its neighbour is but for any remark, unless that shares its line with more data.
    fn line_like(
        &self,
        neighbour: Option<Span>,
        previous: Span,
        data: &str,
        places: &Places,
    ) -> (usize, String) {
        let (text, model) = (self.text(), neighbour.unwrap_or(previous));
        let (line, line_break) = self.line_of(model);
        if places.all().any(|other| other != model && line.contains(&other.start())) {
            return (previous.end(), format!(" {data}"));
        }
        let (before, after) = (&text[line.start..model.start()], &text[model.end()..line.end]);
        // Only a rotation's label suits a rotation.
        let is_mark = |plain: char| !is_in_word(plain) && !"\"'[({".contains(plain);
        let marks = &before[..before.len() - before.trim_start_matches(is_mark).len()];
        let label = if neighbour.is_some() { before } else { marks };
        let closes =
            |closer: &&str| after.trim_start().starts_with(closer) && !before.contains(closer);
        let ends_block =
            ["\"\"\"", "'''", "*/", "`"].iter().any(closes) || !line_break.ends_with('\n');
        let has_remark = after.replace("\\n", "").contains(is_in_word) && !after.starts_with('<');
        let ending = if has_remark || ends_block || neighbour.is_none() { "" } else { after };

        if model > previous {
            (line.start, format!("{label}{data}{ending}{line_break}"))
        } else {
            (
                if ends_block { model.end() } else { line.end },
                format!("{line_break}{label}{data}{ending}"),
            )
        }
    }

    /// The line that holds a span, and the line break before it.
    fn line_of(&self, span: Span) -> (Range<usize>, &str) {
        let text = self.text();
        let is_real = |&(plain, _): &(char, Span)| plain == '\n';
        let breaks = |from| plain_characters(text, from).filter(|&(plain, _)| is_line_break(plain));
        let above = breaks(0).take_while(|&(_, at)| at < span).last();
        let below = breaks(span.end())
            .find(|each| is_real(each) || above.is_some_and(|above| !is_real(&above)));
        let line =
            above.map_or(0, |(_, at)| at.end())..below.map_or(text.len(), |(_, at)| at.start());
        (line, above.map_or("\n", |(_, at)| &text[at.range()]))
    }

    fn places(&self, input: &Input) -> Cow<'_, Places> {
        let of_exact = || Cow::Owned(Places::of_exact(&self.text, input));
        self.places.as_ref().map_or_else(of_exact, Cow::Borrowed)
    }
}

/// A copy of a text, with some of its bytes replaced.
fn replaced(text: &str, bytes: Range<usize>, new: &str) -> String {
    format!("{}{new}{}", &text[..bytes.start], &text[bytes.end..])
}
