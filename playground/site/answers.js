// The commands that give an answer and a page, for a game of the list or the reader's own.

import { takesGraph } from "./games.js";
import { run } from "./solver.js";

/**
 * @typedef {import("./command.js").Job} Job
 * @typedef {import("./session.js").Task} Task
 *
 * @typedef {object} Program A game's commands.
 * @property {string} name
 * @property {string} firstPlayer As an outcome in JSON.
 * @property {string} stressCommand As it is typed, before a solution's file.
 * @property {string} [methodAdvice] For a solution that lacks the method.
 * @property {(verb: string, words: string[], files: Job["files"]) => Job} job
 */

/**
 * @param {import("./games.js").Game} game
 * @returns {Program}
 */
export const builtIn = (game) => ({
  name: game.name,
  firstPlayer: game.firstPlayer,
  stressCommand: `zugzwang stress ${game.name}`,
  methodAdvice: "If it solves another problem, pick that.",
  job: (verb, words, files) =>
    ({ words: [verb, game.name, ...words], files, draws: verb === "explain" && takesGraph(game) }),
});

/**
 * @param {string} rules
 * @returns {Program}
 */
export const ownProgram = (rules) => ({
  name: "game",
  firstPlayer: "first",
  stressCommand: "python3 rules.py stress",
  job: (verb, words, files) => ({ words: [verb, ...words], files: { ...files, rules } }),
});

/**
 * @param {Task} task
 * @param {Program} program
 * @param {string[]} words The input and the options.
 * @param {Job["files"]} files
 * @param {{side?: string, isPuzzle?: boolean}} opening
 */
export async function addPage(task, program, words, files, opening = {}) {
  task.progress("making the board");
  const making = [...words, "--html=page.html", ...(opening.isPuzzle ? ["--puzzle"] : [])];
  const { page: html, notes, fault } = await run(program.job("explain", making, files), task);
  if (html) task.report({ notes, page: { html, name: program.name, ...opening } });
  // A slip in the reader's rules, such as in `board`, may show only now.
  else task.report(fault?.file === "rules" ? { fault } : { noPage: fault?.message ?? "" });
}

/**
 * It comes before a page, which needs the value of every position and may be refused.
 * @param {Task} task
 * @param {Job} job
 * @returns {Promise<string | undefined>} the answer, if it is that of one game
 */
export async function addAnswer(task, job) {
  const { output, notes, fault } = await run(job, task);
  // The command answers as it reads, so its heading for the first game does not tell whether more follow.
  const heading = /^(Game 1 .*):\n/;
  const areSeveral = /^Game 2\b/m.test(output);
  const label = areSeveral ? `${output.match(heading)?.[1] ?? "Game 1"}: ` : "";
  const answer = label + output.replace(heading, "");
  task.report({ answer, notes, fault });
  if (areSeveral && !fault) task.report({ noPage: "it shows one game, and this input has several." });
  return fault || areSeveral ? undefined : answer;
}

/**
 * The reader gets the side that cannot win, which is the one that a wrong solution overrates.
 * @param {Task} task
 * @param {Program} program
 * @param {import("./result.js").Result | undefined} result Of a test.
 */
export async function addPageToPlay(task, program, result) {
  const { input, words } = result?.verdict?.failingCase ?? { input: "", words: [] };
  const { output } = await run(program.job("solve", ["input", ...words, "--json"], { input }), task);
  const side = JSON.parse(output || "{}").outcome === program.firstPlayer ? "second" : "first";
  await addPage(task, program, ["input", ...words], { input }, { side });
}
