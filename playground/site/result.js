// What a task has found, as each tab shows it.

import { byId, capitalised, element, showText } from "./elements.js";

/**
 * @typedef {import("./command.js").Fault} Fault
 * @typedef {{input: string, words: string[]}} FailingCase With the options that read it.
 * @typedef {{headline: string, facts: string[][], failingCase?: FailingCase}} Verdict
 * @typedef {{html: Uint8Array, name: string, side?: string, isPuzzle?: boolean}} Page
 *
 * @typedef {object} Result
 * @property {string[]} notes
 * @property {Fault} [fault]
 * @property {string} [answer] Its first line says who wins.
 * @property {string} [noPage] Why there is none, which may tell the answer.
 * @property {Page} [page]
 * @property {Verdict} [verdict]
 * @property {string} [text] In columns, or code.
 * @property {boolean} [isStale]
 */

export class ResultView {
  /**
   * @param {string} tab
   * @param {string} waiting What it says while there is no result.
   * @param {{play?: () => void, togglePuzzle?: () => void}} actions
   */
  constructor(tab, waiting, { play, togglePuzzle }) {
    /** @type {HTMLElement} */
    this.place = byId("results").appendChild(byId("result").content.firstElementChild.cloneNode(true));
    this.place.id = `${tab}-result`;
    this.part("waiting").textContent = waiting;
    this.part("play").onclick = play;
    Object.assign(this.part("puzzle"), { onclick: togglePuzzle, hidden: !togglePuzzle });
    /** @type {Partial<Result>} */
    this.shown = {};
    this.isPuzzle = false;
  }

  /**
   * @param {string} name
   * @returns {any}
   */
  part(name) {
    return this.place.querySelector(`.${name}`);
  }

  /**
   * @param {Result | undefined} given
   * @param {string} question If there is one, it stands in place of the answer.
   */
  show(given, question = "") {
    const result = given ?? { notes: [] };
    const { fault, answer = "", verdict, page, noPage } = result;
    this.isPuzzle = question !== "";
    this.part("waiting").hidden = Boolean(given);
    this.part("stale").hidden = !result.isStale;
    // A message may open with one of the reader's names, so its case stays.
    showText(this.part("error"), fault?.message ?? "");
    const [first, ...rest] = answer.trimEnd().split("\n");
    this.part("answer-card").hidden = answer === "";
    showText(this.part("answer"), answer && (question || first));
    showText(this.part("reasons"), question ? "" : rest.join("\n"));
    this.part("puzzle").textContent = question ? "Show the answer" : "Hide the answer";
    showText(this.part("text"), result.text ?? "");
    const lack = noPage === undefined ? [] : [`There is no board to play on${question ? "." : `: ${noPage}`}`];
    showText(this.part("notes"), [...result.notes, ...lack].map(capitalised).join("\n"));
    this.part("verdict").hidden = !verdict;
    this.part("play").hidden = verdict?.failingCase === undefined || Boolean(page);
    if (verdict && verdict !== this.shown.verdict) this.showVerdict(verdict);
    if (page !== this.shown.page) this.showPage(page, answer !== "");
    this.part("save").hidden = !page || (this.isPuzzle && !page.isPuzzle);
    this.tellPage();
    this.shown = result;
  }

  /** @param {Verdict} verdict */
  showVerdict({ headline, facts, failingCase }) {
    this.part("verdict").classList.toggle("failed", failingCase !== undefined);
    this.part("headline").textContent = headline;
    const rows = facts.flatMap(([name, text]) => [element("dt", {}, name), element("dd", {}, text)]);
    this.part("facts").replaceChildren(...rows);
  }

  /**
   * @param {Page | undefined} page
   * @param {boolean} hasAnswerAbove
   */
  showPage(page, hasAnswerAbove) {
    const save = this.part("save");
    for (const address of [save.href, this.part("page").firstChild?.src]) URL.revokeObjectURL(address ?? "");
    this.part("page").replaceChildren();
    if (!page) return;
    const address = (/** @type {string} */ type) => URL.createObjectURL(new Blob([page.html], { type }));
    const fields = [this.isPuzzle ? "puzzle" : "answer", hasAnswerAbove && "embedded", page.side && `as=${page.side}`];
    const src = `${address("text/html")}#${fields.filter(Boolean).join("&")}`;
    const onload = () => this.tellPage();
    this.part("page").append(element("iframe", { src, sandbox: "allow-scripts", title: "The game", onload }));
    // As HTML it could be opened with this site's rights, and a link's rules may have made it.
    Object.assign(save, { href: address("application/octet-stream"), download: `${page.name}.html` });
  }

  tellPage() {
    this.part("page").firstChild?.contentWindow?.postMessage({ puzzle: this.isPuzzle }, "*");
  }

  /** On a phone the result is below its form. */
  bringIntoView() {
    const target = this.shown.page?.side ? this.part("page") : this.place;
    const isLow = target.getBoundingClientRect().top > innerHeight / 3;
    target.scrollIntoView({ block: this.shown.page && isLow ? "start" : "nearest" });
  }
}
