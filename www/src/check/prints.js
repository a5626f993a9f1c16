// "Compare my debug output": the first printed state that is wrong, beside the right one.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { comparePrints } from "../../../pkg/checker.js";
import { words } from "../language.js";
import { jumpTo, selectCase, simAt } from "../player.js";
import { drawFrame } from "../scene/frame.js";
import { layOut } from "../scene/layout.js";
import { paint, penFor } from "../scene/pen.js";
import { state } from "../state.js";
import { copyButton, valueFrom } from "../views/parts.js";
import { check, updateCheck } from "./state.js";
import { checkWords } from "./words.js";

/** @typedef {import("../../../pkg/checker.js").Comparison | import("gearsim").GearSimError} Comparison */
/** @typedef {import("gearsim").Snapshot} Snapshot */

const LINES_TO_ADD = {
  Python: "print(gears)",
  Java: "System.out.println(java.util.Arrays.deepToString(gears));",
  "C++": "for (int i = 0; i < 4; i++, std::cout << '\\n') for (auto tooth : gears[i]) std::cout << tooth;",
};

/** @type {{ result: unknown, case?: number, prints: string, comparison?: Comparison }} */
let last = { result: undefined, prints: "" };

/** The comparison of the prints with the input on show. */
function comparison() {
  if (last.result === state.result && last.case === state.case && last.prints === check.prints)
    return last.comparison;
  last = { result: state.result, case: state.case, prints: check.prints };
  const fragment = check.prints.trim() && simAt(0)?.link();
  try {
    last.comparison = fragment ? comparePrints(fragment, check.prints) : undefined;
  } catch (error) {
    last.comparison = /** @type {import("gearsim").GearSimError} */ (error);
  }
  return last.comparison;
}

/** @param {Event} event */
function takePrints(event) {
  updateCheck({ prints: valueFrom(event) });
  const found = comparison();
  if (found?.code !== "differs") return;
  selectCase(found.expected.case);
  jumpTo(found.expected.step);
}

/** The gears that differ, from 1. @param {{ expected: Snapshot, printed: Snapshot }} states */
const wrongGears = ({ expected, printed }) =>
  expected.gears.flatMap((teeth, index) => (teeth === printed.gears[index] ? [] : index + 1));

export function printsView() {
  const say = checkWords();
  return html`<label for="prints">${say.printsIntro}</label>
    <textarea id="prints" spellcheck="false" .value=${live(check.prints)} @input=${takePrints}></textarea>
    <div id="comparison" class="report" role="status">${outcome(comparison())}</div>
    <details ?open=${comparison()?.code !== "differs"}>
      <summary>${say.lineToAdd}</summary>
      ${Object.entries(LINES_TO_ADD).map(
        ([language, line]) =>
          html`<div class="group line"><span class="label">${language}</span><code>${line}</code>${copyButton(line)}</div>`,
      )}
    </details>`;
}

/** @param {Comparison | undefined} found */
function outcome(found) {
  const say = checkWords();
  if (!found) return state.result ? nothing : html`<p class="note">${words().cannotRead}</p>`;
  if (found.code === "same") return html`<p class="note good">${say.printsSame(found.states)}</p>`;
  if (found.code === "line-break") return html`<p class="note bad">${say.printsLineBreak}</p>`;
  if (found.code === "unfinished") {
    const { cases, case: number, step } = found.missing;
    return html`<p class="note">${say.printsStop(cases > 1 ? number : undefined, step)}</p>`;
  }
  if (found.code === "unaligned")
    return html`<p class="note">${say.printsUnaligned(found.rows, found.wanted)}</p>`;
  if (found.code !== "differs") return html`<p class="note bad">${words().problem(found)}</p>`;

  const { expected, printed } = found;
  const [gear, ...others] = wrongGears(found);
  /** @param {string} title @param {Snapshot} snapshot */
  const picture = (title, { gears }) =>
    html`<figure><figcaption class="label">${title}</figcaption><canvas role="img" aria-label="${title}: ${gears[gear - 1]}"></canvas></figure>`;
  return html`<p class="note bad">
      <strong>${say.printsDiffer(expected.cases > 1 ? expected.case : undefined, expected.step)}</strong>
      ${say.gearDiffers(gear, printed.gears[gear - 1], expected.gears[gear - 1], others.length)}
    </p>
    <div class="columns pictures">${picture(say.yourGears, printed)}${picture(say.rightGears, expected)}</div>`;
}

export function paintPrints() {
  const canvases = document.querySelectorAll(/** @type {"canvas"} */ (".pictures canvas"));
  const found = last.comparison;
  if (canvases.length === 0 || found?.code !== "differs") return;
  const wrong = wrongGears(found);
  for (const [index, snapshot] of [found.printed, found.expected].entries()) {
    const layout = layOut(canvases[index].clientWidth, snapshot.gears.length, wrong[0]);
    const pen = penFor(canvases[index], layout.width, layout.height);
    const still = { ...snapshot, last: null };
    drawFrame(pen, layout, { before: still, after: still, t: 0 });
    for (const gear of layout.visible.filter((gear) => wrong.includes(gear + 1))) {
      pen.context.beginPath();
      pen.context.roundRect(layout.x(gear - 0.5), 1, layout.pitch, layout.height - 2, 8);
      paint(pen, undefined, index === 0 ? pen.palette.danger : pen.palette.accent, 2);
    }
  }
}
