// Starts the page: loads the wasm, opens the right input, and connects the state to the screen.

import init from "gearsim";
import { render } from "lit-html";
import { isEmbedded } from "./base/edition.js";
import { pacedEffect } from "./base/ticking.js";
import { keepPainting } from "./playground/player/canvas.js";
import { keepTime } from "./playground/player/player.js";
import { keepSolving } from "./playground/reading/solving.js";
import { followAddress } from "./shell/address.js";
import { embed, listeners, loadTheRest, page } from "./shell/outline.js";
import { loadWords } from "./words/index.js";

function start() {
  // The editor needs this, and of all that the page needs it was the last to reach Safari.
  if (!document.adoptedStyleSheets) throw new Error("this browser is too old");
  followAddress();
  keepSolving();
  keepTime();
  document.body.replaceChildren();
  pacedEffect(() => render(isEmbedded ? embed() : page(), document.body));
  keepPainting();
  requestAnimationFrame(loadListeners);
  if (!isEmbedded) requestAnimationFrame(loadTheRest);
}

// Whoever came to paste, or to step through a link, may do so at once.
/** @type {import("./shell/listeners.js").Early} */
const early = { paste: "", keys: [] };
const keepPaste = (/** @type {ClipboardEvent} */ event) =>
  (early.paste = event.clipboardData?.getData("text/plain") ?? "");
const keepKey = (/** @type {KeyboardEvent} */ event) => early.keys.push(event);
addEventListener("paste", keepPaste);
addEventListener("keydown", keepKey);

async function loadListeners() {
  (await listeners.load())?.listen(early);
  removeEventListener("paste", keepPaste);
  removeEventListener("keydown", keepKey);
}

// `index.html` holds the words for a failure. They also show by themselves if this script never runs.
const notStarted = document.getElementById("not-started") ?? document.createElement("p");
Promise.all([init(), loadWords()])
  .then(start)
  .catch((error) => {
    console.error(error);
    notStarted.classList.add("now");
    document.body.replaceChildren(notStarted);
  });
