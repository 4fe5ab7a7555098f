// Runs a solution in Python, with the command's own driver.

import { limitMemory, startPyodide } from "./pyodide.js";
import { log } from "./solution.js";
import solutionPy from "./solution.py";

/**
 * @param {import("./worker.js").Site} site
 * @returns {Promise<import("./solution.js").Runtime>}
 */
export async function python(site) {
  /** @type {string[]} */
  let printed = [];
  const print = (/** @type {string} */ line) => {
    printed = [...printed.slice(-200), line];
    log(line);
  };
  const pyodide = await startPyodide(site, { stdout: print, stderr: print });
  limitMemory(pyodide);
  pyodide.FS.writeFile("zugzwang_solution.py", solutionPy);
  const helper = pyodide.pyimport("zugzwang_solution");
  /** @param {import("./solution.js").Launch} launch */
  function install({ folder, files }) {
    pyodide.FS.mkdirTree(folder);
    for (const [name, text] of Object.entries(files)) pyodide.FS.writeFile(`${folder}/${name}`, text);
    pyodide.FS.chdir(folder);
    return `${folder}/zugzwang_submission.py`;
  }

  /** @type {Function} */
  let answer;
  return {
    load: (launch) => (answer = helper.answerer(install(launch), launch.method, launch.types)),
    answer(words) {
      const view = pyodide.toPy(words);
      const reply = answer(view);
      view.destroy();
      return reply;
    },
    check: (launch) => helper.check(install(launch)),
    run(launch, input) {
      pyodide.FS.writeFile("/stdin", input);
      const status = helper.run(install(launch), "/stdin", "/stdout");
      return { status, output: pyodide.FS.readFile("/stdout", { encoding: "utf8" }) };
    },
    report(error) {
      if (error.name === "PythonError") return JSON.parse(helper.report());
      // The browser's own stack has run out. Pyodide then prints the calls, the last first, and ends.
      const place = printed.find((line) => line.includes("zugzwang_submission.py")) ?? "";
      const line = Number(place.match(/line (\d+)/)?.[1] ?? 0);
      return { text: `${place}\n${error}`, line, isTooDeep: /stack|recursion/i.test(String(error)), isFatal: true };
    },
  };
}
