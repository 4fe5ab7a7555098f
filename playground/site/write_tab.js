import { addAnswer, addPage, addPageToPlay, ownProgram } from "./answers.js";
import { CodeBox } from "./code_box.js";
import { byId, download, element, showValue } from "./elements.js";
import { ResultView } from "./result.js";
import { run } from "./solver.js";
import { addVerdict } from "./verdicts.js";

/** @typedef {import("./session.js").Task} Task */

const starters = [
  { title: "Take Away: a problem", file: "take_away.py", values: "n=10 takes=[1,3,4]", ranges: "n=0:55 takes=[1,3,4]" },
  {
    title: "Stair Game: a problem with a formula",
    file: "stair_game.py",
    values: "n=3 balls=[0,2,1]",
    ranges: "balls=[0,0:5,5,0:5]",
    solution: "wrong_stairs.py",
  },
  { title: "Grundy's game: a problem in parts", file: "grundys_game.py", values: "n=13", ranges: "n=1:120" },
  { title: "Kayles: a game in parts", file: "kayles.py" },
  { title: "Northcott's game: a game with cycles", file: "northcott.py" },
  { title: "Ends: a game for points", file: "ends.py", values: "[3, 9, 1, 2]" },
];

/** @param {string | undefined} file */
const example = async (file) => (file ? (await download(`examples/${file}`)).text() : "");

export class WriteTab {
  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
    const { state } = session;
    /** @type {(name: string) => (text: string) => void} */
    const edit = (name) => (text) => session.change(() => state.editDraft({ [name]: text }));
    /** @type {Record<string, CodeBox>} */
    this.boxes = {
      rules: new CodeBox(byId("rules-code"), edit("rules")),
      solution: new CodeBox(byId("own-solution"), edit("solution")),
    };
    const waiting = "The rules run only when you press a button, in a sandbox that can reach nothing else.";
    this.result = new ResultView("write", waiting, { play: () => this.play() });
    this.hasBeenShown = false;
    for (const name of ["values", "ranges"]) byId(name).oninput = () => edit(name)(byId(name).value);
    byId("starters").append(...starters.map(({ title }, value) => element("option", { value }, title)));
    byId("starters").onchange = () => {
      this.startFrom(starters[byId("starters").value]);
      byId("starters").value = "";
    };
    byId("undo-rules").onclick = () => session.change(() => state.undoDraft());
    byId("write-form").onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      if (document.activeElement === byId("ranges")) byId("pattern").click();
      else this.perform((task) => this.solve(task));
    };
    byId("guess").onclick = () => this.perform((task) => this.print(task, "guess", []));
    byId("pattern").onclick = () => this.perform((task) => this.print(task, "pattern", [state.work.draft.ranges]));
    byId("test-own").onclick = () => this.perform(async (task) => {
      const { file, line } = await addVerdict(task, this.program, state.work.draft.solution, {});
      if (file === "solution" && line) this.boxes.solution.select(line);
    });
  }

  get program() {
    return ownProgram(this.session.state.work.draft.rules);
  }

  show() {
    const { work: { draft, formerDrafts }, results } = this.session.state;
    const isFirst = !this.hasBeenShown;
    this.hasBeenShown = true;
    if (isFirst && draft.rules === "") this.startFrom(starters[0]);
    this.boxes.rules.show(draft.rules);
    this.boxes.solution.show(draft.solution);
    showValue(byId("values"), draft.values);
    showValue(byId("ranges"), draft.ranges);
    byId("undo-rules").hidden = formerDrafts.length === 0;
    this.result.show(results.write);
  }

  /** @param {{file: string, values?: string, ranges?: string, solution?: string}} starter */
  async startFrom({ file, values = "", ranges = "", solution: itsSolution }) {
    try {
      const [rules, solution] = await Promise.all([file, itsSolution].map(example));
      this.session.change((state) => state.replaceDraft({ rules, values, ranges, solution }));
    } catch (error) {
      this.session.report("write", { fault: { message: String(error) } });
    }
  }

  /**
   * An error in the rules selects its line.
   * @param {(task: Task) => Promise<void>} work
   * @param {Partial<import("./result.js").Result>} [start]
   */
  async perform(work, start) {
    if (!(await this.session.perform("write", work, start))) return;
    const { file, line } = this.session.state.results.write?.fault ?? {};
    if (file === "rules" && line) this.boxes.rules.select(line);
    this.result.bringIntoView();
  }

  /** @param {Task} task */
  async solve(task) {
    const { program } = this;
    const files = { input: this.session.state.work.draft.values };
    const answer = await addAnswer(task, program.job("solve", ["input"], files));
    if (answer !== undefined) await addPage(task, program, ["input"], files);
  }

  /**
   * @param {Task} task
   * @param {string} verb
   * @param {string[]} words
   */
  async print(task, verb, words) {
    const { output, notes, fault } = await run(this.program.job(verb, words, {}), task);
    // The command's advice is of a command line.
    const text = output.replace(/\nTo look for a formula:\n.*\n$|; more --seconds [\w ]*/, "");
    const isOfRange = verb === "pattern" && fault && fault.file !== "rules";
    const placed = isOfRange ? { message: `in the cases of the pattern, ${fault.message}` } : fault;
    task.report({ text, notes, fault: placed });
  }

  play() {
    const before = this.session.state.results.write;
    return this.perform((task) => addPageToPlay(task, this.program, before), before);
  }
}
