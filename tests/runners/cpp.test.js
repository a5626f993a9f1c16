// C and C++ on the page's own compiler: its verdicts, what it accepts, and what its trace holds.

import assert from "node:assert/strict";
import { test } from "node:test";
import { check, run } from "../cpp.js";
import {
  assertTruthful,
  lineOf,
  misjudged,
  programs,
  replayed,
  running,
  source,
  warningsOf,
} from "../solutions/index.js";

const RIGHT = source("solution.cpp", "boj14891");
const ran = (code, input = "\n") => run({ code, input });

/** Each step's line, and what it changed. */
async function steps(code) {
  const { trace } = await run({ code, input: "\n", traced: true });
  return JSON.parse(trace).steps;
}

/** The last value that each variable was seen to hold. */
async function lastValues(code) {
  const changes = (await steps(code)).flatMap(({ changed }) => Object.entries(changed));
  return Object.fromEntries(changes.filter(([, value]) => value !== null));
}

// Python's runner is tried on every mistake. These are the ones that a C++ trace could tell differently.
const TRACED_MISTAKES = ["turns-before-comparing", "shift", "stale-turns", "scoring,passes-equal-teeth"];
const isTried = ({ file, causes }) =>
  file.endsWith(".cpp") && (causes.length === 0 || TRACED_MISTAKES.includes(causes.join()));

for (const program of programs.filter(isTried)) {
  test(`${program.format}, ${program.name}: as the command says, with a replay`, async () => {
    const { en, watched } = await check(source(program.file, program.format, program.edits));
    assertTruthful(replayed(program), en);
    assert.deepEqual(watched.replay.variables, ["gears"]);
  });
}

test("C's void main runs, and is named", async () => {
  const { en } = await check(String(misjudged.find(({ name }) => name === "void_main.c").bytes));
  assert.deepEqual([en.verdict, en.findings[0].observed], ["no-difference", { code: "void-main", line: 6 }]);
});

for (const [habit, code, printed] of [
  [
    "every header, and globals named as the library's are",
    `#include <bits/stdc++.h>
     using namespace std;
     int visit = 1, count = 2, y1 = 3;
     int main() { set<int> seen{2}; cout << visit + count + y1 + seen.count(count) << " count " << __gcd(4, 6); }`,
    "7 count 2",
  ],
  [
    "a long of 64 bits",
    '#include <stdio.h>\nint main() { long x = 1L << 40; printf("%ld", x); }',
    "1099511627776",
  ],
  [
    "a long as it is here, if it must be",
    '#include <algorithm>\n#include <cstdio>\nint main() { printf("%d", (int)std::max(0UL, sizeof(char))); }',
    "1",
  ],
  [
    "a cleared array of variable length",
    '#include <cstdio>\nint main() { int n = 2; int d[n + 1] = {0}; printf("%d", d[2]); }',
    "0",
  ],
  [
    "a pause, and `int` redefined",
    '#include <iostream>\n#define int long long\nmain() { std::cout << sizeof(int); system("pause"); }',
    "8",
  ],
  [
    "a counter that a macro starts at -1",
    '#include <cstdio>\n#define FOR(i, a, b) for (int i = a; i < b; i++)\nint main() { FOR(i, -1, 1) printf("%d", i); }',
    "-10",
  ],
  [
    "`std::printf` in a template",
    `#include <cstdio>
     using std::printf;
     template <class T> void show(T item) { std::printf("%d %d ", item, 9); }
     int main() { show(5LL); show(3); printf("%ld", true); }`,
    "5 9 3 9 1",
  ],
  [
    "a small struct given to `printf`",
    '#include <cstdio>\nstruct Score { int points; };\nint main() { printf("%d", Score{3}); }',
    "3",
  ],
  ["a declaration of `printf`", 'int printf(const char*, ...);\nint main() { printf("%d", 1); }', "1"],
  ["old C", 'main() { char line[9]; gets(line); printf("%d", strlen(line)); }', "3"],
  [
    "C++ with only C's headers",
    '#include <stdio.h>\nint main() { bool is = 2; int& same = *new int{is}; printf("%d", same); }',
    "1",
  ],
  [
    "a C function that is called above its definition",
    '#include <stdio.h>\nint main() { show(1); again(); }\nint again() { show(2); }\nvoid show(int n) { printf("%d", n); }',
    "12",
  ],
  [
    "`clock`, and a set of characters in `scanf`",
    '#include <stdio.h>\n#include <time.h>\nint main() { char row[9]; clock(); scanf("%[ab]", row); puts(row); }',
    "ab",
  ],
  [
    "a template that has GCC's trees",
    `#include <bits/stdc++.h>
     #include <ext/pb_ds/assoc_container.hpp>
     #include <ext/pb_ds/tree_policy.hpp>
     using namespace __gnu_pbds;
     typedef tree<int, null_type, std::less<int>, rb_tree_tag, tree_order_statistics_node_update> ordered;
     int main() { puts("1"); }`,
    "1",
  ],
  [
    "a narrowing conversion",
    "#include <cstdio>\nint main() { int wide = 65; char row[] = {wide, 0}; puts(row); }",
    "A",
  ],
]) {
  test(`it accepts ${habit}`, async () => {
    assert.equal((await ran(code, "abc\n")).printed.trim(), printed);
  });
}

// What GCC prints for each on x86-64.
const FORMATS = [
  ['printf("%d %d %ld %lld %zu", 1, 2LL, sizeof(int), 5, 6UL);', "1 2 4 5 6"],
  [
    'long long wide = 10; const char* format = "%d %d"; SHOW(1, wide); printf(format, wide, 2);',
    "#1 10;10 2",
  ],
  ['printf("100%%ld %x %c%c %s %hhd %u", 255LL, 65LL, 66, "hi", 300, -1);', "100%ld ff AB hi 44 4294967295"],
  ['printf("%.2f %.0lf %.1Lf %*d %.*s", 1.5f, 4.0, 2.5L, 3, 7, 2, "abc");', "1.50 4 2.5   7 ab"],
  [
    'char text[9]; snprintf(text, 3, "%ld", 123L); fprintf(stdout, "%s %ld", text, LONG_MAX);',
    "12 9223372036854775807",
  ],
  [
    'size_t sizes[2] = {0, 5}; long wide = -1; double real; sscanf("7 8 9 1.5", "%lu %*d %zd %lf", sizes, &wide, &real);' +
      'printf("%lu %lu %ld %g", sizes[0], sizes[1], wide, real);',
    "7 5 9 1.5",
  ],
  ['\n#define print printf\nprint("%d %d", 1LL, 7);', "1 7"],
  [`printf("${"%d".repeat(64)}", ${Array(64).fill("1LL")});`, "1".repeat(64)],
];

for (const [language, header] of [
  ["C", "stdio.h"],
  ["C++", "cstdio"],
]) {
  test(`in ${language}, a format takes arguments of any width, as on the judge`, async () => {
    const { printed } = await ran(`#include <${header}>
#include <limits.h>
#define SHOW(label, answer) printf("#%d %d;", label, answer)
int main() {
${FORMATS.map(([statements]) => `{ ${statements} puts(""); }`).join("\n")}
}`);
    assert.deepEqual(
      printed.trimEnd().split("\n"),
      FORMATS.map(([, expected]) => expected),
    );
  });
}

for (const [error, body] of [
  ["index 8 is out of bounds for 'int[8]'", "int row[8] = {}, at = 8; return row[at];"],
  ["index -1 is out of bounds for 'int[8]'", "int row[8] = {}; long long at = -1; return row[at];"],
  ["vector[] index out of bounds", "std::vector<int> row(8); return row[8];"],
  ["out_of_range was thrown", "std::vector<int> row(8); return row.at(8);"],
  [
    "scanf needs an address, and was given a number or a null pointer. Is an & missing?",
    'static int count; return scanf("%d", count);',
  ],
  ["a null pointer is used", "int* row = nullptr; return *row;"],
  ["this function ends without returning a value", "int none = 0; if (none) return 1;"],
]) {
  test(`a crash says: ${error}`, async () => {
    const crash = await ran(`#include <vector>\nint f() { ${body} }\nint main() {\n  return f();\n}`);
    assert.deepEqual([crash.ending, crash.line, crash.message], ["threw", 2, `runtime error: ${error}`]);
  });
}

test("a compile error has its line, and exceptions are no fault of the program's", async () => {
  const { en } = await check(RIGHT.replace("way = -way;", "way = -wey;"));
  assert.deepEqual([en.obstacle.code, en.lines], ["not-built", [lineOf(RIGHT, "way = -way;")]]);
  const inCall = await ran('#include <stdio.h>\nint main() { int new = 1;\n  printf("%d %d", new, nope); }');
  assert.equal(inCall.error, "solution.c:3: error: use of undeclared identifier 'nope'\n");
  const catching = await check('#include <cstdio>\nint main() { try { puts("0"); } catch (...) {} }');
  assert.equal(catching.en.obstacle.code, "unsupported");
  assert.equal((await check("#include <cstdio>\nint solve() { return 0; }")).en.obstacle.code, "not-built");
});

test("an array too large for this stack is no fault of the program's", async () => {
  const { en } = await check(RIGHT.replace("int cases = 1;", "int cases = 1, spare[8000000];"));
  assert.equal(en.obstacle.code, "unsupported");
});

test("a program that always overruns is held to the problem whose input it reads", async () => {
  const { en } = await check(running("always_overruns.cpp"));
  assert.deepEqual([en.verdict, en.format, en.lines[0]], ["crash", "boj14891", 24]);
});

test("a recursion that may end gets no verdict, and one that does not is called endless", async () => {
  const deep = await check(
    RIGHT.replace(
      "int main() {",
      "int dive(int n) { return n ? dive(n - 1) : 0; }\nint main() { dive(300000);",
    ),
  );
  assert.deepEqual([deep.en.obstacle.code, deep.en.findings], ["small-stack", []]);
  const endless = await check(
    RIGHT.replace("if (direction == 1) {", "if (direction == -1) turn(teeth, -1);\n$&"),
  );
  assert.equal(endless.en.findings[0].observed.code, "endless-recursion");
});

test("a thread is something that the browser lacks", async () => {
  const { ending, line } = await ran(
    "#include <pthread.h>\nint main() { pthread_t one; pthread_create(&one, 0, 0, 0); }",
  );
  assert.deepEqual([ending, line], ["lacks", 2]);
});

test("an endless loop is stopped by its steps, at its own line", async () => {
  const code =
    "int next(int n) { return n % 4 + 1; }\nint main() {\n  for (int n = 0; n < 9; )\n    n = next(n);\n}";
  const { ending, line } = await run({ code, steps: 50_000 });
  assert.deepEqual([ending, line], ["out-of-steps", 3]);
});

test("what GCC would not let pass has its line", async () => {
  for (const [name, warning] of Object.entries({
    "global_index.cpp": ["library-name", 3, "index"],
    "scanf_long_into_int.cpp": ["wide-scan", 18, ""],
  })) {
    assert.deepEqual(warningsOf((await check(running(name))).en), [warning]);
  }
  const warnedOf = async (code) => (await ran(code, "1")).warnings.map(({ kind, line }) => [kind, line]);
  assert.deepEqual(await warnedOf("int main() {\n\u00a0return 0; }"), [["odd-space", 2]]);
  assert.deepEqual(await warnedOf("#include <cstring>\nint index;\nint main() {}"), [["library-name", 2]]);
  assert.deepEqual(
    await warnedOf('#include <cstdio>\nint main() { size_t n; long wide; scanf("%lu %ld", &n, &wide); }'),
    [],
  );
});

test("a bundle's arguments choose its variant, whatever the others do", async () => {
  const code = `#include <cstdio>
#include <cstdlib>
int runs, row[1];
int main(int, char** words) {
  switch (atoi(words[1])) {
    case 1: for (;;) runs++;
    case 2: for (;;) malloc(1 << 24), runs++;
    case 3: row[runs + 1] = 0;
  }
  printf("%d", ++runs);
}`;
  const runs = [];
  for (const choice of "01230") runs.push(await run({ code, arguments: choice, isQuick: true, steps: 1000 }));
  assert.deepEqual(
    runs.map(({ ending, printed }) => printed || ending),
    ["1", "out-of-steps", "out-of-steps", "threw", "1"],
  );
});

test("a flood and an exit status are told apart from a crash", async () => {
  assert.equal((await ran('#include <stdio.h>\nint main() { for (;;) puts("stuck"); }')).ending, "flooded");
  assert.deepEqual((await ran("int main() { return 3; }")).status, 3);
  const { ending, status, error } = await ran(
    '#include <stdio.h>\nint main() { fputs("no file", stderr); return 1; }',
  );
  assert.deepEqual([ending, status, error], ["exited", 1, "no file"]);
});

test("a variable that is never set gives a wrong answer, and not a right one by luck", async () => {
  assert.equal((await check(RIGHT.replace("score = 0;", "score;"))).en.verdict, "wrong");
});

test("a crash in a program that pushes its teeth one by one does not blame its reading", async () => {
  const code = `#include <deque>
#include <cstdio>
std::deque<int> gears[4];
int turn() {}
int main() {
    for (int i = 0; i < 32; i++) {
        int pole;
        scanf("%1d", &pole);
        gears[i / 8].push_back(pole);
    }
    return turn();
}`;
  const { watched } = await check(code, { format: "boj14891" });
  assert.ok(watched.replay.moments.every(({ faults }) => faults.length === 0));
  assert.doesNotMatch(JSON.stringify(watched.clues), /do not start as they were given/);
});

test("a trace has a step for each line that runs, and none for a brace", async () => {
  const code = `int total;
int twice(int number)
{
    return 2 * number;
}
int main()
{
    for (int i = 0; i < 2; i++)
    {
        total += twice(i + 1);
    }
    return 0;
}`;
  const told = (await steps(code)).map(({ line, calls, changed }) => [line, calls.join(), changed]);
  assert.deepEqual(told.slice(0, 6), [
    [1, "", { "0 total": 0 }],
    [8, "0", { "1 i": 0 }],
    [10, "0", { "2 number": 1 }],
    [4, "0,10", { "2 return": 2 }],
    [10, "0", { "0 total": 2, "2 number": null, "2 return": null }],
    [8, "0", { "1 i": 1 }],
  ]);
  assert.deepEqual(
    told.slice(6).map(([line]) => line),
    [10, 4, 10, 8, 12],
  );
});

test("a trace reads containers, private members, pointers and arrays of any length", async () => {
  const values = await lastValues(`#include <bits/stdc++.h>
using namespace std;
class Gear { char teeth[2] = {'1', '0'}; public: int top = -1; };
int main() {
    vector<vector<int>> table{{1}, {2, 3}};
    deque<int> line{2};
    line.push_front(1);
    list<char> chain{'a'};
    vector<bool> flags{true, false};
    string brief = "10", lengthy = "1 0 1 0 1 1 1 1";
    queue<pair<int, int>> waiting;
    waiting.push({1, -1});
    bitset<8> bits("00000101");
    Gear* gear = new Gear;
    int length = 2;
    int* heap = new int[length]{7, 8};
    int sized[length];
    sized[0] = sized[1] = 9;
    return 0;
}`);
  assert.deepEqual(values, {
    "1 table": [[1], [2, 3]],
    "1 line": [1, 2],
    "1 chain": ["\0'a'"],
    "1 flags": [true, false],
    "1 brief": "10",
    "1 lengthy": "1 0 1 0 1 1 1 1",
    "1 waiting": [{ ".first": 1, ".second": -1 }],
    "1 bits": 5,
    "1 gear": { ".teeth": ["\0'1'", "\0'0'"], ".top": -1 },
    "1 length": 2,
    "1 heap": [7, 8],
    "1 sized": [9, 9],
    "1 return": 0,
  });
});
