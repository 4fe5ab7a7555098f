// The canvas, on which the input's graph is changed by clicks and drags.

import { byId, capitalised, element, press, showText } from "./elements.js";
import { hasOption, takesGraph } from "./games.js";
import { wordsOf } from "./options.js";
import { radius, Sketch } from "./sketch.js";
import { run, unwatched } from "./solver.js";
import { nameOfInput, withChoice } from "./state.js";

/** @typedef {import("./sketch.js").DrawnNode} DrawnNode */

/** @type {Record<string, number>} The options that name a node, and the node of each by default. */
const usualNodes = { hole: 0, mouse: 1, cat: 2, start: 0 };

/** @type {Record<string, string>} */
const helps = {
  draw: "Click an empty place for a node. Drag from one node to another, or click both, to join or part them.",
  erase: "Click a node to remove it.",
};

/**
 * @param {string} tag
 * @param {Record<string, number | string>} attributes
 */
function shape(tag, attributes, text = "") {
  const made = document.createElementNS(byId("canvas").namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.textContent = text;
  return made;
}

/** @param {PointerEvent} event */
const pointOf = ({ clientX, clientY }) =>
  new DOMPoint(clientX, clientY).matrixTransform(byId("canvas").getScreenCTM().inverse());

/**
 * Has the engine read an input, in whichever form that is, and lay it out. If it cannot, the graph is empty.
 * @param {import("./state.js").Setup} setup
 * @param {boolean} isDirected
 */
async function graphIn(setup, isDirected) {
  const reading = Object.entries(setup.options).filter(([name]) => ["from", "header", "undirected"].includes(name));
  const options = withChoice(Object.fromEntries(reading), "directed", isDirected ? "" : undefined);
  const name = nameOfInput(setup);
  const job = { words: ["graph", name, ...wordsOf(options)], files: { [name]: setup.input }, draws: true };
  const { output, fault } = await run(job, unwatched).catch((error) => ({ output: "", fault: error }));
  return { graph: fault ? { lists: [], places: [], names: [] } : JSON.parse(output), cause: fault?.message };
}

export class Drawing {
  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
    this.sketch = new Sketch();
    this.isOpen = false;
    this.tool = "draw";
    /** @type {import("./state.js").Setup | undefined} That which the sketch shows. */
    this.setup = undefined;
    /** Why the input is not on the canvas, if it is not. */
    this.refusal = "";
    /** @type {DrawnNode | undefined} A node that was clicked, and waits for another. */
    this.chosen = undefined;
    /** @type {{from: DrawnNode | undefined, to: DOMPoint} | undefined} */
    this.drag = undefined;
    const canvas = byId("canvas");
    canvas.onpointerdown = (/** @type {PointerEvent} */ event) => {
      canvas.setPointerCapture(event.pointerId);
      this.drag = { from: this.sketch.nodeAt(pointOf(event)), to: pointOf(event) };
    };
    canvas.onpointermove = (/** @type {PointerEvent} */ event) => {
      if (!this.drag) return;
      this.drag.to = pointOf(event);
      this.draw();
    };
    canvas.onpointerup = canvas.onpointercancel = (/** @type {PointerEvent} */ event) => {
      const { drag } = this;
      this.drag = undefined;
      if (drag && event.type === "pointerup") this.release(drag.from, pointOf(event));
      this.draw();
    };
  }

  get markNames() {
    return Object.keys(usualNodes).filter((name) => hasOption(this.session.state.game, name));
  }

  toggle() {
    this.isOpen = !this.isOpen;
    this.session.show();
    byId("drawing").scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {DrawnNode | undefined} from
   * @param {DOMPoint} point
   */
  release(from, point) {
    const { sketch, tool, chosen } = this;
    const { width, height } = byId("canvas").viewBox.baseVal;
    this.chosen = undefined;
    if (point.x < 0 || point.y < 0 || point.x > width || point.y > height) return;
    const hit = sketch.nodeAt(point);
    if (tool === "draw") {
      const to = hit ?? sketch.add(point);
      const other = from === to ? chosen : from;
      if (other && other !== to) sketch.joinOrPart(other, to);
      else if (hit) this.chosen = chosen ? undefined : hit;
    } else if (tool === "erase") {
      sketch.keep((node) => node !== hit);
    } else if (hit) {
      sketch.mark(tool, hit);
    }
    if (!this.chosen) this.commit();
  }

  /** Makes the sketch the input. A mark that has no node takes the first that is free. */
  commit() {
    const { sketch, session } = this;
    let options = withChoice(withChoice(session.state.setup.options, "from", undefined), "header", undefined);
    for (const name of this.markNames) {
      const placed = sketch.nodes.find((node) => node === sketch.marks.get(name));
      const node = placed ?? sketch.nodes.find((each) => ![...sketch.marks.values()].includes(each));
      sketch.marks.set(name, node);
      const number = node ? sketch.nodes.indexOf(node) : usualNodes[name];
      options = withChoice(options, name, number === usualNodes[name] ? undefined : String(number));
    }
    const setup = { input: sketch.lists, fileName: "", options };
    Object.assign(this, { setup, refusal: "" });
    session.change((state) => state.replaceSetup(setup));
  }

  /** Makes the input the sketch. A graph that is the sketch's own keeps its places. */
  load() {
    const { game, setup } = this.session.state;
    const { sketch } = this;
    const isDirected = hasOption(game, "directed") ? "directed" in setup.options : !("undirected" in setup.options);
    /** @param {string[]} names */
    const placeMarks = (names) => {
      const nodeOf = (/** @type {string} */ mark) => names.indexOf(setup.options[mark] ?? String(usualNodes[mark]));
      sketch.marks = new Map(this.markNames.map((mark) => [mark, sketch.nodes[nodeOf(mark)]]));
    };
    Object.assign(this, { setup, chosen: undefined });
    if (setup.input === sketch.lists && isDirected === sketch.isDirected) {
      placeMarks([...sketch.nodes.keys()].map(String));
      return;
    }
    graphIn(setup, isDirected).then(({ graph, cause }) => {
      if (this.setup !== setup) return;
      const { width, height } = byId("canvas").viewBox.baseVal;
      sketch.load(graph, [width, height]);
      sketch.isDirected = isDirected;
      placeMarks(graph.names);
      this.refusal = cause && setup.input !== "" ? `Drawing replaces the input, which is not shown: ${cause}. ` : "";
      this.show();
    });
  }

  show() {
    const { game, setup } = this.session.state;
    this.isOpen = this.isOpen && takesGraph(game);
    byId("drawing").hidden = !this.isOpen;
    if (!this.isOpen) return;
    if (setup !== this.setup) this.load();
    const tools = ["draw", "erase", ...this.markNames];
    if (!tools.includes(this.tool)) this.tool = "draw";
    if (byId("tools").dataset.game !== game.name) this.makeTools(tools);
    byId("tools").dataset.game = game.name;
    for (const button of byId("tools").querySelectorAll("[value]")) press(button, button.value === this.tool);
    showText(byId("drawing-help"), this.refusal + (helps[this.tool] ?? `Click the node for the ${this.tool}.`));
    this.draw();
  }

  /** @param {string[]} tools */
  makeTools(tools) {
    const clear = () => {
      this.sketch.keep(() => false);
      this.commit();
    };
    const choose = (/** @type {string} */ tool) => () => {
      this.tool = tool;
      this.show();
    };
    byId("tools").replaceChildren(
      ...tools.map((value) => element("button", { type: "button", value, onclick: choose(value) }, capitalised(value))),
      element("button", { type: "button", id: "clear-drawing", onclick: clear }, "Clear"),
    );
  }

  draw() {
    const { sketch: { nodes, marks, isDirected }, drag } = this;
    /** @type {(from: DrawnNode, to: {x: number, y: number}, className?: string) => Element} */
    const line = (from, to, className = "") =>
      shape("line", { x1: from.x, y1: from.y, x2: to.x, y2: to.y, class: className });
    byId("canvas").classList.toggle("directed", isDirected);
    byId("drawn").replaceChildren(
      ...nodes.flatMap((from) => nodes.filter((to) => from.targets.has(to)).map((to) => line(from, to))),
      ...(drag?.from && this.tool === "draw" ? [line(drag.from, drag.to, "dragged")] : []),
      ...nodes.flatMap((node, number) => {
        const { x, y } = node;
        const mark = [...marks.keys()].filter((name) => marks.get(name) === node).join(", ");
        return [
          shape("circle", { cx: x, cy: y, r: radius, class: node === this.chosen ? "chosen" : mark && "marked" }),
          shape("text", { x, y }, String(number)),
          ...(mark ? [shape("text", { x, y: y + (y < 3 * radius ? 1.7 : -1.7) * radius, class: "mark" }, mark)] : []),
        ];
      }),
    );
  }
}
