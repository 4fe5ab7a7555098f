// The sandbox's worker, which the build joins with the other files here. site/sandbox.js gives it its orders.

import { builtInEngine, layOut, runCommand } from "../site/command.js";
import { javascript } from "./javascript.js";
import { Journal } from "./journal.js";
import { importFrom } from "./pyodide.js";
import { python } from "./python.js";
import { engineOfRules } from "./rules.js";
import { Solution } from "./solution.js";

/**
 * @typedef {Record<string, Blob>} Site
 * @typedef {(message: object) => void} Post
 */

/** @type {Promise<{start: Awaited<ReturnType<typeof engineOfRules>>, viz: any}> | undefined} */
let forRules;

/**
 * @param {import("../site/command.js").Job} job
 * @param {Site} site
 * @param {Post} post
 */
async function engineFor(job, site, post) {
  if (job.files.rules === undefined) {
    const module = await WebAssembly.compile(await site["engine.wasm"].arrayBuffer());
    return { start: builtInEngine((await importFrom(site["engine.js"])).default, module), viz: undefined };
  }
  const load = async () => {
    post({ progress: "starting Python" });
    const viz = await (await importFrom(site["libraries/viz.js"])).instance();
    return { start: await engineOfRules(site), viz };
  };
  forRules = forRules ?? load();
  return forRules;
}

/**
 * @param {import("../site/sandbox.js").Orders & {site: Site}} orders
 * @param {Post} post
 */
async function obey({ job, journal: past, isPython = false, site }, post) {
  post({});
  const { start, viz } = await engineFor(job, site, post);
  const journal = new Journal(past);
  const solution = past && new Solution(await (isPython ? python(site) : javascript(site)), isPython, journal, post);
  post({ progress: "working" });
  const outcome = await runCommand(start, job, (files) => ({
    now: () => journal.now(),
    progress: (progress) => post({ progress }),
    layOut: (graph) => layOut(viz, graph),
    ...solution?.host(files),
  }));
  return { ...outcome, lastError: solution?.lastError };
}

self.onmessage = ({ ports: [port] }) => {
  const post = port.postMessage.bind(port);
  port.onmessage = ({ data }) =>
    obey(data, post).then(
      (outcome) => post({ outcome }),
      (error) => post({ failure: String(error) }),
    );
};
