// The editor of code, which the build joins with CodeMirror into site/libraries/editor.js.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const languages = { javascript: javascript(), python: python() };

/**
 * Only the colours and the indents depend on this.
 * @param {string} code
 */
const languageOf = (code) => languages[/^\s*(function|var|let|const) |\) *\{/m.test(code) ? "javascript" : "python"];

export class Editor {
  /**
   * @param {HTMLElement} parent
   * @param {string} code
   * @param {(code: string) => void} change
   */
  constructor(parent, code, change) {
    this.code = code;
    this.isShowing = false;
    this.language = new Compartment();
    const listen = (/** @type {{docChanged: boolean, state: any}} */ { docChanged, state }) => {
      if (docChanged && !this.isShowing) change((this.code = state.doc.toString()));
    };
    this.view = new EditorView({
      parent,
      doc: code,
      extensions: [
        this.language.of(languageOf(code)),
        lineNumbers(),
        history(),
        bracketMatching(),
        indentOnInput(),
        indentUnit.of("    "),
        syntaxHighlighting(classHighlighter),
        keymap.of([indentWithTab, ...defaultKeymap, ...historyKeymap]),
        EditorView.contentAttributes.of({ "aria-label": parent.dataset.label ?? "" }),
        EditorView.updateListener.of(listen),
      ],
    });
  }

  /** @param {string} code */
  show(code) {
    const { view, language } = this;
    const wanted = languageOf(code);
    if (language.get(view.state) !== wanted) view.dispatch({ effects: language.reconfigure(wanted) });
    if (code === this.code) return;
    this.code = code;
    this.isShowing = true;
    const changes = { from: 0, to: view.state.doc.length, insert: code };
    view.dispatch({ changes, selection: { anchor: 0 }, scrollIntoView: true });
    this.isShowing = false;
  }

  /** @param {number} number */
  select(number) {
    const { view } = this;
    const { from, to } = view.state.doc.line(Math.min(number, view.state.doc.lines));
    view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    view.focus();
  }
}
