// Shows the session, and passes the reader's clicks and keys to it.

import { hasAddress } from "./address.js";
import { byId, element, fillList, moveButton } from "./elements.js";
import { canBeAPuzzle, canPlayFrom, capitalised, game, isSolitaire, lacksMoves } from "./game.js";
import { Method } from "./method.js";
import { Session } from "./session.js";
import { Story } from "./story.js";
import { View } from "./view.js";

const session = new Session(show);
const { state, board } = session;
const { line } = state;
const modes = [byId("play-first"), byId("play-second"), byId("watch")];
const slider = /** @type {HTMLInputElement} */ (byId("ply"));
const link = /** @type {HTMLInputElement} */ (byId("link"));
const picture = document.querySelector("svg");
byId("figure").classList.toggle("plain", !picture);
const view = picture && new View(picture, (spot) => session.click(spot));
/** The position whose moves are all listed, however many. */
let listedWhole = -1;

/**
 * @param {number} ply
 * @param {boolean} isNewEntry
 */
const goTo = (ply, isNewEntry = false) => session.change(() => state.goTo(ply), isNewEntry);

function showMoves() {
  const { now } = line;
  const { puzzle } = state;
  const all = state.showsMoves ? board.candidates() : [];
  // In a longer list, the best would be out of sight. On a phone the list is as long as the page.
  const [fitting, most] = window.matchMedia("(min-width: 52rem)").matches ? [5, 40] : [3, 12];
  const ordered = puzzle || all.length <= fitting ? all : [...all].sort((a, b) => Number(b.best) - Number(a.best));
  const shown = listedWhole === now.id ? ordered : ordered.slice(0, most);
  const isWaiting = Boolean(state.reply);
  const buttons = shown.map((move) => {
    const isBest = move.best && !puzzle;
    const value = puzzle ? "" : move.value + (isBest ? " (best)" : "");
    const button = moveButton(board.action(move), value, () => session.play({ move, stone: -1 }));
    button.classList.toggle("best", isBest);
    button.setAttribute("aria-disabled", String(isWaiting));
    return button;
  });
  if (shown.length < all.length) {
    buttons.push(moveButton(`Show all ${all.length}`, "", () => {
      listedWhole = now.id;
      show();
    }));
  }
  const ending = game.cut || !state.showsMoves ? "" : "No moves left";
  const title = lacksMoves(now) ? "The page holds only this move here" : `If ${game.players[now.turn]}…`;
  byId("moves-title").textContent = all.length > 0 ? title : ending;
  fillList(byId("moves"), buttons);
}

/** @param {Story} story */
function showLine(story) {
  const most = 1000; // of a longer game, the part round the position is listed
  const { end } = state;
  const first = Math.max(0, Math.min(line.ply - most / 2, end - most));
  const roundStart = end > 0 && line.at(end).moves.length > 0 ? line.earlierVisit(end) : -1;
  const buttons = line.steps.slice(first, Math.min(end, first + most)).map((_, at) => {
    const ply = first + at;
    const notes = [
      story.isMistake(ply) && "a mistake",
      ply === story.departure && "leaves the best line",
      roundStart >= 0 && ply + 1 === end && story.repetition(end),
    ];
    const sentence = `${ply + 1}. ${story.move(ply)}`;
    const button = moveButton(sentence, notes.filter(Boolean).join("; "), () => goTo(ply + 1, true));
    button.classList.toggle("off-line", story.departure >= 0 && ply >= story.departure);
    button.classList.toggle("later", ply >= line.ply);
    button.classList.toggle("in-round", roundStart >= 0 && ply >= roundStart);
    button.setAttribute("aria-current", String(ply + 1 === line.ply));
    button.tabIndex = ply === Math.max(line.ply - 1, 0) ? 0 : -1; // the arrow keys reach the others
    return button;
  });
  const list = byId("history");
  fillList(list, buttons, "[tabindex='0']");
  const current = buttons[Math.max(line.ply - 1 - first, 0)];
  if (current) list.scrollTop = current.offsetTop - list.clientHeight / 2;
  byId("history-title").hidden = end === 0;
  slider.max = String(end);
  slider.value = String(line.ply);
  byId("ply-count").textContent = `${line.ply} / ${end}`;
}

function showPicture() {
  if (!view) return;
  board.draw();
  const takesClicks = state.showsMoves && !state.reply && !state.isAutoplaying;
  const targets = takesClicks ? [...board.targets()] : [];
  /** @type {(spots: number[], className: string) => [number, string][]} */
  const marked = (spots, className) => spots.map((spot) => [spot, className]);
  view.mark([
    ...marked(board.lastChanged(), "last"),
    ...marked(board.chosen(), "chosen"),
    ...targets.flatMap(([spot, isBest]) => marked([spot], isBest && !state.puzzle ? "target best" : "target")),
  ], takesClicks ? board.labels() : new Map());
  view.reveal(board.wanted(), [...board.lastChanged(), ...(game.pieces.length > 0 ? line.now.spots : [])]);
  const staying = takesClicks ? board.asItStands() : undefined;
  byId("stay").hidden = !staying;
  byId("stay").textContent = board.chosen().length > 0 ? "End the turn" : game.columns > 0 ? "Pass" : "Stay";
}

function showPoints() {
  const totals = line.now.totals?.slice(0, isSolitaire ? 1 : 2) ?? [];
  byId("points").hidden = totals.length === 0;
  byId("totals").replaceChildren(
    ...totals.map((total, side) => element("span", `${capitalised(game.players[side])} ${total}`, `outcome-${side}`)),
  );
}

function show() {
  const { puzzle, reader, end } = state;
  const story = new Story(board, state);
  const heading = puzzle ? game.question : game.answer;
  document.title = `${heading} · ${game.name}`;
  document.body.classList.toggle("puzzle", puzzle);
  const texts = {
    heading,
    puzzle: puzzle ? "Show the answer" : "Hide the answer",
    autoplay: state.isAutoplaying ? "Pause" : "Autoplay",
    position: board.caption(),
    status: story.status(),
    ending: story.ending(),
    notice: session.notice || story.mistake() || story.warning(),
  };
  for (const [id, text] of Object.entries(texts)) {
    // A screen reader speaks a status each time that it is set.
    if (byId(id).textContent !== text) byId(id).textContent = text;
  }
  byId("notice").classList.toggle("mistake", !session.notice);
  byId("position").classList.toggle("lines", texts.position.includes("\n"));
  byId("puzzle").hidden = !canBeAPuzzle() && !puzzle;
  modes.forEach((button, side) => button.setAttribute("aria-pressed", String(side === reader)));
  const isAtEnd = line.ply === end && !state.reply;
  const idle = {
    restart: line.ply === 0,
    undo: state.undoTarget < 0 && board.chosen().length === 0,
    autoplay: end === 0,
    next: isAtEnd,
    end: isAtEnd,
  };
  for (const [id, isIdle] of Object.entries(idle)) byId(id).setAttribute("aria-disabled", String(isIdle));
  showPicture();
  showPoints();
  showMoves();
  showLine(story);
}

/** A move changes what is under the pointer, so the second half of a double click is dropped. */
function ignoreDoubleClicks() {
  let last = { time: -Infinity, x: 0, y: 0, ply: 0 };
  let isTouch = false;
  document.addEventListener("pointerdown", (event) => (isTouch = event.pointerType === "touch"), true);
  document.addEventListener("click", (event) => {
    const isNear = Math.hypot(event.clientX - last.x, event.clientY - last.y) < 24;
    const isSecond = isNear && (event.detail > 1 || (isTouch && event.timeStamp - last.time < 350));
    if (isSecond && last.time > 0 && line.ply !== last.ply) {
      event.stopPropagation();
      return;
    }
    const chooses = /** @type {Element} */ (event.target).closest("#moves, #picture, #stay, #history");
    last = { time: chooses ? event.timeStamp : -Infinity, x: event.clientX, y: event.clientY, ply: line.ply };
  }, true);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const target = /** @type {Element} */ (event.target);
  if (event.key === "Enter" && event.repeat && target.closest("#moves")) event.preventDefault();
  if (event.altKey || event.ctrlKey || event.metaKey || target.closest("input, #method")) return;
  /** @type {Record<string, () => void>} */
  const keys = { ArrowRight: clicks.next, ArrowLeft: clicks.undo, Escape: () => goTo(line.ply) };
  if (target.closest("#history")) {
    Object.assign(keys, { ArrowUp: () => goTo(line.ply - 1), ArrowDown: () => goTo(line.ply + 1) });
  }
  if (view) {
    const zooms = { "+": "zoom-in", "=": "zoom-in", "-": "zoom-out", 0: "fit" };
    for (const [key, id] of Object.entries(zooms)) keys[key] = () => byId(id).click();
    const pans = { ArrowLeft: [-60, 0], ArrowRight: [60, 0], ArrowUp: [0, -60], ArrowDown: [0, 60] };
    for (const [key, pixels] of event.shiftKey ? Object.entries(pans) : []) keys[key] = () => view.pan(pixels);
  }
  if (!keys[event.key]) return;
  event.preventDefault();
  keys[event.key]();
}

const clicks = {
  "new-game": () => session.change(() => state.newGame(), true),
  restart: () => goTo(0, true),
  undo: () => session.undo(),
  autoplay: () => session.change(() => state.toggleAutoplay(), !state.isAutoplaying),
  next: () => session.change(() => {
    state.goTo(line.ply);
    state.next();
  }),
  end: () => goTo(state.end, true),
  puzzle: () => session.change(() => state.togglePuzzle()),
  copy: () => {
    link.select();
    navigator.clipboard?.writeText(link.value).catch(() => {}); // if it may not, the link is selected
  },
  stay: () => {
    const move = board.asItStands();
    if (move) session.play({ move, stone: -1 });
  },
};
for (const [id, action] of Object.entries(clicks)) byId(id).addEventListener("click", action);
modes.forEach((button, side) => button.addEventListener("click", () =>
  session.change(() => state.playAs(side), line.now.moves.length === 0)));
slider.addEventListener("input", () => goTo(Number(slider.value)));
document.addEventListener("keydown", onKey);
ignoreDoubleClicks();

byId("modes").hidden = !game.playable;
byId("share").hidden = !canBeAPuzzle() || !hasAddress();
link.value = `${location.href.split("#")[0]}#puzzle`;
for (const side of [0, 1]) modes[side].hidden = !canPlayFrom(side, 0);
byId("line-only").hidden = canPlayFrom(0, 0) && (isSolitaire || canPlayFrom(1, 0));
byId("key").hidden = !picture;
byId("key").classList.toggle("cells", game.cellSide > 0);
const kinds = new Map(game.pieces.map((piece) => [piece.letter, piece]));
for (const { letter, name, owner } of kinds.values()) {
  byId("key").appendChild(element("li")).append(element("b", letter, `outcome-${owner}`), name);
}
byId("method").hidden = game.spotNames.length === 0;
byId("method").addEventListener("toggle", () => new Method(), { once: true });
// The playground shows the answer itself, above this page, and says when it is hidden.
if (new URLSearchParams(location.hash.slice(1)).has("embedded")) {
  document.body.classList.add("embedded");
  window.addEventListener("message", ({ source, data }) => {
    if (source === window.parent && data.puzzle !== state.puzzle) clicks.puzzle();
  });
}
session.load();
// Pieces slide only from now on, not in from the corner. A team's do not, since they have no order.
if (picture && game.neighbours.length === 0) {
  picture.getBoundingClientRect();
  picture.classList.add("sliding");
}
