// The Share button: it holds the player still, and puts the link in the address bar and the clipboard.

import { copy } from "../base/clipboard.js";
import { freeze } from "../playground/player/player.js";
import { canBeEmbedded, currentLink, fragment } from "../playground/share/link.js";
import { panel } from "../ui/screen.js";
import { showInAddress } from "./address.js";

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
