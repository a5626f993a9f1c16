// Reads a variable out of a program's memory, as a value that a trace can hold.

import { AS_WRITTEN, LEVELS } from "../../recording.js";
import { UNSET } from "../../trace.js";
import { unmarked } from "../rewrite.js";
import { libraryValue } from "./library.js";

/** @typedef {import("./dwarf.js").Entry} Entry */

/** DWARF's kinds of number. */
const [BOOLEAN, FLOAT, CHARACTER, UNSIGNED, BYTE] = [2, 4, 6, 7, 8];
/** What each byte of an unset variable holds. It makes a number vast, and a `bool` true. */
export const UNSET_BYTE = 0xab;

/** A type, less its aliases and its `const`. @param {Entry | undefined} type @returns {Entry} */
export const plain = (type = { children: [] }) => (type.tag === "alias" ? plain(type.type) : type);

/** Memory as it stands at one moment. Its methods throw a `RangeError` at a wild pointer. */
export class Inspector {
  /** How many values it has read. */
  seen = 0;
  /** @type {Map<string, number>} The lengths of the arrays seen, by address and size of item. */
  #arrays = new Map();
  /** The value of the variable that holds an array's length. @type {(variable: Entry) => number} */
  lengthIn = () => 0;

  /** @param {DataView} memory @param {Map<number, number>} allocations Sizes, by address. @param {number} mostItems */
  constructor(memory, allocations, mostItems) {
    this.memory = memory;
    this.allocations = allocations;
    this.mostItems = mostItems;
  }

  /** @param {number} address */
  word(address) {
    return this.memory.getUint32(address, true);
  }

  /** Null if it is of no interest, or too deep. @param {Entry | undefined} anyType @param {number} address @returns {unknown} */
  value(anyType, address, levels = LEVELS) {
    const type = plain(anyType);
    this.seen += 1;
    if (type.tag === "number" || type.tag === "enumeration") return numberAt(this.memory, type, address);
    if (type.tag === "reference") return this.value(type.type, this.word(address), levels);
    if (levels === 0) return null;
    if (type.tag === "array") return this.#array(type.type, this.#lengths(type), address, levels);
    if (type.tag === "pointer") return this.#pointee(plain(type.type), this.word(address), levels);
    const isLambda = !type.name && type.children.some(({ name }) => name?.startsWith("operator()"));
    if (type.tag !== "record" || isLambda) return null;
    if (type.parent?.parent?.name === "std") return libraryValue(this, type, address, levels);
    const fields = this.fields(type, address, levels - 1);
    return fields.length > 0 ? Object.fromEntries(fields.map(([name, value]) => [`.${name}`, value])) : null;
  }

  /** An object's members, with those that it inherits. @param {Entry} type @param {number} address @param {number} levels @returns {[string, unknown][]} */
  fields(type, address, levels = LEVELS) {
    return type.children.flatMap(({ tag, name, type: itsType, offset, bits }) => {
      if (offset === undefined || bits) return [];
      if (tag === "base class") return this.fields(plain(itsType), address + offset, levels);
      return name ? [[unmarked(name), this.value(itsType, address + offset, levels)]] : [];
    });
  }

  /** The first items of a sequence. @param {number} count @param {(index: number) => unknown} item */
  items(count, item) {
    return Array.from({ length: Math.min(count, this.mostItems) }, (_, index) => item(index));
  }

  /** @param {Entry | undefined} anyType @returns {number} */
  sizeOf(anyType) {
    const type = plain(anyType);
    if (type.tag === "array") return product(this.#lengths(type)) * this.sizeOf(type.type);
    return type.size ?? (type.tag === "pointer" ? 4 : Number.NaN);
  }

  /** @param {Entry} array */
  #lengths(array) {
    return array.children.map(({ count = 0 }) => (typeof count === "number" ? count : this.lengthIn(count)));
  }

  /** @param {Entry | undefined} item @param {number[]} lengths @param {number} address @param {number} levels @returns {unknown} */
  #array(item, lengths, address, levels) {
    if (lengths.length === 0) return this.value(item, address, levels);
    if (levels === 0) return null;
    const [length, ...inner] = lengths;
    const size = product(inner) * this.sizeOf(item);
    this.#arrays.set(`${address} ${size}`, length);
    return this.items(length, (index) => this.#array(item, inner, address + index * size, levels - 1));
  }

  /** A pointer is a list if it leads to an allocation of several items, or to an array already seen. @param {Entry} type @param {number} address @param {number} levels */
  #pointee(type, address, levels) {
    if (address === 0) return `${AS_WRITTEN}NULL`;
    const size = this.sizeOf(type);
    const length = this.#arrays.get(`${address} ${size}`) ?? (this.allocations.get(address) ?? 0) / size;
    const isOneObject = type.tag === "record" && !(length > 1);
    if (isOneObject) return address < this.memory.byteLength ? this.value(type, address, levels) : null;
    return length >= 1 ? this.#array(type, [Math.floor(length)], address, levels) : null;
  }
}

/** @param {number[]} numbers */
const product = (numbers) => numbers.reduce((all, each) => all * each, 1);

/** @param {DataView} memory @param {Entry} type @param {number} address */
export function numberAt(memory, { encoding, size = 4 }, address) {
  const bytes = new Uint8Array(memory.buffer, address, size);
  // A byte of teeth can have that pattern by rights.
  if (encoding !== BYTE && bytes.every((byte) => byte === UNSET_BYTE)) return UNSET;
  if (encoding === BOOLEAN) return Boolean(bytes[0] & 1);
  if (encoding === FLOAT) return size === 8 ? `${AS_WRITTEN}${memory.getFloat64(address, true)}` : null;
  if (encoding === CHARACTER && bytes[0] >= 0x20 && bytes[0] < 0x7f) {
    return `${AS_WRITTEN}'${String.fromCharCode(bytes[0])}'`;
  }
  const bits = bytes.reduceRight((sum, byte) => (sum << 8n) + BigInt(byte), 0n);
  return Number(encoding === UNSIGNED || encoding === BYTE ? bits : BigInt.asIntN(8 * size, bits));
}
