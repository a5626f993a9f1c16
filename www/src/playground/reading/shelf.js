// The open input, and its drafts. `docs/playground.md` has the stored format.

import { Shelf } from "../../base/shelf.js";

export const input = new Shelf({ prefix: "draft", textField: "text", detailField: "format" });
