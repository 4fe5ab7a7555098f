import { Board } from "./board.js";
import { capitalised, game, spotsAfter } from "./game.js";

/**
 * A move with the cells by which it is clicked.
 * @typedef {{move: import("./game.js").Move, cells: Set<number>, lifted: number[]}} Shape
 */

/**
 * @param {number[]} before
 * @param {number[]} after
 */
const changedCells = (before, after) => [...before.keys()].filter((cell) => after[cell] !== before[cell]);

/**
 * The one whose cells all the others have too, and more.
 * @param {Shape[]} shapes
 */
function leastOf(shapes) {
  const least = shapes.reduce((one, other) => (other.cells.size < one.cells.size ? other : one));
  const cells = [...least.cells];
  const isWider = (/** @type {Shape} */ other) =>
    other.cells.size > cells.length && cells.every((cell) => other.cells.has(cell));
  return shapes.every((other) => other === least || isWider(other)) ? least : undefined;
}

/**
 * A glyph in each cell. A move is known by the cells that it changes, which are clicked until one
 * move is left. Where moves take ever more of a row, one click takes all up to its cell.
 */
export class CellsBoard extends Board {
  /** @param {import("./line.js").Line} line */
  constructor(line) {
    super(line);
    this.rule = "A move changes the cells that have a ring.";
    this.nextCell = "another cell that the move changes";
    /** @type {number[]} */
    this.clicked = [];
    /** @type {{at?: import("./game.js").Position, byCell: Map<number, Shape[]>, own: Set<Shape | undefined>}} */
    this.known = { byCell: new Map(), own: new Set() };
  }

  /** The moves that change each cell, and those that are the least of some cell's. */
  get shapes() {
    const { now } = this.line;
    if (this.known.at === now) return this.known;
    /** @type {Map<number, Shape[]>} */
    const byCell = new Map();
    for (const move of now.moves) {
      const glyphAfter = (/** @type {number} */ cell) => game.texts[spotsAfter(move)[cell]];
      const changed = changedCells(now.spots, spotsAfter(move));
      // A move that deals out what a cell holds, as in Kalah, is known by that cell.
      const spent = changed.filter((cell) => glyphAfter(cell) === "0");
      const lifted = changed.some((cell) => glyphAfter(cell) !== "") ? changed.filter((cell) => !glyphAfter(cell)) : [];
      const shape = { move, cells: new Set(spent.length > 0 ? spent : changed), lifted };
      for (const cell of shape.cells) (byCell.get(cell) || byCell.set(cell, []).get(cell))?.push(shape);
    }
    this.known = { at: now, byCell, own: new Set([...byCell.values()].map(leastOf)) };
    return this.known;
  }

  /** @param {number[]} cells */
  shapesWith(cells) {
    return (this.shapes.byCell.get(cells[0]) || []).filter((shape) => cells.every((cell) => shape.cells.has(cell)));
  }

  /**
   * Whether some move goes on with that cell.
   * @param {number} cell
   */
  fits(cell) {
    return !this.clicked.includes(cell) && this.shapesWith([...this.clicked, cell]).length > 0;
  }

  /** @param {number} cell */
  beginsLongMove(cell) {
    return this.shapesWith([cell]).some(({ lifted }) => lifted.includes(cell));
  }

  /**
   * The move that those clicks play at once. None may be played that hides another from all clicks,
   * and a piece that is to go elsewhere is only picked up.
   * @param {number[]} cells
   */
  playedBy(cells) {
    const shapes = this.shapesWith(cells);
    const least = shapes.length > 0 ? leastOf(shapes) : undefined;
    if (!least || (cells.length === 1 && least.lifted.includes(cells[0]))) return undefined;
    return shapes.every((shape) => shape === least || this.shapes.own.has(shape)) ? least.move : undefined;
  }

  /** The move that changes just the cells that are chosen. */
  asItStands() {
    const exact = this.shapesWith(this.clicked).filter(({ cells }) => cells.size === this.clicked.length);
    return exact.length === 1 ? exact[0].move : undefined;
  }

  /**
   * Where every move fills the lowest empty cell of a column, any empty cell stands for its column's.
   * @param {number} cell
   */
  landingOf(cell) {
    const { layout: { spots }, columns: width } = game;
    const isEmpty = (/** @type {number} */ at) => at < spots.length && !game.texts[this.line.now.spots[at]];
    const falls = [...this.shapes.byCell].every(([at, shapes]) =>
      isEmpty(at) && !isEmpty(at + width) && shapes[0].cells.size === 1);
    let lowest = cell;
    while (falls && isEmpty(lowest) && isEmpty(lowest + width)) lowest += width;
    return lowest;
  }

  /** Who has filled each cell. Where some move empties or changes a cell, none has an owner. */
  owners() {
    const { line } = this;
    /** @type {Map<number, number>} */
    const owners = new Map();
    for (const ply of line.steps.keys()) {
      const { spots, turn } = line.at(ply);
      for (const cell of changedCells(spots, line.at(ply + 1).spots)) {
        if (game.texts[spots[cell]] !== "") return new Map();
        owners.set(cell, turn);
      }
    }
    return owners;
  }

  draw() {
    const { spots, totals } = this.line.now;
    const owners = this.owners();
    document.querySelectorAll(".cell").forEach((filled, cell) => {
      const glyph = /** @type {Element} */ (filled.lastElementChild);
      const owner = owners.get(cell);
      let text = game.texts[spots[cell]];
      filled.setAttribute("class", `cell ${text ? `owner-${owner ?? "none"}` : "empty"}`);
      // A box shows the first letter of its owner's name.
      if (text && owner !== undefined && filled.querySelector(".box")) {
        [text] = capitalised(game.players[owner].replace(/^the /, ""));
      }
      glyph.textContent = text;
      const length = /^[ -~]*$/.test(text) ? text.length : 1;
      glyph.setAttribute("font-size", String(Math.min(game.largestGlyph, 85 / length)));
    });
    document.querySelectorAll(".store").forEach((store, side) => (store.textContent = String(totals?.[side] ?? "")));
  }

  clear() {
    return this.clicked.splice(0).length > 0;
  }

  /** @param {number} spot */
  click(spot) {
    const cell = this.landingOf(spot);
    const fits = this.fits(cell);
    if (!fits && this.clicked.includes(cell)) {
      this.clear();
      return "";
    }
    // A cell that does not go with the others may begin another move, but must not play.
    if (!fits && !this.beginsLongMove(cell)) return undefined;
    this.clicked = fits ? [...this.clicked, cell] : [cell];
    const move = fits && this.playedBy(this.clicked);
    if (move) return { move, stone: -1 };
    if (this.targets().size === 0) return "Several moves go with that. Choose one in the list.";
    return `Now click ${this.nextCell}${this.asItStands() ? ", or end the turn" : ""}.`;
  }

  targets() {
    const targets = new Map();
    for (const cell of this.shapes.byCell.keys()) {
      const cells = [...this.clicked, cell];
      const shapes = this.clicked.includes(cell) ? [] : this.shapesWith(cells);
      if (shapes.length > 0) targets.set(cell, this.playedBy(cells)?.best ?? shapes.some(({ move }) => move.best));
    }
    return targets;
  }

  labels() {
    const longest = 5;
    const labels = new Map();
    for (const cell of this.clicked.length > 0 || game.hasAxes ? [] : this.targets().keys()) {
      const name = this.playedBy([cell])?.name || "";
      if (name.length <= longest && name !== game.texts[this.line.now.spots[cell]]) labels.set(cell, name);
    }
    return labels;
  }

  lastChanged() {
    const { line } = this;
    return line.ply > 0 ? changedCells(line.at(line.ply - 1).spots, line.now.spots) : [];
  }

  chosen() {
    return this.clicked;
  }

  candidates() {
    return this.clicked.length > 0 ? this.shapesWith(this.clicked).map(({ move }) => move) : this.line.now.moves;
  }
}
