// The game in the page's address, so that a reload, Back and a link all find it again.

/**
 * @typedef {{reader: number, puzzle: boolean, choices: string, reached: number, ply: number}} Saved
 */

/** A reader who plays neither side. */
export const watching = 2;
const sides = ["first", "second"];

/**
 * @param {boolean} puzzle What the page opens with.
 * @returns {Saved}
 */
export function readAddress(puzzle) {
  const fields = new URLSearchParams(location.hash.slice(1));
  const count = (/** @type {string} */ name) => Math.max(0, parseInt(fields.get(name) || "") || 0);
  const side = sides.indexOf(fields.get("as") || "");
  return {
    reader: side < 0 ? watching : side,
    puzzle: fields.has("puzzle") || (puzzle && !fields.has("answer")),
    choices: fields.get("moves") || "",
    reached: Math.max(count("reached"), count("ply")),
    ply: count("ply"),
  };
}

let recentWrites = 0;
let lateWrite = 0;

/**
 * @param {Saved} saved
 * @param {boolean} isNewEntry Whether Back is to return to the address before.
 */
export function writeAddress(saved, isNewEntry) {
  // Browsers refuse more than about a hundred changes in ten seconds.
  window.clearTimeout(lateWrite);
  if (recentWrites >= 80) {
    lateWrite = window.setTimeout(() => writeAddress(saved, isNewEntry), 200);
    return;
  }
  recentWrites++;
  window.setTimeout(() => recentWrites--, 10000);
  const fields = [
    saved.puzzle ? "puzzle" : "answer",
    saved.reader !== watching && `as=${sides[saved.reader]}`,
    saved.choices && `moves=${saved.choices}`,
    `ply=${saved.ply}`,
    saved.reached > saved.ply && `reached=${saved.reached}`,
  ];
  const hash = `#${fields.filter(Boolean).join("&")}`;
  // A page inside a notebook's frame has no address of its own.
  if (hash === location.hash || !["file:", "http:", "https:"].includes(location.protocol)) return;
  history[isNewEntry ? "pushState" : "replaceState"](null, "", hash);
}
