/** The row of buttons: undo, redo, restart, and the three helpers. */

import { html } from "../browser/dom.js";
import { control, enable, row, say } from "./parts.js";

/** @param {import("./view.js").Table} table */
export function controls({ game, hand, player, words: { tr } }) {
  const undo = control("undo", tr("Undo"), () => game.jump(game.state.at - 1));
  const redo = control("redo", tr("Redo"), () => game.jump(game.state.at + 1));
  const restart = control("restart", tr("Restart"), () => {
    hand.empty();
    game.restart();
  });
  const hint = control("hint", tr("Hint"), () => hand.hint());
  const one = control("one-move", tr("One move"), () => {
    const route = game.hint();
    if (route) game.move(route);
  });
  const solve = control("solve", "", () => {
    if (player.playing === "solution") player.pause();
    else player.solve();
  });
  const helpers = row(hint, one, solve);
  const element = html("div", { class: "hanoi-controls" }, row(undo, redo, restart), helpers);

  function draw() {
    enable(undo, game.state.at > 0);
    enable(redo, game.state.at < game.timeline.length);
    for (const helper of [hint, one, solve]) enable(helper, !game.won);
    helpers.hidden = !game.helpers;
    say(solve, player.playing === "solution" ? tr("Pause") : tr("Solve for me"));
  }

  return { element, draw };
}
