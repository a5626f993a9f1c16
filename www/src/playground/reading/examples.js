// Inputs that each teach one thing. Their titles and lessons are among the words.

import { computed } from "@preact/signals-core";
import { generate } from "gearsim";
import { input } from "./shelf.js";

/** @param {...(string | number)} lines */
const text = (...lines) => `${lines.join("\n")}\n`;

/** It is computed, as some need the wasm. */
export const examples = computed(() => ({
  start: text("01101001", "11010100", "10001110", "01110010", 5, "2 1", "4 -1", "1 -1", "3 1", "2 -1"),
  stops: text("10110000", "01001100", "11000101", "00111010", 1, "1 1"),
  bothEnds: text("10110001", "01101000", "11000101", "00111011", 1, "2 -1"),
  trap: text("00100000", "00000001", "10000000", "10000000", 1, "1 -1"),
  revolution: text("00000000", "11011101", "11111111", "11111111", 8, ...Array(8).fill("2 1")),
  cases: generate({ seed: 4013, format: "swea4013", cases: 3, rotations: 3 }),
  thousand: generate({ seed: 15662, gears: 1000, rotations: 25, coupled: true }),
}));

/** @typedef {keyof typeof examples.value} ExampleName */

export const exampleNames = () => /** @type {ExampleName[]} */ (Object.keys(examples.value));

/** @param {string} text */
export const exampleWith = (text) => exampleNames().find((name) => examples.value[name] === text);

/** The example that is open, until it is edited. */
export const openExample = computed(() => exampleWith(input.text.value));
