// Checking a solution. It is as large as the rest of the page, so it loads when it is first wanted.

import init from "#checker";
import { resumeByHand } from "./by-hand.js";
import { keepStepping } from "./debugger/stepping.js";
import { keepInTouch } from "./java/jdk.js";
import "./code.css";
import "./debugger/debugger.css";
import "./fix/fix.css";
import "./report/report.css";
import "./solutions/solutions.css";
import "./replay/replay.css";

export { check } from "./check.js";
export { redo, undo } from "./editor.js";
export { openCodeIn, withCode } from "./link.js";
export { takeOutput } from "./output.js";
export { codePanel } from "./panel.js";
export { takePrints } from "./prints.js";
export { asQuestion } from "./question.js";
export { replayKeys, replayStage } from "./replay/stage.js";
export { results } from "./results.js";

export async function start() {
  await init();
  resumeByHand();
  keepInTouch();
  keepStepping();
}
