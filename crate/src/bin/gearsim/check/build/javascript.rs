//! JavaScript, on Node.

use std::ffi::OsString;

use gearsim_check::Run;

use super::Builder;

pub fn build(builder: &Builder, code: &str) -> Result<Vec<OsString>, Box<Run>> {
    let is_module = code.lines().any(|line| line.starts_with("import "));
    let solution = if is_module { "solution.mjs" } else { "solution.cjs" };
    // Solutions for BOJ often give this path from the current folder.
    let code = code.replace("./dev/stdin", "/dev/stdin");
    let code = code.replace("'dev/stdin", "'/dev/stdin").replace("\"dev/stdin", "\"/dev/stdin");
    builder.write(solution, &code)?;
    let (_, node) = builder.find(&["node"], &["--print", "process.execPath"])?;
    builder.compile(&[node.trim(), "--check", solution])?;
    Ok(vec![node.trim().into(), builder.folder.join(solution).into()])
}
