/**
 * @typedef {import("./game.js").Move} Move
 * @typedef {import("./line.js").Line} Line
 * @typedef {import("./line.js").Step} Step
 */

/** How the picture shows a position and takes a move. This one is for a game without a picture. */
export class Board {
  /** @param {Line} line */
  constructor(line) {
    this.line = line;
  }

  draw() {}

  /** Forgets a move that is half made. Gives whether there was one. */
  clear() {
    return false;
  }

  /**
   * A whole move; or a hint, if the click begins one; or nothing, if it is not legal.
   * @param {number} _spot
   * @returns {Step | string | undefined}
   */
  click(_spot) {
    return undefined;
  }

  /**
   * The spots that a click would choose, each with a move that it is part of.
   * @returns {[number, Move][]}
   */
  targets() {
    return [];
  }

  /** @returns {number[]} The spots that have been chosen. */
  chosen() {
    return [];
  }

  /** @returns {number[]} The spots to keep on the screen, the most needed last. */
  wanted() {
    return [];
  }

  /** The moves that go with what has been chosen. */
  candidates() {
    return this.line.now.moves;
  }

  /** @returns {Move | undefined} The move in which nothing more is moved. */
  asItStands() {
    return undefined;
  }

  /**
   * A move from the position that is shown, in words.
   * @param {Move} move
   */
  action(move) {
    return move.action;
  }

  /** The same for each move of the line. */
  actions() {
    return this.line.steps.map(({ move }) => move.action);
  }
}
