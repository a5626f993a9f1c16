//! `gearsim trace`: every step of every case.

use std::io::{self, Write};

use gearsim_core::{Input, Position, Simulation, Snapshot};

pub fn print(input: Input, json: bool, out: &mut impl Write) -> io::Result<()> {
    let steps: Vec<_> = input.cases.iter().map(|case| case.rotations.len()).collect();
    let positions = (0..)
        .zip(steps)
        .flat_map(|(case, steps)| (0..=steps).map(move |step| Position { case, step }));
    let mut simulation = Simulation::new(input);
    let mut snapshots = positions.map(|position| simulation.snapshot(position));
    if !json {
        return snapshots.try_for_each(|snapshot| print_step(&snapshot, out));
    }
    for (index, snapshot) in snapshots.enumerate() {
        out.write_all(if index == 0 { b"[\n" } else { b",\n" })?;
        serde_json::to_writer(&mut *out, &snapshot)?;
    }
    out.write_all(b"\n]\n")
}

/// A line such as `1  2 -1   01101001   11010100↺  score 1`.
fn print_step(snapshot: &Snapshot, out: &mut impl Write) -> io::Result<()> {
    let Snapshot { case, cases, step, steps, gears, score, last, .. } = snapshot;
    if *step == 0 && *cases > 1 {
        writeln!(out, "{}case {case}", if *case > 1 { "\n" } else { "" })?;
    }
    let rotation =
        last.as_ref().map_or("start".into(), |last| format!("{} {}", last.gear, last.direction));
    let (step_width, rotation_width) = (steps.to_string().len(), gears.len().to_string().len() + 4);
    write!(out, "{step:>step_width$}  {rotation:<rotation_width$}")?;
    for (index, gear) in gears.iter().enumerate() {
        let arrow = match last.as_ref().map(|last| last.turns[index]) {
            Some(1) => '↻',
            Some(-1) => '↺',
            _ => ' ',
        };
        write!(out, "  {gear}{arrow}")?;
    }
    writeln!(out, "  score {score}")
}
