import { Board } from "./board.js";
import { game, spotsAfter } from "./game.js";

/**
 * Piles of stones. A move takes any stone of one pile. While a pile has more stones than are drawn,
 * the next of those takes the place of the one that went.
 */
export class PilesBoard extends Board {
  /**
   * Goes through the line up to a ply.
   * @param {number} plies
   * @returns {{places: (string | null)[][], taken: string[]}} The value in each place of each pile,
   *   or null if it is empty; and the value that each ply took, if it says more than its pile does.
   */
  replay(plies) {
    const valueOf = (/** @type {number} */ pile, /** @type {number} */ stone) => {
      const { count, values, plain } = game.piles[pile];
      return stone >= Number(count) ? null : values.length === 0 ? plain : values[stone] || "";
    };
    const places = game.piles.map(({ drawn }, pile) =>
      Array.from({ length: drawn }, (_, stone) => valueOf(pile, stone)));
    const taken = this.line.steps.slice(0, plies).map(({ move, stone }, ply) => {
      const gone = this.line.at(ply).spots;
      const pile = gone.findIndex((count, at) => count !== spotsAfter(move)[at]);
      const row = places[pile];
      const place = typeof row[stone] === "string" ? stone : row.findIndex((value) => value !== null);
      const value = String(row[place]);
      row[place] = valueOf(pile, row.length + gone[pile]);
      return value === game.piles[pile].plain ? "" : value;
    });
    return { places, taken };
  }

  /** The step that a click on each spot makes, if any. */
  get steps() {
    const { moves, spots } = this.line.now;
    return this.replay(this.line.ply).places.flatMap((row, pile) => {
      const move = moves.find((each) => spotsAfter(each)[pile] !== spots[pile]);
      return row.map((value, stone) => (move && value !== null ? { move, stone } : undefined));
    });
  }

  draw() {
    const values = this.replay(this.line.ply).places.flat();
    document.querySelectorAll(".stone").forEach((stone, spot) => {
      const label = /** @type {Element} */ (stone.lastElementChild);
      stone.classList.toggle("taken", values[spot] === null);
      label.textContent = values[spot] || "";
      label.setAttribute("font-size", String(Math.min(15, 56 / label.textContent.length)));
    });
    document.querySelectorAll(".pile").forEach((title, pile) => {
      const { name, count, drawn } = game.piles[pile];
      const left = BigInt(count) - BigInt(this.line.now.spots[pile]);
      title.textContent = `${name}: ${left} left${left > drawn ? ` (${drawn} drawn)` : ""}`;
    });
  }

  /** @param {number} spot */
  click(spot) {
    return this.steps[spot] || "That stone is gone.";
  }

  targets() {
    return this.steps.flatMap((step, spot) =>
      /** @type {[number, import("./game.js").Move][]} */ (step ? [[spot, step.move]] : []));
  }

  remarks() {
    return this.replay(this.line.steps.length).taken.map((value) => value && ` It is the stone ${value}.`);
  }
}
