import { addPageToPlay, builtIn } from "./answers.js";
import { CodeBox } from "./code_box.js";
import { byId, download } from "./elements.js";
import { Options, withLabels } from "./options.js";
import { ResultView } from "./result.js";
import { addVerdict, secondsForPython } from "./verdicts.js";

/** @type {Record<string, string>} */
const examples = {
  "cat-mouse": "move_limit.js",
  "predict-the-winner": "wrong_greedy.py",
  "cses-1099": "wrong_stairs.py",
};

/** The others are for files, or for a shell's command. */
const optionNames = ["time-limit", "cases", "seconds", "size", "seed"];

/** @param {import("./games.js").Game} game */
function helpFor({ hasContest, method, source }) {
  if (!hasContest) return "This game is of no contest, so it has no solutions to test. Pick another.";
  const form = method ? `as it stands in the editor there, with its ${method}` : "as a whole program";
  return `Paste your solution to ${source} in Python or JavaScript, ${form}.`;
}

export class TestTab {
  /**
   * @param {import("./session.js").Session} session
   * @param {import("./games.js").Option[]} options Those of `stress`.
   */
  constructor(session, options) {
    this.session = session;
    const { state } = session;
    this.offered = options
      .filter(({ name }) => optionNames.includes(name))
      .map(({ help, ...option }) =>
        ({ ...option, help: option.name === "time-limit" ? `${help}; Python gets ${secondsForPython}` : help }));
    this.options = new Options("test", (choices) => session.change(() => state.setTestOptions(choices)));
    this.code = new CodeBox(byId("solution"), (code) => session.change(() => state.editSolution(code)));
    const waiting = "Your solution runs on thousands of cases. If any fails, you get a small one, and can play it.";
    this.result = new ResultView("test", waiting, { play: () => this.play() });
    byId("test-form").onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.test();
    };
    byId("flawed").onclick = () =>
      session.perform("test", async ({ signal }) => {
        const code = await (await download(`examples/${examples[state.game.name]}`, signal)).text();
        session.change(() => state.replaceSolution(code));
      });
    byId("undo-solution").onclick = () => session.change(() => state.undoSolution());
  }

  get program() {
    return builtIn(this.session.state.game);
  }

  show() {
    const { game, work, testOptions, results } = this.session.state;
    byId("test-help").textContent = helpFor(game);
    byId("test").hidden = !game.hasContest;
    byId("flawed").hidden = !examples[game.name];
    byId("undo-solution").hidden = work.formerSolutions.length === 0;
    this.code.show(work.solution);
    this.options.show(this.offered, testOptions);
    const { fault } = results.test ?? {};
    const labelled = fault && { fault: { message: withLabels(fault.message, this.offered) } };
    this.result.show(results.test && { ...results.test, ...labelled });
  }

  async test() {
    const { work, testOptions, game } = this.session.state;
    if (!game.hasContest) return;
    const hasEnded = await this.session.perform("test", async (task) => {
      const { line } = await addVerdict(task, this.program, work.solution, testOptions);
      if (line) this.code.select(line);
    });
    if (hasEnded) this.result.bringIntoView();
  }

  async play() {
    const before = this.session.state.results.test;
    const hasEnded = await this.session.perform("test", (task) => addPageToPlay(task, this.program, before), before);
    if (hasEnded) this.result.bringIntoView();
  }
}
