// Which line each stretch of a module's code came from. DWARF stores that table as a program for a
// small machine, which this runs.

/** @typedef {{ address: number, line: number, column: number, endsPrologue: boolean }} Row */

const OPCODES = { extended: 0, copy: 1, advance: 2, line: 3, file: 4, column: 5, far: 8, prologue: 10 };
const [END_OF_SEQUENCE, SET_ADDRESS] = [1, 2];

/**
 * One file's number, and the rows of all files. Those of another file have line 0.
 * @param {import("./bytes.js").Reader} reader @param {string} fileName
 */
export function readLines(reader, fileName) {
  const { end, lineBase, lineRange, operandCounts, files } = readHeader(reader);
  const [ownFile, firstSpecial] = [files.indexOf(fileName) + 1, operandCounts.length + 1];
  const fresh = () => ({ address: 0, file: 1, line: 1, column: 0, endsPrologue: false });
  const advanceOf = (/** @type {number} */ opcode) => Math.floor((opcode - firstSpecial) / lineRange);

  /** @type {Row[]} */
  const rows = [];
  let state = fresh();
  const addRow = () => {
    rows.push({ ...state, line: state.file === ownFile ? state.line : 0 });
    state.endsPrologue = false;
  };
  while (reader.at < end) {
    const opcode = reader.fixed(1);
    if (opcode >= firstSpecial) {
      state.address += advanceOf(opcode);
      state.line += lineBase + ((opcode - firstSpecial) % lineRange);
      addRow();
    } else if (opcode === OPCODES.extended) {
      const [length, kind] = [reader.number(), reader.fixed(1)];
      const operand = reader.fixed(length - 1);
      if (kind === END_OF_SEQUENCE) state = fresh();
      if (kind === SET_ADDRESS) state.address = operand;
    } else if (opcode === OPCODES.copy) addRow();
    else if (opcode === OPCODES.advance) state.address += reader.number();
    else if (opcode === OPCODES.line) state.line += reader.number({ signed: true });
    else if (opcode === OPCODES.file) state.file = reader.number();
    else if (opcode === OPCODES.column) state.column = reader.number();
    else if (opcode === OPCODES.far) state.address += advanceOf(255);
    else if (opcode === OPCODES.prologue) state.endsPrologue = true;
    else for (let left = operandCounts[opcode - 1]; left > 0; left--) reader.number();
  }
  return { ownFile, rows };
}

/** @param {import("./bytes.js").Reader} reader */
function readHeader(reader) {
  const end = reader.fixed(4) + 4;
  reader.take(9); // The version, the header's length, and three settings that never vary.
  const [lineBase, lineRange] = [(reader.fixed(1) << 24) >> 24, reader.fixed(1)];
  const operandCounts = reader.take(reader.fixed(1) - 1);
  while (reader.text()); // The folders.
  const files = [];
  for (let name = reader.text(); name; name = reader.text()) {
    const [folder] = [reader.number(), reader.number(), reader.number()];
    files.push(folder === 0 ? name : "");
  }
  return { end, lineBase, lineRange, operandCounts, files };
}
