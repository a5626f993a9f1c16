// The two things that a person brings: an input, and code. `docs/playground.md` has the stored formats.

import { Shelf } from "./shelf.js";

export const input = new Shelf({ prefix: "draft", textField: "text", detailField: "format" });
export const code = new Shelf({ prefix: "solution", textField: "code", detailField: "name" });
