//! What the examiner makes of a program's text: its local files, and what a judge would refuse.

use gearsim_check::Observation::{
    self, ClassName, LocalFile, MainSignature, PackageLine, RefusedWord,
};
use gearsim_check::{Examiner, Report, Run, Source, Verdict, Warning, WarningKind};
use gearsim_core::Format::{self, Boj14891, Swea4013};
use gearsim_core::Input;

use super::{automatic, crash, exact_input, observed, right, swaps_directions, tampering};

/// The program is told whether it is the redirected copy.
fn examine_source(format: Format, source: Source, program: impl Fn(&Input, bool) -> Run) -> Report {
    let mut examiner = Examiner::new(automatic(format)).with_source(source);
    while let Some(question) = examiner.question() {
        examiner.answer(question.id, program(&exact_input(&question.input), question.redirected));
    }
    examiner.report("")
}

#[test]
fn a_path_is_redirected_however_it_is_made() {
    for (name, code, redirected) in [
        (
            "a.py",
            "f = open(os.path.join(a, 'b'), encoding='ascii')",
            "f = open(IN, encoding='ascii')",
        ),
        ("a.py", "sys.stdout = open(r'C:\\out.txt', 'w')", "sys.stdout = open(OUT, 'w')"),
        ("a.py", "open(folder +\n name)\nx", "open(IN\n)\nx"),
        ("a.py", "import pathlib; p.read_text()", "import pathlib; p.__class__(IN).read_text()"),
        ("a.java", "new FileReader(new File(dir, \")\"))", "new FileReader(IN)"),
        ("a.java", "new PrintStream(new File(\"o\"))", "new PrintStream(new File(OUT))"),
        (
            "a.c",
            "freopen(\"a\", \"r\", stdin); fopen(b, \"wt\");",
            "freopen(IN, \"r\", stdin); fopen(OUT, \"wt\");",
        ),
        (
            "a.cpp",
            "ifstream in(\"a\"); ofstream out; out.open(b);",
            "ifstream in(IN); ofstream out; out.open(OUT);",
        ),
    ] {
        let [input, output] =
            [Source::INPUT_FILE, Source::OUTPUT_FILE].map(|file| format!("\"{file}\""));
        let redirected = redirected.replace("IN", &input).replace("OUT", &output);
        assert_eq!(Source::new(name, code).redirected(), Some(redirected));
    }
}

#[test]
fn standard_streams_comments_and_strings_are_not_local_files() {
    for (name, code) in [
        ("a.py", "open(0); open('/dev/stdin'); open(sys.stdin.fileno()); open(1, 'w')"),
        ("a.py", "# open('a')\n'''\nopen('b')\n'''\nprint(\"open('c')\")"),
        ("a.py", "def open(door): door.open(1)"),
        ("a.java", "/* new File(\"a\") */ new FileInputStream(FileDescriptor.in) // new File(b)"),
        ("a.cpp", "char quote = '\"'; // freopen(\"a\", \"r\", stdin);"),
        ("a.py", "open('never closed"),
    ] {
        assert_eq!(Source::new(name, code).redirected(), None, "{code}");
    }
}

#[test]
fn a_local_file_is_reported_only_if_the_program_cannot_do_without_it() {
    let source = || Source::new("a.py", "import os\nfile = open('input.txt')");
    let local_file = LocalFile { line: Some(2), supplied: true };
    let needing = |program: &dyn Fn(&Input) -> Run| {
        examine_source(Boj14891, source(), |input, redirected| {
            if redirected { program(input) } else { crash("FileNotFoundError") }
        })
    };
    let (passes, fails) = (needing(&right), needing(&tampering(swaps_directions)));
    assert_eq!(
        (passes.verdict, observed(&passes)),
        (Verdict::NoDifference, vec![local_file.clone()])
    );
    assert_eq!((fails.verdict, observed(&fails).last()), (Verdict::Wrong, Some(&local_file)));

    assert_eq!(observed(&examine_source(Boj14891, source(), |input, _| right(input))), []);
    let crashes_either_way = examine_source(Boj14891, source(), |_, _| crash("IndexError"));
    assert_eq!(observed(&crashes_either_way), [Observation::Crash]);
}

#[test]
fn a_file_that_cannot_be_redirected_is_named_from_the_error() {
    let error = "File \"solution.py\", line 9, in <module>\nFile \"solution.py\", line 4, in f\nFileNotFoundError";
    let report = examine_source(Boj14891, Source::default(), |_, _| crash(error));
    assert_eq!(observed(&report), [LocalFile { line: Some(4), supplied: false }]);
}

#[test]
fn after_a_pass_it_lists_what_the_judge_would_refuse() {
    let refusals = |format, name, code: &str| {
        observed(&examine_source(format, Source::new(name, code), |input, _| right(input)))
    };
    let java = "package a;\nclass Gear {}\npublic class Main {\n static class Row {}\n public static void main(String[] a) {} }";
    assert_eq!(refusals(Boj14891, "a.java", java), [PackageLine { line: 1 }]);
    assert_eq!(
        refusals(Swea4013, "a.java", java),
        [PackageLine { line: 1 }, ClassName { wanted: "Solution", line: 3 }]
    );
    let generic = "class A<T extends B<T>> {}\npublic class Main {\n static class B<T> {}\n static class C<T> {}\n public static void main(String[] a) {} }";
    assert_eq!(refusals(Boj14891, "a.java", generic), []);
    for main in [
        "static void main(String[] a)",
        "public void main(String[] a)",
        "public static void main()",
    ] {
        let java = format!("// package a;\npublic class Main {{ {main} {{}} }}");
        assert_eq!(refusals(Boj14891, "a.java", &java), [MainSignature { line: 2 }]);
    }

    let python = "# import sys\nimport os, sys\nwords = open(0).read()";
    assert_eq!(refusals(Boj14891, "a.py", python), []);
    assert_eq!(
        refusals(Swea4013, "a.py", python),
        [RefusedWord { word: "import sys", line: 2 }, RefusedWord { word: "open", line: 3 }]
    );
    assert_eq!(refusals(Swea4013, "a.py", "import os\nsys = 1"), []);
}

#[test]
fn a_runners_warning_is_given_once_and_only_for_a_judge_that_it_holds_for() {
    let warning = |line| Warning { kind: WarningKind::NewerPython, line, subject: "3.7".into() };
    let program = |input: &Input, _| Run { warnings: vec![warning(2), warning(5)], ..right(input) };
    let on_swea = examine_source(Swea4013, Source::default(), program);
    assert_eq!(observed(&on_swea), [Observation::Warning(warning(2))]);
    assert_eq!((on_swea.verdict, on_swea.lines), (Verdict::NoDifference, vec![2]));
    assert_eq!(observed(&examine_source(Boj14891, Source::default(), program)), []);
}

#[test]
fn a_line_that_the_judge_never_compiles_is_not_blamed_beside_one_that_it_does() {
    let code = "#ifndef ONLINE_JUDGE\nfreopen(a, b, c);\n#endif\nfreopen(a, b, c);";
    let report = examine_source(Boj14891, Source::new("a.c", code), |input, redirected| {
        if redirected { right(input) } else { crash("(signal: 11)") }
    });
    assert_eq!(observed(&report), [LocalFile { line: Some(4), supplied: true }]);
}
