import { mostBytes } from "./solution.js";

const bytesAPage = 2 ** 16;

/** @param {Blob} script */
export const importFrom = (script) => import(URL.createObjectURL(script));

/**
 * A new Python, whose parts all come from the site's files.
 * @param {import("./worker.js").Site} site
 * @param {object} options Those of `loadPyodide`.
 */
export async function startPyodide(site, options) {
  const file = (/** @type {unknown} */ path) => site[`libraries/${String(path).split("/").pop()}`];
  // Pyodide fetches its parts, and takes a worker with importScripts for one that cannot import modules.
  const fetch = async (/** @type {URL} */ path) => new Response(file(path));
  Object.assign(globalThis, { fetch, importScripts: undefined });
  const pyodide = await (await importFrom(file("pyodide.mjs"))).loadPyodide({
    indexURL: "file:///",
    createPyodideModule: (await importFrom(file("pyodide.asm.mjs"))).default,
    // A hunt that is played back must find sets in the same order.
    env: { HOME: "/home/pyodide", PYTHONHASHSEED: "0", ONLINE_JUDGE: "1", ATCODER: "1" },
    ...options,
  });
  // WebKit can end a worker only while that runs JavaScript. With this buffer, Python keeps calling some.
  pyodide.setInterruptBuffer(new Int32Array(1));
  return pyodide;
}

/**
 * Past the limit, that Python then raises MemoryError.
 * @param {any} pyodide
 */
export function limitMemory(pyodide) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    const isIts = this.buffer === pyodide._module.HEAPU8.buffer;
    if (isIts && this.buffer.byteLength + pages * bytesAPage > mostBytes) throw new RangeError("the memory is full");
    return grow.call(this, pages);
  };
}
