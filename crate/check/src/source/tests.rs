//! Edits and bundles are private, so their tests are here. `tests/runners/fixing.test.js` runs them.

use gearsim_core::Dice;

use super::{Bundle, Edit, Editor, Source};

fn edits(source: &Source) -> Vec<Edit> {
    let Some(mut editor) = Editor::new(source) else { return Vec::new() };
    while editor.add_next_kind() {}
    editor.edits
}

/// Asserts that one edit makes `after` of `before`.
fn check(name: &str, before: &str, after: &str) {
    let is_wanted = |edit: &Edit| edit.patch.apply(before) == after;
    assert!(edits(&Source::new(name, before)).iter().any(is_wanted), "{before}\n→\n{after}");
}

#[test]
fn a_line_of_python_is_changed_in_one_edit() {
    for (before, after) in [
        ("if a[2] == b[2]: f()", "if a[2] == b[6]: f()"),
        ("if a[6] != b[2]: f()", "if a[2] != b[6]: f()"),
        ("if a[0] == 1: f()", "if a[0] == '1': f()"),
        ("R, L = 2, 5\nf(a[L])", "R, L = 2, 6\nf(a[L])"),
        ("g = g << 1 & 0x7f", "g = g << 1 & 0xff"),
        ("turned(g[n], way)", "g[n] = turned(g[n], way)"),
        ("f(way)", "f(-way)"),
        ("f(n - 1)", "f(n)"),
        ("x = a * n", "x = a * (n + 1)"),
        ("x = str(int(y))", "x = int(y)"),
        ("a.append(a.pop)", "a.append(a.pop())"),
        ("for i in range(1, 8): f(i)", "for i in range(7, 0, -1): f(i)"),
        ("for i in range(n - 1): f(i)", "for i in range(1, n): f(i)"),
        ("for i in r: d[i] = d == -1", "for i in r: d[i] = d[i] == -1"),
        ("for i in r: s += g[i][0]", "for i in r: s += g[i][0] << i"),
        ("if a and b and c: f()", "if a and c: f()"),
        ("for t in r: print(s)", "for t in r: print(f\"#{t + 1} {s}\")"),
        ("f(a[:8], b[:8], c[:8])", "f(a[:7], b[:7], c[:7])"),
    ] {
        check("a.py", before, after);
    }
}

#[test]
fn a_statement_in_braces_is_changed_in_one_edit() {
    for (name, before, after) in [
        ("a.c", "for (i = 1; i < 8; i++) g(i);", "for (i = 7; i >= 1; i--) g(i);"),
        ("a.c", "g[n] = g[n] << 1;", "g[n] = (g[n] << 1) & 255;"),
        ("a.c", "scanf(\"%d\", &x);", "scanf(\"%1d\", &x);"),
        ("a.c", "if (a) g(); else if (b) h();", "if (a) g(); if (b) h();"),
        ("a.c", "while (a) if (b) g();", "while (a) if (b) { g(); break; }"),
        ("a.java", "x = s.charAt(i);", "x = s.charAt(i) - '0';"),
        ("a.java", "if (a.get(2) == b.get(6)) g();", "if (a.get(2).equals(b.get(6))) g();"),
        ("a.java", "double sum = 0;", "int sum = 0;"),
        ("a.java", "g(\"#\" + t + sum);", "g(\"#\" + t + \" \" + sum);"),
        (
            "a.js",
            "if (a) { g(n - 1); } if (b) { h(); }",
            "if (a) { g(n - 1); } if (b) { h(); g(n + 1); }",
        ),
        ("a.js", "a.push(a.pop());", "a.unshift(a.pop());"),
    ] {
        let [before, after] = [before, after].map(|text| format!("main() {{ {text} }}"));
        check(name, &before, &after);
    }
}

#[test]
fn statements_keep_their_layout_and_comments() {
    for (name, before, after) in [
        (
            "a.py",
            "def f():\r\n\ta()  # 하나\r\n\tb()\r\n",
            "def f():\r\n\tb()\r\n\ta()  # 하나\r\n",
        ),
        ("a.py", "if a:\n  b()\n  c()\nd()\n", "if a:\n  b()\nc()\nd()\n"),
        ("a.py", "if a:\n  b()\nc()\nd()\n", "if a:\n  b()\n  c()\nd()\n"),
        ("a.py", "for g in a:\n  print(g)\nprint(1)\nprint(s)\n", "print(s)\n"),
        (
            "a.py",
            "while a:\n  if b:\n    c()\n",
            "while a:\n  if b:\n    c()\n  else:\n    break\n",
        ),
        ("a.py", "import sys\nf()\n", "import sys\nsys.setrecursionlimit(10000)\nf()\n"),
        (
            "a.c",
            "void f() {\n  switch (n) {\n  case 1:\n    g();\n  case 2:\n  }\n}",
            "void f() {\n  switch (n) {\n  case 1:\n    g();\n    break;\n  case 2:\n  }\n}",
        ),
        (
            "a.c",
            "void f() {\n  a[0] = a[1];\n  a[2] = a[3];\n}",
            "void f() {\n  a[0] = a[1];\n  a[1] = a[2];\n  a[2] = a[3];\n}",
        ),
    ] {
        check(name, before, after);
    }
}

#[test]
fn only_a_program_that_does_more_than_read_reaches_out() {
    for (name, code, reaches_out) in [
        ("a.py", "import sys, os\nsys.stdin = open(os.path.join('a', 'b'))", false),
        ("a.py", "# os.system('cls')\nprint('done')", false),
        ("a.py", "import os\nos.remove(name)", true),
        ("a.py", "from os import unlink", true),
        ("a.py", "import os as system", true),
        ("a.py", "import subprocess", true),
        ("a.py", "open('log', 'a').write(text)", true),
        ("a.py", "open(name, MODE)", true),
        ("a.py", "open(name, encoding='ascii', mode='r+')", true),
        ("a.py", "open(name, encoding='ascii'); open(name, 'rb')", false),
        ("a.js", "const net = []", false),
        ("a.java", "text.delete(0, 1); new FileReader(\"in\");", false),
        ("a.java", "new File(name).delete();", true),
        ("a.java", "import java.net.*;", true),
        ("a.cpp", "freopen(\"in\", \"r\", stdin); list.remove(1);", false),
        ("a.cpp", "system(\"pause\");", true),
        ("a.c", "fopen(name, \"w\");", true),
        ("a.c", "remove(\"a\");", true),
        ("a.js", "require('fs').readFileSync(0)", false),
        ("a.js", "require('fs').rmSync(name)", true),
        ("a.js", "require('node:child_process')", true),
    ] {
        assert_eq!(Source::new(name, code).line_reaching_out().is_some(), reaches_out, "{code}");
    }
}

#[test]
fn any_text_can_be_edited_marked_and_bundled() {
    let words = "( ) [ ] { } ; : , . \n \n\t \r\n if else for while do case def class int main a b \
                 print cout << = == - + 1 8 2147483647 ' \" ` f\"{ \\ # // /* 가 return and in =>";
    let (words, dice) = (words.split(' ').collect::<Vec<_>>(), &mut Dice::new(0));
    for name in ["a.py", "a.java", "a.cpp", "a.js"].repeat(750) {
        let text: Vec<_> = (0..=dice.below(24)).map(|_| words[dice.below(words.len())]).collect();
        let start = ["", "int main() {", "if a:\n "][dice.below(3)];
        let source =
            Source::new(name, &[start, &text.join(" "), ["", "}"][dice.below(2)]].concat());
        let edits = edits(&source);
        assert!(edits.iter().all(|edit| edit.likelihood.is_finite()), "{}", source.text);
        let mut patches: Vec<_> = edits.into_iter().map(|edit| edit.patch).collect();
        patches.push(source.marking());
        let variants: Vec<_> = patches.iter().rev().step_by(7).map(|it| (&source, it)).collect();
        assert_eq!(Bundle::new(&variants).choices.len(), variants.len());
    }
}
