import { byId } from "./elements.js";
import { game } from "./game.js";

/** The part of the picture that is on the screen: zoom, pan, and which spot a click is on. */
export class View {
  /**
   * @param {SVGSVGElement} picture
   * @param {(spot: number) => void} onClick
   */
  constructor(picture, onClick) {
    this.picture = picture;
    this.centre = game.layout.size.map((side) => side / 2);
    /** Pixels to a unit of the picture. */
    this.scale = 1;
    this.hasDragged = false;
    /** @type {Map<number, number[]>} */
    this.pointers = new Map();
    /** Until then, the scale follows the game. */
    this.isZoomedByHand = false;
    /** @type {[number[], number[]]} What `reveal` was last given. */
    this.revealed = [[], []];
    this.fit();

    picture.addEventListener("click", (event) => {
      const spot = this.spotAt(event);
      if (spot >= 0 && !this.hasDragged) onClick(spot);
    });
    picture.addEventListener("pointerdown", (event) => {
      this.hasDragged = this.pointers.size > 0;
      this.pointers.set(event.pointerId, [event.clientX, event.clientY]);
    });
    window.addEventListener("pointermove", (event) => this.drag(event));
    window.addEventListener("pointerup", (event) => this.pointers.delete(event.pointerId));
    window.addEventListener("pointercancel", (event) => this.pointers.delete(event.pointerId));
    picture.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoom(event.deltaY < 0 ? 1.12 : 1 / 1.12, this.pointAt(event.clientX, event.clientY));
    }, { passive: false });
    // A frame may get its size only after the page has loaded.
    new ResizeObserver(() => {
      this.scale = Math.max(this.scale, this.fittingScale);
      if (this.isZoomedByHand) this.update();
      else this.reveal(...this.revealed);
    }).observe(picture);
    byId("zoom-in").addEventListener("click", () => {
      this.zoom(1.4);
      this.reveal(...this.revealed);
    });
    byId("zoom-out").addEventListener("click", () => this.zoom(1 / 1.4));
    byId("fit").addEventListener("click", () => this.zoom(0));
  }

  /** At this scale a node's number is 12 pixels high. */
  static get legibleScale() {
    return 0.81;
  }

  get pixels() {
    const { width, height } = this.picture.getBoundingClientRect();
    return [Math.max(width, 1), Math.max(height, 1)];
  }

  /** The scale that shows it all; a small picture is not blown up. */
  get fittingScale() {
    return Math.min(1.6, ...this.pixels.map((side, axis) => side / game.layout.size[axis]));
  }

  /** The whole picture, unless it is too small to read and has pieces to follow instead. */
  fit() {
    const legible = View.legibleScale / game.layout.mostGrowth;
    const follows = game.pieces.length > 1 && this.fittingScale < 0.6 * legible;
    this.scale = follows ? legible : this.fittingScale;
    this.update();
  }

  /** @param {number} factor */
  zoom(factor, fixed = this.centre) {
    const before = this.scale;
    this.isZoomedByHand = true;
    this.scale = Math.max(this.fittingScale, Math.min(before * factor, 4));
    this.centre = fixed.map((at, axis) => at + ((this.centre[axis] - at) * before) / this.scale);
    this.update();
  }

  /** @param {number[]} pixels */
  pan(pixels) {
    this.centre = this.centre.map((at, axis) => at + pixels[axis] / this.scale);
    this.update();
  }

  /**
   * Pans as little as will show those spots, and zooms out as far as the `needed` ones call for. If
   * not all fit, the last ones are shown. The reader's own zoom is kept.
   * @param {number[]} spots
   * @param {number[]} needed
   */
  reveal(spots, needed) {
    const margin = 40;
    this.revealed = [spots, needed];
    const pointsOf = (/** @type {number[]} */ some) => some.map((spot) => game.layout.spots[spot]).filter(Boolean);
    if (!this.isZoomedByHand) {
      this.fit();
      const scales = this.pixels.map((side, axis) => {
        const places = pointsOf(needed).map((point) => point[axis]);
        return places.length > 0 ? (side - 2 * margin) / (Math.max(...places) - Math.min(...places)) : 0;
      });
      this.scale = Math.max(this.fittingScale, Math.min(this.scale, ...scales));
    }
    const halves = this.pixels.map((side) => Math.max(side / 2 - margin, 0) / this.scale);
    for (const point of pointsOf(this.isZoomedByHand ? spots : [...spots, ...needed])) {
      this.centre = this.centre.map((at, axis) =>
        Math.max(point[axis] - halves[axis], Math.min(at, point[axis] + halves[axis])));
    }
    this.update();
  }

  update() {
    const { size, mostGrowth } = game.layout;
    const shown = this.pixels.map((side) => side / this.scale);
    this.centre = this.centre.map((at, axis) => {
      const half = Math.min(shown[axis], size[axis]) / 2;
      return Math.max(half, Math.min(at, size[axis] - half));
    });
    const corner = this.centre.map((at, axis) => at - shown[axis] / 2);
    this.picture.setAttribute("viewBox", [...corner, ...shown].join(" "));
    byId("cropped").hidden = this.scale <= 1.01 * this.fittingScale;
    // Nodes shrink less than the distances between them, and so stay legible.
    const growth = Math.max(1, Math.min(View.legibleScale / this.scale, mostGrowth));
    this.picture.style.setProperty("--growth", String(growth));
  }

  /** @param {PointerEvent} event */
  drag(event) {
    const from = this.pointers.get(event.pointerId);
    if (!from) return;
    const to = [event.clientX, event.clientY];
    const distance = (/** @type {number[]} */ a, /** @type {number[]} */ b) =>
      Math.hypot(a[0] - b[0], a[1] - b[1]);
    const shakyTap = 8; // pixels
    if (!this.hasDragged && distance(from, to) < shakyTap) return;
    this.hasDragged = true;
    const other = [...this.pointers.values()].find((point) => point !== from);
    this.pointers.set(event.pointerId, to);
    if (other) this.zoom(distance(to, other) / (distance(from, other) || 1), this.pointAt(other[0], other[1]));
    else this.pan([from[0] - to[0], from[1] - to[1]]);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  pointAt(x, y) {
    const { left, top, width, height } = this.picture.getBoundingClientRect();
    const fromCentre = [x - left - width / 2, y - top - height / 2];
    return this.centre.map((at, axis) => at + fromCentre[axis] / this.scale);
  }

  /**
   * A piece stands for its spot, and all of a cell for the cell. -1 if the click is near none.
   * @param {MouseEvent} event
   */
  spotAt(event) {
    const piece = /** @type {Element} */ (event.target).closest(".piece");
    if (piece) return Number(piece.getAttribute("data-spot"));
    const [x, y] = this.pointAt(event.clientX, event.clientY);
    const distances = game.layout.spots.map((spot) =>
      (game.cellSide ? Math.max : Math.hypot)(Math.abs(spot[0] - x), Math.abs(spot[1] - y)));
    const nearest = distances.reduce((least, distance) => Math.min(least, distance));
    const reach = game.cellSide / 2 || Math.max(28, 22 / this.scale);
    return nearest <= reach ? distances.indexOf(nearest) : -1;
  }

  /**
   * Puts a ring of that class on each spot, and a label in the corner of a cell.
   * @param {[number, string][]} marks
   * @param {Map<number, string>} labels
   */
  mark(marks, labels) {
    const rings = marks.map(([spot, className]) => {
      const [x, y] = game.layout.spots[spot];
      const half = game.cellSide / 2 - 3;
      // In a cell, a round one would look like a piece.
      const shape = game.cellSide
        ? { x: x - half, y: y - half, width: 2 * half, height: 2 * half }
        : { cx: x, cy: y, r: game.ringRadius, style: `transform-origin:${x}px ${y}px` };
      const ring = document.createElementNS(this.picture.namespaceURI, game.cellSide ? "rect" : "circle");
      for (const [name, value] of Object.entries(shape)) ring.setAttribute(name, String(value));
      ring.setAttribute("class", className);
      return ring;
    });
    const texts = [...labels].map(([spot, label]) => {
      const text = document.createElementNS(this.picture.namespaceURI, "text");
      const [x, y] = game.layout.spots[spot].map((at) => at - (game.cellSide || 64) / 2);
      text.setAttribute("x", String(x + 7));
      text.setAttribute("y", String(y + 17));
      return Object.assign(text, { textContent: label });
    });
    byId("marks").replaceChildren(...rings, ...texts);
  }
}
