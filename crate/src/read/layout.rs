//! Where the parts of an input lie in its text, and edits that leave the rest of the text alone.

use std::borrow::Cow;
use std::ops::Range;

use super::characters::{ESCAPED_BREAK, is_in_word, is_line_break, plain_characters};
use super::span::Span;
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
        let Self { rows, rotations, rotation_counts, other_numbers } = self;
        [rows, rotations, rotation_counts, other_numbers].into_iter().flatten().copied()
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
        let mut text = self.text.to_string();
        if let Some((pole, span)) = teeth.nth(tooth) {
            text.replace_range(span.range(), if pole == '1' { "0" } else { "1" });
        }
        text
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
        let (at, added) = match neighbour.and_then(|span| Some((span, self.brackets_around(span)?)))
        {
            Some((first, [open, close])) if step == 0 => {
                (first.start() - 1, format!("{open}{gear}, {direction}{close}, "))
            }
            Some((_, [open, close])) => {
                (previous.end() + 1, format!(", {open}{gear}, {direction}{close}"))
            }
            None => {
                let (at, separator) = self.place_after(previous, &places);
                (at, format!("{separator}{gear} {direction}"))
            }
        };
        let mut text = self.text.to_string();
        text.insert_str(at, &added);
        text.replace_range(count.range(), &(input.cases[case].rotations.len() + 1).to_string());
        text
    }

    /// The brackets of a rotation that is an item of a list: `(2, 1)`.
    fn brackets_around(&self, span: Span) -> Option<[char; 2]> {
        let (before, after) = (&self.text[..span.start()], &self.text[span.end()..]);
        let surround =
            |&[open, close]: &[char; 2]| before.ends_with(open) && after.starts_with(close);
        [['(', ')'], ['[', ']'], ['{', '}']].into_iter().find(surround)
    }

    /// Where to add data after a span, and what to put before it: a space on a crowded line, or
    /// else a line break and this line's comment mark.
    fn place_after(&self, span: Span, places: &Places) -> (usize, String) {
        let text = self.text();
        let breaks = |from| plain_characters(text, from).filter(|&(plain, _)| is_line_break(plain));
        let above = breaks(0).take_while(|&(_, at)| at < span).last();
        let line_end = breaks(span.end()).next().map_or(text.len(), |(_, at)| at.start());
        let line = above.map_or(0, |(_, at)| at.end())..line_end;
        if places.all().any(|other| other > span && line.contains(&other.start())) {
            return (span.end(), " ".into());
        }

        let is_mark = |&(plain, _): &(char, Span)| !is_in_word(plain) && !"\"'[({".contains(plain);
        let last_mark = plain_characters(text, line.start).take_while(is_mark).last();
        let mark = &text[line.start..last_mark.map_or(line.start, |(_, at)| at.end())];
        let rest = &text[span.end()..line.end];
        let ends_block =
            ["\"\"\"", "'''", "*/", "`"].iter().any(|closer| rest.trim_start().starts_with(closer));
        let line_break = if text[..line.start].ends_with("\r\n") { "\r\n" } else { "\n" };
        match above {
            Some((ESCAPED_BREAK, at)) => (span.end(), format!("{}{mark}", &text[at.range()])),
            _ if ends_block => (span.end(), format!("{line_break}{mark}")),
            _ => (line.end, format!("{line_break}{mark}")),
        }
    }

    fn places(&self, input: &Input) -> Cow<'_, Places> {
        let of_exact = || Cow::Owned(Places::of_exact(&self.text, input));
        self.places.as_ref().map_or_else(of_exact, Cow::Borrowed)
    }
}
