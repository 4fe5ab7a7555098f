import { addressOf } from "./address.js";
import { addAnswer, addPage, builtIn } from "./answers.js";
import { Drawing } from "./drawing.js";
import { byId, press, showText, showValue } from "./elements.js";
import { takesGraph } from "./games.js";
import { Options, withLabels, wordsOf } from "./options.js";
import { ResultView } from "./result.js";
import { run } from "./solver.js";
import { exampleOf, nameOfInput } from "./state.js";

/**
 * @typedef {import("./command.js").Fault} Fault
 * @typedef {import("./session.js").Task} Task
 */

/** A browser is slow to show more. */
const mostBytesShown = 1 << 20;
/** The engine holds the file, and has 2 GiB in all. */
const mostBytes = 1 << 29;

/** @param {Uint8Array} bytes */
function asTextIfShort(bytes) {
  try {
    return bytes.length <= mostBytesShown ? new TextDecoder("utf-8", { fatal: true }).decode(bytes) : bytes;
  } catch {
    return bytes;
  }
}

/**
 * Selects the rest of the line at which the input is wrong, and gives the message with a mark under that place.
 * @param {Fault} fault
 * @param {HTMLTextAreaElement} box
 */
function pointAt({ message, line = 0, column = 1 }, box) {
  if (line === 0) return message;
  const placed = `Line ${line}, column ${column}: ${message}`;
  const lines = box.value.split("\n");
  if (!lines[line - 1]) return placed;
  const start = lines.slice(0, line - 1).reduce((sum, before) => sum + before.length + 1, 0);
  const characters = [...lines[line - 1].replace(/\t/g, " ")];
  box.focus({ preventScroll: true });
  box.setSelectionRange(start + characters.slice(0, column - 1).join("").length, start + lines[line - 1].length);
  box.scrollTop = (box.scrollHeight * (line - 2)) / lines.length;
  // So much fits on a phone's line.
  const first = Math.max(0, column - 16);
  return `${placed}\n\n${characters.slice(first, first + 30).join("")}\n${" ".repeat(column - 1 - first)}^`;
}

export class SolveTab {
  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
    const { state } = session;
    const togglePuzzle = () => {
      session.change(() => state.hideAnswer(!state.puzzle));
      session.writeAddress();
    };
    this.result = new ResultView("solve", "Press Solve for the answer.", { togglePuzzle });
    this.options = new Options("solve", (options) => session.change(() => state.editSetup({ options })));
    this.drawing = new Drawing(session);
    const box = byId("input");
    box.oninput = () =>
      session.change(() => state.editSetup({ input: box.value, fileName: box.value ? state.setup.fileName : "" }));
    // What is pasted over all of a file's text is no longer that file.
    box.onbeforeinput = () => {
      const isAll = box.selectionEnd - box.selectionStart === box.value.length;
      if (isAll && state.setup.fileName) session.change(() => state.editSetup({ fileName: "" }));
    };
    byId("solve-form").onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.solveAndShow();
    };
    byId("example").onclick = () => {
      session.change(() => state.replaceSetup(exampleOf(state.game)));
      this.solve();
    };
    byId("undo-setup").onclick = () => session.change(() => state.undoSetup());
    byId("close-file").onclick = () =>
      session.change(() => state.replaceSetup({ ...state.setup, input: "", fileName: "" }));
    byId("draw").onclick = () => this.drawing.toggle();
    byId("open").onclick = () => byId("file").click();
    byId("file").onchange = () => {
      const [file] = byId("file").files;
      byId("file").value = ""; // so that the same file can be opened again
      this.open(file);
    };
  }

  show() {
    const { game, setup, history, puzzle, results } = this.session.state;
    const isText = typeof setup.input === "string";
    byId("input").hidden = !isText;
    showValue(byId("input"), isText ? String(setup.input) : "");
    byId("opened").hidden = setup.fileName === "";
    showText(byId("opened-name"), `The input is the file ${setup.fileName}.`);
    byId("undo-setup").hidden = history.length < 2;
    byId("draw").hidden = !takesGraph(game);
    this.drawing.show();
    press(byId("draw"), this.drawing.isOpen);
    this.options.show(game.options, setup.options);
    this.result.show(results.solve, puzzle ? game.question : "");
  }

  /** @param {File} file */
  async open(file) {
    const { session } = this;
    try {
      if (file.size > mostBytes) throw new Error("it is past the limit of 512 MiB for a file in a browser");
      const input = asTextIfShort(new Uint8Array(await file.arrayBuffer()));
      session.change((state) => state.replaceSetup({ ...state.setup, input, fileName: file.name }));
    } catch (error) {
      await session.perform("solve", () => Promise.reject(new Error(`The file ${file.name} did not open. ${error}`)));
      return;
    }
    await this.solveAndShow();
  }

  async solveAndShow() {
    if (await this.solve()) this.result.bringIntoView();
  }

  solve() {
    return this.session.perform("solve", (task) =>
      this.answer({ ...task, report: (part) => task.report(this.inSiteWords(part)) }));
  }

  /** @param {Partial<import("./result.js").Result>} part */
  inSiteWords({ fault, notes = [], ...rest }) {
    const labelled = (/** @type {string} */ text) => withLabels(text, this.session.state.game.options);
    const message = fault && pointAt({ ...fault, message: labelled(fault.message) }, byId("input"));
    return { ...rest, notes: notes.map(labelled), ...(message ? { fault: { message } } : {}) };
  }

  /** @param {Task} task */
  async answer(task) {
    const { state } = this.session;
    const { game, setup } = state;
    const program = builtIn(game);
    const files = { [nameOfInput(setup)]: setup.input };
    const words = [...(game.inputOption in setup.options ? [] : Object.keys(files)), ...wordsOf(setup.options)];
    const started = performance.now();
    const answering = addAnswer(task, program.job("solve", words, files));
    if (!addressOf(state).isWhole) task.report({ notes: ["a link cannot hold this input, so share its file."] });
    const answer = await answering;
    if (answer === undefined) return;
    // A problem of the catalogue tells its judge's answer unasked. For another it takes a second solve.
    const isQuick = performance.now() - started < 1000;
    if (game.hasContest && game.rules === "" && words.length === 1 && isQuick) {
      const { output, fault } = await run(program.job("solve", [...words, "--judge"], files), task);
      if (!fault) task.report({ answer: `${answer}The problem's answer: ${output}` });
    }
    if (game.options.every(({ name, hasPage }) => hasPage || !(name in setup.options))) {
      await addPage(task, program, words, files, { isPuzzle: state.puzzle });
    }
  }
}
