// "Check my solution" in English. `ko.js` has the same shape.

/** @typedef {import("../../../pkg/checker.js").Verdict} Verdict */

/** @param {number} count @param {string} thing */
const some = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

export const en = {
  ways: { python: "Run Python here", hand: "Any language", prints: "Compare my debug output" },
  problem: "Problem",
  detectProblem: "Detect the problem",
  copyInput: "Copy input",

  pythonIntro: "Paste your Python solution and press Check. It runs in this browser and is sent nowhere.",
  code: "Your Python solution",
  codeUnsaved: "This browser would not store the code, so a reload will lose it.",
  check: "Check",
  stop: "Stop",
  downloading: "Downloading Python…",
  starting: "Starting Python…",
  ranSoFar: (/** @type {number} */ runs) => `${some(runs, "run")} so far`,
  checkByHand: "Check it by hand",
  /** @type {Record<string, string>} */
  reasons: {
    "no-code": "There is no code to check yet.",
    "too-long": "The code is over 200,000 characters long.",
    "not-python":
      "This looks like Java or C++, which cannot run in the page. The command `gearsim check` can run it.",
    "no-python":
      "This one-file copy has no Python in it. The full site and the command `gearsim check` can run yours.",
    download: "Python could not be downloaded. Press Check to try again.",
    start: "Python could not start in this browser. Press Check to try again.",
    stopped: "You stopped the check.",
  },

  byHandIntro:
    "Run your program on the inputs given here and paste back what it prints. Two inputs catch most mistakes, and ten complete the check.",
  start: "Start",
  /** @type {(runs: number, hasFault: boolean) => string} */
  byHandStatus: (runs, hasFault) => {
    if (hasFault)
      return "A counterexample is below, and you can stop here. Running this input too may give a smaller one.";
    return runs === 0
      ? "Copy the input, and run your program on it."
      : `No difference in ${some(runs, "input")} so far.`;
  },
  runThis: (/** @type {number} */ number) => `Input ${number}`,
  pasteOutput: "What your program printed",
  next: "Next",
  itCrashed: "It crashed",
  itHung: "It never ended",
  itPrintedNothing: "It printed nothing",
  back: "Back",
  finish: "Finish",

  /** @type {(verdict: Verdict, inputs: number) => string} */
  verdict: (verdict, inputs) =>
    ({
      "no-difference": `No difference in ${some(inputs, "input")}.`,
      wrong: "Wrong answer.",
      crash: "It crashed.",
      timeout: "It ran too long.",
      inconclusive: "No verdict.",
    })[verdict],
  heldTo: (/** @type {string} */ format) => `Checked as ${format}.`,
  stoppedEarly: "The check was not finished, so a mistake may well remain.",
  beforeSubmitting: "Before you submit",
  onAnotherInput: "On another input:",
  headline: (/** @type {string} */ expected, /** @type {string} */ actual) =>
    `Here your program prints ${actual}, but the answer is ${expected}.`,
  readReport: "Read the report",
  runItElsewhere: "“Any language” and the command “gearsim check” run it on your own Python.",
  /** @type {(count: number, numbers: string, shown: number) => string} */
  casesDiffer: (count, numbers, shown) =>
    count === 1
      ? `Case ${shown} of your input has the wrong answer.`
      : `${count} cases of your input have the wrong answer: ${numbers}. The smallest is case ${shown}.`,
  caseNumber: (/** @type {number} */ number) => `Case ${number}`,
  copyWholeInput: "Copy the whole input",
  counterexample: "Counterexample",
  expected: "Right output",
  actual: "Your output",
  nothingPrinted: "(nothing)",
  error: "Error",
  watch: "Watch it",

  printsIntro:
    "Print all your gears after each rotation, run your program on the input that is open now, and paste what it printed.",
  lineToAdd: "A line to add after each rotation (use your own array’s name and size)",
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
  /** @type {(gear: number, printed: string, expected: string, others: number) => string} */
  gearDiffers: (gear, printed, expected, others) =>
    `Your gear ${gear} is ${printed}, but should be ${expected}.${others ? ` Also wrong: ${some(others, "other gear")}.` : ""}`,
  printsLineBreak: "Your gears hold the row's line break (\\n) as a ninth tooth. Strip it as you read.",
  yourGears: "Your gears",
  rightGears: "The right gears",
};
