// What goes into the Java file, and what comes back: fields, each after its length and a colon,
// gzipped and in base 64.

/** @param {(string | number | boolean)[]} fields */
export async function packed(fields) {
  const text = fields.map((field) => `${String(field).length}:${field}`).join("");
  const bytes = await through(new Blob([text]), new CompressionStream("gzip")).arrayBuffer();
  return btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
}

/** It throws if so much as a character is changed, as gzip has a checksum. @param {string} base64 */
export async function unpacked(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const text = await through(new Blob([bytes]), new DecompressionStream("gzip")).text();
  const fields = [];
  for (let at = 0; at < text.length; ) {
    const start = text.indexOf(":", at) + 1;
    const length = Number(text.slice(at, start - 1));
    if (start === 0 || !(length >= 0)) throw new Error("not fields");
    at = start + length;
    fields.push(text.slice(start, at));
  }
  return fields;
}

/** @param {Blob} blob @param {GenericTransformStream} stream */
const through = (blob, stream) => new Response(blob.stream().pipeThrough(stream));
