import { showText } from "./elements.js";

/** An editor of code. It is downloaded when it is first shown, which the first answer does not wait for. */
export class CodeBox {
  /**
   * @param {HTMLElement} place
   * @param {(code: string) => void} change Called when the reader edits it.
   */
  constructor(place, change) {
    this.place = place;
    this.change = change;
    this.code = "";
    /** @type {Promise<import("../editor.js").Editor> | undefined} */
    this.editor = undefined;
  }

  /** @param {string} code */
  show(code) {
    this.code = code;
    if (!this.editor) {
      const library = import("./libraries/editor.js");
      this.editor = library.then(({ Editor }) => new Editor(this.place, this.code, this.change));
      this.editor.catch(() => showText(this.place, "The editor did not load. Reload the site."));
    }
    this.editor.then((editor) => editor.show(this.code), () => {});
  }

  /** @param {number} line From 1. */
  select(line) {
    this.editor?.then((editor) => editor.select(line));
  }
}
