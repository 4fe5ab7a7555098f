import { byId, capitalised, element, showValue } from "./elements.js";
import { withChoice } from "./state.js";

/**
 * @typedef {import("./games.js").Option} Option
 * @typedef {import("./state.js").Choices} Choices
 */

/** @type {Record<string, string>} Those whose own names would tell a newcomer little. */
const labels = {
  cases: "Most cases",
  cops: "Number of cops",
  each: "List each start",
  first: "First to move",
  from: "Form of the input",
  header: "Header line",
  judge: "Only the judge's answer",
  moves: "Moves already made",
  seconds: "Seconds in all",
  size: "Largest size",
  "time-limit": "Seconds for a case",
};

/** @param {string} name */
export const labelOf = (name) => labels[name] ?? capitalised(name.replace(/-/g, " "));

/**
 * The engine names an option as a command line does.
 * @param {string} text
 * @param {Option[]} options
 */
export const withLabels = (text, options) =>
  text.replace(/--([a-z-]+)/g, (word, name) =>
    (options.some((each) => each.name === name) ? `“${labelOf(name)}”` : word));

/** @param {Choices} choices */
export const wordsOf = (choices) => Object.entries(choices).map(([name, value]) => `--${name}${value && `=${value}`}`);

/** @param {Option} option */
function controlFor({ name, value }) {
  if (value === "") return element("input", { name, type: "checkbox" });
  if (!value.includes("|")) return element("input", { name, autocapitalize: "off" });
  return element("select", { name }, ...["", ...value.split("|")].map((choice) => element("option", {}, choice)));
}

/** A control for each of some options of the command. Their summary lists those that are set, so none is hidden. */
export class Options {
  /**
   * @param {string} tab
   * @param {(choices: Choices) => void} change
   */
  constructor(tab, change) {
    this.place = byId(`${tab}-options`);
    this.summary = byId(`${tab}-summary`);
    /** @type {Option[]} */
    this.options = [];
    /** @type {Choices} */
    this.choices = {};
    this.place.oninput = this.place.onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      const isFlag = target.type === "checkbox";
      const value = isFlag ? (target.checked ? "" : undefined) : target.value.trim() || undefined;
      if (value !== this.choices[target.name]) change(withChoice(this.choices, target.name, value));
    };
  }

  /**
   * @param {Option[]} options
   * @param {Choices} choices
   */
  show(options, choices) {
    if (options !== this.options) {
      this.place.replaceChildren(...options.map((option) => {
        const help = element("small", {}, capitalised(withLabels(option.help, options)));
        return element("label", {}, labelOf(option.name), controlFor(option), help);
      }));
    }
    Object.assign(this, { options, choices });
    for (const control of this.place.querySelectorAll("[name]")) {
      const value = choices[control.name];
      control.checked = value !== undefined;
      if (control.type !== "checkbox" && control.value.trim() !== (value ?? "")) showValue(control, value ?? "");
    }
    const set = Object.entries(choices).map(([name, value]) => `${labelOf(name).toLowerCase()} ${value}`.trim());
    this.summary.textContent = set.length > 0 ? `Options: ${set.join(", ")}` : "Options";
  }
}
