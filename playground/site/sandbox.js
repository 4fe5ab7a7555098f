// Runs the reader's code in a worker, inside a frame that has no origin and may fetch nothing.
//
// A hunt and its solution share that worker, since without shared memory one worker cannot wait for another. So a
// timeout ends both. The worker sends this file a journal of each reading of the clock and each reply. A new worker
// plays that back, gets to the same place in the hunt, and goes on from the timeout.

import { download, element } from "./elements.js";

/**
 * @typedef {import("./command.js").Job} Job
 * @typedef {import("./command.js").Outcome} Outcome
 * @typedef {import("./solver.js").Task} Task
 *
 * @typedef {object} Orders
 * @property {Job} job
 * @property {any[]} [journal] Only a hunt has one.
 * @property {boolean} [isPython] Whether its solution is.
 *
 * @typedef {{line?: number, isTooDeep?: boolean}} SolutionError
 */

const forAny = ["sandbox.html", "libraries/sandbox.js"];
const forHunt = ["engine.js", "engine.wasm", "libraries/lodash.min.js"];
const forPython = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"]
  .map((name) => `libraries/${name}`);
const forRules = [...forPython, "zugzwang.zip", "libraries/viz.js"];

/** A worker that can start at all takes some milliseconds. */
const millisecondsToStart = 10000;

/** @type {Record<string, Blob>} The files that the sandbox needs, and cannot fetch. */
const site = {};

/**
 * @param {string[]} paths
 * @param {Task} task
 */
async function gather(paths, { signal, progress }) {
  const missing = paths.filter((path) => !site[path]);
  if (missing.includes(forPython[0])) progress("downloading Python");
  await Promise.all(missing.map(async (path) => {
    const type = path.endsWith(".wasm") ? "application/wasm" : "text/javascript";
    site[path] = new Blob([await (await download(path, signal)).arrayBuffer()], { type });
  }));
}

class Sandbox {
  /** @param {string} srcdoc A host may forbid its files to be framed, but this is none. */
  constructor(srcdoc) {
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    this.frame = element("iframe", { sandbox: "allow-scripts", srcdoc, hidden: true, className: "sandbox" });
    this.frame.onload = () => this.frame.contentWindow.postMessage(site["libraries/sandbox.js"], "*", [port2]);
    document.body.append(this.frame);
  }

  static async open() {
    return new Sandbox(await site["sandbox.html"].text());
  }

  /**
   * @param {Orders} orders
   * @param {Task} task
   * @returns {Promise<{outcome?: Outcome, needsPython?: boolean}>} neither if a new worker must go on
   */
  run(orders, { signal, progress }) {
    const { journal = [] } = orders;
    let timer = 0;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      signal.addEventListener("abort", () => reject(signal.reason));
      const refusal = "the sandbox for your code did not start; this browser or the site's host may forbid workers";
      timer = window.setTimeout(() => reject(new Error(refusal)), millisecondsToStart);
      this.port.onmessage = ({ data }) => {
        clearTimeout(timer);
        if (data.progress) progress(String(data.progress));
        if (data.failure) reject(new Error(data.failure));
        for (const entry of data.journal ?? []) journal.push(entry);
        if (data.outcome || data.needsPython || data.isSpent) resolve(data);
        if (data.milliseconds === undefined) return;
        timer = window.setTimeout(() => {
          journal.push({ waited: data.milliseconds });
          resolve({});
        }, data.milliseconds);
      };
      this.port.postMessage({ ...orders, site });
    }).finally(() => clearTimeout(timer));
  }

  close() {
    this.port.close();
    this.frame.remove();
  }
}

/** @type {Sandbox[]} One is kept between jobs, since Python takes seconds to start. */
const idle = [];

/**
 * Runs a command of the reader's rules.
 * @param {Job} job
 * @param {Task} task
 * @returns {Promise<Outcome>}
 */
export async function runRules(job, task) {
  await gather([...forAny, ...forRules], task);
  const sandbox = idle.pop() ?? (await Sandbox.open());
  try {
    const { outcome } = await sandbox.run({ job }, task);
    idle.push(sandbox);
    return /** @type {Outcome} */ (outcome);
  } catch (error) {
    sandbox.close();
    throw error;
  }
}

/**
 * @param {(isPython: boolean) => Job} jobFor
 * @param {Task} task
 * @returns {Promise<Outcome & {lastError?: SolutionError}>}
 */
export async function runHunt(jobFor, task) {
  await gather([...forAny, ...forHunt, ...(jobFor(false).files.rules === undefined ? [] : forRules)], task);
  /** @type {Required<Orders>} */
  let orders = { job: jobFor(false), journal: [], isPython: false };
  for (;;) {
    const sandbox = await Sandbox.open();
    const { outcome, needsPython } = await sandbox.run(orders, task).finally(() => sandbox.close());
    if (outcome) return outcome;
    if (needsPython) {
      await gather(forPython, task);
      orders = { job: jobFor(true), journal: [], isPython: true };
    }
  }
}
