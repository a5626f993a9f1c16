//! The `gearsim` command. Results go to standard output, and everything else to standard error.

mod arguments;
mod check;
mod diagnostics;
mod trace;

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Read, Write};
use std::process::ExitCode;

use clap::Parser;
use gearsim::examine::Verdict;
use gearsim::{Format, Input, Position, Quantity, Recipe, excerpt, link};

use crate::arguments::{Arguments, Command, Generate, Source};
use crate::diagnostics::tell;

/// The exit status for bad input, bad usage or no verdict.
const TROUBLE: u8 = 2;

fn main() -> ExitCode {
    let (mut out, mut status) = (BufWriter::new(io::stdout().lock()), 0);
    match run(Arguments::parse(), &mut out, &mut status).and_then(|()| out.flush()) {
        Ok(()) => ExitCode::from(status),
        Err(error) if error.kind() == ErrorKind::BrokenPipe => ExitCode::from(status),
        Err(error) => {
            tell("error", error);
            ExitCode::from(TROUBLE)
        }
    }
}

/// Sets `status` before it prints, so that a verdict stands even if nobody reads the report.
fn run(
    Arguments { command, source, format }: Arguments,
    out: &mut impl Write,
    status: &mut u8,
) -> io::Result<()> {
    match command {
        Some(_) if source.file.is_some() => {
            return Err(io::Error::other("put the file after the command"));
        }
        None => {
            let (input, _) = load(&source, format)?;
            out.write_all(input.output().as_bytes())?;
        }
        Some(Command::Trace { source, json }) => trace::print(load(&source, format)?.0, json, out)?,
        Some(Command::Link { source, page }) => {
            let (input, position) = load(&source, format)?;
            writeln!(out, "{}#{}", page.address(), link::encode(&input, position))?;
        }
        Some(Command::Check(check)) => {
            let report = check::check(&check, format)?;
            *status = match report.verdict {
                Verdict::NoDifference => 0,
                Verdict::Wrong | Verdict::Crash | Verdict::Timeout => 1,
                Verdict::Inconclusive => TROUBLE,
            };
            if check.json {
                writeln!(out, "{}", serde_json::to_string_pretty(&report)?)?;
            } else {
                check::summary::print(&report, out)?;
            }
        }
        Some(Command::Generate(Generate { seed, cases, gears, rotations, coupled })) => {
            let chosen = seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
            let text = gearsim::generate(Recipe {
                seed: chosen,
                format,
                cases,
                gears,
                rotations,
                coupled,
            });
            let text = text.map_err(|slip| io::Error::other(gearsim::Error::from(slip)))?;
            if seed.is_none() {
                tell("note", format_args!("made with --seed {chosen}"));
            }
            out.write_all(text.as_bytes())?;
        }
    }
    Ok(())
}

/// Reads the input, and says whatever the person should know about how it was read.
fn load(source: &Source, format: Option<Format>) -> io::Result<(Input, Position)> {
    let bytes = bytes(source)?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let reading = gearsim::read(&*text, format)
        .map_err(|error| io::Error::other(diagnostics::show(&error, &text)))?;
    diagnostics::remark_on(&reading);
    Ok((reading.input, reading.linked.unwrap_or_default()))
}

fn bytes(Source { file }: &Source) -> io::Result<Vec<u8>> {
    // Enough to show that a text is over the limit, even in UTF-16.
    let most = 2 * Quantity::Bytes.limit() as u64 + 4;
    let mut bytes = Vec::new();
    let Some(path) = file.as_ref().filter(|path| path.as_os_str() != "-") else {
        if io::stdin().is_terminal() {
            tell("note", "paste the input, then press Ctrl+D (on Windows, Ctrl+Z and Enter)");
        }
        return io::stdin().take(most).read_to_end(&mut bytes).map(|_| bytes);
    };
    let name = path.to_string_lossy();
    match File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes)) {
        Ok(_) => Ok(bytes),
        Err(_)
            if name.split_once('#').is_some_and(|(_, rest)| !rest.contains('.'))
                && gearsim::is_link(&name) =>
        {
            Ok(name.as_bytes().into())
        }
        Err(error) => {
            Err(io::Error::other(format!("cannot read {}: {error}", excerpt(&name, 200))))
        }
    }
}
