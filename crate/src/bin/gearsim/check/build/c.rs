//! C and C++.

use std::ffi::OsString;

use gearsim_check::Run;

use super::Builder;

/// Solutions use these to read a local file everywhere but on the judge.
const ON_THE_JUDGE: [&str; 2] = ["-DONLINE_JUDGE=1", "-DBOJ=1"];

pub struct Dialect {
    compilers: [&'static str; 3],
    standard: &'static str,
    ending: &'static str,
}

pub const C: Dialect =
    Dialect { compilers: ["gcc", "clang", "cc"], standard: "-std=gnu11", ending: "c" };
pub const CPP: Dialect =
    Dialect { compilers: ["g++", "clang++", "c++"], standard: "-std=gnu++17", ending: "cpp" };

/// Only GCC has `bits/stdc++.h`, so ours comes last in the search. On Windows it comes first, as
/// MinGW-w64 8.1 cannot compile its own. `-static` keeps out another program's `libstdc++-6.dll`.
const SYSTEM_OPTIONS: &[&str] =
    if cfg!(windows) { &["-I.", "-static"] } else { &["-idirafter", "."] };

/// Linked in, so that a program which is interrupted for its time writes out what it had printed.
const FLUSH_ON_INTERRUPT: &str = "
#include <signal.h>
#include <stdlib.h>
__attribute__((constructor)) static void start(void) { signal(SIGINT, exit); }
";

pub fn build(builder: &Builder, dialect: &Dialect, code: &str) -> Result<Vec<OsString>, Box<Run>> {
    let [solution, flush] = ["solution", "flush"].map(|name| format!("{name}.{}", dialect.ending));
    builder.write(&solution, code)?;
    builder.write(&flush, FLUSH_ON_INTERRUPT)?;
    builder.write("bits/stdc++.h", include_str!("stdc++.h"))?;

    let (compiler, _) = builder.find(&dialect.compilers, &["--version"])?;
    let start = [compiler, dialect.standard, "-O2", "-w"];
    let files = ["-o", "solution.exe", &solution, &flush, "-lm"];
    builder.compile(&[&start[..], SYSTEM_OPTIONS, &ON_THE_JUDGE, &files].concat())?;
    Ok(vec![builder.folder.join("solution.exe").into()])
}
