import { CellsBoard } from "./cells.js";

/** A board of cells whose game lists the clicks of each move, in order. */
export class ListedCellsBoard extends CellsBoard {
  /** @param {import("./line.js").Line} line */
  constructor(line) {
    super(line);
    this.rule = "Click a cell that has a ring.";
    this.nextCell = "the move's next cell";
  }

  /** @param {number[]} cells */
  movesFrom(cells) {
    return this.line.now.moves.filter((move) => cells.every((cell, at) => move.cells[at] === cell));
  }

  /** @param {number[]} cells */
  playedBy(cells) {
    const moves = this.movesFrom(cells);
    return moves.length === 1 && moves[0].cells.length === cells.length ? moves[0] : undefined;
  }

  asItStands() {
    const exact = this.candidates().filter(({ cells }) => cells.length === this.clicked.length);
    return exact.length === 1 ? exact[0] : undefined;
  }

  /** @param {number} cell */
  fits(cell) {
    return this.movesFrom([...this.clicked, cell]).length > 0;
  }

  /** @param {number} cell */
  beginsLongMove(cell) {
    return this.movesFrom([cell]).some(({ cells }) => cells.length > 1);
  }

  /** @param {number} cell */
  landingOf(cell) {
    return cell;
  }

  targets() {
    const targets = new Map();
    for (const { cells, best } of this.candidates()) {
      const next = cells[this.clicked.length];
      if (next !== undefined) targets.set(next, best || targets.get(next) === true);
    }
    return targets;
  }

  candidates() {
    return this.movesFrom(this.clicked);
  }
}
