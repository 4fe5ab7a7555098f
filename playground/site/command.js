// Runs a command line once, in a worker.

/**
 * @typedef {object} Job
 * @property {string[]} words
 * @property {Record<string, string | Uint8Array>} files With one called `rules`, the command is that of those rules.
 * @property {boolean} [draws] Whether it may lay out a graph.
 *
 * @typedef {object} Fault The error that has ended a command.
 * @property {string} message
 * @property {"no method" | "other language"} [kind]
 * @property {string} [ending] That of a file in the other language, if the command knows it.
 * @property {string} [file] Where it is, if that is known: "input", "solution" or "rules".
 * @property {number} [line]
 * @property {number} [column] In characters, from 1.
 *
 * @typedef {object} Outcome
 * @property {number} code The exit code.
 * @property {string} output
 * @property {string[]} notes
 * @property {Fault} [fault]
 * @property {Uint8Array} [page] The file page.html, if the command wrote it.
 *
 * @typedef {object} Host What the engine asks of the JavaScript around it. A reply may be `{error}`.
 * @property {() => number} now In milliseconds.
 * @property {(text: string) => void} progress
 * @property {(graph: object) => number[][]} [layOut] The centre of each node.
 * @property {(launch: any) => object} [start] Begins a solution's process.
 * @property {(milliseconds: number, input: Uint8Array) => object} [exchange] Gives `{reply}` for a line,
 *   `{status, output, log}` at its end, or `{}` when the time is up.
 *
 * @typedef {object} Engine A program that has not run yet.
 * @property {any} files Its emscripten file system.
 * @property {(words: string[], host: object) => number} main
 *
 * @typedef {{stdout: (byte: number) => void, stderr: (byte: number) => void}} Streams
 */

const mostOutput = 16 << 20;
const endOfProgress = "\x1b[K";

/** @param {number[]} bytes */
const decoded = (bytes) => new TextDecoder().decode(new Uint8Array(bytes));

/**
 * Each run has a new instance, and so all of the memory, whatever the last one did.
 * @param {Function} create The default export of engine.js.
 * @param {WebAssembly.Module} module
 * @returns {(streams: Streams) => Promise<Engine>}
 */
export const builtInEngine = (create, module) => async (streams) => {
  const instance = await create({
    locateFile: () => "",
    instantiateWasm: async (/** @type {WebAssembly.Imports} */ imports, /** @type {Function} */ done) =>
      done(await WebAssembly.instantiate(module, imports)),
    stdin: () => null,
    ...streams,
  });
  return { files: instance.FS, main: (words, host) => Object.assign(instance, { host }).callMain([...words]) };
};

/**
 * @param {any} viz An instance of Viz.js.
 * @param {any} graph
 */
export function layOut(viz, graph) {
  const { objects } = viz.renderJSON(graph, { engine: graph.directed ? "dot" : "neato" });
  return objects.map((/** @type {{pos: string}} */ node) => node.pos.split(",").map(Number));
}

/**
 * @param {(streams: Streams) => Promise<Engine>} start
 * @param {Job} job
 * @param {(files: any) => Host} hostFor
 * @returns {Promise<Outcome>}
 */
export async function runCommand(start, job, hostFor) {
  /** @type {number[]} */
  const output = [];
  /** @type {number[]} */
  const errors = [];
  const { files, main } = await start({
    stdout: (byte) => output.length < mostOutput && output.push(byte),
    stderr: (byte) => {
      errors.push(byte);
      if (decoded(errors.slice(-endOfProgress.length)) !== endOfProgress) return;
      const line = errors.splice(errors.lastIndexOf("\r".charCodeAt(0)));
      host.progress(decoded(line.slice(1, -endOfProgress.length)));
    },
  });
  /** @type {Outcome} */
  const outcome = { code: 0, output: "", notes: [] };
  const host = {
    ...hostFor(files),
    note: (/** @type {string} */ note) => outcome.notes.push(note),
    fault: (/** @type {Fault} */ fault) => (outcome.fault = fault),
  };
  for (const [name, content] of Object.entries(job.files)) files.writeFile(name, content);
  outcome.code = main(job.words, host);
  if (output.length === mostOutput) outcome.notes.push("the answer is cut short here; the command prints all of it");
  if (files.analyzePath("page.html").exists) {
    outcome.page = files.readFile("page.html");
    files.unlink("page.html");
  }
  return { ...outcome, output: decoded(output) };
}
