// Runs `stress` on a solution, and puts what it finds into words.

import { wordsOf } from "./options.js";
import { runHunt } from "./sandbox.js";

/**
 * @typedef {import("./answers.js").Program} Program
 * @typedef {import("./command.js").Fault} Fault
 * @typedef {import("./state.js").Choices} Choices
 */

/** Python in a browser takes up to three times as long, so the command's 2 s would be unfair to it. */
export const secondsForPython = 6;

/** No right solution fills a browser's stack on a case of this size. */
const smallSize = 12;

/** @type {Record<string, string>} */
const headlines = {
  wrong: "Wrong answer",
  crash: "Crash",
  timeout: "Timeout",
  state: "State is kept between cases",
  unstable: "Unstable",
};

/** @type {Record<string, string>} */
const advice = {
  state: "Alone it gets this case right. The contest runs all cases in one process, so reset what is global.",
  unstable: "Another run got this case right. Look for chance or the clock.",
};

/**
 * @param {any} hunt The JSON of `stress`.
 * @param {string | undefined} size The largest that was allowed.
 * @returns {import("./result.js").Verdict}
 */
function verdictOf(hunt, size) {
  const cases = `${hunt.cases} ${hunt.cases === 1 ? "case" : "cases"}`;
  if (hunt.verdict === "passed") {
    const untried = hunt.cut_short ? ", but some were left untried" : "";
    return { headline: `Passed ${cases}${size ? ` up to size ${size}` : ""}${untried}.`, facts: [] };
  }
  const facts = [
    ...(hunt.before ?? []).map((/** @type {string} */ input) => ["Before", input]),
    ["Input", hunt.stdin ?? hunt.input],
    ["Expected", hunt.expected],
    ["Got", hunt.got],
    ["Why", hunt.detail],
  ].filter(([, text]) => text);
  // A judge's form may fit on one line, and must then not be read as a list of values.
  const isJudges = hunt.stdin?.endsWith(`${hunt.input}\n`) && !hunt.before;
  const failingCase = isJudges ? { input: hunt.stdin, words: ["--from=contest"] } : { input: hunt.input, words: [] };
  return { headline: `${headlines[hunt.verdict]}, found after ${cases}.`, facts, failingCase };
}

/**
 * @param {Fault} fault
 * @param {Program} program
 * @returns {Fault}
 */
function withAdvice(fault, { stressCommand, methodAdvice }) {
  const { kind, ending, message } = fault;
  if (kind === "no method" && methodAdvice) return { message: `${message}. ${methodAdvice}` };
  if (kind !== "other language") return fault;
  const file = ending ? `solution${ending}` : "--command 'COMMAND'";
  return { message: `${message}.\n\nWith Zugzwang installed, run:\n${stressCommand} ${file}` };
}

/**
 * Where a browser's stack is too small for a case, it tests the solution on the smaller ones.
 * @param {import("./session.js").Task} task
 * @param {Program} program
 * @param {string} solution
 * @param {Choices} options
 * @returns {Promise<Pick<Fault, "file" | "line">>} the place to select, if any
 */
export async function addVerdict(task, program, solution, options) {
  const notes = [];
  for (let { size } = options; ; ) {
    const words = ["solution", "--json", ...wordsOf({ ...options, ...(size && { size }) })];
    const slower = "time-limit" in options ? [] : [`--time-limit=${secondsForPython}`];
    const jobFor = (/** @type {boolean} */ isPython) =>
      program.job("stress", isPython ? [...words, ...slower] : words, { solution });
    const { output, fault, notes: own, lastError } = await runHunt(jobFor, task);
    if (fault) {
      task.report({ fault: withAdvice(fault, program), notes: own });
      return fault.line ? fault : { file: "solution", line: lastError?.line };
    }
    const hunt = JSON.parse(output);
    const hasCrashed = hunt.verdict !== "passed" && hunt.verdict !== "timeout" && hunt.got === "";
    if (hasCrashed && lastError?.isTooDeep && hunt.size > smallSize) {
      size = String(Math.max(smallSize, Math.floor(Math.min(hunt.size, Number(size ?? Infinity)) * 0.7)));
      notes[0] = "On larger cases it recurses deeper than a browser allows. The installed command tests those too.";
      continue;
    }
    if (hunt.cut_short && hunt.verdict === "passed") notes.push("Under Options you can allow it more seconds.");
    if (hunt.unjudged > 0 && hunt.verdict === "passed") {
      notes.push(`${hunt.unjudged} of them were too large for the rules, and could show only a crash or a timeout.`);
    }
    if (advice[hunt.verdict]) notes.push(advice[hunt.verdict]);
    task.report({ verdict: verdictOf(hunt, size), notes: [...notes, ...own] });
    return { file: "solution", line: hasCrashed ? lastError?.line : undefined };
  }
}
