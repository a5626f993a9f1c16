//! Java, compiled by `Build.java` into a jar.

use std::ffi::OsString;

use gearsim::examine::Outcome;
use gearsim::say;

use super::{Builder, ON_THE_JUDGE, command};

/// The first four options make it start sooner. The rest make every version print in UTF-8, and
/// not in the system's code page.
const JAVA: [&str; 10] = [
    "java",
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Xss16m",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Dsun.stdout.encoding=UTF-8",
    "-Dsun.stderr.encoding=UTF-8",
];

/// What `Build.java` says in a JRE, and what a `java` older than `javac` says to it.
const NOT_THE_JDK: [&str; 3] =
    ["this java has no compiler", "javax/tools", "UnsupportedClassVersionError"];

pub fn build(builder: &Builder, code: &str) -> Result<Vec<OsString>, Outcome> {
    builder.write("solution.txt", code)?;
    builder.write("Build.java", include_str!("Build.java"))?;
    let only_a_jre = || {
        Outcome::Abandoned(say!(
            builder.language,
            "the `java` on PATH is only a JRE, or does not go with `javac`; put a JDK's bin folder first on PATH",
            "PATH의 `java`가 JRE뿐이거나 `javac`와 맞지 않습니다. JDK의 bin 폴더를 PATH 맨 앞에 넣어 주세요",
        ))
    };

    if builder.compile(&["javac", "-J-XX:TieredStopAtLevel=1", "Build.java"]).is_err() {
        builder.find(&["java"], &["-version"])?;
        return Err(only_a_jre());
    }
    builder.compile(&[&JAVA[..], &["-cp", ".", "Build"]].concat()).map_err(|why| match why {
        Outcome::NotBuilt(error) if NOT_THE_JDK.iter().any(|words| error.contains(words)) => {
            only_a_jre()
        }
        other => other,
    })?;
    let jar = builder.folder.join("solution.jar");
    Ok(command(&[&JAVA[..], &ON_THE_JUDGE, &["-jar", &jar.to_string_lossy()]].concat()))
}
