// An input that was understood. A `GearSim` stands at a position of its own; this hides that, so that
// every question names its case and step, and asking one changes the answer to no other.

/** @typedef {import("gearsim").Snapshot} Snapshot */
/** @typedef {{ case: number, step: number }} Place */

const REMEMBERED_SNAPSHOTS = 32;

export class Reading {
  #sim;
  #case = 0;
  /** @type {Map<string, Snapshot>} The most recently used come last. */
  #snapshots = new Map();

  /** @param {import("gearsim").GearSim} sim @param {boolean} isOfOpenText */
  constructor(sim, isOfOpenText = true) {
    this.#sim = sim;
    this.notes = sim.notes();
    this.format = this.snapshot({ case: 1, step: 0 }).format;
    // A link's offsets are into its content, which is not what the editor holds.
    const hasOffsets = isOfOpenText && !this.notes.linked;
    this.ignored = hasOffsets ? sim.ignored() : new Uint32Array();
    this.rotationOffsets = hasOffsets ? sim.rotationOffsets() : new Uint32Array();
  }

  /** @param {Place} place */
  snapshot(place) {
    const key = `${place.case} ${place.step}`;
    const snapshot = this.#snapshots.get(key) ?? this.#goTo(place);
    this.#snapshots.delete(key);
    this.#snapshots.set(key, snapshot);
    const [oldest] = this.#snapshots.keys();
    if (this.#snapshots.size > REMEMBERED_SNAPSHOTS) this.#snapshots.delete(oldest);
    return snapshot;
  }

  /** The part of a link from `#` on. @param {Place} place */
  fragment(place) {
    this.#goTo(place);
    return this.#sim.link();
  }

  /** The text with a starting tooth flipped. @param {number} number The case. @param {number} gear @param {number} tooth */
  withFlip(number, gear, tooth) {
    this.#goTo({ case: number, step: 0 });
    return this.#sim.withFlip(gear, tooth);
  }

  /** The text with a rotation added after a step. @param {Place} place @param {number} gear @param {number} direction */
  withRotation(place, gear, direction) {
    this.#goTo(place);
    return this.#sim.withRotation(gear, direction);
  }

  /** Works out the answers, yielding the share done. */
  *solve() {
    const sim = this.#sim;
    for (let share = sim.work(); share < 1; share = sim.work()) yield share;
    return { output: sim.output(), answers: sim.answers(), otherReading: sim.otherReading() };
  }

  free() {
    this.#sim.free();
  }

  /** @param {Place} place */
  #goTo(place) {
    if (place.case !== this.#case) this.#sim.select(place.case);
    this.#case = place.case;
    return this.#sim.seek(place.step);
  }
}
