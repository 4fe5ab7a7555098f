// Runs a solution in JavaScript, with the command's own driver.

import { parse } from "acorn";

import { limitContainers } from "./memory.js";
import { NodeProcess } from "./node.js";
import { log, Unsupported } from "./solution.js";

const copy = "zugzwang_submission.cjs";
/** The usual time limit is too short for a loop to fill a browser's memory. */
const millisecondsToFill = 2000;
// Python's start takes this away.
const importScript = Reflect.get(globalThis, "importScripts").bind(globalThis);

/** @type {Map<string, string>} The name of the file at each address, since a stack shows only the address. */
const names = new Map();

/**
 * @param {string} name
 * @param {string} code
 * @returns {(names: {require: Function}) => any} which runs it, and gives its exports
 */
function compiled(name, code) {
  // In WebKit, code from `eval` would have no lines in a stack.
  const script = `globalThis.zugzwangModule = function (module, exports, require) {${code}\n};`;
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  importScript(address);
  URL.revokeObjectURL(address);
  names.set(address, name);
  const body = Reflect.get(globalThis, "zugzwangModule");
  return ({ require }) => {
    const module = { exports: {} };
    body.call(module.exports, module, module.exports, Object.assign(require, { main: module }));
    return module.exports;
  };
}

/** All runs share the prototypes and the globals, so each must be able to define its additions again. */
function allowRedefining() {
  const { defineProperty } = Object;
  /** @type {typeof defineProperty} */
  const define = (object, key, descriptor) => {
    const isShared = [globalThis, Math, Reflect.get(Object(object), "constructor")?.prototype].includes(object);
    return defineProperty(object, key, isShared ? { ...descriptor, configurable: true } : descriptor);
  };
  Object.defineProperty = define;
  Object.defineProperties = (object, all) =>
    Reflect.ownKeys(all).reduce((_, key) => define(object, key, Reflect.get(all, key)), object);
}

/**
 * Browsers do not tell the line of a syntax error, or tell one of the code around the solution.
 * @param {string} code The copy, which may end in a line of the command's.
 */
function checkSyntax(code) {
  const own = code.replace(/\n;globalThis\.zugzwangEvaluate.*\n$/, "").trimEnd();
  /** @param {"script" | "module"} sourceType */
  const errorAs = (sourceType) => {
    try {
      parse(own, { ecmaVersion: "latest", sourceType, allowReturnOutsideFunction: true, allowHashBang: true });
      return undefined;
    } catch (error) {
      return /** @type {SyntaxError & {pos: number, loc: {line: number}}} */ (error);
    }
  };
  const error = errorAs("script");
  if (!error) return;
  if (!errorAs("module")) throw new Unsupported("a browser cannot run a module; use require, and no export");
  const isAtTheEnd = error.pos >= own.length;
  const message = isAtTheEnd ? "The code ends before a bracket is closed" : error.message.replace(/ \([\d:]+\)$/, "");
  throw Object.assign(new SyntaxError(message), { stack: `${copy}:${error.loc.line}` });
}

/**
 * @param {import("./worker.js").Site} site
 * @returns {Promise<import("./solution.js").Runtime>}
 */
export async function javascript(site) {
  const require = (/** @type {string} */ name) => {
    if (name === "lodash") return lodash;
    throw new Error(`Cannot find module '${name}'`);
  };
  const lodash = compiled("lodash", await site["libraries/lodash.min.js"].text())({ require });
  allowRedefining();
  const globals = new Set(Object.keys(globalThis));
  /** @type {Map<string, ReturnType<typeof compiled>>} By their code. A whole program runs thousands of times. */
  const modules = new Map();
  /** @type {(files: Record<string, string>, name: string) => ReturnType<typeof compiled>} */
  const moduleOf = (files, name) => {
    const module = modules.get(files[name]) ?? compiled(name, files[name].replace(/^#!/, "//"));
    modules.set(files[name], module);
    return module;
  };
  /** @param {(...values: unknown[]) => void} print */
  function startAfresh(print) {
    for (const name of Object.keys(globalThis)) if (!globals.has(name)) Reflect.deleteProperty(globalThis, name);
    Object.assign(console, { log: print, info: print, debug: print, warn: log, error: log });
  }

  /** @type {(halves: Int32Array) => string} */
  let answer;
  let isLimited = false;
  return {
    expect(milliseconds) {
      if (isLimited || milliseconds <= millisecondsToFill) return;
      isLimited = true;
      limitContainers();
    },
    load({ files, method, types }) {
      checkSyntax(files[copy]);
      startAfresh(log);
      Reflect.set(globalThis, "_", lodash);
      const [calls] = ["calls.cjs", "newer.cjs", "queues.cjs"].map((name) => moduleOf(files, name)({ require }));
      answer = calls.answerer(moduleOf(files, copy)({ require }), method, types);
    },
    answer: (words) => String(answer(new Int32Array(words.buffer))),
    check: ({ files }) => checkSyntax(files[copy]),
    run({ files }, input) {
      const node = new NodeProcess(input, files[copy]);
      startAfresh((...values) => node.print(values));
      Object.assign(globalThis, node.globals);
      /** @type {(name: string) => any} */
      const its = (name) =>
        (name === "./newer.cjs" ? moduleOf(files, "newer.cjs")({ require }) : node.module(name) ?? require(name));
      return node.run(() => ["judge.cjs", copy].forEach((name) => moduleOf(files, name)({ require: its })));
    },
    report(error) {
      const isTooDeep = /Maximum call stack|too much recursion/.test(String(error));
      const stack = String(error?.stack).replace(/blob:[^:]+/g, (address) => names.get(address) ?? address);
      // A stack runs out as a function begins, and the call before is the one to see.
      const calls = stack.match(/zugzwang_submission\.cjs:\d+/g)?.slice(isTooDeep ? 1 : 0);
      const places = [...new Set(calls)].slice(0, 9);
      const text = [error, ...places].map(String).join("\n    at ");
      return { text, line: Number(places[0]?.split(":")[1] ?? 0), isTooDeep };
    },
  };
}
