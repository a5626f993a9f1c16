//! JavaScript, on Node.

use std::ffi::OsString;

use gearsim_check::Run;

use super::Builder;

pub fn build(builder: &Builder, code: &str) -> Result<Vec<OsString>, Box<Run>> {
    let is_module = code.lines().any(|line| line.starts_with("import "));
    let solution = if is_module { "solution.mjs" } else { "solution.cjs" };
    builder.write(solution, code)?;
    let (_, node) = builder.find(&["node"], &["--print", "process.execPath"])?;
    builder.compile(&[node.trim(), "--check", solution])?;
    Ok(vec![node.trim().into(), builder.folder.join(solution).into()])
}
