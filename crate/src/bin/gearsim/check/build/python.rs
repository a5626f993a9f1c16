//! Python, in an empty environment: it has only the standard library, as the judges do.

use std::path::Path;
use std::time::Duration;

use gearsim_check::Run;

use super::{Builder, Runner};
use crate::check::host::{Host, Timing};

/// Makes the environment, and prints its interpreter and its folder for packages.
const MAKE_ENVIRONMENT: &str = "
import os, sys, sysconfig, venv
builder = venv.EnvBuilder(symlinks=os.name != 'nt')
builder.create(sys.argv[1])
print(builder.ensure_directories(sys.argv[1]).env_exe)
scheme = 'nt' if os.name == 'nt' else 'posix_prefix'
print(sysconfig.get_path('purelib', scheme, {'base': sys.argv[1]}))
";

/// Python reads ahead. Putting back what the program never took shows how far it really read.
/// A line of a `.pth` file that starts with `import` is run at each start.
const PUT_BACK_UNREAD: &str = "import atexit, os, sys; atexit.register(exec, \
    'try: os.lseek(0, sys.stdin.tell(), 0)\\nexcept Exception: pass', \
    {'os': os, 'sys': sys})";

const OLDER_JUDGES: &str = include_str!("../../../../../python/older_judges.py");
const PRINT_WARNINGS: &str = "import json, older_judges; \
    print(json.dumps(list(older_judges.warnings_in(open('solution.py').read()))))";

const TIMING: Timing =
    Timing { warming_up: Duration::from_millis(5), grace: Duration::from_secs(2) };

pub fn host(builder: &Builder) -> Result<Runner, Box<Run>> {
    builder.write("host.py", include_str!("../../../../../python/host.py"))?;
    let python = make_environment(builder)?;
    Ok(Runner::Hosted(Host::new(builder.tool(&[&python, "-X", "utf8", "host.py"]), TIMING)))
}

pub fn build(builder: &Builder, code: &str) -> Result<Runner, Box<Run>> {
    // The copy is UTF-8, whatever a `coding` comment in its first two lines says.
    let lines = code.split_inclusive('\n').enumerate();
    let code: String = lines
        .map(|(index, line)| if index < 2 && line.starts_with('#') { "\n" } else { line })
        .collect();
    builder.write("solution.py", &code)?;

    let python = &make_environment(builder)?;
    builder.compile(&[python, "-X", "utf8", "-m", "py_compile", "solution.py"])?;
    builder.write("older_judges.py", OLDER_JUDGES)?;
    // A Python as old as the judges' own cannot look, and has no need to.
    let warnings = builder.compile(&[python, "-X", "utf8", "-c", PRINT_WARNINGS]);
    let warnings = serde_json::from_str(&warnings.unwrap_or_default()).unwrap_or_default();
    Ok(Runner::Process(
        builder.tool(&[python, "-X", "utf8", &builder.path("solution.py")]),
        warnings,
    ))
}

/// Gives its interpreter.
fn make_environment(builder: &Builder) -> Result<String, Box<Run>> {
    let arguments = ["-I", "-X", "utf8", "-c", MAKE_ENVIRONMENT, &builder.path("python")];
    let (_, paths) = builder.find(&["python3", "python", "py"], &arguments)?;
    let mut paths = paths.lines();
    let (python, packages) = (paths.next().unwrap_or_default(), paths.next().unwrap_or_default());
    builder.write(Path::new(packages).join("unread.pth"), PUT_BACK_UNREAD)?;
    Ok(python.into())
}
