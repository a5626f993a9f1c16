// Fetches what a sandbox needs, which has no network of its own.

/**
 * @typedef {object} Runtime
 * @property {string} folder Where its files are on the site.
 * @property {Record<string, number>} sizes Its files, and how many bytes each has.
 * @property {string} worker The address of its worker's script.
 */

/** @type {Map<string, ArrayBuffer>} By address. A new worker needs them again. */
const fetched = new Map();

/**
 * The browser keeps the files, and only asks the site whether they have changed.
 * @param {Runtime} runtime @param {AbortSignal} signal @param {(share: number) => void} onProgress
 */
export async function download({ folder, sizes, worker }, signal, onProgress) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size, 0);
  let received = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    received += bytes;
    onProgress(received < total ? received / total : 1);
  };

  /** @param {string} address @param {number} [size] */
  async function bytesAt(address, size) {
    const known = fetched.get(address);
    if (known) {
      count(known.byteLength);
      return known;
    }

    const { ok, body } = await fetch(address, { signal, cache: "no-cache" });
    const counter = new TransformStream({
      transform(chunk, stream) {
        count(chunk.length);
        stream.enqueue(chunk);
      },
    });
    const bytes = await new Response(body?.pipeThrough(counter)).arrayBuffer();
    if (!ok || (size && bytes.byteLength !== size)) throw new Error(`${address} is not whole`);
    fetched.set(address, bytes);
    return bytes;
  }

  try {
    /** @param {[string, number]} file @returns {Promise<[string, ArrayBuffer]>} */
    const named = async ([name, size]) => [name, await bytesAt(`${folder}/${name}`, size)];
    const [script, ...files] = await Promise.all([bytesAt(worker), ...Object.entries(sizes).map(named)]);
    return { files: Object.fromEntries(files), worker: new TextDecoder().decode(script) };
  } catch (cause) {
    throw new Error("download", { cause });
  }
}
