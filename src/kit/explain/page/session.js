import { Entries, savedIn } from "./address.js";
import { Board } from "./board.js";
import { CellsBoard } from "./cells.js";
import { game, lacksMoves, listsCells } from "./game.js";
import { ListedCellsBoard } from "./listed_cells.js";
import { PiecesBoard } from "./pieces.js";
import { PilesBoard } from "./piles.js";
import { State } from "./state.js";

/**
 * @param {import("./line.js").Line} line
 * @returns {Board}
 */
export function boardFor(line) {
  if (game.pieces.length > 0) return new PiecesBoard(line);
  if (game.piles.length > 0) return new PilesBoard(line);
  if (game.columns === 0) return new Board(line);
  return listsCells ? new ListedCellsBoard(line) : new CellsBoard(line);
}

/** Keeps the address, the clock and a move that is half made in step with the state. */
export class Session {
  /** @param {() => void} show Called after each change. */
  constructor(show) {
    this.show = show;
    this.state = new State();
    this.board = boardFor(this.state.line);
    this.entries = new Entries(() => this.load(), () => this.state.puzzle);
    /** A hint, or why a click was refused. */
    this.notice = "";
    this.timer = 0;
  }

  load() {
    const fits = this.state.restore(savedIn(location.hash, game.puzzle));
    this.settle(fits ? "" : "This link has moves that are not of this game.");
  }

  /**
   * The one way in which the state changes.
   * @param {(state: State) => void} action
   * @param {boolean} isNewEntry Whether the browser's Back undoes it.
   */
  change(action, isNewEntry = false) {
    action(this.state);
    this.entries.write(this.state.saved, isNewEntry);
    this.settle("");
  }

  /**
   * Drops what is half done, and sets the clock for what is due.
   * @param {string} notice
   */
  settle(notice) {
    this.notice = notice;
    this.board.clear();
    window.clearTimeout(this.timer);
    if (this.state.reply || this.state.isAutoplaying) {
      this.timer = window.setTimeout(() => this.change((state) => state.next()), this.pause);
    }
    this.show();
  }

  /** In milliseconds. */
  get pause() {
    const { line, puzzle, end, isAutoplaying } = this.state;
    // A long game goes faster, so as to end within about a minute.
    if (isAutoplaying) return Math.max(30, Math.min(60000 / end, 700));
    // The reader's own move is seen first, and a mistake for longer.
    return !puzzle && line.ply > 0 && line.isMistake(line.ply - 1) ? 2000 : 500;
  }

  /** @param {import("./line.js").Step} step */
  play(step) {
    if (!this.state.reply) this.change((state) => state.play(step), true);
  }

  /** @param {number} spot */
  click(spot) {
    if (this.state.isAutoplaying) this.change((state) => state.toggleAutoplay());
    if (this.state.reply || !this.state.showsMoves) return;
    const { now } = this.state.line;
    const result = now.moves.length > 0 ? this.board.click(spot) : undefined;
    if (typeof result === "object") {
      this.play(result);
      return;
    }
    const why = now.moves.length > 0 ? `That is not a legal move. ${now.rule || this.board.rule}` : "No move is left.";
    const lack = game.playable ? "This page holds only a best move here." : "This page has the best line alone.";
    this.notice = result ?? (game.playable && !lacksMoves(now) ? why : lack);
    this.show();
  }

  /** It first drops a move that is half made. */
  undo() {
    const wasBegun = this.board.clear();
    this.change((state) => wasBegun || state.undo());
  }
}
