// A program's output that was pasted, compared with the open input.

import { Examiner, withoutConsoleText } from "#checker";
import { caseNumber } from "../playground/player/player.js";
import { input } from "../playground/reading/shelf.js";
import { reading } from "../playground/reading/solving.js";
import { bringIntoView } from "../ui/screen.js";
import { lastResult } from "./result.js";
import { code } from "./shelf.js";

/** @param {string} copied */
export function takeOutput(copied) {
  const read = reading.value;
  if (!read) return;
  const printed = withoutConsoleText(copied, input.text.value);
  const fragment = read.fragment({ case: caseNumber.value, step: 0 });
  const about = { input: input.text.value, code: code.text.value };
  lastResult.value = { kind: "output", reports: Examiner.ofOutput(fragment, printed), ...about };
  bringIntoView(".results");
}
