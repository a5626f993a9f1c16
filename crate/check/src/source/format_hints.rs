//! Which problem a program looks written for. Names and comments are copied from twin problems, so
//! these are only points, which count when the program gets no format's simplest inputs right.

use gearsim_core::Format;

use super::Source;
use super::tokens::is_string;

impl Source {
    pub(crate) fn points_for(&self, format: Format) -> i32 {
        let (prints_labels, has_four_gears) = (self.prints_labels(), self.has_four_gears());
        let loops_over_cases = self.loops_over_cases();
        let shape = match format {
            Format::Boj14891 => {
                [(has_four_gears && !prints_labels && !loops_over_cases, 2)].to_vec()
            }
            Format::Swea4013 => [(prints_labels, 4), (loops_over_cases, 2)].to_vec(),
            Format::Boj15662 => {
                [(!has_four_gears && self.compares_any_number_of_gears(), 3)].to_vec()
            }
        };
        let names = [(names(&self.name, format), 3), (names(&self.text, format), 2)];
        shape
            .into_iter()
            .chain(names)
            .filter(|&(is_seen, _)| is_seen)
            .map(|(_, points)| points)
            .sum()
    }

    fn prints_labels(&self) -> bool {
        self.words().any(|word| is_string(word) && word.contains('#'))
    }

    fn loops_over_cases(&self) -> bool {
        let is_case = |word: &str| {
            matches!(&*word.to_lowercase().replace('_', ""), "tc" | "testcase" | "tcase" | "case")
        };
        (0..self.tokens.len()).any(|index| {
            let is_counted =
                ["_ in range", "_ ++", "_ --"].iter().any(|end| self.has_at(index, end));
            is_counted && is_case(self.word(index))
        })
    }

    /// Whether there seem to be four gears, or gears worth 1, 2, 4 and 8.
    fn has_four_gears(&self) -> bool {
        let powers_of_two = ["1 <<", "2 **", "pow ( 2", "*= 2", "1 , 2 , 4 , 8"];
        let third_gear = ["+= 4", "+ 4 *", "* 4 +"];
        let loops = ["range ( 4 )", "< 4 ;"];
        powers_of_two
            .iter()
            .chain(&third_gear)
            .chain(&loops)
            .any(|phrase| self.find(phrase).is_some())
    }

    /// Whether it has the facing teeth, and none of the numbers that bound a row of four.
    fn compares_any_number_of_gears(&self) -> bool {
        let is_bound =
            |index: usize| matches!(self.word(index), "3" | "4" | "5") && self.before(index) != "*";
        let has_facing_teeth = self.find("2").is_some() && self.find("6").is_some();
        has_facing_teeth && !(0..self.tokens.len()).any(is_bound)
    }
}

/// Whether a text has a problem's number or title.
fn names(text: &str, format: Format) -> bool {
    let (number, title) = match format {
        Format::Boj14891 => ("14891", "팔각의자"), // Its twin at CodeTree. Its own title is part of 15662's.
        Format::Swea4013 => ("4013", "특이한자석"),
        Format::Boj15662 => ("15662", "톱니바퀴(2)"),
    };
    text.split(|character: char| !character.is_ascii_digit()).any(|digits| digits == number)
        || text.replace([' ', '_'], "").contains(title)
}
