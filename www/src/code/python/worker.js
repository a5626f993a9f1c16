// The worker inside the sandbox. It arrives as text, so it can import nothing of ours.

/** The most bytes that a run may print. Standard error with more than this counts as flooded. */
const OUTPUT_CAP = 1 << 20;
const SIGINT = 2;

/** @type {{ load(code: string): void, run(input: string, inputFile: string, outputFile: string, traced: boolean): string }} */
let harness;
let printed = "";
let errorBytes = 0;
let deadline = Infinity;
/** @type {"timed-out" | "flooded" | undefined} */
let cutOff;

/** @param {{ files: Record<string, Blob>, harness: string, tracer: string }} message */
async function start({ files, harness: source, tracer }) {
  const module = async (/** @type {string} */ name) =>
    import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(await files[name].text())}`);
  // There is no network here; Pyodide gets the files that the page fetched.
  globalThis.fetch = async (address) =>
    new Response(files[String(address).split("/").at(-1) ?? ""], {
      headers: { "content-type": "application/wasm" },
    });

  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await module("pyodide.mjs");
  const { default: createPyodideModule } = await module("pyodide.asm.mjs");
  const pyodide = await loadPyodide({ indexURL: "https://python.invalid/", createPyodideModule });

  const decoder = new TextDecoder();
  pyodide.setStderr({
    write(bytes) {
      errorBytes += bytes.length;
      return bytes.length;
    },
  });
  pyodide.setStdout({
    write(bytes) {
      if (printed.length <= OUTPUT_CAP) printed += decoder.decode(bytes, { stream: true });
      return bytes.length;
    },
  });
  // Python polls this for signals. Static hosts allow no shared memory, so it watches the clock itself.
  const signals = {
    get 0() {
      if (cutOff) return 0;
      if (printed.length > OUTPUT_CAP) cutOff = "flooded";
      else if (performance.now() > deadline) cutOff = "timed-out";
      return cutOff ? SIGINT : 0;
    },
    set 0(_) {},
  };
  pyodide.setInterruptBuffer(/** @type {any} */ (signals));
  pyodide.FS.writeFile("tracer.py", tracer);
  harness = pyodide.runPython(source, { filename: "harness.py" });
  return { isReady: true };
}

/** @param {{ input: string, inputFile: string, outputFile: string, traced: boolean, timeLimit: number }} message */
function run({ input, inputFile, outputFile, traced, timeLimit }) {
  [printed, errorBytes, cutOff, deadline] = ["", 0, undefined, performance.now() + timeLimit];
  /** @param {string} ownEnding */
  const ending = (ownEnding) => {
    if (printed.length > OUTPUT_CAP) return "flooded";
    return cutOff && errorBytes > OUTPUT_CAP ? "flooded-errors" : (cutOff ?? ownEnding);
  };
  try {
    const { written = "", ...result } = JSON.parse(harness.run(input, inputFile, outputFile, traced));
    printed ||= written.slice(0, OUTPUT_CAP + 1);
    return { ...result, ending: ending(result.ending), printed };
  } catch (cause) {
    // The examiner knows these words, and decides whose fault it is.
    const isOverflow = /call stack|too much recursion/.test(String(cause));
    const error = isOverflow
      ? "RecursionError: the browser's stack overflowed"
      : `the interpreter failed: ${cause}`;
    return { ending: ending("crashed"), printed, error, isFatal: true };
  } finally {
    [cutOff, deadline] = ["timed-out", Infinity]; // No signal between runs.
  }
}

globalThis.onmessage = ({ ports: [port] }) => {
  port.onmessage = async ({ data }) => {
    if (data.files) port.postMessage(await start(data).catch(() => ({ isReady: false })));
    else port.postMessage(data.input ? run(data) : harness.load(data.code));
  };
};
