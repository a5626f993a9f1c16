//! JavaScript, on Node.

use std::ffi::OsString;
use std::time::Duration;

use gearsim_check::Run;

use super::Builder;
use crate::check::host::{Host, Timing};

const TIMING: Timing =
    Timing { warming_up: Duration::from_millis(15), grace: Duration::from_secs(2) };

/// The host cannot run one.
pub fn is_module(code: &str) -> bool {
    code.lines().any(|line| line.starts_with("import "))
}

pub fn host(builder: &Builder) -> Result<Host, Box<Run>> {
    builder.write("host.cjs", include_str!("../../../../../javascript/host.cjs"))?;
    let node = find_node(builder)?;
    Ok(Host::new(builder.tool(&[&node, "--max-old-space-size=512", "host.cjs"]), TIMING))
}

pub fn build(builder: &Builder, code: &str) -> Result<Vec<OsString>, Box<Run>> {
    let solution = if is_module(code) { "solution.mjs" } else { "solution.cjs" };
    // Solutions for BOJ often give this path from the current folder.
    let code = code.replace("./dev/stdin", "/dev/stdin");
    let code = code.replace("'dev/stdin", "'/dev/stdin").replace("\"dev/stdin", "\"/dev/stdin");
    builder.write(solution, &code)?;
    let node = find_node(builder)?;
    builder.compile(&[&node, "--check", solution])?;
    Ok(vec![node.into(), builder.folder.join(solution).into()])
}

fn find_node(builder: &Builder) -> Result<String, Box<Run>> {
    Ok(builder.find(&["node"], &["--print", "process.execPath"])?.1.trim().into())
}
