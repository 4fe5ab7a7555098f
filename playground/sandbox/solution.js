/**
 * @typedef {object} Launch
 * @property {"paste" | "build" | "program"} stage A whole program is built once, and started for each run.
 * @property {string} folder
 * @property {Record<string, string>} files The solution's copy and its driver.
 * @property {string} method
 * @property {string} types
 *
 * @typedef {import("../site/sandbox.js").SolutionError & {text: string, isFatal?: boolean}} Report
 *   After a fatal error the runtime cannot be used again.
 *
 * @typedef {object} Runtime A language. Each call but `report` throws what the solution does.
 * @property {(launch: Launch) => void} load Starts a paste afresh.
 * @property {(words: Uint8Array) => string} answer Of the paste, to one case.
 * @property {(launch: Launch) => void} check Parses a whole program.
 * @property {(launch: Launch, input: Uint8Array) => {output: string, status: number}} run Runs one.
 * @property {(error: any) => Report} report
 * @property {(milliseconds: number) => void} [expect] Is told how long the next case may take.
 */

/** As for the installed command. A phone ends a tab that takes much more. */
export const mostBytes = 2 ** 30;

/** What a runtime throws for a solution that only the installed command can run. */
export class Unsupported extends Error {}

/** The end of what the solution has logged in this exchange. */
let logged = "";

/** @param {unknown[]} values */
export function log(...values) {
  logged = `${logged}${values.map(String).join(" ")}\n`.slice(-2000);
}

/** Stands for the process of a solution, as system/process.cpp asks for it. */
export class Solution {
  /**
   * @param {Runtime} runtime
   * @param {boolean} isPython
   * @param {import("./journal.js").Journal} journal
   * @param {import("./worker.js").Post} post
   */
  constructor(runtime, isPython, journal, post) {
    this.runtime = runtime;
    this.isPython = isPython;
    this.journal = journal;
    this.post = post;
    /** @type {import("../site/sandbox.js").SolutionError | undefined} */
    this.lastError = undefined;
  }

  /** @param {any} files The engine's. */
  host(files) {
    /** @type {Launch} */
    let launch;
    return {
      start: (/** @type {{stage: Launch["stage"], words: string[]}} */ { stage, words }) => {
        const { FOLDER, METHOD, TYPES } = Object.fromEntries(words.map((word) => word.split("=")));
        /** @type {string[]} */
        const names = files.readdir(FOLDER).filter((/** @type {string} */ name) => !name.startsWith("."));
        const texts = names.map((name) => [name, files.readFile(`${FOLDER}/${name}`, { encoding: "utf8" })]);
        launch = { stage, folder: FOLDER, method: METHOD, types: TYPES, files: Object.fromEntries(texts) };
        if (this.isPython || !names.includes("zugzwang_submission.py")) return {};
        this.post({ needsPython: true });
        return { error: "Python is not loaded" };
      },
      exchange: (/** @type {number} */ milliseconds, /** @type {Uint8Array} */ input) => {
        const { problem, ...reply } = this.journal.reply(() => this.timed(launch, input, milliseconds));
        this.lastError = problem ?? this.lastError;
        return reply;
      },
    };
  }

  /**
   * The site ends this worker if the reply does not come in time, or if it has spent its runtime.
   * @param {Launch} launch
   * @param {Uint8Array} input
   * @param {number} milliseconds
   */
  timed(launch, input, milliseconds) {
    this.post({ journal: this.journal.takeFresh(), milliseconds });
    if (input.length > 0) this.runtime.expect?.(milliseconds);
    const reply = this.exchange(launch, input);
    const isSpent = "isFatal" in reply && reply.isFatal;
    this.post(isSpent ? { journal: [reply], isSpent } : {});
    return isSpent ? { error: "the runtime is spent" } : reply;
  }

  /**
   * With a paste it is as drivers/driver.h describes, and the first has no input.
   * @param {Launch} launch
   * @param {Uint8Array} input
   */
  exchange(launch, input) {
    const { runtime } = this;
    logged = "";
    try {
      if (launch.stage === "program") {
        const { output, status } = runtime.run(launch, input);
        return { status, output: output.toWellFormed(), log: logged.toWellFormed() };
      }
      if (input.length > 0) return { reply: runtime.answer(input.slice(8)).toWellFormed() };
      if (launch.stage === "build") runtime.check(launch);
      else runtime.load(launch);
      return launch.stage === "build" ? { status: 0 } : { reply: "ready" };
    } catch (error) {
      if (error instanceof Unsupported) return { error: error.message };
      const { text, isFatal, ...problem } = runtime.report(error);
      return { status: 1, log: ((isFatal ? "" : logged) + text).toWellFormed(), problem, isFatal };
    }
  }
}
