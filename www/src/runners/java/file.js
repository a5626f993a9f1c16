// The one Java file that a person runs: our classes, and after them their code and the inputs as data.

import { packed } from "./fields.js";
import { instrumented } from "./instrument.js";

/**
 * @typedef {import("../../../../pkg/checker.js").Itinerary} Itinerary
 * @typedef {{ classes: string[], recorder: string, options: string }} Sources The class with `main` is first.
 * @typedef {{ header: string, console: Record<string, string> }} Words
 */

const LINE_LENGTH = 200;
const IMPORT = /^import .*\n/gm;

/** @param {Itinerary & { label: string }} itinerary @param {Sources} sources @param {Words} own In the page's language. @param {Words} english */
export async function javaFile(itinerary, { classes, recorder, options }, own, english) {
  const { label, code, redirectedCode, inputs, courses } = itinerary;
  const messages = Object.keys(own.console).map((key) => [key, own.console[key], english.console[key]]);
  const versions = [code, redirectedCode ?? ""].flatMap((version) => [version, forRecording(version)]);
  // GearSimBatch reads these, in this order.
  const data = await packed([
    label,
    ...counted(messages),
    ...versions,
    recorder,
    options,
    ...counted(inputs.map((each) => [each.text, each.output, each.patience, differences(each.companions)])),
    ...counted(
      courses.map(
        ({ redirected, isCandidate, simplest, screening, search, watchable, surveys, contrasts }) => [
          redirected,
          isCandidate,
          ...[simplest, screening, search, watchable, surveys, contrasts].map(differences),
        ],
      ),
    ),
  ]);

  const header = own.header.replace(/^/gm, "// ");
  const imports = [...new Set(classes.join("").match(IMPORT))].sort().join("");
  const bodies = classes.map((text) => text.replace(IMPORT, "")).join("");
  const lines = data.replace(new RegExp(`.{1,${LINE_LENGTH}}`, "g"), '        "$&",\n');
  return `${header}

${imports}${bodies}
/** The solution and the inputs. Nothing but base 64 is here, so no text of theirs can become code of this file's. */
final class GearSimData {
    static final String[] LINES = {
${lines}    };
}
`;
}

/** Code that cannot be instrumented still gets its verdict. @param {string} code */
function forRecording(code) {
  try {
    return instrumented(code);
  } catch {
    return code;
  }
}

/** @param {(string | number | boolean)[][]} items */
const counted = (items) => [items.length, ...items.flat()];

/** The first number and the difference to each next, which pack far smaller. @param {number[]} numbers */
const differences = (numbers) => numbers.map((number, index) => number - (numbers[index - 1] ?? 0)).join(",");
