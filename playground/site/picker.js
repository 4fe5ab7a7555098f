import { byId, element, showText } from "./elements.js";
import { gamesFound } from "./games.js";

/** @typedef {import("./games.js").Game} Game */

/** The list of games, in a dialog. Typing narrows it, and picks nothing. */
export class Picker {
  /**
   * @param {Game[]} games
   * @param {(game: Game) => void} pick
   */
  constructor(games, pick) {
    this.games = games;
    this.pick = pick;
    this.chosen = games[0];
    byId("find").oninput = () => this.show();
    byId("find").onkeydown = (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter" && event.key !== "ArrowDown") return;
      event.preventDefault();
      byId("games").querySelector("button")?.[event.key === "Enter" ? "click" : "focus"]();
    };
    byId("close-picker").onclick = byId("samples").onclick = () => byId("picker").close();
  }

  /** @param {Game} chosen */
  open(chosen) {
    this.chosen = chosen;
    byId("find").value = "";
    this.show();
    byId("picker").showModal();
  }

  show() {
    const wanted = byId("find").value.trim();
    const found = gamesFound(this.games, wanted);
    const advice = "Under Write a game, you can give its rules yourself.";
    showText(byId("no-game"), found.length > 0 ? "" : `No game here fits “${wanted}”. ${advice}`);
    byId("games").replaceChildren(...found.map((game, at) => {
      const onclick = () => {
        byId("picker").close();
        this.pick(game);
      };
      const source = element("small", {}, game.source);
      const button = element("button", { value: game.name, onclick }, game.title, " ", source);
      button.setAttribute("aria-current", String(wanted ? at === 0 : game === this.chosen));
      return element("li", {}, button);
    }));
  }
}
