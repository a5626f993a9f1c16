//! C and C++.

use gearsim_check::Run;

use super::{Builder, Runner};

/// Solutions use these to read a local file everywhere but on the judge.
const ON_THE_JUDGE: [&str; 2] = ["-DONLINE_JUDGE=1", "-DBOJ=1"];

pub struct Dialect {
    compilers: [&'static str; 3],
    options: &'static [&'static str],
    ending: &'static str,
}

pub const C: Dialect =
    Dialect { compilers: ["gcc", "clang", "cc"], options: &["-std=gnu11", "-O2"], ending: "c" };
pub const CPP: Dialect = Dialect {
    compilers: ["g++", "clang++", "c++"],
    options: &["-std=gnu++17", "-O2"],
    ending: "cpp",
};
/// Variants of either, as one program. Most of their time goes on compiling it.
pub const BUNDLE: Dialect =
    Dialect { options: &["-std=gnu++17", "-O0", "-fpermissive", "-DGEARSIM_BUNDLE"], ..CPP };

/// Only GCC has `bits/stdc++.h`, so ours comes last in the search. On Windows it comes first, as
/// MinGW-w64 8.1 cannot compile its own. `-static` keeps out another program's `libstdc++-6.dll`.
const SYSTEM_OPTIONS: &[&str] =
    if cfg!(windows) { &["-I.", "-static"] } else { &["-idirafter", "."] };

pub fn build(builder: &Builder, dialect: &Dialect, code: &str) -> Result<Runner, Box<Run>> {
    let [solution, limits] =
        ["solution", "limits"].map(|name| format!("{name}.{}", dialect.ending));
    builder.write(&solution, code)?;
    builder.write(&limits, include_str!("limits.c"))?;
    builder.write("bits/stdc++.h", include_str!("stdc++.h"))?;

    let (compiler, _) = builder.find(&dialect.compilers, &["--version"])?;
    let start = [compiler, "-w"];
    let files = ["-o", "solution.exe", &solution, &limits, "-lm"];
    builder
        .compile(&[&start[..], dialect.options, SYSTEM_OPTIONS, &ON_THE_JUDGE, &files].concat())?;
    Ok(Runner::Process(builder.tool(&[&builder.path("solution.exe")]), Vec::new()))
}
