// The reader's rules as a command: the Python module, built for Pyodide, with rules.py as its `main`.

import { startPyodide } from "./pyodide.js";
import rulesPy from "./rules.py";

/**
 * @param {import("./worker.js").Site} site
 * @returns {Promise<(streams: import("../site/command.js").Streams) => Promise<import("../site/command.js").Engine>>}
 */
export async function engineOfRules(site) {
  const pyodide = await startPyodide(site, { stdin: () => null });
  /** @type {any} */
  let host;
  pyodide.registerJsModule("zugzwang_host", {
    now: () => host.now(),
    ask: (/** @type {string} */ name, /** @type {string} */ request, /** @type {any} */ bytes) =>
      JSON.stringify(host[name](JSON.parse(request), bytes?.toJs())),
  });
  pyodide.unpackArchive(await site["zugzwang.zip"].arrayBuffer(), "zip");
  pyodide.FS.writeFile("zugzwang_rules.py", rulesPy);
  const program = pyodide.pyimport("zugzwang_rules");
  return async ({ stdout, stderr }) => {
    pyodide.setStdout({ raw: stdout });
    pyodide.setStderr({ raw: stderr });
    return {
      files: pyodide.FS,
      main(words, itsHost) {
        host = itsHost;
        try {
          return program.main(JSON.stringify(words));
        } catch (error) {
          if (!/call stack|too much recursion/.test(String(error))) throw error;
          throw new Error("the rules recurse deeper than a browser allows; one may call itself for ever");
        }
      },
    };
  };
}
