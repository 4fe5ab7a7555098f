// Joins the session to the parts of the site that show it.

import { addressOf, openAddress } from "./address.js";
import { byId, capitalised, element, press, showText } from "./elements.js";
import { Picker } from "./picker.js";
import { Session } from "./session.js";
import { SolveTab } from "./solve_tab.js";
import { run, unwatched } from "./solver.js";
import { TestTab } from "./test_tab.js";
import { WriteTab } from "./write_tab.js";

/** @type {import("./state.js").Tab[]} */
const tabNames = ["solve", "test", "write"];

/** @param {Session} session */
async function copyLink(session) {
  session.writeAddress();
  const button = byId("copy-link");
  try {
    await navigator.clipboard.writeText(location.href);
    button.textContent = addressOf(session.state).isWhole ? "Copied" : "Copied, without the input";
    setTimeout(() => (button.textContent = "Copy the link"), 3000);
  } catch {
    // Only a site on https has a clipboard.
    byId("link-box").hidden = false;
    byId("link").value = location.href;
    byId("link").select();
  }
}

/** @param {{games: import("./games.js").Game[], testOptions: import("./games.js").Option[]}} known */
function start({ games, testOptions }) {
  const session = new Session(games, show);
  const { state } = session;
  const tabs = { solve: new SolveTab(session), test: new TestTab(session, testOptions), write: new WriteTab(session) };
  const solveIfDue = () => state.tab === "solve" && !state.results.solve && !state.isInputNew && tabs.solve.solve();
  const picker = new Picker(games, (game) => {
    session.change(() => state.pickGame(game));
    if (state.tab === "solve") tabs.solve.solve();
  });

  function show() {
    const { tab, game } = state;
    for (const name of tabNames) {
      press(byId(`tab-${name}`), name === tab);
      byId(`${name}-form`).hidden = tabs[name].result.place.hidden = name !== tab;
    }
    tabs[tab].show();
    byId("main").classList.toggle("has-code", tab !== "solve");
    byId("editor-keys").hidden = tab === "solve";
    byId("game").hidden = tab === "write";
    showText(byId("game-title"), game.title);
    showText(byId("game-source"), game.source);
    byId("about").hidden = tab === "write" || game.rules === "";
    if (byId("about").dataset.game !== game.name) {
      byId("about").dataset.game = game.name;
      byId("rules").textContent = game.rules;
      byId("limits").replaceChildren(...game.limits.map((limit) => element("li", {}, limit)));
    }
    byId("link-box").hidden = true;
    byId("working").hidden = !session.running;
    showText(byId("progress"), capitalised(session.running?.progress ?? ""));
  }

  function followAddress() {
    let message = "";
    session.isAddressSolved = false;
    session.change(() => (message = openAddress(state, location.hash)));
    if (message) session.report(state.tab, { fault: { message } });
    else if (state.tab === "solve") tabs.solve.solve();
  }

  for (const name of tabNames) {
    byId(`tab-${name}`).onclick = () => {
      session.change(() => state.openTab(name));
      if (!session.running) solveIfDue();
    };
  }
  byId("game").onclick = () => picker.open(state.game);
  byId("stop").onclick = () => session.stopByHand();
  byId("copy-link").onclick = () => copyLink(session);
  window.addEventListener("hashchange", followAddress);
  for (const id of ["main", "stop", "copy-link"]) byId(id).hidden = false;
  followAddress();
}

run({ words: ["games"], files: {} }, unwatched).then(
  ({ output }) => start(JSON.parse(output)),
  (error) => {
    byId("working").hidden = true;
    showText(byId("no-engine"), `The site cannot start in this browser: ${error.message}`);
  },
);
