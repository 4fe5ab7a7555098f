// Runs the commands that need none of the reader's code, one after another.

import { builtInEngine, layOut, runCommand } from "./command.js";
import create from "./engine.js";

/** @param {string} path */
async function compile(path) {
  // Streaming would need the host to name the file's type.
  return WebAssembly.compile(await (await fetch(path)).arrayBuffer());
}

const compiled = compile("engine.wasm");

/** @type {Promise<any> | undefined} */
let graphviz;

self.onmessage = async ({ data: job }) => {
  try {
    if (job.draws) graphviz = graphviz ?? import("./libraries/viz.js").then((viz) => viz.instance());
    const viz = job.draws && (await graphviz);
    const outcome = await runCommand(builtInEngine(create, await compiled), job, () => ({
      now: () => performance.now(),
      progress: (progress) => postMessage({ progress }),
      layOut: (graph) => layOut(viz, graph),
    }));
    postMessage({ outcome });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};
