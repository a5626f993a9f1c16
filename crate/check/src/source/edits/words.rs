//! One token for another: a number, an operator, a name or a string. And two that change places.

use std::collections::BTreeSet;

use super::{Edit, Editor};
use crate::patch::Splice;
use crate::source::names::Role;
use crate::source::tokens::Kind;

/// Indices that people write for each other: the facing teeth, from 0 and from 1, and a row's ends.
const RELATED: [[i64; 2]; 5] = [[2, 6], [3, 7], [1, 5], [0, 7], [1, 8]];
/// What a gear is worth, and a byte's masks.
const WORTHS: [i64; 4] = [1, 2, 4, 8];
const MASKS: [i64; 4] = [127, 128, 255, 256];
/// Room for as many gears as any judge gives, counted from 1.
const ROOM: i64 = 1002;

/// What is changed within a string, and to what.
const IN_STRINGS: [(&str, &str); 7] =
    [("%d", "%1d"), ("%1d", "%d"), ("%c", " %c"), (" ", ""), (":", ""), ("\\n", ""), (" ", "\\n")];

/// How many of a statement's likeliest edits are also made two at a time.
const PAIRED: usize = 12;

fn are_related(one: i64, other: i64) -> bool {
    RELATED.contains(&[one.min(other), one.max(other)])
}

/// A number, and how to write another in its base.
fn number_in(text: &str) -> Option<(i64, impl Fn(i64) -> String)> {
    let base = match text.get(..2) {
        Some("0x") => 16,
        Some("0b") => 2,
        _ => 10,
    };
    let number = i32::from_str_radix(if base == 10 { text } else { &text[2..] }, base).ok()?;
    let spelt = move |new: i64| match base {
        16 if new >= 0 => format!("{new:#x}"),
        2 if new >= 0 => format!("{new:#b}"),
        _ => new.to_string(),
    };
    Some((number.into(), spelt))
}

impl Editor<'_> {
    pub(super) fn numbers(&self, at: usize) -> Vec<Edit> {
        let source = self.source;
        let tokens = at - usize::from(source.is_sign(at.wrapping_sub(1)))..at + 1;
        let Some((old, spelt)) = number_in(source.text_of(&tokens)) else { return Vec::new() };
        let before = source.before(tokens.start);
        let is_term = matches!(before, "+" | "-");
        let is_index = if is_term { old > 1 } else { source.is_in_index(at) };
        let is_index = is_index || matches!(before, "<<" | ">>") || source.names_index(at);
        let is_bound = source.is_compared(&tokens) || source.is_in_for(at);
        let is_factor = matches!(before, "+=" | "*") || source.word(at + 1) == "*";
        let is_direction = old.abs() == 1 && !is_term && !source.is_in_for(at);
        let weight = |new: i64| match new {
            _ if new == old || (is_term && new <= 0) || (new < -1 && !is_index) => 0.0,
            _ if is_index && are_related(old, new) => 2.0,
            _ if is_direction && new == -old => 1.5,
            _ if is_factor && WORTHS.contains(&new) => 1.0,
            _ if MASKS.contains(&new) => f64::from(MASKS.contains(&old)),
            -1 if before == ">" => 0.04, // `>= 0` reads better.
            2 if is_term && old == 1 => 0.15,
            _ if new.abs_diff(old) == 1 && is_bound => 1.0,
            _ if new.abs_diff(old) == 1 || (is_index && new + old == 7) => 0.6,
            9.. if old > 8 => 1.0,
            _ => 0.04,
        };
        let numbers: BTreeSet<_> = (-1..=8).chain([old - 1, old + 1, ROOM]).chain(MASKS).collect();
        let numbers = numbers.into_iter().map(|new| (spelt(new), weight(new)));
        let is_pole = (0..=1).contains(&old) && ["==", "!=", "===", "!==", "("].contains(&before);
        let quoted = (format!("'{old}'"), f64::from(is_pole));
        let as_name = if is_bound && old > 2 { 0.6 } else { 0.08 };
        let names =
            self.names.values_near(at).map(|(new, near)| (new.into(), as_name * near.sqrt()));
        let texts = numbers.chain([quoted]).chain(names).filter(|&(_, weight)| weight > 0.0);
        texts.map(|(text, weight)| self.replacing(tokens.clone(), &text, weight)).collect()
    }

    /// The other words of each family that has this one.
    pub(super) fn relatives(&self, at: usize) -> Vec<Edit> {
        let (source, old) = (self.source, self.source.word(at));
        let statement = source.statement_at(at);
        let is_in_type = source.declared_name(statement).is_some_and(|name| at <= name + 1);
        let is_stream = ["<<", ">>"].contains(&old) && source.uses_stream(statement);
        if is_stream || source.is_sign(at) || (is_in_type && source.kind(at) == Kind::Mark) {
            return Vec::new();
        }
        // These stand on most lines, and are seldom wrong.
        let is_common = matches!(old, "=" | "int" | "if" | "let" | "const")
            || (source.is_in_for(at) && matches!(old, "++" | "--" | "in"));
        let mut edits = Vec::new();
        for family in source.dialects().flat_map(|dialect| dialect.families.split(',')) {
            if family.split_whitespace().any(|word| word == old) {
                let others: Vec<_> = family.split_whitespace().filter(|&new| new != old).collect();
                let weight = if is_common { 0.08 } else { 1.0 } / (others.len() as f64).powf(1.5);
                edits.extend(others.iter().map(|new| self.replacing(at..at + 1, new, weight)));
            }
        }
        edits
    }

    pub(super) fn other_names(&self, at: usize) -> Vec<Edit> {
        let (source, names, old) = (self.source, &self.names, self.source.word(at));
        let Some(role) = source.role(at).filter(|_| source.is_use(at)) else { return Vec::new() };
        let near = names.near(role, at);
        let Some(&(_, own)) = near.iter().find(|&&(name, _)| name == old) else { return vec![] };
        // A loop's counter is seldom wrong, nor is a number that is added to.
        let head = source.head(source.statement_at(at));
        let is_counter =
            source.is_in_for(at) && head.filter(|&each| source.word(each) == old).count() > 2;
        let is_changed = source.word(at + 1) != "=" && !source.is_read(&(at..at + 1));
        let is_seldom = is_counter || (is_changed && source.depth_used(at) == 0);
        let other = |&(new, nearness): &(&str, f64)| {
            let suits = match role {
                _ if new == old => return None,
                Role::Variable if names.depth(new) < source.depth_used(at) => return None,
                Role::Variable if is_seldom || names.depth(new) != names.depth(old) => 0.1,
                Role::Variable | Role::Field => 1.0,
                Role::Function => 3.0,
                Role::Method => 0.2,
            };
            // A name that is used nowhere else nearby was more likely left over from a copy.
            let weight = suits * nearness.sqrt() * (nearness / own).min(3.0);
            Some(self.replacing(at..at + 1, new, weight))
        };
        near.iter().filter_map(other).collect()
    }

    /// For a value that is read: a name if it is more than one, a number, or an item from nearby.
    pub(super) fn other_values(&self, at: usize) -> Vec<Edit> {
        let (source, names) = (self.source, &self.names);
        let Some(old) = names.value_at(at) else { return Vec::new() };
        let variables = names.values_near(at).filter(|_| old.len() > 1);
        let nearby = (at.saturating_sub(60)..at + 60).filter_map(|start| names.value_at(start));
        let items = nearby.filter(|new| source.before(new.end) == "]" && names.knows(new, at));
        let items: BTreeSet<_> = items.map(|new| source.text_of(&new)).collect();
        let numbers = ["0", "1", "4", "8"].map(|number| (number, 0.15));
        let texts = variables.chain(numbers).chain(items.into_iter().map(|item| (item, 0.3)));
        texts.map(|(text, weight)| self.replacing(old.clone(), text, weight)).collect()
    }

    pub(super) fn strings(&self, at: usize) -> Vec<Edit> {
        let (source, old) = (self.source, self.source.word(at));
        let inside = old.get(1..old.len().max(1) - 1).filter(|_| source.kind(at) == Kind::Text);
        let Some(inside) = inside else { return Vec::new() };
        let quoted = |new: &str| [&old[..1], new, &old[old.len() - 1..]].concat();
        let replacing = |text: String| self.replacing(at..at + 1, &text, 1.0);
        match inside {
            "0" | "S" => [quoted("1"), inside.replace('S', "1")].map(replacing).into(),
            "1" | "N" => [quoted("0"), inside.replace('N', "0")].map(replacing).into(),
            "-1" => [quoted("1"), inside.into()].map(replacing).into(),
            _ => {
                let changed = IN_STRINGS.map(|(part, new)| inside.replace(part, new));
                let added = [format!("#{inside}"), format!("{inside} "), format!("{inside}\\n")];
                let texts = changed.iter().chain(&added).filter(|&new| new != inside);
                let is_of_output = source.prints(source.statement_at(at));
                let edit = |new: &str| Edit { is_of_output, ..replacing(quoted(new)) };
                texts.map(String::as_str).chain([""]).map(edit).collect()
            }
        }
    }

    /// This number or variable changes places with a later one in the same head.
    pub(super) fn swaps(&self, at: usize) -> Vec<Edit> {
        let source = self.source;
        let sort = |at: usize| match source.role(at) {
            Some(Role::Variable) => Some(1 + self.names.depth(source.word(at))),
            _ => (source.kind(at) == Kind::Number).then_some(0),
        };
        let swap = |later: usize| {
            let [one, other] = [at, later].map(|at| source.word(at));
            (one != other && sort(at)? == sort(later)?).then_some(())?;
            let splice = |at: usize, new| Splice::new(source.bytes(&(at..at + 1)), new);
            let splices = vec![splice(at, other), splice(later, one)];
            let is_likely = are_related(one.parse().unwrap_or(ROOM), other.parse().unwrap_or(ROOM));
            let gist = format!("{} ⇄ {}", one.min(other), one.max(other));
            Some(self.edit(at..at + 1, splices, &gist, if is_likely { 4.0 } else { 0.5 }))
        };
        (at + 1..source.head(source.statement_at(at)).end).take(24).filter_map(swap).collect()
    }

    /// Two of the edits so far, since a line that was copied for the other side often needs two.
    pub(super) fn pairs(&self) -> Vec<Edit> {
        let mut singles = vec![Vec::new(); self.source.statements.len()];
        for edit in self.edits.iter().filter(|edit| edit.statements.len() == 1) {
            singles[edit.statements[0]].push(edit);
        }
        let mut pairs = Vec::new();
        for mut edits in singles {
            edits.sort_by(|one, other| other.likelihood.total_cmp(&one.likelihood));
            for (index, one) in edits.iter().enumerate().take(PAIRED) {
                for other in edits[..index].iter().filter(|it| it.subject.end != one.subject.end) {
                    let likelihood = 1000.0 * one.likelihood * other.likelihood;
                    pairs.push(Edit { likelihood, ..one.and(other) });
                }
            }
        }
        pairs
    }
}
