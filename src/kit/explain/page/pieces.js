import { Board } from "./board.js";
import { game, spotsAfter } from "./game.js";

/**
 * `all` less one of each of `some`, or nothing if it lacks one.
 * @param {number[]} all
 * @param {Iterable<number>} some
 */
function without(all, some) {
  const rest = [...all];
  for (const spot of some) {
    if (!rest.includes(spot)) return undefined;
    rest.splice(rest.indexOf(spot), 1);
  }
  return rest;
}

/** Pieces on nodes or cells. A click on one picks it up; a team moves one piece after another. */
export class PiecesBoard extends Board {
  /** @param {import("./line.js").Line} line */
  constructor(line) {
    super(line);
    this.selected = -1;
    /** @type {Map<number, number>} Where each piece has been put in this turn. */
    this.put = new Map();
  }

  /** The pieces of the player to move, or the one that both share. */
  get movers() {
    const { pieces } = game;
    return [...pieces.keys()].filter((at) => pieces.length === 1 || pieces[at].owner === this.line.now.turn);
  }

  get spots() {
    return this.line.now.spots.map((spot, piece) => (this.put.has(piece) ? Number(this.put.get(piece)) : spot));
  }

  /** The pieces that may be moved next. */
  get free() {
    return this.selected >= 0 ? [this.selected] : this.movers.filter((piece) => !this.put.has(piece));
  }

  /**
   * Where the other pieces end in that move; nothing if it does not go with those that are put.
   * @param {import("./game.js").Move} move
   */
  restOf(move) {
    return without(this.movers.map((piece) => spotsAfter(move)[piece]), this.put.values());
  }

  /**
   * A move names only where a team ends, so the edges tell which piece can go there.
   * @param {number} spot
   */
  pieceFor(spot) {
    const { spots } = this.line.now;
    return this.free.find((piece) => {
      const near = this.movers.length > 1 && game.neighbours[spots[piece]];
      return spot !== spots[piece] && (!near || near.includes(spot));
    });
  }

  draw() {
    const { spots } = this;
    const elements = /** @type {NodeListOf<SVGElement>} */ (document.querySelectorAll(".piece"));
    elements.forEach((piece, at) => {
      const point = game.layout.spots[spots[at]];
      piece.style.display = point ? "" : "none";
      if (!point) return;
      const { offset, owner } = game.pieces[at];
      const shared = spots.filter((spot, other) =>
        other < at && spot === spots[at] && (offset[0] === 0 || game.pieces[other].owner === owner)).length;
      piece.setAttribute("data-spot", String(spots[at]));
      piece.style.transform = `translate(${point[0]}px, ${point[1]}px) scale(var(--growth)) ` +
        `translate(${offset[0] - 9 * shared}px, ${offset[1] + 15 * shared}px)`;
    });
  }

  clear() {
    const wasBegun = this.selected >= 0 || this.put.size > 0;
    this.selected = -1;
    this.put.clear();
    return wasBegun;
  }

  /** @param {number} spot */
  click(spot) {
    const standing = this.movers.find((piece) => !this.put.has(piece) && this.spots[piece] === spot);
    const isTarget = this.targets().some(([target]) => target === spot);
    if (standing !== undefined && (this.selected < 0 || !isTarget)) {
      this.selected = this.selected === standing ? -1 : standing;
      return this.selected < 0 ? "" : `Now click where the ${game.pieces[standing].name} goes.`;
    }
    if (!isTarget) return undefined;
    this.put.set(Number(this.pieceFor(spot)), spot);
    this.selected = -1;
    const move = this.asItStands();
    if (move && this.targets().length === 0) return { move, stone: -1 };
    return `${this.put.size} of ${this.movers.length} chosen. Choose the next${move ? ", or end the turn" : ""}.`;
  }

  targets() {
    /** @type {[number, import("./game.js").Move][]} */
    const found = [];
    for (const move of this.line.now.moves) {
      for (const spot of this.restOf(move) || []) found.push([spot, move]);
    }
    const open = new Set([...new Set(found.map(([spot]) => spot))].filter((spot) => this.pieceFor(spot) !== undefined));
    return found.filter(([spot]) => open.has(spot));
  }

  chosen() {
    return [...this.put.values(), ...(this.selected < 0 ? [] : [this.spots[this.selected]])];
  }

  wanted() {
    const { spots } = this;
    const isPlaced = Boolean(game.layout.spots[spots[this.movers[0]]]);
    const reach = isPlaced ? new Set(this.targets().map(([spot]) => spot)) : [];
    return [...spots, ...reach, ...this.free.map((piece) => spots[piece])];
  }

  candidates() {
    return this.line.now.moves.filter((move) => this.restOf(move));
  }

  asItStands() {
    const staying = this.movers.filter((piece) => !this.put.has(piece)).map((piece) => this.spots[piece]);
    return this.candidates().find((move) => without(this.restOf(move) || [], staying));
  }
}
