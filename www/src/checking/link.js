// Code in links: putting the person's own in one, and opening someone else's.

import { batch } from "@preact/signals-core";
import { codeInLink, linkWithCode } from "#checker";
import { withLineFeeds } from "../ui/pastes.js";
import { bringIntoView, notice, tab } from "../ui/screen.js";
import { words } from "../words/index.js";
import { FROM_LINK, LONGEST_CODE } from "./language.js";
import { codeLanguage, nameLanguage, nameProblem, problem } from "./program.js";
import { code } from "./shelf.js";
import { checkWords } from "./words.js";

/** The texts that links have brought, which an undo can bring back without their name. */
const linked = new Set();
/** The identity of the code that the person has agreed to run on their own machine. */
let agreedTo = -1;

/** The same link with the open code in it, unless that is too long. @param {string} link */
export function withCode(link) {
  const [address, fragment] = link.split("#");
  const label = [codeLanguage.value, problem.value ?? []].flat().join(" ");
  const fits = code.text.value.length <= LONGEST_CODE;
  return fits ? address + linkWithCode(fragment, label, code.text.value) : link;
}

/** It is only shown: it takes the place of no draft, and nothing runs. @param {string} link */
export function openCodeIn(link) {
  try {
    const [label, text] = codeInLink(link)?.map(withLineFeeds) ?? [];
    if (text === undefined) return;
    if (text.length > LONGEST_CODE) throw new Error("too-long");
    const [language, format] = label.split(" ");
    linked.add(text);
    batch(() => {
      code.show({ text, detail: FROM_LINK });
      if (Object.hasOwn(checkWords.value.languages, language))
        nameLanguage(/** @type {import("./language.js").Language} */ (language));
      if (Object.hasOwn(words.value.formats, format))
        nameProblem(/** @type {import("gearsim").Format} */ (format));
      tab.value = "code";
    });
    bringIntoView(".brought");
  } catch (error) {
    const isTooLong = /** @type {Error} */ (error).message === "too-long";
    notice.value = () => (isTooLong ? checkWords.value.link.tooLong : checkWords.value.link.damaged);
  }
}

export const isFromLink = () => code.detail.value === FROM_LINK || linked.has(code.text.value);

/** Java runs with the person's own rights, so someone else's needs their word. */
export function mayRun() {
  const { identity } = code.open.value;
  const needsWord = codeLanguage.value === "java" && isFromLink() && agreedTo !== identity;
  if (needsWord && !confirm(checkWords.value.link.runJava)) return false;
  if (needsWord) agreedTo = identity;
  return true;
}
