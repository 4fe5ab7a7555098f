import { hasOption, takesGraph } from "./games.js";

/**
 * @typedef {import("./games.js").Game} Game
 * @typedef {import("./result.js").Result} Result
 * @typedef {"solve" | "test" | "write"} Tab
 * @typedef {Record<string, string>} Choices The options that are set, by name. A flag's value is empty.
 *
 * @typedef {object} Setup One game to solve.
 * @property {string | Uint8Array} input Bytes are of a file that the box cannot show.
 * @property {string} fileName Empty unless it is a file's.
 * @property {Choices} options
 *
 * @typedef {object} Draft The reader's own game.
 * @property {string} rules
 * @property {string} values The case to solve.
 * @property {string} ranges The cases of a pattern.
 * @property {string} solution
 *
 * @typedef {{solution: string, draft: Draft, formerSolutions: string[], formerDrafts: Draft[]}} Work
 */

/**
 * @param {Game} game
 * @returns {Setup}
 */
export const exampleOf = (game) => ({ input: game.example, fileName: "", options: {} });

/**
 * The engine's name for the input has the file's ending, such as ".csv.gz", which may tell its form.
 * @param {Setup} setup
 */
export const nameOfInput = ({ fileName }) => `input${fileName.match(/(\.\w{1,20})?(\.gz)?$/i)?.[0] ?? ""}`;

/**
 * @param {Choices} choices
 * @param {string} name
 * @param {string | undefined} value None unsets it.
 * @returns {Choices}
 */
export function withChoice(choices, name, value) {
  const others = Object.fromEntries(Object.entries(choices).filter(([other]) => other !== name));
  return value === undefined ? others : { ...others, [name]: value };
}

/** @type {(one: object, other: object) => boolean} */
const areAlike = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** All that the site shows and keeps. It changes only by the methods below its getters, and knows no element. */
export class State {
  /**
   * @param {Game[]} games
   * @param {Partial<Work>} kept From an earlier visit.
   */
  constructor(games, kept) {
    this.games = games;
    /** @type {Tab} */
    this.tab = "solve";
    this.game = games[0];
    /** @type {Map<Game, Setup[]>} For each game, those that Undo goes back to and then the present one. */
    this.setups = new Map(games.map((game) => [game, [exampleOf(game)]]));
    /** Whether the input has been typed since it was last solved. */
    this.isInputNew = false;
    this.puzzle = false;
    /** @type {Choices} */
    this.testOptions = {};
    /** @type {Work} */
    this.work = {
      solution: "",
      draft: { rules: "", values: "", ranges: "", solution: "" },
      formerSolutions: [],
      formerDrafts: [],
      ...kept,
    };
    /** @type {Partial<Record<Tab, Result>>} */
    this.results = {};
  }

  get history() {
    return this.setups.get(this.game) ?? [];
  }

  get setup() {
    return this.history[this.history.length - 1];
  }

  /** @param {Tab} tab */
  openTab(tab) {
    this.tab = tab;
  }

  /**
   * A reader may paste or open an input first, and then pick its game. A graph suits several.
   * @param {Game} game
   */
  pickGame(game) {
    const { setup, game: before } = this;
    const isOwnGraph = takesGraph(before) && takesGraph(game) && setup.input !== before.example;
    const goesAlong = game !== before && setup.input !== "" && (this.isInputNew || setup.fileName !== "" || isOwnGraph);
    const options = Object.entries(setup.options).filter(([name]) => hasOption(game, name));
    this.game = game;
    this.testOptions = {};
    this.results.solve = this.results.test = undefined;
    if (goesAlong) this.replaceSetup({ ...setup, options: Object.fromEntries(options) });
  }

  /** @param {Partial<Setup>} part What the reader has typed or chosen. */
  editSetup(part) {
    this.history.splice(-1, 1, { ...this.setup, ...part });
    if ("input" in part) this.isInputNew = true;
    this.results.solve = undefined;
  }

  /** @param {Setup} setup From an example, a file, a link or the canvas, which Undo can take back. */
  replaceSetup(setup) {
    const { input, options } = this.setup;
    const isNoLoss = [setup, exampleOf(this.game)].some((it) => it.input === input && areAlike(it.options, options));
    this.history.splice(isNoLoss ? -1 : Infinity, 1, setup);
    this.results.solve = undefined;
  }

  undoSetup() {
    if (this.history.length > 1) this.history.pop();
    this.results.solve = undefined;
  }

  /** @param {boolean} isHidden */
  hideAnswer(isHidden) {
    this.puzzle = isHidden;
  }

  /** @param {Choices} options */
  setTestOptions(options) {
    this.testOptions = options;
    this.outdate("test");
  }

  /** @param {string} solution */
  editSolution(solution) {
    this.work.solution = solution;
    this.outdate("test");
  }

  /** @param {string} solution */
  replaceSolution(solution) {
    const { work } = this;
    if (work.solution !== "" && work.solution !== solution) work.formerSolutions.push(work.solution);
    work.solution = solution;
    this.results.test = undefined;
  }

  undoSolution() {
    this.editSolution(this.work.formerSolutions.pop() ?? this.work.solution);
  }

  /** @param {Partial<Draft>} part */
  editDraft(part) {
    this.work.draft = { ...this.work.draft, ...part };
    this.outdate("write");
  }

  /** @param {Draft} draft */
  replaceDraft(draft) {
    const { work } = this;
    if (work.draft.rules !== "" && !areAlike(work.draft, draft)) work.formerDrafts.push(work.draft);
    work.draft = draft;
    this.results.write = undefined;
  }

  undoDraft() {
    this.editDraft(this.work.formerDrafts.pop() ?? {});
  }

  /**
   * @param {Tab} tab
   * @param {Result} result Takes the place of that tab's.
   */
  report(tab, result) {
    this.results[tab] = result;
    if (tab === "solve") this.isInputNew = false;
  }

  /**
   * A verdict stays while its code is mended, but says that it is old.
   * @param {Tab} tab
   */
  outdate(tab) {
    const result = this.results[tab];
    if (result) this.results[tab] = { ...result, isStale: true };
  }
}
