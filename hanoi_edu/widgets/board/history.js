/** The timeline and the move list. Both have a fixed number of elements, however long the game. */

import { html, set, svg } from "../browser/dom.js";
import { SPEEDS } from "./game.js";
import { control, enable, menu, opener, row, say } from "./parts.js";
import { diskName, topOf } from "./rules.js";
import { moveSentence } from "./sentences.js";

/** @typedef {import("./view.js").Table} Table */

const PAGE = 16; // moves in the list at a time
const MARKS = 120; // detours closer together than 1/120 of the timeline share a mark

/** @param {Table} table */
export function history(table) {
  const { game, player, words } = table;
  const { tr } = words;
  const replay = control("replay", "", () => {
    if (player.playing === "replay") player.pause();
    else player.replay();
  });
  const slider = html("input", { type: "range", min: 0, "aria-label": tr("Timeline") });
  slider.addEventListener("input", () => game.jump(slider.valueAsNumber));
  const marks = svg("path");
  const strip = svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none" }, marks);
  set(strip, { "aria-hidden": "true" });
  const speeds = SPEEDS.map((speed) => /** @type {[number, string]} */ ([speed, `${speed}×`]));
  const speed = menu("speed", speeds, (value) => game.adjust({ speed: Number(value) }));
  set(speed, { "aria-label": tr("Speed"), title: tr("Speed") });
  const list = moveList(table);
  const track = html("div", { class: "hanoi-track" }, slider, strip);
  const open = opener("list", tr("Move list"), list.element, list.draw);
  const element = html(
    "div",
    { class: "hanoi-history", hidden: true },
    row(replay, track, speed, open),
    list.element,
  );
  let marked = { log: "", timeline: game.timeline };

  function draw() {
    const { timeline, state } = game;
    const { length, log } = timeline;
    // Once shown, it keeps its room: a page that got shorter would scroll under the finger.
    element.hidden &&= length === 0;
    element.inert = length === 0;
    const midway = state.at > 0 && state.at < length;
    say(replay, player.playing === "replay" ? tr("Pause") : midway ? tr("Continue") : tr("Replay"));
    replay.classList.toggle("hanoi-primary", state.at === 0 && !player.playing);
    const place = tr("Move {number} of {total}", { number: state.at, total: length });
    set(slider, { max: length, "aria-valuetext": place });
    slider.valueAsNumber = state.at;
    if (speed.value !== String(game.speed)) speed.value = String(game.speed);
    if (marked.log !== log || marked.timeline !== timeline)
      set(marks, { d: detourMarks(timeline) });
    marked = { log, timeline };
    list.draw();
  }

  return { element, draw };
}

/** A stroke under each stretch of the timeline that has a detour. @param {import("./timeline.js").Timeline} timeline */
function detourMarks({ steps, length }) {
  const stride = Math.ceil(length / MARKS);
  let path = "";
  for (let before = 0; before < length; before += stride) {
    const after = Math.min(before + stride, length);
    if (steps[after].detours > steps[before].detours) path += `M${(after / length).toFixed(4)} 0v1`;
  }
  return path;
}

/** A page of moves, which turns to follow the game. @param {Table} table */
function moveList({ game, words }) {
  const { tr } = words;
  let [first, followed] = [1, -1];
  const turn = (/** @type {number} */ pages) => () => {
    first += pages * PAGE;
    draw();
  };
  const earlier = control("earlier", tr("Earlier"), turn(-1));
  const later = control("later", tr("Later"), turn(1));
  const number = html("input", { type: "number", min: 0, "data-action": "go-to" });
  number.addEventListener("change", () => number.value && game.jump(number.valueAsNumber));
  const entries = Array.from({ length: PAGE }, (_, index) =>
    control("jump", "", () => game.jump(first + index)),
  );
  for (const entry of entries) entry.hidden = true;
  const element = html(
    "div",
    { class: "hanoi-panel" },
    row(earlier, later, html("label", {}, tr("Go to move"), number)),
    html("div", { class: "hanoi-moves" }, ...entries),
  );

  function draw() {
    if (element.hidden) return;
    const { at } = game.state;
    const { steps, length } = game.timeline;
    if (at !== followed || first > length) first = Math.max(at - 1 - ((at - 1) % PAGE), 0) + 1;
    if (at !== followed) number.valueAsNumber = at;
    followed = at;
    set(number, { max: length });
    enable(earlier, first > 1);
    enable(later, first + PAGE <= length);
    entries.forEach((entry, index) => {
      const count = first + index;
      const step = steps[count];
      const disk = step && topOf(step.position, step.route[1]);
      entry.hidden &&= !disk;
      entry.inert = !disk;
      if (!disk) return;
      const detour = step.detours > steps[count - 1].detours;
      const sentence = moveSentence(step, count, words);
      const label = detour ? tr("{move} A detour.", { move: sentence }) : sentence;
      const blanks = { number: count, disk: diskName(disk), route: [...step.route].join("→") };
      say(entry, tr("{number}. disk {disk} {route}", blanks) + (detour ? " ▲" : ""));
      set(entry, {
        "aria-label": label,
        title: label,
        "aria-current": count === at && "step",
        "data-mood": detour && "detour",
      });
    });
  }

  return { element, draw };
}
