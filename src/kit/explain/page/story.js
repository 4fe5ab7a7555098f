import { capitalised, draw, game, isSolitaire } from "./game.js";
import { watching } from "./state.js";

/** The game in sentences. In a puzzle, none gives a value away. */
export class Story {
  /**
   * @param {import("./board.js").Board} board
   * @param {import("./state.js").State} state
   */
  constructor(board, state) {
    this.line = state.line;
    this.actions = board.actions();
    this.reader = state.reader;
    this.puzzle = state.puzzle;
    this.hasPlayed = state.hasPlayed;
    this.departure = state.puzzle ? -1 : state.line.departure;
  }

  /** @param {number} ply The move from there. */
  move(ply) {
    const mover = capitalised(game.players[this.line.at(ply).turn]);
    return `${mover} ${this.actions[ply]}.`;
  }

  /** @param {number} ply */
  isMistake(ply) {
    return !this.puzzle && this.line.isMistake(ply);
  }

  /** The reader's last move if it was a mistake, which stays in view through the reply. */
  mistake() {
    const { line, reader } = this;
    let ply = line.ply - 1;
    while (ply >= 0 && reader !== watching && line.at(ply).turn !== reader && !this.isMistake(ply)) ply--;
    if (ply < 0 || !this.isMistake(ply)) return "";
    const { outcome, turn } = line.at(ply);
    const worse = outcome === turn ? "throws away a win" : "loses";
    const lost = outcome === line.at(ply + 1).outcome ? "gives points away" : worse;
    return `Ply ${ply + 1} is a mistake, which ${lost}: before it, ${line.at(ply).words}.`;
  }

  /** Before the ply at which the line leaves best play, the heading would pass for its result. */
  warning() {
    const { departure } = this;
    if (departure < this.line.ply) return "";
    return `This game leaves the best line at ply ${departure + 1}. New game goes back to that.`;
  }

  /** @param {number} ply */
  repetition(ply) {
    const earlier = this.line.earlierVisit(ply);
    if (earlier < 0) return "";
    const where = earlier === 0 ? "at the start" : `after ply ${earlier}`;
    const round = earlier + 1 === ply ? `ply ${ply}` : `plies ${earlier + 1} to ${ply}`;
    const isEndless = !this.puzzle && this.line.at(ply).outcome === draw && this.line.at(earlier).outcome === draw;
    return `This repeats the position ${where}${isEndless ? `, so ${round} can go on for ever` : ""}.`;
  }

  /** For the reader, if the game that they have played is over. */
  verdict() {
    const { now } = this.line;
    if (!this.hasPlayed) return "";
    if (isSolitaire) return now.margin === this.line.at(0).margin ? "That is the most." : "More was possible.";
    return now.outcome === draw ? "It is a draw." : now.outcome === this.reader ? "You win." : "You lose.";
  }

  /** A few words to stand on the picture; empty while the game goes on. */
  ending() {
    const { now } = this.line;
    return now.moves.length > 0 || game.cut ? "" : `Game over. ${this.verdict()}`.trim();
  }

  status() {
    const { ply, now } = this.line;
    const last = ply > 0 ? `Ply ${ply}: ${this.move(ply - 1)} ` : "";
    if (this.ending()) return `${last}Game over. ${now.words} ${this.verdict()}`.trim();
    if (now.moves.length === 0) return `${last}The page stops here.${this.puzzle ? "" : ` From here, ${now.words}.`}`;
    const mover = now.turn === this.reader ? "Your move" : `${capitalised(game.players[now.turn])} is to move`;
    const value = this.puzzle ? "" : ` With best play from here: ${now.words}.`;
    return `${last}${mover}.${value} ${this.repetition(ply)}`.trim();
  }
}
