// The games that the engine describes, and how one is found among them.

/**
 * @typedef {object} Option
 * @property {string} name Without its dashes.
 * @property {string} value What follows it: empty for a flag, and "a|b" for a choice.
 * @property {string} help
 * @property {boolean} [hasPage] Whether `explain` takes it, and not only `solve`.
 *
 * @typedef {object} Game
 * @property {string} name As on a command line.
 * @property {string} title
 * @property {string} source Its judge and its number there, or empty.
 * @property {string} rules Empty where they depend on the input, as its page has them.
 * @property {string[]} limits
 * @property {string} example
 * @property {string} question What a puzzle asks.
 * @property {string} firstPlayer As an outcome in JSON.
 * @property {boolean} hasContest
 * @property {string} method That of a pasted solution; empty if the contest has whole programs.
 * @property {string} inputOption One that stands in place of an input, or empty.
 * @property {Option[]} options
 */

/**
 * @param {Game} game
 * @param {string} name
 */
export const hasOption = (game, name) => game.options.some((option) => option.name === name);

/** @param {Game} game */
export const takesGraph = (game) => hasOption(game, "undirected");

/**
 * @param {Game[]} games
 * @param {string} name or a number on LeetCode
 */
export const gameNamed = (games, name) =>
  games.find((game) => game.name === name || game.source === `LeetCode ${name}`);

const roman = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
const synonyms = new Map([["lc", "leetcode"], ["problem", ""], ["problems", ""], ["and", ""]]);
roman.forEach((word, at) => synonyms.set(String(at + 1), word));

/** @param {string} text */
function wordsIn(text) {
  const words = text.toLowerCase().replace(/['’]/g, "").match(/\p{L}+|\d+/gu) ?? [];
  return words.map((word) => synonyms.get(word) ?? word).filter(Boolean);
}

/**
 * Those that have all the words, of which the last may be half typed. Whole matches come first, and of those the
 * shortest title.
 * @param {Game[]} games
 * @param {string} text A title, a number, or the address of a problem.
 */
export function gamesFound(games, text) {
  const wanted = wordsIn(text.match(/\/(?:problems|tasks?)\/([^/?#]+)/)?.[1] ?? text);
  if (wanted.length === 0) return games;
  const last = wanted[wanted.length - 1];
  const typedLast = text.match(/\d+$/)?.[0] ?? last;
  const ranked = games.flatMap((game) => {
    const own = wordsIn(`${game.source} ${game.title} ${game.name}`);
    if (!wanted.slice(0, -1).every((word) => own.includes(word))) return [];
    if (own.includes(last)) return [{ game, rank: wordsIn(game.title).length }];
    return own.some((word) => word.startsWith(typedLast)) ? [{ game, rank: 100 }] : [];
  });
  return ranked.sort((one, other) => one.rank - other.rank).map(({ game }) => game);
}
