//! What the command takes.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use clap::{Arg, ArgAction, Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use gearsim_check::Settings;
use gearsim_core::{Format, Language};

use crate::korean_help;

/// Solves the magnetic-gears problem. With no command, prints the judge's output for the input.
#[derive(Parser)]
#[command(
    version,
    after_help = "Exit status: 0 fine, 1 `check` found a fault, 2 bad input, bad usage or no verdict."
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub source: InputFile,
    /// The problem's format, if it should not be detected
    #[arg(long, global = true, value_parser = format_parser())]
    pub format: Option<Format>,
    /// The language of messages [default: the system's]
    #[arg(long, global = true, value_parser = language_parser())]
    language: Option<Language>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the gears after each rotation
    Trace {
        #[command(flatten)]
        source: InputFile,
        /// Print a JSON array of snapshots
        #[arg(long)]
        json: bool,
    },
    /// Print a link that opens the input in the page
    Link {
        #[command(flatten)]
        source: InputFile,
        #[command(flatten)]
        page: Page,
    },
    /// Print a valid input
    Generate(Generate),
    /// Find a small input that a solution fails on, and a change that mends it
    Check(Check),
}

#[derive(Args)]
pub struct InputFile {
    /// A file or a share link [default: standard input]
    pub file: Option<PathBuf>,
}

#[derive(Args)]
pub struct Page {
    /// The address of the page that links should open
    #[arg(
        long,
        value_name = "URL",
        env = "GEARSIM_BASE_URL",
        default_value = "http://127.0.0.1:4013/"
    )]
    base: String,
}

#[derive(Args)]
pub struct Generate {
    /// The same seed and sizes give the same input [default: random]
    #[arg(long)]
    pub seed: Option<u64>,
    /// Cases in the input
    #[arg(long)]
    pub cases: Option<usize>,
    /// Gears in each case
    #[arg(long)]
    pub gears: Option<usize>,
    /// Rotations in each case
    #[arg(long)]
    pub rotations: Option<usize>,
    /// Use gears that every rotation turns all of
    #[arg(long)]
    pub coupled: bool,
}

#[derive(Args)]
pub struct Check {
    /// Python, Java, C, C++ or JavaScript files, which are built and run on this computer
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    pub files: Vec<PathBuf>,
    /// Any command that reads standard input, in place of a file
    #[arg(last = true)]
    pub command: Vec<OsString>,
    /// Print the report as JSON
    #[arg(long)]
    pub json: bool,
    /// The same seed tries the same inputs
    #[arg(long, default_value_t = Settings::AUTOMATIC.seed)]
    pub seed: u64,
    /// The most times to run the program
    #[arg(long, default_value_t = Settings::AUTOMATIC.budget, value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    pub runs: usize,
    /// How long one run may take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = some_seconds)]
    pub time_limit: Duration,
    /// How long to look for a fix; 0 does not look
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    pub fix_seconds: Duration,
    #[command(flatten)]
    pub page: Page,
}

impl Arguments {
    /// Reads the command line, or else prints help or an error and exits.
    pub fn read() -> Self {
        // Help is printed while parsing, so its language is found in a first pass that prints nothing.
        let plain_flag =
            Arg::new("help").short('h').long("help").action(ArgAction::SetTrue).global(true);
        let quiet = Self::command().ignore_errors(true).disable_help_flag(true).arg(plain_flag);
        let chosen =
            quiet.try_get_matches().ok().and_then(|found| found.get_one("language").copied());
        let command = match chosen.unwrap_or_else(system_language) {
            Language::English => Self::command(),
            Language::Korean => korean_help::translated(Self::command()),
        };
        Self::from_arg_matches(&command.get_matches()).unwrap_or_else(|error| error.exit())
    }

    pub fn language(&self) -> Language {
        self.language.unwrap_or_else(system_language)
    }
}

impl Page {
    /// The base, without any fragment of its own.
    pub fn address(&self) -> &str {
        self.base.split_once('#').map_or(&self.base, |(address, _)| address)
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number, 0 or above")
}

fn some_seconds(text: &str) -> Result<Duration, &'static str> {
    seconds(text).ok().filter(|duration| !duration.is_zero()).ok_or("expected a number above 0")
}

fn format_parser() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.map(Format::name))
        .try_map(|name| Format::named(&name).ok_or("unknown format"))
}

fn language_parser() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(["en", "ko"]).map(|tag| language_of(&tag))
}

fn system_language() -> Language {
    language_of(&sys_locale::get_locale().unwrap_or_default())
}

/// The language for a tag such as `ko-KR`.
fn language_of(tag: &str) -> Language {
    if tag.split('-').next() == Some("ko") { Language::Korean } else { Language::English }
}
