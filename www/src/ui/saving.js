// Saving a file. The browsers inside chat apps ignore that and say nothing, so the page always does.

import { laterWords } from "../words/later.js";
import { download } from "./files.js";
import { notice } from "./screen.js";

/** @param {string} text @param {string} name */
export function saveText(text, name) {
  download(new Blob([text], { type: "application/octet-stream" }), name);
  announceSaving(name);
}

/** @param {string} name */
export function announceSaving(name) {
  notice.value = () => laterWords.value.saving(name);
}
