// The open code, and its drafts. `docs/playground.md` has the stored format.

import { Shelf } from "../base/shelf.js";

export const code = new Shelf({ prefix: "solution", textField: "code", detailField: "name" });
