// The page's words in English. `ko.js` has the same shape.

import { asSentence } from "./punctuation.js";

/** @typedef {import("../sentence.js").Tooth} Tooth */

/** @param {number} sign @returns {string} */
const direction = (sign) => (sign > 0 ? "clockwise" : "anticlockwise");
/** @param {number} number */
const count = (number) => number.toLocaleString("en");

export const en = {
  menu: "Menu",
  paste: "Paste",
  examples: "Examples",
  random: "Random",
  drafts: "Drafts",
  share: "Share",
  otherLanguage: "한국어",
  switchTheme: "Switch between light and dark",
  close: "Close",
  cancel: "Cancel",
  copy: "Copy",
  copied: "Copied",
  copyFailed: "Select it to copy",

  input: "Input",
  format: "Format",
  formats: {
    boj14891: "14891 · four gears",
    swea4013: "4013 · many cases",
    boj15662: "15662 · N gears",
  },
  automatic: (/** @type {string | undefined} */ format) => (format ? `Auto: ${format}` : "Detect the format"),
  undo: "Undo",
  redo: "Redo",
  openFile: "Open a file",
  pasteHint: "Paste anywhere, or drop a file.",
  pasteHere: "Paste an input or a link, or choose an example.",
  cannotRead: "This input cannot be read yet.",
  position: (/** @type {import("gearsim").Problem} */ { line, column }) =>
    line ? `Line ${line}, column ${column}:` : "",
  problem: (/** @type {import("gearsim").Problem} */ { line, message }) => asSentence(message, line !== null),
  cutShort: (/** @type {import("gearsim").CutShort} */ { announced, given }) =>
    `The input announces ${announced} cases and holds ${given}.`,
  fileTooLarge: (/** @type {number} */ limit) =>
    `That file is over the limit of ${limit} MiB of text, so it was not opened.`,
  clipboardUnreadable:
    "Nothing could be read from the clipboard. Select all in the box above, and paste there.",
  fileUnreadable: "That file could not be read.",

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
  picture: "The gears",
  gearAsText: (/** @type {number} */ gear, /** @type {string} */ teeth, /** @type {number} */ points) =>
    `Gear ${gear}: ${[...teeth].join(" ")}, adds ${points}.`,
  overview: "Gear in view",
  compare: "Compare",
  turn: "Turn",
  phases: "Phases of a rotation",
  score: "Score",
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

  edit: "Edit the input",
  editGear: "Edit gear",
  addRotation: "Turn it",
  startingTeeth: "Starting teeth",
  turnGear: (/** @type {number} */ gear, /** @type {number} */ sign) =>
    `Turn gear ${gear} ${direction(sign)}`,
  flipTooth: (/** @type {number} */ gear, /** @type {number} */ tooth, /** @type {string} */ pole) =>
    `Flip tooth ${tooth} of gear ${gear}, now ${pole}`,

  tabs: { steps: "Steps", check: "Check my solution", rules: "Rules" },
  loadFailed: "This part could not be downloaded. Reload the page to try again.",
  columns: ["Step", "Rotation", "Turned", "Gears", "Score"],
  start: "Start",
  noSteps: "The steps appear once the input has an answer.",
  earlierSteps: "Earlier steps",
  laterSteps: "Later steps",
  rules: [
    "Gears stand in a row, numbered from 1. Each has 8 teeth, written clockwise from 12 o’clock (index 0). A tooth is N (0) or S (1).",
    "Tooth 2 of a gear faces tooth 6 of the gear to its right.",
    "A rotation turns one gear by one tooth: 1 is clockwise (the last digit moves to the front) and -1 is anticlockwise.",
    "First compare. Where facing teeth differ (≠), the neighbour will turn the opposite way, and so on outward. Equal teeth (=) stop the chain on that side.",
    "Then turn. The whole chain turns at once, after every comparison has been made.",
    "In the end, gears with S on top score: 1, 2, 4 and 8 for gears 1 to 4 in formats 14891 and 4013, and 1 each in 15662.",
  ],
  keys: "Space plays and pauses, ← and → step, Home and End jump. At step 0, click a tooth to flip it; Ctrl+Z takes it back.",

  example: {
    start: ["A first look", "Five rotations, with short chains and long ones."],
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

  draftsHint: "Whatever you type or paste is kept here, in this browser only.",
  noDrafts: "There are none yet.",
  lines: (/** @type {number} */ lines) => (lines === 1 ? "1 line" : `${count(lines)} lines`),
  draftKept: "Your previous input is under Drafts.",
  unsaved: "This browser would not store your input, so it lasts only as long as this tab.",
  openNow: "open now",
  deleteDraft: "Delete this draft",
  confirmDelete: "Delete this draft for good?",

  /** @type {(number: number | undefined, step: number) => string} */
  linkAt: (number, step) => `Link to this input at ${number ? `case ${number}, ` : ""}step ${step}`,
  localLink: "This address works only on this computer. Others can paste the link into any copy of GearSim.",
  longLink: (/** @type {number} */ length) => `Chat apps may cut a link of ${count(length)} characters.`,
  saveText: "Save the input as a file",
  snippet: "Player to embed in a blog",
  savePng: "Save step as PNG",
  saveGif: "Save run as GIF",
  gifCap: (/** @type {number} */ cap) =>
    `A GIF holds up to ${cap} rotations; a longer run is recorded from the current step.`,
  openFullPage: "Open in GearSim",
};
