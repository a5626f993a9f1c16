// Reading and writing the bytes of a wasm module.

import { joined } from "../../bytes.js";

export class Reader {
  /** @param {Uint8Array} bytes */
  constructor(bytes, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }

  get hasMore() {
    return this.at < this.bytes.length;
  }

  /** @param {number} length */
  take(length) {
    this.at += length;
    if (this.at > this.bytes.length) throw new RangeError("read past the end");
    return this.bytes.subarray(this.at - length, this.at);
  }

  /** A little-endian number of so many bytes. @param {number} length */
  fixed(length) {
    return this.take(length).reduceRight((sum, byte) => sum * 256 + byte, 0);
  }

  /** A LEB128 number. */
  number({ signed = false } = {}) {
    let [sum, scale, byte] = [0, 1, 0x80];
    for (; byte & 0x80; scale *= 0x80) {
      byte = this.fixed(1);
      sum += (byte & 0x7f) * scale;
    }
    return signed && byte & 0x40 ? sum - scale : sum;
  }

  /** Bytes that follow their own length. */
  sized() {
    return this.take(this.number());
  }

  /** Text that ends with a NUL. */
  text() {
    return decoder.decode(this.take(this.bytes.indexOf(0, this.at) + 1 - this.at).subarray(0, -1));
  }

  /** Items that follow their own count. @template Item @param {() => Item} item */
  list(item) {
    return Array.from({ length: this.number() }, item);
  }
}

const decoder = new TextDecoder();

/** A number that is not negative, as LEB128 that reads the same signed or unsigned. @param {number} value @returns {number[]} */
export const leb = (value) => (value < 0x40 ? [value] : [(value & 0x7f) | 0x80, ...leb(value >>> 7)]);

/** @param {ArrayLike<number>} bytes */
export const sized = (bytes) => joined([leb(bytes.length), bytes]);

export const HEADER_LENGTH = 8;

/** A module's sections, in order, by their ids. A custom section goes by its name. @param {Uint8Array} wasm */
export function sectionsOf(wasm) {
  /** @type {Map<number | string, Uint8Array>} */
  const sections = new Map();
  for (const reader = new Reader(wasm, HEADER_LENGTH); reader.hasMore; ) {
    const [id, content] = [reader.fixed(1), new Reader(reader.sized())];
    sections.set(id || decoder.decode(content.sized()), content.bytes.subarray(content.at));
  }
  return sections;
}
