/** Below the pegs: what has just happened, and the game's figures. */

import { html, set } from "../browser/dom.js";
import { control, say } from "./parts.js";
import { pegSentence, statusSentence, stopwatch } from "./sentences.js";

/** @typedef {import("./view.js").Table} Table */

/** @param {Table} table */
export function status({ root, game, hand, player, words }) {
  const { tr } = words;
  const message = html("span", { role: "status" });
  const pointing = html("span", { class: "hanoi-unseen", "aria-live": "polite" });
  const next = control("one-more", tr("One more disk"), () =>
    game.begin({ disks: game.disks + 1 }),
  );
  next.classList.add("hanoi-primary");
  const element = html("div", { class: "hanoi-status" }, message, next, pointing);
  let over = hand.over;

  function draw() {
    const won = game.won && !hand.holding && !hand.refused;
    const hurried = player.playing && game.speed > 1; // too fast to be read aloud
    set(element, { "data-mood": hand.refused ? "bad" : won && "good" });
    set(message, { "aria-live": hurried ? "off" : "polite" });
    say(message, statusSentence(game, hand, words));
    next.hidden = !won || !game.canGrow;
    if (hand.over !== over && root.matches(".hanoi-by-keys")) {
      say(pointing, pegSentence(game.step.position, hand.over, words));
    }
    over = hand.over;
  }

  return { element, draw };
}

/** @param {Table} table */
export function figures({ root, game, words: { tr, trn } }) {
  const figure = (/** @type {string} */ name) => html("span", { "data-figure": name });
  const [moves, time, efficiency, path] = ["moves", "time", "efficiency", "path"].map(figure);
  const [best, streak] = ["best", "streak"].map(figure);
  const live = [moves, time, efficiency, path];
  const element = html("div", { class: "hanoi-figures" }, ...live, best, streak);
  let timer = 0;
  let remembered = "";
  // The clock rests while the board is off the page, and this wakes it when the board is back.
  const watcher = new ResizeObserver(tick);
  watcher.observe(root);

  function tick() {
    clearTimeout(timer);
    const { milliseconds, state } = game;
    say(time, tr("Time: {time}", { time: stopwatch(milliseconds) }));
    const running = state.began && !state.ended && root.isConnected;
    if (running) timer = setTimeout(tick, 1000 - (milliseconds % 1000));
  }

  function drawRecord() {
    const { record, disks, state } = game;
    const daily = state.day ? record.daily(state.day) : null;
    const result = daily ? daily.best : game.usual && record.best(state.variant, disks);
    best.hidden = !result;
    if (result) {
      const blanks = { time: stopwatch(result.milliseconds) };
      say(best, trn("Best: {n} move in {time}", "Best: {n} moves in {time}", result.moves, blanks));
    }
    streak.hidden = !daily?.streak;
    if (daily) say(streak, trn("Streak: {n} day", "Streak: {n} days", daily.streak));
  }

  function draw() {
    const { at, began, ended, variant, start, goal, day } = game.state;
    const { left, detours } = game.step;
    for (const shown of live) shown.hidden = !at && !began;
    // The game's length, if the rest of it is played perfectly, is at + left.
    const percent = detours ? Math.floor((100 * game.timeline.steps[0].left) / (at + left)) : 100;
    say(moves, tr("Moves: {moves}", { moves: at }));
    say(efficiency, tr("Efficiency: {percent}%", { percent }));
    const strayed = trn("▲ {n} detour", "▲ {n} detours", detours);
    say(path, detours ? strayed : tr("✓ On a shortest path"));
    set(path, { "data-mood": detours ? "detour" : "good" });
    tick();
    const occasion = [variant, start, goal, day, ended].join();
    if (occasion !== remembered) drawRecord();
    remembered = occasion;
  }

  function dispose() {
    watcher.disconnect();
    clearTimeout(timer);
  }

  return { element, draw, dispose };
}
