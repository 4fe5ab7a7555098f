// In positions all over a game, clicks every way along the rings. Each way must end in a move, and
// one along the best rings in a best move. It prints how many ways it has tried.

import "./load.js";

import assert from "assert";

import { game, positionOf } from "../../src/kit/explain/page/game.js";
import { boardFor } from "../../src/kit/explain/page/session.js";

let ways = 0;

function follow(now, clicks, isBestSoFar, reached) {
  const board = boardFor({ now, ply: 0 });
  const result = clicks.map((spot) => board.click(spot)).pop();
  const where = `${now.caption}: ${clicks}`;
  assert(clicks.length === 0 || result !== undefined, `a ring is refused at ${where}`);
  const targets = typeof result === "object" ? new Map() : board.targets();
  // With no ring left, the list has the moves; and the button ends a turn as it stands.
  const ends = typeof result === "object" ? [result.move] : targets.size > 0 ? [board.asItStands()] : board.candidates();
  const moves = ends.filter(Boolean);
  assert(moves.length + targets.size > 0, `nothing is left to click at ${where}`);
  const goesOn = moves.some(({ best }) => best) || [...targets.values()].includes(true);
  assert(goesOn || !isBestSoFar, `the best rings lead to no best move at ${where}`);
  for (const move of moves) reached.add(move);
  ways += moves.length;
  // Of a team's many orders, all of the first two clicks are tried, and then the first ring alone.
  const isTeam = game.pieces.length > 2;
  const rings = [...targets].sort((one, other) => other[1] - one[1]).slice(0, isTeam && clicks.length >= 2 ? 1 : undefined);
  for (const [spot, isBest] of rings) follow(now, [...clicks, spot], isBestSoFar && isBest, reached);
}

const step = Math.ceil(game.positions.length / 60);
for (let id = 0; id < game.positions.length; id += step) {
  const now = positionOf(id);
  if (now.moves.length === 0) continue;
  const reached = new Set();
  follow(now, [], now.moves.some(({ best }) => best), reached);
  if (game.pieces.length <= 2) assert.equal(reached.size, now.moves.length, `no clicks give some move at ${now.caption}`);
}
console.log(ways);
