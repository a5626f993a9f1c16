// The page's runner for C and C++, on the compiler that the site serves, without the sandbox.

import { readdirSync, readFileSync } from "node:fs";
import { cppRunner } from "../www/src/runners/cpp/runner.js";
import { fromRoot } from "./cases.js";
import { checkWith } from "./checker.js";

const file = (name) => [name, readFileSync(fromRoot(`dist/cpp/${name}`))];
export const runner = await cppRunner(Object.fromEntries(readdirSync(fromRoot("dist/cpp")).map(file)));

export const { run, check } = checkWith(runner, "solution.cpp", 0.2);
