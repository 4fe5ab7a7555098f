import { runRules } from "./sandbox.js";

/**
 * @typedef {import("./command.js").Job} Job
 * @typedef {import("./command.js").Outcome} Outcome
 * @typedef {Pick<import("./session.js").Task, "signal" | "progress">} Task
 */

/** @type {Task} For a job that is too short to show or to stop. */
export const unwatched = { signal: new AbortController().signal, progress() {} };

/** @type {Worker | undefined} It is kept between jobs, since its code gets faster as it is used. */
let idle;

/**
 * Runs a command that needs no solution. The promise is rejected if the task is stopped.
 * @param {Job} job
 * @param {Task} task
 * @returns {Promise<Outcome>}
 */
export function run(job, task) {
  if (job.files.rules !== undefined) return runRules(job, task);
  const { signal, progress } = task;
  signal.throwIfAborted();
  const worker = idle ?? new Worker(new URL("solve_worker.js", location.href), { type: "module" });
  idle = undefined;
  return new Promise((resolve, reject) => {
    const fail = (/** @type {unknown} */ reason) => {
      worker.terminate();
      reject(reason);
    };
    const stop = () => fail(signal.reason);
    signal.addEventListener("abort", stop);
    worker.onerror = (event) => fail(new Error(event.message || "the engine did not load"));
    worker.onmessage = ({ data }) => {
      if ("progress" in data) return progress(data.progress);
      if (data.failure) return fail(new Error(data.failure));
      signal.removeEventListener("abort", stop);
      idle?.terminate();
      idle = worker;
      return resolve(data.outcome);
    };
    worker.postMessage(job);
  });
}
