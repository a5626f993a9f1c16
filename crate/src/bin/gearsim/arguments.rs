//! What the command takes.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use gearsim::Format;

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
    pub source: Source,
    /// The problem's format, if it should not be detected
    #[arg(long, global = true, value_parser = format_parser())]
    pub format: Option<Format>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the gears after each rotation
    Trace {
        #[command(flatten)]
        source: Source,
        /// Print a JSON array of snapshots
        #[arg(long)]
        json: bool,
    },
    /// Print a link that opens the input in the page
    Link {
        #[command(flatten)]
        source: Source,
        #[command(flatten)]
        page: Page,
    },
    /// Print a valid input
    Generate(Generate),
}

#[derive(Args)]
pub struct Source {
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

impl Page {
    /// The link for a fragment, which takes the place of any that the base has.
    pub fn link(&self, fragment: &str) -> String {
        let address = self.base.split_once('#').map_or(&*self.base, |(address, _)| address);
        format!("{address}#{fragment}")
    }
}

fn format_parser() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.map(Format::name))
        .try_map(|name| Format::named(&name).ok_or("unknown format"))
}
