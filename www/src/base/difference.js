/**
 * The one change that makes `after` of `before`, leaving their common ends alone.
 * @template {string | string[]} Items @param {Items} before @param {Items} after
 */
export function difference(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const insert = /** @type {Items} */ (after.slice(head, after.length - tail));
  return { from: head, to: before.length - tail, insert };
}
