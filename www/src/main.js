// Starts the page: loads the wasm, opens the right input, and connects the state to the screen.

import init from "gearsim";
import { render } from "lit-html";
import { openAddress } from "./address.js";
import { listenToPage } from "./events.js";
import { advance } from "./player.js";
import { loadPreferences } from "./preferences.js";
import { isEmbedded, onFrame, state } from "./state.js";
import { paintStage } from "./views/canvas.js";
import { loadEditor, syncEditor } from "./views/input-panel.js";
import { embed, page } from "./views/page.js";
import { paintTabs } from "./views/tabs.js";

await init();

function renderMarkup() {
  const root = document.documentElement;
  if (root.lang !== state.language) root.lang = state.language;
  if (root.dataset.theme !== state.theme) root.dataset.theme = state.theme;
  render(isEmbedded ? embed() : page(), document.body);
  paintTabs();
  syncEditor();
}

onFrame((now, hasChanged) => {
  if (advance(now) || hasChanged) renderMarkup();
  paintStage();
});

loadPreferences();
listenToPage();
openAddress();
if (!isEmbedded) requestAnimationFrame(loadEditor);
