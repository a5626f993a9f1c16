//! Java, on the same runner that the page has.

use std::time::Duration;

use gearsim_check::Run;
use gearsim_core::say;

use super::{Builder, Runner, abandoned};
use crate::check::host::{Host, Timing};

const CLASSES: [(&str, &str); 5] = [
    ("GearSimCompiler.java", include_str!("../../../../../java/GearSimCompiler.java")),
    ("GearSimHost.java", include_str!("../../../../../java/GearSimHost.java")),
    ("GearSimLoader.java", include_str!("../../../../../java/GearSimLoader.java")),
    ("GearSimRunner.java", include_str!("../../../../../java/GearSimRunner.java")),
    ("GearSimWire.java", include_str!("../../../../../java/GearSimWire.java")),
];

/// This host ends a stuck run by itself.
const TIMING: Timing = Timing { warming_up: Duration::from_millis(60), grace: Duration::MAX };

pub fn host(builder: &Builder) -> Result<Runner, Box<Run>> {
    for (name, text) in CLASSES {
        builder.write(name, text)?;
    }
    let names = CLASSES.map(|(name, _)| name);
    let javac = [&["javac", "-J-XX:TieredStopAtLevel=1"][..], &names].concat();
    let host = ["java", "-XX:TieredStopAtLevel=1", "-cp", ".", "GearSimHost"];
    // With no requests, the runner only shows that it can start.
    if builder.compile(&javac).and_then(|_| builder.compile(&host)).is_err() {
        builder.find(&["java"], &["-version"])?;
        let reason = say!(
            builder.language,
            "the `java` on PATH is only a JRE, or does not go with `javac`; put a JDK's bin folder first on PATH",
            "PATH의 `java`가 JRE뿐이거나 `javac`와 맞지 않습니다. JDK의 bin 폴더를 PATH 맨 앞에 넣어 주세요",
        );
        return Err(abandoned(reason));
    }
    Ok(Runner::Hosted(Host::new(builder.tool(&host), TIMING)))
}
