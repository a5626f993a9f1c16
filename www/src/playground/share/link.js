// The link to what is on screen.

import { computed } from "@preact/signals-core";
import { isOneFile } from "../../base/edition.js";
import { caseNumber, isComparing, stepOnShow } from "../player/player.js";
import { reading, result } from "../reading/solving.js";

/** A file's own address would show the person's folders, and means nothing on another computer. */
export const pageAddress =
  location.protocol === "file:" ? "gearsim.html" : location.origin + location.pathname;

/** Whether another site could show this page in a frame. */
export const canBeEmbedded = !isOneFile && location.protocol !== "file:";

/** Whether this page's address means nothing on another computer. */
export const isLocal =
  location.protocol === "file:" ||
  /^(127\.[\d.]+|\[::1\]|0\.0\.0\.0|(.+\.)?localhost)$/.test(location.hostname);

export const fragment = computed(
  () => result.value && reading.value?.fragment({ case: caseNumber.value, step: stepOnShow.value }),
);

/** A fragment names a whole step, so `compare` asks for that step's comparison. @param {string[]} options */
function linkWith(...options) {
  const query = [...options, ...(isComparing.value ? ["compare"] : [])].join("&");
  return fragment.value && `${pageAddress}${query && `?${query}`}${fragment.value}`;
}

export const currentLink = computed(() => linkWith());
export const embedLink = computed(() => linkWith("embed"));
