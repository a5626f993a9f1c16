// The file that a person runs, and the pairing that it shares with one browser.

/** @typedef {{ secret: string, port: number }} Pairing */

/** Below the ports that systems hand out by themselves. */
const [FIRST_PORT, PORTS] = [20_000, 12_000];

/** @param {Uint8Array} bytes */
const hexadecimal = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** 256 random bits. */
export const randomWord = () => hexadecimal(crypto.getRandomValues(new Uint8Array(32)));

/** @returns {Pairing} */
export function newPairing() {
  const [chance] = crypto.getRandomValues(new Uint32Array(1));
  return { secret: randomWord(), port: FIRST_PORT + (chance % PORTS) };
}

/** For what storage held, which goes into Java source and into addresses. @param {any} value @returns {value is Pairing} */
export const isPairing = (value) => /^[\da-f]{64}$/.test(value?.secret) && Number.isInteger(value.port);

/** Shows that the secret is held, and tells nothing of it. @param {Pairing} pairing @param {string} text */
export async function proof({ secret }, text) {
  const [secretBytes, bytes] = [secret, text].map((each) => new TextEncoder().encode(each));
  const key = await crypto.subtle.importKey("raw", secretBytes, { name: "HMAC", hash: "SHA-256" }, false, [
    "sign",
  ]);
  return hexadecimal(new Uint8Array(await crypto.subtle.sign("HMAC", key, bytes)));
}

/**
 * It has only ASCII, so it compiles whatever the system's encoding.
 * @param {string} template GearSimCheck.java @param {Pairing} pairing @param {{ origin: string, language: string }} page
 */
export function javaFile(template, { secret, port }, { origin, language }) {
  /** @type {Record<string, string | number>} */
  const values = { SECRET: secret, PORT: port, PAGE: origin, LANGUAGE: language };
  return template
    .replace(/\$([A-Z]+)/g, (_, name) => String(values[name]).replace(/[^\w.:/[\]-]/g, ""))
    .replace(/[^\n -~]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
