import { readAddress, watching, writeAddress } from "./address.js";
import { Board } from "./board.js";
import { CellsBoard } from "./cells.js";
import { bestMove, game } from "./game.js";
import { Line } from "./line.js";
import { PiecesBoard } from "./pieces.js";
import { PilesBoard } from "./piles.js";

/** What the reader can do, and the replies to it. */
export class Session {
  /** @param {() => void} show Called after each change. */
  constructor(show) {
    this.show = show;
    this.line = new Line();
    const Kind = game.pieces.length ? PiecesBoard : game.piles.length ? PilesBoard : game.cellSide ? CellsBoard : Board;
    /** @type {Board} */
    this.board = new Kind(this.line);
    this.reader = watching;
    this.puzzle = game.puzzle;
    /** A hint, or why a click was refused. */
    this.notice = "";
    this.timer = 0;
    /** @type {"" | "reply" | "autoplay"} */
    this.waitingFor = "";
  }

  /** The last ply that may be shown. */
  get end() {
    return this.puzzle ? this.line.reached : this.line.steps.length;
  }

  load() {
    const saved = readAddress(game.puzzle);
    this.settle();
    this.reader = game.whole ? saved.reader : watching;
    this.puzzle = saved.puzzle;
    if (!this.line.restore(saved.choices, saved.reached, saved.ply)) {
      this.notice = "This link has moves that are not of this game.";
    }
    if (this.line.ply === this.line.reached) this.replySoon();
    this.show();
  }

  /** Drops what is half done or about to happen. */
  settle() {
    window.clearTimeout(this.timer);
    this.waitingFor = this.notice = "";
    this.board.clear();
  }

  /**
   * @param {() => void} action
   * @param {boolean} isNewEntry Whether the browser's Back undoes it.
   */
  change(action, isNewEntry = false) {
    this.settle();
    action();
    const { reader, puzzle, line } = this;
    writeAddress({ reader, puzzle, choices: line.choices(puzzle), reached: line.reached, ply: line.ply }, isNewEntry);
    this.show();
  }

  /**
   * @param {"reply" | "autoplay"} what
   * @param {number} milliseconds
   * @param {() => void} action
   */
  later(what, milliseconds, action) {
    this.waitingFor = what;
    this.timer = window.setTimeout(() => this.change(action), milliseconds);
  }

  /** The reply waits, so that the reader's own move is seen first; and longer after a mistake. */
  replySoon() {
    const { line, reader } = this;
    const move = bestMove(line.now);
    if (!move || reader === watching || line.now.turn === reader) return;
    // With extra turns, perfect play may go round for ever without the reader.
    const earlier = line.earlierVisit(line.ply);
    const round = line.steps.slice(earlier, line.ply);
    if (earlier >= 0 && round.every((_, step) => line.at(earlier + step).turn !== reader)) return;
    const isMistake = !this.puzzle && line.ply > 0 && line.isMistake(line.ply - 1);
    this.later("reply", isMistake ? 2000 : 500, () => {
      line.play({ move, stone: -1 });
      this.replySoon();
    });
  }

  /** @param {import("./line.js").Step} step */
  play(step) {
    if (this.waitingFor === "reply") return;
    this.change(() => {
      this.line.play(step);
      this.replySoon();
    }, true);
  }

  /** @param {number} spot */
  click(spot) {
    const { now } = this.line;
    if (this.waitingFor === "reply") return;
    if (this.waitingFor) this.settle();
    const result = now.moves.length > 0 ? this.board.click(spot) : "No move is left.";
    if (typeof result === "object") {
      this.play(result);
      return;
    }
    const refusal = game.whole ? `That is not a legal move. ${now.rule}` : "This page has the best line alone.";
    this.notice = result === undefined ? refusal : result;
    this.show();
  }

  /** @param {number} ply */
  goTo(ply, isNewEntry = false) {
    this.change(() => this.line.goTo(Math.min(ply, this.end)), isNewEntry);
  }

  /**
   * Unlike a look at some ply, this plays on from there.
   * @param {number} ply
   */
  jumpTo(ply) {
    this.change(() => {
      this.line.goTo(ply);
      this.replySoon();
    }, true);
  }

  next() {
    const isReply = this.waitingFor === "reply";
    this.change(() => {
      const move = bestMove(this.line.now);
      if (isReply && move) this.line.play({ move, stone: -1 });
      else this.line.goTo(Math.min(this.line.ply + 1, this.end));
      this.replySoon();
    });
  }

  /** The ply that an undo goes back to, or -1: a player's undo also takes back the reply. */
  get undoTarget() {
    let ply = this.line.ply - 1;
    while (ply >= 0 && this.reader !== watching && this.line.at(ply).turn !== this.reader) ply--;
    return ply;
  }

  undo() {
    this.goTo(this.board.clear() || this.undoTarget < 0 ? this.line.ply : this.undoTarget);
  }

  toggleAutoplay() {
    // A long game goes faster, so as to end within about a minute.
    const pause = Math.max(30, Math.min(60000 / this.end, 700));
    const step = () => {
      this.line.goTo(Math.min(this.line.ply + 1, this.end));
      if (this.line.ply < this.end) this.later("autoplay", pause, step);
    };
    if (this.waitingFor === "autoplay") this.goTo(this.line.ply);
    else this.change(() => {
      if (this.line.ply === this.end) this.line.goTo(0);
      this.later("autoplay", pause, step);
    }, true);
  }

  /** @param {number} reader */
  playAs(reader) {
    this.change(() => {
      this.reader = reader;
      this.replySoon();
    });
  }

  togglePuzzle() {
    const wasReplying = this.waitingFor === "reply";
    this.change(() => {
      this.puzzle = !this.puzzle;
      if (this.puzzle) this.line.reached = this.line.ply;
      if (wasReplying) this.replySoon();
    });
  }
}
