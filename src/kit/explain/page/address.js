// The game in the page's address, so that a reload, Back and a link all find it again.

import { game } from "./game.js";
import { watching } from "./state.js";

/** @typedef {import("./state.js").Saved} Saved */

const sides = ["first", "second"];

/**
 * @param {string} hash
 * @param {boolean} puzzle What the page opens with.
 * @returns {Saved}
 */
export function savedIn(hash, puzzle) {
  // "#puzzle" may be typed after an address that was used, whose moves would give it away.
  const fields = new URLSearchParams(/(#|%23)puzzle$/.test(hash) ? "puzzle" : hash.slice(1));
  const count = (/** @type {string} */ name) => Math.max(0, parseInt(fields.get(name) || "") || 0);
  const side = sides.indexOf(fields.get("as") || "");
  return {
    reader: side < 0 ? watching : side,
    puzzle: fields.has("puzzle") || (puzzle && !fields.has("answer")),
    choices: fields.get("moves") || "",
    reached: Math.max(count("reached"), count("ply")),
    ply: count("ply"),
    played: count("played"),
  };
}

/** @param {Saved} saved */
export function hashOf(saved) {
  const fields = [
    saved.puzzle ? "puzzle" : "answer",
    saved.reader !== watching && `as=${sides[saved.reader]}`,
    saved.choices && `moves=${saved.choices}`,
    `ply=${saved.ply}`,
    saved.reached > saved.ply && `reached=${saved.reached}`,
    saved.played > 0 && `played=${saved.played}`,
  ];
  return `#${fields.filter(Boolean).join("&")}`;
}

/** A page inside a notebook's frame has none of its own. */
export const hasAddress = () => ["file:", "http:", "https:"].includes(location.protocol);

/**
 * The browser's entries for this page. Each move makes one, and an undo only lowers the ply of the
 * last. So Back passes over the entries before that one which are no earlier in the game. While the
 * answer is hidden, it also passes over those that show it.
 */
export class Entries {
  /**
   * @param {() => void} load Called when the address has changed to one that is to be shown.
   * @param {() => boolean} isPuzzle
   */
  constructor(load, isPuzzle) {
    /** @type {{index: number, ply: number, isUndone: boolean}} */
    this.shown = history.state || { index: 0, ply: savedIn(location.hash, false).ply, isUndone: false };
    this.hash = location.hash;
    this.recentWrites = 0;
    this.lateWrite = 0;
    if (hasAddress()) history.replaceState(this.shown, "");
    window.addEventListener("popstate", () => {
      window.clearTimeout(this.lateWrite);
      const { shown } = this;
      const { ply, puzzle } = savedIn(location.hash, game.puzzle);
      const entry = history.state || { index: shown.index + 1, ply, isUndone: false };
      const isBack = entry.index < shown.index;
      const isStale = (shown.isUndone && isBack && ply >= shown.ply) || (history.state && isPuzzle() && !puzzle);
      if (isStale && isBack && entry.index > 0) return history.back();
      this.shown = isStale ? { ...shown, index: entry.index } : entry;
      if (!isStale) this.hash = location.hash;
      history.replaceState(this.shown, "", this.hash || undefined);
      return load();
    });
  }

  /**
   * @param {Saved} saved
   * @param {boolean} isNewEntry Whether Back is to return to the address before.
   */
  write(saved, isNewEntry) {
    // Browsers refuse more than about a hundred changes in ten seconds.
    window.clearTimeout(this.lateWrite);
    if (this.recentWrites >= 80) {
      this.lateWrite = window.setTimeout(() => this.write(saved, isNewEntry), 200);
      return;
    }
    if (hashOf(saved) === location.hash || !hasAddress()) return;
    this.recentWrites++;
    window.setTimeout(() => this.recentWrites--, 10000);
    const { index, ply, isUndone } = this.shown;
    this.hash = hashOf(saved);
    this.shown = isNewEntry
      ? { index: index + 1, ply: saved.ply, isUndone: false }
      : { index, ply: saved.ply, isUndone: isUndone || saved.ply < ply };
    history[isNewEntry ? "pushState" : "replaceState"](this.shown, "", this.hash);
  }
}
