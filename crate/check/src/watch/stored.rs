//! For a program whose gears cannot be found because it misread them: what it stored in their place.

use gearsim_core::excerpt;
use serde_json::Value;

use super::clues::Clue;
use super::recordings::Recording;
use super::spelling::Spelling;
use crate::replay::spelt;
use crate::sentence::sentence;
use crate::trace::Place;

/// A table that gets two gears or more but never all, as rows of teeth or as whole numbers in a list
/// that has room for teeth.
pub fn stored_instead(Recording { trial, trace }: Recording) -> Option<Clue> {
    let given = spelt(&trial.input().cases[0].gears);
    let is_as_number = |held: &Value, teeth: &str| {
        let items = held.as_array().filter(|items| items.len() >= teeth.len());
        items.is_some_and(|items| items.iter().any(|item| item.as_u64() == teeth.parse().ok()))
    };
    let arrivals = |table: &Place| {
        let rows = trace.places().filter(|row| row.parent().as_ref() == Some(table));
        let writes: Vec<_> = rows.flat_map(|row| trace.history(row)).collect();
        let first = |holds: &dyn Fn(&Value) -> bool| {
            writes.iter().filter(|(_, held)| holds(held)).map(|(step, _)| *step).min()
        };
        let as_teeth: Vec<_> = given
            .iter()
            .filter_map(|teeth| first(&|held| Spelling::PLAIN.read(held) == *teeth))
            .collect();
        let as_numbers: Vec<_> =
            given.iter().filter_map(|teeth| first(&|held| is_as_number(held, teeth))).collect();
        let misread = if as_teeth.is_empty() {
            as_numbers
        } else if as_teeth.len() < given.len() {
            as_teeth
        } else {
            Vec::new()
        };
        misread.iter().copied().max().filter(|_| misread.len() >= 2)
    };
    let mut tables: Vec<_> =
        trace.places().filter_map(Place::parent).filter(|table| table.parent().is_none()).collect();
    tables.dedup();
    let (step, table) = tables
        .into_iter()
        .filter(|_| trace.is_whole)
        .find_map(|table| Some((arrivals(&table)?, table)))?;

    let row =
        |index| trace.held(&Place { name: format!("{}[{index}]", table.name), ..table }, step + 1);
    let shown = |row: &Value| match Spelling::PLAIN.read(row) {
        teeth if teeth.contains('?') || teeth.is_empty() => {
            excerpt(&row.to_string().replace("\\u0000", ""), 40)
        }
        teeth => teeth,
    };
    let rows: Vec<_> = (0..=given.len()).map(row).filter(|row| !row.is_null()).map(shown).collect();
    let (line, name, rows, given) =
        (trace.line(step), &table.name, rows.join(" "), given.join(" "));
    let sentence = sentence!(
        "After line {line}, `{name}` holds `{rows}`. The gears were given as `{given}`.",
        "{line}행 실행 후 `{name}` 값은 `{rows}`입니다. 입력된 톱니바퀴는 `{given}`입니다."
    );
    Some(Clue { step, lines: vec![line], sentence })
}
