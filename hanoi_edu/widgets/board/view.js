/** One view of a game: the board's panels, put together and redrawn on every change. */

import { html, set } from "../browser/dom.js";
import { controls } from "./controls.js";
import { focusMode } from "./focus.js";
import { Hand } from "./hand.js";
import { heading, moreGames } from "./heading.js";
import { history } from "./history.js";
import { followKeys } from "./keys.js";
import { row } from "./parts.js";
import { pegs } from "./pegs.js";
import { Player } from "./player.js";
import { format, parse, sizeOf } from "./rules.js";
import { figures, status } from "./score.js";

/**
 * @typedef {import("./game.js").Game} Game
 * @typedef {import("../browser/words.js").Words} Words
 * @typedef {{root: HTMLElement, game: Game, hand: Hand, player: Player, words: Words,
 *   draw: () => void}} Table  what the panels share
 * @typedef {{element: HTMLElement, draw: () => void, dispose?: () => void}} Panel
 */

/**
 * Show a game inside `host`, and give back the function that takes it away again.
 * @param {Element} host @param {Game} game @param {Words} words
 */
export function showBoard(host, game, words) {
  const { tr } = words;
  game.recallSize();
  const root = html("div", {
    class: "hanoi hanoi-board",
    tabindex: 0,
    role: "group",
    lang: words.language,
    "aria-label": tr("Tower of Hanoi"),
  });
  const hand = new Hand(game, () => {
    if (hand.holding) player.stop();
    draw();
  });
  const player = new Player(game, root, draw);
  const table = { root, game, hand, player, words, draw };
  const [top, more, buttons] = [heading(table), moreGames(table), controls(table)];
  const focus = focusMode(table);
  const [above, below] = [
    [top, pegs(table), status(table), figures(table)],
    [buttons, more, history(table)],
  ];
  /** @type {Panel[]} */
  const panels = [...above, ...below];
  const scene = html("div", { class: "hanoi-scene", "data-tall": isTall(game.original) });
  buttons.element.append(row(focus.element, more.opener));
  scene.append(...above.map((panel) => panel.element));
  root.append(scene, ...below.map((panel) => panel.element));
  set(root, { "aria-description": more.keys });
  followKeys(table, focus.leave);

  function draw() {
    const focused = document.activeElement;
    set(root, { "data-position": format(game.step.position) });
    for (const panel of panels) panel.draw();
    // A control that vanishes would hand the focus, and the next key, to the notebook.
    if (root.contains(focused) && focused?.closest("[hidden], [inert]"))
      root.focus({ preventScroll: true });
  }

  let [step, log] = [game.step, game.state.log];
  function followGame() {
    const moved = step !== game.step || log !== game.state.log;
    [step, log] = [game.step, game.state.log];
    if (moved || (hand.hinted && !game.helpers)) hand.empty();
    if (moved ? !player.moving : player.playing === "solution" && !game.helpers) player.stop();
    if (!game.rules.pegs.includes(hand.over)) hand.over = "A";
    draw();
  }

  game.listeners.add(followGame);
  host.replaceChildren(root);
  draw();
  return () => {
    game.listeners.delete(followGame);
    focus.leave();
    player.stop();
    for (const panel of panels) panel.dispose?.();
  };
}

/** Whether a puzzle needs more height, as in classroom/embed.py. @param {import("./game.js").Task} task */
function isTall({ start, goal }) {
  return sizeOf(parse(start)) > 7 || Boolean(goal?.includes(":"));
}
