// The page's words in English. `ko.js` has the same shape.

import { asSentence } from "./punctuation.js";

/** @typedef {{ gear: number, index: number, pole: "N" | "S" }} Tooth Gears count from 1. */

/** @param {number} sign @returns {string} */
const direction = (sign) => (sign > 0 ? "clockwise" : "anticlockwise");
/** @param {number} number */
const count = (number) => number.toLocaleString("en");

export const en = {
  problemName: "Magnetic gears",
  purpose: "Paste an input to watch it, or your code to find its fix.",
  menu: "Menu",
  paste: "Paste",
  examples: "Examples",
  rules: "Rules",
  share: "Share",
  otherLanguage: "한국어",
  switchTheme: "Switch between light and dark",
  close: "Close",
  cancel: "Cancel",
  copy: "Copy",
  copied: "Copied",
  copyFailed: "Select it to copy",

  loading: "Loading…",
  loadFailed: "Part of the page could not be downloaded. Your work is kept.",
  outdated: "There is a new version of GearSim. Your work is kept.",
  reload: "Reload",

  tabs: { input: "Input", code: "My code" },
  format: "Format",
  formats: {
    boj14891: "BOJ 14891 · four gears",
    swea4013: "SWEA 4013 · many cases",
    boj15662: "BOJ 15662 · N gears",
  },
  automatic: (/** @type {string | undefined} */ format) => (format ? `Auto: ${format}` : "Detect the format"),
  undo: "Undo",
  redo: "Redo",
  openFile: "Open a file",
  pasteHere: "Paste an input or a link, drop a file, or choose an example.",
  cannotRead: "This input cannot be read yet.",
  goToLine: (/** @type {number} */ line) => `Go to line ${line}`,
  goToInput: "Go to the input",
  needsRotations:
    "These gears have no rotations yet. Below them, write how many there are, and then each one, such as 3 -1.",
  addRotations: "Add the rotations",
  position: (/** @type {import("gearsim").Problem} */ { line, column }) =>
    line ? `Line ${line}, column ${column}:` : "",
  problem: (/** @type {import("gearsim").Problem} */ { line, message }) => asSentence(message, line !== null),
  cutShort: (/** @type {import("gearsim").CutShort} */ { announced, given }) =>
    `The input announces ${announced} cases and holds ${given}.`,

  answer: "Answer",
  readAs15662: "Read it as 15662",
  working: "Working…",
  resume: "Carry on working it out",
  firstLines: (/** @type {number} */ shown, /** @type {number} */ all) =>
    `The first ${count(shown)} of ${count(all)} lines. Copy gives them all.`,
  statedAgree: (/** @type {number} */ all) =>
    all === 1 ? "The stated answer agrees." : `All ${all} stated answers agree.`,
  statedDisagree: (/** @type {number} */ wrong, /** @type {number} */ all) =>
    all === 1
      ? "The stated answer disagrees."
      : `${wrong} of ${all} stated answers ${wrong === 1 ? "disagrees" : "disagree"}.`,
  statedInstead: (/** @type {number} */ stated, /** @type {number} */ answer) =>
    `stated ${stated}, but it is ${answer}.`,

  player: "Player",
  rule: "A turning gear turns its neighbour the other way if their facing teeth differ; all are compared before any turns.",
  explanation: "What this rotation does",
  fullScreen: "Full screen",
  leaveFullScreen: "Leave full screen",
  rightRow: (/** @type {number | undefined} */ score) =>
    `The rules: compare, then turn${score === undefined ? "" : ` → ${score}`}`,
  trapRow: (/** @type {number | undefined} */ score) =>
    `The trap: turn, then compare${score === undefined ? "" : ` → ${score}`}`,
  picture: "The gears",
  gearAsText: (/** @type {number} */ gear, /** @type {string} */ teeth, /** @type {number} */ points) =>
    `Gear ${gear}: ${[...teeth].join(" ")}, adds ${points}.`,
  overview: "Gear in view",
  compare: "Compare",
  turn: "Turn",
  phases: "Phases of a rotation",
  score: "Score",
  finalAnswer: "Final answer",
  case: "Case",
  previousCase: "Previous case",
  nextCase: "Next case",
  controls: "Player controls",
  reset: "Reset",
  back: "Step back",
  play: "Play",
  pause: "Pause",
  forward: "Step forward",
  toEnd: "Jump to the end",
  speed: "Speed",
  step: "Step",
  goToStep: "Go to step",
  direction,

  sentence: {
    /** Finds each mention of a gear in the sentences below. */
    gearMention: /([Gg]ear \d+)/,
    noRotations: "There are no rotations, so the gears stay as they are.",
    /** @type {(gear: number, sign: number, past: boolean) => string} */
    lead: (gear, sign, past) => `Gear ${gear} ${past ? "turned" : "is about to turn"} ${direction(sign)}.`,
    beforeTurning: "Compared before turning:",
    /** @type {(from: Tooth, to: Tooth, sign: number, past: boolean) => string} */
    differ: (from, to, sign, past) =>
      `Gear ${from.gear}’s tooth ${from.index} ${past ? "was" : "is"} ${from.pole} and gear ${to.gear}’s tooth ${to.index} ${past ? "was" : "is"} ${to.pole}, so gear ${to.gear} ${past ? "turned" : "turns"} ${direction(sign)}.`,
    /** @type {(from: number, to: number, contacts: number, past: boolean) => string} */
    allDiffer: (from, to, contacts, past) =>
      `Teeth 2 and 6 ${past ? "differed" : "differ"} at all ${contacts} contacts from gear ${from} to gear ${to}, so they ${past ? "turned" : "turn"} in alternate directions.`,
    /** @type {(from: Tooth, to: Tooth, past: boolean) => string} */
    equal: (from, to, past) =>
      `Gear ${from.gear}’s tooth ${from.index} and gear ${to.gear}’s tooth ${to.index} ${past ? "were" : "are"} both ${to.pole}, so the chain ${past ? "stopped" : "stops"} there.`,
  },

  edit: "Edit",

  steps: "Steps",
  gearNumber: (/** @type {number} */ gear) => `Gear ${gear}`,
  points: "score",
  columns: ["Step", "Rotation", "Turned", "Gears", "Score"],
  start: "Start",
  earlierSteps: "Earlier steps",
  laterSteps: "Later steps",

  example: {
    stops: [
      "A chain that stops",
      "Gears 3 and 4 differ, but equal teeth stop the chain before it gets there.",
    ],
    bothEnds: [
      "A chain to both ends",
      "Every contact differs, so the directions alternate along the whole row.",
    ],
    trap: [
      "The turn-then-compare trap",
      "Turn gear 1 first and its teeth look equal, so gear 2 would stay: 12 instead of 14.",
    ],
    revolution: ["A whole revolution", "Eight turns one way bring a gear back to where it began."],
    cases: ["Several cases", "In format 4013 each case starts afresh and gets its own line."],
    thousand: [
      "1,000 gears, all turning",
      "These teeth always differ. A recursive solution goes hundreds of calls deep.",
    ],
  },

  inputKept: "Your previous input is kept under Examples, in Drafts.",
  unsaved: "This browser would not store this, so it lasts only as long as this tab.",

  openFullPage: "Open in GearSim",
};
