// The solver wrote every value and move. The scripts only look them up, and know no rule.

/**
 * A text is a number into `texts`, and a position a number into `positions`; the start is 0. A
 * position's `spots` are where each piece stands, or the text in each cell, or how many stones of
 * each pile are gone. Only a game for points has a `gain` and a `margin`. They are the first player's,
 * and leave out the points that were made before. A move has `cells` if its game lists its clicks.
 *
 * @typedef {[to: number, action: number, value: number, best: number, name: number,
 *            gain?: string, cells?: number[]]} StoredMove
 * @typedef {[turn: number, outcome: number, plies: number | null, caption: number,
 *            valueOrEnding: number, rule: number, spots: number[], moves: StoredMove[],
 *            margin?: string]} Stored
 * @typedef {{name: string, letter: string, owner: number, offset: number[]}} Piece
 * @typedef {{name: string, count: string, drawn: number, values: string[], plain: string}} Pile
 * @typedef {{size: number[], spots: number[][], mostGrowth: number}} Layout
 * @typedef {object} Game
 * @property {Stored[]} positions
 * @property {string[]} texts
 * @property {string[]} players The second has no name if only the first moves.
 * @property {string} name
 * @property {string} answer
 * @property {string} question What a puzzle asks.
 * @property {string[]} totals Each player's points at the start.
 * @property {boolean} puzzle Whether it opens with the values hidden.
 * @property {boolean} playable If not, it holds the best line alone.
 * @property {string} sides Only if it holds just what can arise against perfect play. It has a digit for
 *   each position: 1 if the first player can meet it, 2 if the second can, and 4 if it has only a best move.
 * @property {boolean} cut Whether that line stops before the game does.
 * @property {Layout} layout
 * @property {number} columns 0 unless the spots are the cells of a board.
 * @property {number} cellSide 0 unless the spots are squares.
 * @property {number} ringRadius Of the mark on a round spot.
 * @property {boolean} hasAxes Whether the picture names its columns.
 * @property {number} largestGlyph The size of a cell's font.
 * @property {Piece[]} pieces
 * @property {Pile[]} piles
 * @property {number[][]} neighbours Only where a side has several pieces.
 * @property {string[]} spotNames Only if it holds every position of two pieces.
 */

/**
 * @typedef {{index: number, to: number, totals: bigint[], action: string, value: string,
 *            best: boolean, name: string, cells: number[]}} Move
 * @typedef {{id: number, turn: number, outcome: number, plies: number | null, margin?: bigint,
 *            totals?: bigint[], caption: string, words: string, rule: string, spots: number[],
 *            moves: Move[]}} Position
 */

/** @type {Game} */
export const game = JSON.parse(document.getElementById("data")?.textContent || "");

/** An outcome is this, or the number of the winner. */
export const draw = 2;

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {bigint} points The first player's less the second's. */
const leaderOf = (points) => (points > 0 ? 0 : points < 0 ? 1 : draw);

export const isSolitaire = game.players[1] === "";

export const listsCells = game.positions.some((position) => position[7][0]?.[6]);

/** @param {bigint} margin */
function marginWords(margin) {
  if (isSolitaire) return `${game.players[0]} scores ${margin}`;
  const leader = leaderOf(margin);
  return leader === draw ? "a tie" : `${game.players[leader]} wins by ${margin < 0 ? -margin : margin}`;
}

/**
 * @param {bigint[]} totals
 * @param {number} scorer
 * @param {bigint} gain What that adds to the first player's lead.
 */
const withGain = ([first, second], scorer, gain) => (scorer === 0 ? [first + gain, second] : [first, second - gain]);

/**
 * Makes a position of a game for points count those that were made before it.
 * @param {Position} position
 * @param {bigint[]} totals
 */
function addTotals(position, totals) {
  const toCome = (/** @type {number} */ id) => BigInt(game.positions[id][8] || 0);
  const marginAt = (/** @type {number} */ id, /** @type {bigint[]} */ [first, second]) => first - second + toCome(id);
  const margin = marginAt(position.id, totals);
  const words = marginWords(margin);
  const isOver = position.words !== "";
  // The rules give only the difference of the final points, so it goes to the player whom it favours.
  const final = isOver ? toCome(position.id) : BigInt(0);
  position.totals = withGain(totals, final < 0 && !isSolitaire ? 1 : 0, final);
  Object.assign(position, { margin, outcome: isSolitaire ? 0 : leaderOf(margin) });
  position.words = isOver ? `${position.words} ${capitalised(words)}.` : words;
  for (const move of position.moves) move.value = marginWords(marginAt(move.to, move.totals));
}

/** @type {Map<string, Position>} */
const unpacked = new Map();

/**
 * @param {number} id
 * @returns {Position}
 */
export function positionOf(id, totals = game.totals.map(BigInt)) {
  const known = unpacked.get(`${id} ${totals}`);
  if (known) return known;
  const { texts } = game;
  const [turn, outcome, plies, caption, words, rule, spots, stored, margin] = game.positions[id];
  const moves = stored.map(([to, action, value, best, name, gain, cells], index) => ({
    index, to, totals: withGain(totals, turn, BigInt(gain || 0)), best: best === 1, cells: cells || [],
    action: texts[action], value: texts[value], name: texts[name],
  }));
  const position = {
    id, turn, outcome, plies, spots, moves,
    caption: texts[caption], words: texts[words], rule: texts[rule],
  };
  if (margin !== undefined) addTotals(position, totals);
  unpacked.set(`${id} ${totals}`, position);
  return position;
}

/** @param {Move} move */
export const spotsAfter = (move) => game.positions[move.to][6];

/**
 * A lost position of an impartial game has no best move, and so gives its first.
 * @param {Position} position
 * @returns {Move | undefined}
 */
export const bestMove = (position) => position.moves.find((move) => move.best) || position.moves[0];

/**
 * Whether the page holds all that can follow that position, if the reader plays that side.
 * @param {number} side
 * @param {number} id
 */
export const canPlayFrom = (side, id) =>
  game.playable && game.players[side] !== "" && (Number(game.sides[id] || 3) & (1 << side)) !== 0;

/** A page that holds only a best first move would give the answer away. */
export const canBeAPuzzle = () => game.playable && Number(game.sides[0] || 0) < 4;

/** @param {Position} position Whether the page holds only a best move of its several. */
export const lacksMoves = (position) => Number(game.sides[position.id]) >= 4;
