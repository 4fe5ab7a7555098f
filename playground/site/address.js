// The state in the site's address, after the #, which a browser sends to no host. A solution is never in it.

import { gameNamed } from "./games.js";

/** @typedef {import("./state.js").State} State */

/** Chat programs and mail cut longer links. */
const longest = 30000;

/** @param {[string, string | undefined][]} fields Those with no value are left out. */
function hashWith(fields) {
  const text = (/** @type {string} */ value) =>
    encodeURIComponent(value.toWellFormed()).replace(/%(5B|5D|2C)/g, decodeURIComponent);
  const parts = fields.flatMap(([name, value]) => (value === undefined ? [] : value ? `${name}=${text(value)}` : name));
  return `#${parts.join("&")}`;
}

/**
 * @param {State} state
 * @returns {{hash: string, isWhole: boolean}} If it is not whole, it lacks the input or the rules.
 */
export function addressOf({ tab, game, setup: { input, fileName, options }, puzzle, work: { draft } }) {
  /** @type {[string, string | undefined][]} */
  const place = [["game", tab === "write" ? undefined : game.name], ["tab", tab === "solve" ? undefined : tab]];
  const content = tab === "write" ? draft.rules : input;
  if (typeof content === "string" && content.length <= longest) {
    const hash = hashWith(tab === "write"
      ? [...place, ["rules", content], ["values", draft.values || undefined], ["ranges", draft.ranges || undefined]]
      : [...place, ["input", content], ["file", fileName || undefined], ...Object.entries(options),
         ["puzzle", puzzle ? "" : undefined]]);
    if (hash.length <= longest) return { hash, isWhole: true };
  }
  return { hash: hashWith(place), isWhole: false };
}

/**
 * @param {State} state
 * @param {string} hash
 * @returns {string} what is wrong with it, if anything
 */
export function openAddress(state, hash) {
  const fields = new URLSearchParams(hash.slice(1));
  const tab = fields.get("tab");
  state.openTab(tab === "test" || tab === "write" ? tab : "solve");
  if (tab === "write") {
    const [rules, values, ranges] = ["rules", "values", "ranges"].map((name) => fields.get(name) ?? "");
    const { draft } = state.work;
    if (rules) state.replaceDraft({ rules, values, ranges, solution: rules === draft.rules ? draft.solution : "" });
    return "";
  }
  const name = fields.get("game") ?? state.games[0].name;
  const game = gameNamed(state.games, name);
  if (!game) return `'${name}' is no game; pick one from the list`;
  if (game !== state.game) state.pickGame(game);
  const options = game.options.filter((option) => fields.has(option.name));
  state.replaceSetup({
    input: fields.get("input") ?? game.example,
    fileName: fields.get("file") ?? "",
    options: Object.fromEntries(options.map((each) => [each.name, (each.value && fields.get(each.name)) || ""])),
  });
  state.hideAnswer(fields.has("puzzle"));
  return "";
}
