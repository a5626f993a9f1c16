//! JavaScript, on Node.

use std::time::Duration;

use gearsim_check::{Run, Source};

use super::{Builder, Runner};
use crate::check::host::{Host, Timing};

const JUDGE: &str = include_str!("../../../../../javascript/judge.cjs");
const TIMING: Timing =
    Timing { warming_up: Duration::from_millis(15), grace: Duration::from_secs(2) };

/// The host cannot run one.
pub fn is_module(code: &str) -> bool {
    code.lines().any(|line| line.starts_with("import "))
}

pub fn host(builder: &Builder) -> Result<Runner, Box<Run>> {
    builder.write("host.cjs", include_str!("../../../../../javascript/host.cjs"))?;
    let node = find_node(builder)?;
    let program = builder.tool(&[&node, "--max-old-space-size=512", "host.cjs"]);
    Ok(Runner::Hosted(Host::new(program, TIMING)))
}

pub fn build(builder: &Builder, code: &str) -> Result<Runner, Box<Run>> {
    let solution = if is_module(code) { "solution.mjs" } else { "solution.cjs" };
    builder.write(solution, code)?;
    builder.write("judge.cjs", &JUDGE.replace("{input_file}", Source::INPUT_FILE))?;
    let node = find_node(builder)?;
    builder.compile(&[&node, "--check", solution])?;
    let [judge, solution] = ["judge.cjs", solution].map(|name| builder.path(name));
    Ok(Runner::Process(builder.tool(&[&node, "--require", &judge, &solution]), Vec::new()))
}

fn find_node(builder: &Builder) -> Result<String, Box<Run>> {
    Ok(builder.find(&["node"], &["--print", "process.execPath"])?.1.trim().into())
}
