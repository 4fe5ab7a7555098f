/** @typedef {{x: number, y: number, targets: Set<DrawnNode>}} DrawnNode */

export const radius = 14;

/** A small graph with a place for each node, and marks such as the mouse's on some of them. It knows no element. */
export class Sketch {
  constructor() {
    /** @type {DrawnNode[]} */
    this.nodes = [];
    /** @type {Map<string, DrawnNode | undefined>} By the name of the option that says where it is. */
    this.marks = new Map();
    this.isDirected = false;
  }

  /**
   * Takes a graph that the engine has laid out, and fits it to that size.
   * @param {{lists: number[][], places: number[][]}} graph
   * @param {number[]} size
   */
  load({ lists, places }, size) {
    const margin = 2.5 * radius;
    const [x, y] = size.map((side, axis) => {
      const all = places.map((place) => place[axis]);
      const [least, most] = [Math.min(...all), Math.max(...all)];
      const shareOf = (/** @type {number} */ at) => (most - least < 1 ? 0.5 : (at - least) / (most - least));
      return all.map((at) => margin + shareOf(at) * (side - 2 * margin));
    });
    this.nodes = lists.map((_, at) => ({ x: x[at], y: y[at], targets: new Set() }));
    lists.forEach((list, at) => list.forEach((to) => this.nodes[at].targets.add(this.nodes[to])));
  }

  /** @param {{x: number, y: number}} point */
  nodeAt({ x, y }) {
    const distance = (/** @type {DrawnNode} */ node) => Math.hypot(node.x - x, node.y - y);
    const near = this.nodes.filter((node) => distance(node) < 2 * radius);
    return near.sort((one, other) => distance(one) - distance(other))[0];
  }

  /** @param {{x: number, y: number}} point */
  add({ x, y }) {
    const node = { x, y, targets: new Set() };
    this.nodes.push(node);
    return node;
  }

  /** @param {(node: DrawnNode) => boolean} stays */
  keep(stays) {
    this.nodes = this.nodes.filter(stays);
  }

  /**
   * @param {DrawnNode} from
   * @param {DrawnNode} to
   */
  leads(from, to) {
    return from.targets.has(to) || (!this.isDirected && to.targets.has(from));
  }

  /**
   * @param {DrawnNode} from
   * @param {DrawnNode} to
   */
  joinOrPart(from, to) {
    if (!this.leads(from, to)) {
      from.targets.add(to);
      return;
    }
    from.targets.delete(to);
    if (!this.isDirected) to.targets.delete(from);
  }

  /**
   * Two marks cannot share a node, so they change places.
   * @param {string} name
   * @param {DrawnNode} node
   */
  mark(name, node) {
    for (const [other, its] of this.marks) if (its === node) this.marks.set(other, this.marks.get(name));
    this.marks.set(name, node);
  }

  /** In the contest's form. */
  get lists() {
    const { nodes } = this;
    return JSON.stringify(nodes.map((from) => nodes.flatMap((to, number) => (this.leads(from, to) ? [number] : []))));
  }
}
