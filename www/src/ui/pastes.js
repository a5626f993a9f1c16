// An editor or a file button offers what it is given here. Only the shell knows where a text belongs.

/**
 * @typedef {object} Landing
 * @property {"input" | "code"} [editor] The editor that it landed in, if any.
 * @property {boolean} isWhole Whether it takes the place of all that was there.
 * @property {boolean} isPaste False if it only looks like one: the person may still be typing.
 * @property {boolean} [hasSelection] Whether it takes the place of anything.
 * @property {string} [name] The file that it came from.
 */

/** A text as the editors will hold it, so that offsets agree. @param {string} text */
export const withLineFeeds = (text) => text.replace(/\r\n?/g, "\n");

/** @typedef {(text: string, landing: Landing) => boolean} Route Says whether it dealt with the text. */

/** @type {Route} */
let route = () => false;

/** @param {Route} chosen */
export function routePastes(chosen) {
  route = chosen;
}

/** @type {Route} */
export const offerPaste = (text, landing) => route(text, landing);
