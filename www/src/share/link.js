// The link to what is on screen.

import { computed } from "@preact/signals-core";
import { copy } from "../base/clipboard.js";
import { isOneFile } from "../base/edition.js";
import { reading, result } from "../input/solving.js";
import { showInAddress } from "../page/address.js";
import { panel } from "../page/screen.js";
import { caseNumber, freeze, isComparing, stepOnShow } from "../player/player.js";

/** A file's own address would show the person's folders, and means nothing on another computer. */
const pageAddress = location.protocol === "file:" ? "gearsim.html" : location.origin + location.pathname;

/** Whether another site could show this page in a frame. */
export const canBeEmbedded = !isOneFile && location.protocol !== "file:";

/** Whether this page's address means nothing on another computer. */
export const isLocal =
  location.protocol === "file:" ||
  /^(127\.[\d.]+|\[::1\]|0\.0\.0\.0|(.+\.)?localhost)$/.test(location.hostname);

const fragment = computed(
  () => result.value && reading.value?.fragment({ case: caseNumber.value, step: stepOnShow.value }),
);

/** A fragment names a whole step, so `compare` asks for that step's comparison. @param {string[]} options */
function linkWith(...options) {
  const query = [...options, ...(isComparing.value ? ["compare"] : [])].join("&");
  return fragment.value && `${pageAddress}${query && `?${query}`}${fragment.value}`;
}

export const currentLink = computed(() => linkWith());
export const embedLink = computed(() => linkWith("embed"));

export function share() {
  if (panel.value === "share") {
    panel.value = undefined;
    return;
  }
  freeze();
  if (!currentLink.value || !fragment.value) return;
  panel.value = "share";
  showInAddress(canBeEmbedded ? currentLink.value : fragment.value);
  copy(currentLink.value);
}
