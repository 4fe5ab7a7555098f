import { bestMove, draw, positionOf } from "./game.js";

/**
 * `stone` is the place in its pile of a stone that was clicked, or -1.
 * @typedef {import("./game.js").Move} Move
 * @typedef {{move: Move, stone: number}} Step
 */

/**
 * One game: the moves that were made, and best play after them. Going back forgets none.
 *
 *     0 ........ ply ........ reached ........ steps.length
 *     start      shown        the farthest     the end, or a draw's first repeat
 *                             that was shown
 */
export class Line {
  constructor() {
    /** @type {Step[]} */
    this.steps = [];
    this.ply = 0;
    this.reached = 0;
    this.extend();
  }

  /** @param {number} ply */
  at(ply) {
    if (ply === 0) return positionOf(0);
    const { to, totals } = this.steps[ply - 1].move;
    return positionOf(to, totals);
  }

  get now() {
    return this.at(this.ply);
  }

  extend() {
    const seen = new Set(this.steps.map((_, ply) => this.at(ply).id));
    for (let here = this.at(this.steps.length); ; here = this.at(this.steps.length)) {
      const move = bestMove(here);
      if (!move || (here.outcome === draw && seen.has(here.id))) return;
      seen.add(here.id);
      this.steps.push({ move, stone: -1 });
    }
  }

  /** @param {number} ply */
  goTo(ply) {
    this.ply = Math.max(0, Math.min(ply, this.steps.length));
    this.reached = Math.max(this.reached, this.ply);
  }

  /** @param {Step} step */
  play(step) {
    const planned = this.steps[this.ply];
    if (!planned || planned.move !== step.move || planned.stone !== step.stone) {
      this.steps.splice(this.ply, Infinity, step);
      this.reached = this.ply;
      this.extend();
    }
    this.goTo(this.ply + 1);
  }

  /**
   * The last ply before this one with the same position, or -1.
   * @param {number} ply
   */
  earlierVisit(ply) {
    let earlier = ply - 1;
    while (earlier >= 0 && this.at(earlier) !== this.at(ply)) earlier--;
    return earlier;
  }

  /**
   * Whether the move from there turns a win into less, or a draw into a loss, or gives points away.
   * @param {number} ply
   */
  isMistake(ply) {
    const [before, after] = [this.at(ply), this.at(ply + 1)];
    return before.outcome !== after.outcome || before.margin !== after.margin;
  }

  /** The first ply whose move is not among the best, or -1. */
  get departure() {
    return this.steps.findIndex(({ move }, ply) => !move.best && bestMove(this.at(ply))?.best);
  }

  /**
   * The steps that best play would not take, such as "3.1_8.0.2": ply, move and stone.
   * @param {boolean} isSecret If so, it lists each step to the shown ply and no later one, which
   *   tells nothing of best play.
   */
  choices(isSecret) {
    return this.steps
      .slice(0, isSecret ? this.ply : undefined)
      .map(({ move, stone }, ply) => (stone < 0 ? [ply, move.index] : [ply, move.index, stone]))
      .filter((choice, ply) => isSecret || choice.length > 2 || this.steps[ply].move !== bestMove(this.at(ply)))
      .map((choice) => choice.join("."))
      .join("_");
  }

  /**
   * Plays those choices again. It stops, and gives false, at one that this game does not have.
   * @param {string} choices
   * @param {number} reached
   * @param {number} ply
   */
  restore(choices, reached, ply) {
    const longest = 200000; // twice what best play can take, so that no link hangs the page
    const listed = choices ? choices.split("_").map((choice) => choice.split(".").map(Number)) : [];
    this.steps = [];
    let next = 0;
    while ((next < listed.length || this.steps.length < reached) && this.steps.length < longest) {
      const here = this.at(this.steps.length);
      const isChosen = next < listed.length && listed[next][0] === this.steps.length;
      const move = isChosen ? here.moves[listed[next][1]] : bestMove(here);
      if (!move) break;
      this.steps.push({ move, stone: isChosen && listed[next][2] >= 0 ? listed[next][2] : -1 });
      if (isChosen) next++;
    }
    const fits = next === listed.length && this.steps.length >= reached;
    this.reached = Math.min(reached, this.steps.length);
    this.extend();
    this.goTo(ply);
    return fits;
  }
}
