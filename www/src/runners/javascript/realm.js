// Runs share one set of built-in objects, and programs add to them, as in `Array.prototype.turn = …`.

const CLASSES = [Object, Function, Array, String, Number, BigInt, Map, Set, Uint8Array, Int32Array];
const SHARED = [globalThis, Math, ...CLASSES, ...CLASSES.map(({ prototype }) => prototype)];

const { defineProperty, deleteProperty, getOwnPropertyDescriptor, ownKeys } = Reflect;

/** Gives a function that puts them back as they now are, and says whether it could. */
export function rememberBuiltIns() {
  const saved = SHARED.map(
    (object) => new Map(ownKeys(object).map((key) => [key, getOwnPropertyDescriptor(object, key)])),
  );
  return () => {
    let isWhole = true;
    for (const [index, object] of SHARED.entries()) {
      for (const key of ownKeys(object)) {
        const before = saved[index].get(key);
        if (!before) isWhole = deleteProperty(object, key) && isWhole;
        else if (!Object.is(before.value, getOwnPropertyDescriptor(object, key)?.value))
          isWhole = defineProperty(object, key, before) && isWhole;
      }
    }
    return isWhole;
  };
}
