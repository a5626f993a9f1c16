//! Builds a Python, Java or C++ file in a temporary folder, much as the judges do.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::time::Duration;

use gearsim::examine::Outcome;

use super::process::Program;

const BUILD_TIME_LIMIT: Duration = Duration::from_mins(2);
/// Solutions use these to read a local file everywhere but on the judge.
const ON_THE_JUDGE: [&str; 2] = ["-DONLINE_JUDGE=1", "-DBOJ=1"];

const USUAL_HEADERS: &str = "algorithm array bitset cassert climits cmath cstdio cstdlib cstring deque \
                             functional iomanip iostream list map numeric queue set sstream stack \
                             string tuple unordered_map unordered_set utility vector";

/// The program, or why there is none.
pub fn build(file: &Path, folder: &Path) -> Result<Program, String> {
    let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let build = match &*extension {
        "py" => python,
        "java" => java,
        "cpp" | "cc" | "cxx" | "c++" => cpp,
        _ => return Err("only .py, .java and .cpp files can be built; for others, use `gearsim check -- COMMAND…`".into()),
    };
    let bytes =
        fs::read(file).map_err(|error| format!("cannot read {}: {error}", file.display()))?;
    // Comments in another encoding come out garbled, and harmless.
    let (source, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(Program { command: build(&Workshop(folder), &source)?, folder: Some(folder.into()) })
}

fn python(workshop: &Workshop, source: &str) -> Result<Vec<OsString>, String> {
    // The copy is UTF-8, whatever a `coding` comment in its first two lines says.
    let lines = source.split_inclusive('\n').enumerate();
    let source: String = lines
        .map(|(index, line)| if index < 2 && line.starts_with('#') { "\n" } else { line })
        .collect();
    workshop.write("solution.py", &source)?;
    // An empty environment has only the standard library, as the judges do, and starts sooner.
    let script = "import os, sys, venv; \
                  builder = venv.EnvBuilder(symlinks=os.name != 'nt'); \
                  builder.create(sys.argv[1]); \
                  print(builder.ensure_directories(sys.argv[1]).env_exe)";
    let environment = workshop.0.join("python");
    let arguments = ["-I", "-X", "utf8", "-c", script, &environment.to_string_lossy()];
    let (_, python) = find(&["python3", "python", "py"], &arguments)?;
    workshop.compile(&[python.trim(), "-m", "py_compile", "solution.py"])?;
    Ok(command(&[python.trim(), "-X", "utf8", "solution.py"]))
}

fn java(workshop: &Workshop, source: &str) -> Result<Vec<OsString>, String> {
    let java =
        ["java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xss16m"];
    workshop.write("solution.txt", source)?;
    workshop.write("Build.java", include_str!("Build.java"))?;
    workshop
        .compile(&["javac", "-J-XX:TieredStopAtLevel=1", "Build.java"])
        .map_err(|why| format!("Java needs a JDK on PATH: {why}"))?;
    let main = workshop.compile(&[&java[..], &["-cp", ".", "Build"]].concat())?;
    Ok(command(&[&java[..], &ON_THE_JUDGE, &["-cp", "classes", main.trim()]].concat()))
}

fn cpp(workshop: &Workshop, source: &str) -> Result<Vec<OsString>, String> {
    workshop.write("solution.cpp", source)?;
    // Only GCC has this header. `-idirafter` uses ours where the compiler lacks its own.
    let includes = USUAL_HEADERS.split(' ').flat_map(|header| ["#include <", header, ">\n"]);
    workshop.write("bits/stdc++.h", &includes.collect::<String>())?;
    let compiler = find(&["g++", "clang++", "c++"], &["--version"])?.0;
    workshop.compile(
        &[
            &[
                compiler,
                "-std=gnu++17",
                "-O2",
                "-w",
                "-idirafter",
                ".",
                "-o",
                "solution.exe",
                "solution.cpp",
            ],
            &ON_THE_JUDGE[..],
        ]
        .concat(),
    )?;
    Ok(vec![workshop.0.join("solution.exe").into()])
}

fn command(words: &[&str]) -> Vec<OsString> {
    words.iter().map(OsString::from).collect()
}

/// The first of these tools that runs, and what it printed. It runs in the person's own
/// folder, where a version manager finds their choice.
fn find(tools: &[&'static str], arguments: &[&str]) -> Result<(&'static str, String), String> {
    let printed = |&tool| {
        let program = Program { command: command(&[&[tool], arguments].concat()), folder: None };
        if let Outcome::Printed(text) = program.run("", BUILD_TIME_LIMIT) {
            Some((tool, text))
        } else {
            None
        }
    };
    tools
        .iter()
        .find_map(printed)
        .ok_or_else(|| format!("a compiler is missing: none of {} is on PATH", tools.join(", ")))
}

/// The temporary folder.
struct Workshop<'a>(&'a Path);

impl Workshop<'_> {
    fn write(&self, name: &str, text: &str) -> Result<(), String> {
        let path = self.0.join(name);
        let written = fs::create_dir_all(path.parent().unwrap_or(self.0))
            .and_then(|()| fs::write(&path, text));
        written.map_err(|error| format!("cannot write {name}: {error}"))
    }

    fn compile(&self, words: &[&str]) -> Result<String, String> {
        match (Program { command: command(words), folder: Some(self.0.into()) })
            .run("", BUILD_TIME_LIMIT)
        {
            Outcome::Printed(text) => Ok(text),
            Outcome::Crashed { error, .. } => Err(format!("compile error:\n{error}")),
            Outcome::Abandoned(reason) => Err(reason),
            Outcome::TimedOut | Outcome::Flooded(_) => Err(format!("{} did not finish", words[0])),
        }
    }
}
