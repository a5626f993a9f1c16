// The page's runner for C and C++, on the compiler that the site serves, without the sandbox.

import { readdirSync, readFileSync } from "node:fs";
import { cppEngine } from "../www/src/runners/cpp/engine.js";
import { fromRoot } from "./cases.js";
import { askingEngine, checkWith } from "./checker.js";

const file = (name) => [name, readFileSync(fromRoot(`dist/cpp/${name}`))];
const engine = await cppEngine(Object.fromEntries(readdirSync(fromRoot("dist/cpp")).map(file)));

export const { run, check, fix } = checkWith(askingEngine(engine), "solution.cpp");
