// How libc++ lays out its containers on wasm32. The compiler's version is pinned, and so are these.

/** @typedef {import("./values.js").Inspector} Inspector */
/** @typedef {{ inspector: Inspector, address: number, size: number, item: (address: number) => unknown }} Container `size` is an item's. */

/** The top bit of a string's last byte says that its text lies elsewhere. */
const IS_LONG = 0x80;

/** @param {Container} container */
function contiguous({ inspector, address, size, item }) {
  const [start, end] = [inspector.word(address), inspector.word(address + 4)];
  return inspector.items((end - start) / size, (index) => item(start + index * size));
}

/** @type {Record<string, (container: Container) => unknown>} */
const LAYOUTS = {
  vector: contiguous,
  valarray: contiguous,
  "vector<bool"({ inspector, address }) {
    const byte = (/** @type {number} */ index) => inspector.memory.getUint8(inspector.word(address) + index);
    return inspector.items(inspector.word(address + 4), (index) =>
      Boolean((byte(index >> 3) >> (index & 7)) & 1),
    );
  },
  deque({ inspector, address, size, item }) {
    const [blocks, first, length] = [4, 16, 20].map((offset) => inspector.word(address + offset));
    const perBlock = size < 256 ? Math.floor(4096 / size) : 16;
    return inspector.items(length, (index) => {
      const block = inspector.word(blocks + 4 * Math.floor((first + index) / perBlock));
      return item(block + ((first + index) % perBlock) * size);
    });
  },
  list({ inspector, address, item }) {
    let node = address;
    return inspector.items(inspector.word(address + 8), () => {
      node = inspector.word(node + 4);
      return item(node + 8);
    });
  },
  basic_string({ inspector, address }) {
    const last = inspector.memory.getUint8(address + 11);
    const [start, length] =
      last & IS_LONG ? [inspector.word(address), inspector.word(address + 4)] : [address, last];
    return String.fromCharCode(...new Uint8Array(inspector.memory.buffer, start, length).subarray(0, 1000));
  },
  bitset: ({ inspector, address }) => inspector.word(address),
};

/** The containers that only hold another, and the member that it is. @type {Record<string, string>} */
const WRAPPERS = { array: "__elems_", queue: "c", stack: "c" };

/**
 * A value of one of the standard library's types, or null.
 * @param {Inspector} inspector @param {import("./dwarf.js").Entry} type @param {number} address @param {number} levels
 */
export function libraryValue(inspector, type, address, levels) {
  const [kind] = type.name?.match(/^(vector<bool|\w+)/) ?? [""];
  if (kind in WRAPPERS) return new Map(inspector.fields(type, address, levels)).get(WRAPPERS[kind]);
  if (kind === "pair") {
    return Object.fromEntries(
      inspector.fields(type, address, levels - 1).map(([name, value]) => [`.${name}`, value]),
    );
  }
  const itemType = type.children.find(({ tag }) => tag === "type argument")?.type;
  const item = (/** @type {number} */ at) => inspector.value(itemType, at, levels - 1);
  return LAYOUTS[kind]?.({ inspector, address, size: inspector.sizeOf(itemType), item }) ?? null;
}
