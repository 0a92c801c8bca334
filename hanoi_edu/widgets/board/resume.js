/**
 * Carry a game in progress over a reload of the embedded page. This is a stored format: see
 * docs/board.md. Without storage the game is played all the same.
 */

import { format, parse, sizeOf } from "./rules.js";
import { dailyChallenge, startOf, today } from "./scramble.js";

/** @typedef {import("./game.js").Game} Game */

const NAME = "hanoi-edu.game";
const VERSION = 1;
const HOUR = 3_600_000;

/**
 * Take up the game that this tab was playing, and store each change from now on.
 * @param {Game} game @param {number} place  which of the page's boards this is
 */
export function resume(game, place) {
  const key = keyOf(game.original, place);
  const found = attempt(() => JSON.parse(sessionStorage.getItem(key) ?? ""));
  if (found?.version > VERSION) return;
  const saved = found?.version === VERSION && attempt(() => fieldsOf(found));
  if (saved && attempt(() => isSound(saved, game)) && !isStale(saved)) {
    game.load({ ...game.state, ...saved, recall: false });
  }
  game.listeners.add(() =>
    attempt(() => {
      sessionStorage.removeItem(key); // first, so that full storage leaves no older position
      if (game.won || !game.state.log) return;
      sessionStorage.setItem(key, JSON.stringify({ version: VERSION, ...fieldsOf(game.state) }));
    }),
  );
}

/**
 * Each board of each frame has its own game, and a file with a new puzzle starts afresh.
 * @param {import("./game.js").Saved} original @param {number} place
 */
function keyOf({ variant, start, goal, day, recall }, place) {
  const frame = Array.from({ length: parent.length }, (_, index) => parent[index]).indexOf(window);
  const puzzle = day ? ["daily"] : [variant, recall ? null : start, goal];
  return `${NAME} ${JSON.stringify([location.pathname, frame, place, ...puzzle])}`;
}

/** @param {import("./game.js").Saved} saved */
function fieldsOf({ variant, start, goal, seed, day, log, at, aided, began, ended }) {
  return { variant, start, goal, seed, day, log, at, aided, began, ended };
}

/** Whether this board could have stored the game. @param {ReturnType<typeof fieldsOf>} saved @param {Game} game */
function isSound(saved, game) {
  const { variant, start, goal, seed, day, log, at, aided, began, ended } = saved;
  const counted = [at, began, ended].every((n) => Number.isSafeInteger(n) && n >= 0);
  if (!counted || typeof log !== "string" || typeof aided !== "boolean") return false;
  if (game.isOriginal(saved)) return true;
  const [rules, disks] = [game.variants[variant], sizeOf(parse(start))];
  const carried = variant === game.original.variant && goal === game.original.goal;
  if (goal !== null && !(carried && goal.length === 1)) return false;
  if (day !== null) return variant === "classic" && start === format(dailyChallenge(rules, day));
  return disks > 0 && disks <= rules.most && start === format(startOf(rules, disks, seed));
}

/** An earlier day's challenge makes way, unless midnight has just cut into it. @param {{day: string | null, began: number}} saved */
function isStale({ day, began }) {
  return day !== null && day !== today() && Date.now() - began > HOUR;
}

/** Storage may be blocked, full or damaged. @template T @param {() => T} work */
function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}
