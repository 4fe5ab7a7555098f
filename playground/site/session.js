import { addressOf } from "./address.js";
import { State } from "./state.js";

/**
 * @typedef {import("./result.js").Result} Result
 * @typedef {import("./state.js").Tab} Tab
 *
 * @typedef {object} Task One thing that the reader has asked for.
 * @property {AbortSignal} signal
 * @property {(text: string) => void} progress
 * @property {(part: Partial<Result>) => void} report Adds to its result. Notes come after the earlier ones.
 */

const storageKey = "zugzwang";

/** A browser may have no storage, or no room in it. The site then works on, and keeps nothing. */
function keptWork() {
  try {
    return JSON.parse(localStorage.getItem(storageKey) ?? "{}");
  } catch {
    return {};
  }
}

/** Keeps the address, the browser's storage and the one running task in step with the state. */
export class Session {
  /**
   * @param {import("./games.js").Game[]} games
   * @param {() => void} show Called after each change.
   */
  constructor(games, show) {
    this.state = new State(games, keptWork());
    this.show = show;
    /** @type {{tab: Tab, stop: AbortController, progress: string} | undefined} */
    this.running = undefined;
    /** Whether the address is of a game that was solved, to which Back should return. */
    this.isAddressSolved = false;
    this.stored = JSON.stringify(this.state.work);
    this.lateWrite = 0;
    window.addEventListener("pagehide", () => this.writeAddress());
  }

  /**
   * The one way in which the state changes.
   * @param {(state: State) => void} action
   */
  change(action) {
    const { state, running } = this;
    const { game, setup } = state;
    action(state);
    if (running && !state.results[running.tab]) this.stop();
    this.store();
    if (this.isAddressSolved && (state.game !== game || state.setup !== setup)) {
      this.isAddressSolved = false;
      history.pushState(null, "", addressOf(state).hash);
    }
    // Browsers refuse more than some changes a second.
    window.clearTimeout(this.lateWrite);
    this.lateWrite = window.setTimeout(() => this.writeAddress(), 350);
    this.show();
  }

  writeAddress() {
    window.clearTimeout(this.lateWrite);
    const { hash } = addressOf(this.state);
    if (hash !== location.hash) history.replaceState(null, "", hash);
  }

  /** It writes only a change, since another tab of the browser may have newer work. */
  store() {
    const work = JSON.stringify(this.state.work);
    if (work === this.stored) return;
    this.stored = work;
    try {
      const { formerSolutions, formerDrafts } = this.state.work;
      const recent = { formerSolutions: formerSolutions.slice(-5), formerDrafts: formerDrafts.slice(-5) };
      localStorage.setItem(storageKey, JSON.stringify({ ...this.state.work, ...recent }));
    } catch {
      // As for `keptWork`.
    }
  }

  stop() {
    this.running?.stop.abort();
    this.running = undefined;
  }

  /** Says so in the task's result. */
  stopByHand() {
    const tab = this.running?.tab;
    this.stop();
    if (tab) this.report(tab, { notes: ["Stopped."] });
  }

  /**
   * @param {Tab} tab
   * @param {Partial<Result>} part
   */
  report(tab, part) {
    const before = this.state.results[tab];
    const notes = [...new Set([...(before?.notes ?? []), ...(part.notes ?? [])])];
    this.state.report(tab, { ...before, ...part, notes });
    this.show();
  }

  /**
   * Stops the task before, and runs this one.
   * @param {Tab} tab Whose result it makes.
   * @param {(task: Task) => Promise<void>} work
   * @param {Partial<Result>} start What stays of the result before.
   * @returns {Promise<boolean>} whether it came to its end
   */
  async perform(tab, work, start = {}) {
    this.stopByHand();
    const running = { tab, stop: new AbortController(), progress: "Working" };
    const { signal } = running.stop;
    const report = (/** @type {Partial<Result>} */ part) => signal.aborted || this.report(tab, part);
    const progress = (/** @type {string} */ text) => {
      running.progress = text || running.progress;
      this.show();
    };
    this.running = running;
    this.state.report(tab, { notes: [], ...start });
    this.isAddressSolved = this.isAddressSolved || tab === "solve";
    const finished = work({ signal, progress, report });
    this.writeAddress(); // a long one takes a while, so the worker has started
    this.show();
    await finished.catch((error) => report({ fault: { message: String(error?.message ?? error) } }));
    if (signal.aborted) return false;
    this.running = undefined;
    this.show();
    return true;
  }
}
