//! The `gearsim` command. Results go to standard output, and everything else to standard error.

mod arguments;
mod check;
mod diagnostics;
mod korean_help;
mod trace;

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Read, Write};
use std::process::ExitCode;

use gearsim_core::{Format, Input, Language, Position, Quantity, Recipe, excerpt, link, say};

use crate::arguments::{Arguments, Command, Generate, InputFile};
use crate::diagnostics::Voice;

/// The exit status for bad input, bad usage or no verdict.
const TROUBLE: u8 = 2;

fn main() -> ExitCode {
    let (mut out, mut status) = (BufWriter::new(io::stdout().lock()), 0);
    let arguments = Arguments::read();
    let language = arguments.language();
    match run(arguments, language, &mut out, &mut status).and_then(|()| out.flush()) {
        Ok(()) => ExitCode::from(status),
        // The reader has left. Node joins programs by a socket, which may be reset instead.
        Err(error)
            if matches!(error.kind(), ErrorKind::BrokenPipe | ErrorKind::ConnectionReset) =>
        {
            ExitCode::from(status)
        }
        Err(error) => {
            Voice(language).error(error);
            ExitCode::from(TROUBLE)
        }
    }
}

/// Sets `status` before it prints, so that a verdict stands even if nobody reads the report.
fn run(
    Arguments { command, source, format, .. }: Arguments,
    language: Language,
    out: &mut impl Write,
    status: &mut u8,
) -> io::Result<()> {
    match command {
        Some(_) if source.file.is_some() => {
            let message =
                say!(language, "put the file after the command", "파일은 명령 뒤에 적어 주세요");
            return Err(io::Error::other(message));
        }
        None => {
            let (input, _) = load(&source, format, language)?;
            out.write_all(input.output().as_bytes())?;
        }
        Some(Command::Trace { source, json }) => {
            trace::print(load(&source, format, language)?.0, json, out)?;
        }
        Some(Command::Link { source, page }) => {
            let (input, position) = load(&source, format, language)?;
            writeln!(out, "{}#{}", page.address(), link::encode(&input, position))?;
        }
        Some(Command::Check(check)) => check::check(&check, format, language, out, status)?,
        Some(Command::Generate(Generate { seed, cases, gears, rotations, coupled })) => {
            let chosen = seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
            let text = gearsim_core::generate(Recipe {
                seed: chosen,
                format,
                cases,
                gears,
                rotations,
                coupled,
            });
            let text =
                text.map_err(|slip| io::Error::other(Voice(language).refusal(&slip.into(), "")))?;
            if seed.is_none() {
                Voice(language).note(say!(
                    language,
                    "made with --seed {chosen}",
                    "--seed {chosen} 옵션으로 만들었습니다"
                ));
            }
            out.write_all(text.as_bytes())?;
        }
    }
    Ok(())
}

/// Reads the input, and says whatever the person should know about how it was read.
fn load(
    source: &InputFile,
    format: Option<Format>,
    language: Language,
) -> io::Result<(Input, Position)> {
    let bytes = bytes(source, language)?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let reading = gearsim_core::read(&*text, format)
        .map_err(|error| io::Error::other(Voice(language).refusal(&error, &text)))?;
    Voice(language).remark_on(&reading);
    Ok((reading.input, reading.linked.unwrap_or_default()))
}

fn bytes(InputFile { file }: &InputFile, language: Language) -> io::Result<Vec<u8>> {
    // Enough to show that a text is over the limit, even in UTF-16.
    let most = 2 * Quantity::Bytes.limit() as u64 + 4;
    let mut bytes = Vec::new();
    let Some(path) = file.as_ref().filter(|path| path.as_os_str() != "-") else {
        if io::stdin().is_terminal() {
            Voice(language).note(say!(
                language,
                "paste the input, then press Ctrl+D (on Windows, Ctrl+Z and Enter)",
                "입력을 붙여 넣고 Ctrl+D를 누르세요 (Windows에서는 Ctrl+Z와 Enter)",
            ));
        }
        return io::stdin().take(most).read_to_end(&mut bytes).map(|_| bytes);
    };
    let name = path.to_string_lossy();
    match File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes)) {
        Ok(_) => Ok(bytes),
        Err(_)
            if name.split_once('#').is_some_and(|(_, rest)| !rest.contains('.'))
                && gearsim_core::is_link(&name) =>
        {
            Ok(name.as_bytes().into())
        }
        Err(error) => Err(io::Error::other(cannot_read(&name, &error, language))),
    }
}

fn cannot_read(name: &str, error: &io::Error, language: Language) -> String {
    let name = excerpt(name, 200);
    say!(language, "cannot read {name}: {error}", "{name} 파일을 읽을 수 없습니다: {error}")
}
