// What every recording keeps to. Python's tracer and Java's recorder are given these too.

/** Starts a string that spells some other value. */
export const AS_WRITTEN = "\0";

// A trace ends at whichever bound it reaches first, and the program runs on without it.
export const MOST_STEPS = 20_000;
export const MOST_CALLS = 48;
export const MOST_CHARACTERS = 1 << 20;
export const MOST_VALUES_SEEN = 1_500_000;

/** How deep a value is recorded: enough for `machine.gears[0].teeth[0]`. */
export const LEVELS = 4;
/** A trace keeps as many items of a container as the input has lines, and this many more. */
export const SPARE_ITEMS = 32;
