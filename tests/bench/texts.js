// Texts at the size limit that make the tolerant reader work hardest, each as a function of its size.

const ROWS = "01101001\n11010100\n10001110\n01110010\n";
const SWEA_ROWS = "0 1 1 0 1 0 0 1\n".repeat(4);

const filled = (start, piece, end = "") => {
  return (bytes) =>
    start + piece.repeat((bytes - start.length - end.length) / Buffer.byteLength(piece)) + end;
};

export const hardTexts = {
  "a number on every line": filled(`${ROWS}0\n`, "1\n"),
  "a letter on every line": filled("", "a\n", `${ROWS}0\n`),
  "a rotation on every line": filled(`${ROWS}9\n`, "1 1\n"),
  "a row and a count, again and again": filled("", "01101001\n1\n"),
  "stray rows among words": filled(`${ROWS}0\n`, "x\n\na 01101001\n"),
  "one line of numbers": filled("01101001 ", "1 "),
  "one line of teeth": filled("", "0,"),
  "one line of labelled numbers": filled("", "a:1 "),
  "one line of rotations with words between": filled(`${ROWS}9\n`, "1 1;"),
  "one line of quotes": filled(`${ROWS}0\n`, '"1'),
  "one line of near rows": filled("", "1 0 l "),
  "one word": filled("", "1."),
  "a very long indent": filled("#1\n#", " ", `1\n${SWEA_ROWS.replace(/^(?=.)/gm, "#")}#1 1\n`),
  "addresses that are nearly links": filled("", "a.b/#AS06kc5NeuT2cgAg_ "),
  "commented rotations, in Korean": filled(`${ROWS}9\n`, "// 1 1 시계\n"),
};
