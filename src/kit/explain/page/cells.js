import { Board } from "./board.js";
import { game, spotsAfter } from "./game.js";

/** A glyph in each cell. A move is known by the cells that it changes, clicked until one is left. */
export class CellsBoard extends Board {
  /** @param {import("./line.js").Line} line */
  constructor(line) {
    super(line);
    /** @type {number[]} */
    this.clicked = [];
  }

  /** @param {import("./game.js").Move} move */
  changedBy(move) {
    const { spots } = this.line.now;
    return [...spots.keys()].filter((cell) => spotsAfter(move)[cell] !== spots[cell]);
  }

  draw() {
    document.querySelectorAll(".glyph").forEach((glyph, cell) => {
      glyph.textContent = game.texts[this.line.now.spots[cell]];
      glyph.setAttribute("font-size", String(Math.min(34, 85 / [...glyph.textContent].length)));
    });
  }

  clear() {
    return this.clicked.splice(0).length > 0;
  }

  /** @param {number} cell */
  click(cell) {
    if (this.clicked.includes(cell)) {
      this.clear();
      return "";
    }
    this.clicked.push(cell);
    if (this.candidates().length === 0) this.clicked = [cell];
    const moves = this.candidates();
    if (moves.length === 0) {
      this.clear();
      return undefined;
    }
    const complete = moves.filter((move) => this.changedBy(move).length === this.clicked.length);
    if (complete.length === 1) return { move: complete[0], stone: -1 };
    if (moves.length === 1 && !this.picksUp(moves[0])) return { move: moves[0], stone: -1 };
    return "Now click another cell that the move changes, or choose it in the list.";
  }

  /**
   * Whether the only click is on a piece that the move takes elsewhere.
   * @param {import("./game.js").Move} move
   */
  picksUp(move) {
    const isFilled = (/** @type {number} */ cell) => game.texts[spotsAfter(move)[cell]] !== "";
    return this.clicked.length === 1 && !isFilled(this.clicked[0]) && this.changedBy(move).some(isFilled);
  }

  targets() {
    return this.candidates().flatMap((move) =>
      this.changedBy(move)
        .filter((cell) => !this.clicked.includes(cell))
        .map((cell) => /** @type {[number, import("./game.js").Move]} */ ([cell, move])));
  }

  chosen() {
    return this.clicked;
  }

  candidates() {
    const { moves, spots } = this.line.now;
    return moves.filter((move) => this.clicked.every((cell) => spotsAfter(move)[cell] !== spots[cell]));
  }
}
