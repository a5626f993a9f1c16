//! Java, compiled into a jar by the same classes that the page's Java file has.

use gearsim_check::Outcome;
use gearsim_core::say;

use super::{Builder, command};
use crate::check::jvm::Jvms;
use crate::check::process::Program;

const CLASSES: [(&str, &str); 3] = [
    ("GearSimCompiler.java", include_str!("../../../../../java/GearSimCompiler.java")),
    ("GearSimLoader.java", include_str!("../../../../../java/GearSimLoader.java")),
    ("GearSimRunner.java", include_str!("../../../../../java/GearSimRunner.java")),
];

/// The options that `GearSimRunner` is started with.
const OPTIONS: &str = include_str!("../../../../../java/options.txt");

/// What `GearSimCompiler` says in a JRE, and what a `java` older than `javac` says to it.
const NOT_THE_JDK: [&str; 3] =
    ["this java has no compiler", "javax/tools", "UnsupportedClassVersionError"];

pub fn build(builder: &Builder, code: &str) -> Result<Jvms, Outcome> {
    builder.write("solution.txt", code)?;
    for (name, text) in CLASSES {
        builder.write(name, text)?;
    }
    let only_a_jre = || {
        Outcome::Abandoned(say!(
            builder.language,
            "the `java` on PATH is only a JRE, or does not go with `javac`; put a JDK's bin folder first on PATH",
            "PATH의 `java`가 JRE뿐이거나 `javac`와 맞지 않습니다. JDK의 bin 폴더를 PATH 맨 앞에 넣어 주세요",
        ))
    };

    let javac = [&["javac", "-J-XX:TieredStopAtLevel=1"][..], &CLASSES.map(|(name, _)| name)];
    if builder.compile(&javac.concat()).is_err() {
        builder.find(&["java"], &["-version"])?;
        return Err(only_a_jre());
    }
    let java: Vec<_> = ["java"].into_iter().chain(OPTIONS.split_whitespace()).collect();
    let compiler = [&java[..], &["-cp", ".", "GearSimCompiler"]].concat();
    builder.compile(&compiler).map_err(|why| match why {
        Outcome::NotBuilt(error) if NOT_THE_JDK.iter().any(|words| error.contains(words)) => {
            only_a_jre()
        }
        other => other,
    })?;
    let command = command(&[&java[..], &["-cp", "..", "GearSimRunner"]].concat());
    let built_in = Some(builder.folder.clone());
    Ok(Jvms::new(Program { command, built_in, language: builder.language }))
}
