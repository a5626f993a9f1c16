// Opening code. A sample in its comments, or in the note around it, becomes the input.

import { batch } from "@preact/signals-core";
import { GearSim, isLink } from "gearsim";
import { openLink, tryToRead } from "../playground/input/input.js";
import { bringIntoView, notice, tab } from "../ui/screen.js";
import { laterWords } from "../words/later.js";
import { codeIn, LONGEST_CODE } from "./language.js";
import { code } from "./shelf.js";

/** @param {string} text @param {string} [name] */
export function openCode(text, name) {
  const sample = text.length <= LONGEST_CODE && !isLink(text) && tryToRead(text);
  const program = codeIn(text);
  const hadCode = code.text.value.trim() !== "" && code.text.value !== program;
  batch(() => {
    code.start({ text: program, detail: name });
    tab.value = "code";
    notice.value = hadCode ? () => laterWords.value.codeKept : undefined;
    if (!(sample instanceof GearSim)) return;
    openLink(sample.link());
    sample.free();
    notice.value = () => laterWords.value.sampleTaken;
  });
  bringIntoView(".brought");
}
