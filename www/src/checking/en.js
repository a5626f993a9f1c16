// The words of checking, in English. `ko.js` has the same shape.

/** @param {number} count @param {string} thing */
const some = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

export const en = {
  problem: "Problem",
  detectProblem: "Detect the problem",
  copyInput: "Copy input",
  results: "Results of checking",

  code: "Your solution",
  pasteCode:
    "Paste your solution here, in any language, and press Find a counterexample. It stays on this device.",
  language: "Language",
  languages: {
    python: "Python",
    java: "Java",
    cpp: "C or C++",
    javascript: "JavaScript",
    other: "Another language",
  },
  editorKeys: "Ctrl+Enter checks. Tab indents; Esc and then Tab leaves the box.",
  check: "Find a counterexample",
  runOnInput: "Run on this input",
  stop: "Stop",
  willDownload: (/** @type {number} */ megabytes) =>
    `The first check downloads a compiler of ${megabytes} MB, which this browser then keeps.`,
  /** @type {(isCompiler: boolean, megabytes: number) => string} */
  downloading: (isCompiler, megabytes) =>
    `Downloading ${isCompiler ? "the compiler" : "Python"}, ${megabytes} MB…`,
  /** @type {Record<string, string>} */
  starting: { python: "Starting Python…", java: "Compiling…", cpp: "Compiling…", javascript: "Starting…" },
  ranSoFar: (/** @type {number} */ runs) => `${some(runs, "run")} so far`,
  codeChanged: "The check was stopped, because the code changed.",
  checkByHand: "Check it by hand, on your own computer",
  notGcc: "The page compiles with Clang. If GCC accepts this code, it is no fault of yours.",
  byLuck: "A judge does not check for this, and may pass it by luck.",
  comparePrints: "Compare my debug prints",
  /** @type {Record<string, string>} */
  reasons: {
    "no-code": "There is no code to check yet.",
    "too-long": "The code is over 200,000 characters long.",
    "one-file": "This one-file copy cannot run code.",
    download: "What runs this language could not be downloaded. Check again to retry.",
    start: "This browser could not start what runs this language. Check again to retry.",
    memory:
      "This device has too little free memory to run the code. Close other tabs and check again, or use a computer.",
    disconnected: "The connection to Java was lost. Check again, and run the file again if it has ended.",
    insecure: "This page is not served over HTTPS, so it cannot connect to Java.",
    stopped: "You stopped the check.",
  },

  java: {
    connected: "Java is connected.",
    notConnected: "Java is not connected.",
    waiting: "Waiting for Java…",
    intro: "Java runs on your own JDK. Connect it once, and each check is one click.",
    download: "Download the file",
    copy: "Copy its text",
    sameFile: "If you have it from before, use that.",
    howToRun: "Run it in your IDE and leave it running, or type",
    goesOn:
      "The check goes on by itself. If the browser asks about this device or the local network, allow it.",
    ifNotFound: "In Safari, or if it is running and nothing happens:",
    throughWindow: "Connect through a small window",
    show: "Show the file's text",
    newFile: "Make a new file",
    byHand: "No JDK? Check by hand",
    hindrances: {
      jre: "That Java is only a JRE, which has no compiler. Install a JDK, and run the file with it.",
      refused:
        "The browser was told not to let this site reach your computer. Allow that in the site's settings, beside the address, or connect through a small window.",
    },
  },

  byHandIntro:
    "You run your code on inputs that we give you, and paste back what it prints. Two inputs catch most mistakes, and ten complete the check.",
  whichProblem: "Which problem does it solve?",
  /** @type {(runs: number, hasFault: boolean) => string} */
  byHandStatus: (runs, hasFault) => {
    if (hasFault)
      return "A counterexample is found, so you can stop here. Running this input too may give a smaller one.";
    return runs === 0
      ? "Copy the input, run your program on it, and paste what it prints."
      : `No difference in ${some(runs, "input")} so far.`;
  },
  runThis: (/** @type {number} */ number) => `Input ${number}`,
  pasteOutput: "What your program printed",
  next: "Next",
  itCrashed: "It crashed",
  itHung: "It never ended",
  itPrintedNothing: "It printed nothing",
  back: "Back",
  takeBack: "Take back the last output",
  finish: "Finish",

  verdicts: {
    wrong: "Wrong answer.",
    crash: "It crashed.",
    timeout: "It ran too long.",
    inconclusive: "No verdict.",
  },
  problems: { boj14891: "BOJ 14891", swea4013: "SWEA 4013", boj15662: "BOJ 15662" },
  /** @type {(printed: string, right: string) => string} */
  wrongNumber: (printed, right) => `Wrong answer: it prints ${printed}, and the answer is ${right}.`,
  passed: (/** @type {number} */ inputs) => `No difference in ${some(inputs, "input")}.`,
  nothingSoFar: (/** @type {number} */ inputs) => `No difference in ${some(inputs, "input")} so far.`,
  rightHere: "That is the right output for this input.",
  noProof: "That is evidence, not proof.",
  onlyOneInput: "Other inputs may still fail. Find a counterexample tries many.",
  stoppedEarly: "The check was not finished, so a mistake may well remain.",
  beforeSubmitting: "Before you submit",
  onAnotherInput: "On another input:",
  wholeError: "The whole error",
  /** @type {(line: number, canStep: boolean) => string} */
  afterCrash: (line, canStep) =>
    canStep
      ? `Step back from line ${line}, under your code, to see where its values came from.`
      : `Run it on this input, and print the values that line ${line} uses.`,
  askFriend: "Ask a friend",
  /** @type {(count: number, numbers: string, shown: number) => string} */
  casesDiffer: (count, numbers, shown) =>
    count === 1
      ? `Case ${shown} has the wrong answer.`
      : `${count} cases have the wrong answer: ${numbers}. The smallest is case ${shown}.`,
  caseNumber: (/** @type {number} */ number) => `Case ${number}`,
  copyWholeInput: "Copy the whole input",
  counterexample: "Counterexample",
  expected: "Right output",
  actual: "Your output",
  nothingPrinted: "(nothing)",
  error: "Error",
  watch: "Watch the counterexample",

  fix: {
    searching: "Looking for a fix…",
    tried: (/** @type {number} */ changes) => `${changes.toLocaleString("en")} tried`,
    none: "No small change was found that mends it.",
    stopped: "The search for a fix was stopped.",
    barred: (/** @type {number} */ line) =>
      `No fix was looked for, as line ${line} may reach files, processes or the network.`,
    diff: "The fix",
    removed: (/** @type {number} */ line) => `Remove line ${line}`,
    added: (/** @type {number} */ line) => `Add line ${line}`,
    passes: (/** @type {number} */ inputs) =>
      `With this change it passes ${inputs.toLocaleString("en")} inputs.`,
    apply: "Apply",
    applied: "The fix is applied. Your previous code is kept under Examples, in Drafts.",
  },

  debugger: {
    title: "Debugger",
    previous: "Back",
    next: "Next line",
    position: "Lines run",
    afterLine: (/** @type {number} */ line) => `After line ${line}`,
    calls: (/** @type {number} */ line) => `Line ${line} calls`,
    fails: (/** @type {number} */ line) => `Line ${line} fails`,
    atLine: (/** @type {number} */ line) => `line ${line}`,
    variables: "Calls and variables",
    globals: "globals",
    noTurn: (/** @type {number} */ line) => `It is at line ${line}.`,
    neverRan: (/** @type {number} */ line) => `Line ${line} is not run in this recording.`,
  },

  solutions: {
    title: "No code yet?",
    directions: ["Direction array", "Decide every turn, then turn."],
    recursion: ["Recursion", "Each gear passes the turn on."],
    starter: ["Starter", "It only reads the input."],
    wrong: ["A wrong solution", "See a fix found, in Python."],
  },

  link: {
    notYours: "This code came in a link. It runs only when you press a button.",
    runJava:
      "This Java code came in a link, and would run on your computer with your own rights: it could read or delete your files. Run it only if you have read it, or trust who sent it.\n\nRun it?",
    damaged: "The code in this link is damaged, so only its input was opened.",
    tooLong: "The code in this link is over 200,000 characters long, so only its input was opened.",
  },

  question: {
    ask: "Can you see why?",
    actual: "My output",
    line: (/** @type {number} */ line) => `The line that GearSim points at (${line})`,
    watch: "Watch it in GearSim:",
  },

  showLine: (/** @type {number} */ line) => `Show line ${line}`,
  watchProgram: "Watch my program",
  replay: "Replay of your program",
  closeReplay: "Close the replay",
  showing: (/** @type {string[]} */ variables) => `variable \`${variables.join("`, `")}\``,
  showingPrints: "your debug prints",
  yourProgram: "Your program",
  yourPrints: "Your prints",
  theRules: "The rules",
  /** @type {(rotation: import("gearsim").Applied | null, isWaiting: boolean) => string} */
  turning: (rotation, isWaiting) =>
    rotation
      ? `${isWaiting ? "before" : "after"} gear ${rotation.gear} ${rotation.direction > 0 ? "↻" : "↺"}`
      : "",
  /** @type {(gear: number, own: string, right: string, isWrong: boolean) => string} */
  gearBeside: (gear, own, right, isWrong) =>
    `Gear ${gear}: yours ${own}${isWrong ? ", at fault" : ""}; by the rules ${right}`,
  gearInView: "Gear",
  /** @type {(step: number, steps: number) => string} */
  rotationOf: (step, steps) => `Rotation ${step} / ${steps}`,
  previousRotation: "Previous rotation",
  nextRotation: "Next rotation",
  previousChange: "Previous change",
  nextChange: "Next change",

  printsIntro:
    "Print all your gears after each rotation, run your program on the input that is open now, and paste what it printed.",
  lineToAdd: "A line to add after each rotation, with your own array’s name and size:",
  runFillsPrints: "Or press Run on this input, which fills the box for you.",
  printsSame: (/** @type {number} */ states) =>
    `No difference in ${some(states, "printed state")}. If the answer is wrong, look at the scoring.`,
  /** @type {(number: number | undefined, step: number) => string} */
  printsStop: (number, step) =>
    `The prints are right as far as they go, but they stop before the gears ${step ? `after rotation ${step}` : "at the start"}${number ? ` of case ${number}` : ""}.`,
  /** @type {(rows: number, wanted: number) => string} */
  printsUnaligned: (rows, wanted) =>
    `These prints cannot be lined up with the steps. They hold ${some(rows, "gear")}; all the gears of this very input, after each rotation, would be ${wanted}.`,
  /** @type {(number: number | undefined, step: number) => string} */
  printsDiffer: (number, step) =>
    `The first difference is ${step ? `after rotation ${step}` : "before any rotation"}${number ? ` of case ${number}` : ""}.`,
  printsLineBreak: "Your gears hold the row's line break (\\n) as a ninth tooth. Strip it as you read.",
};
