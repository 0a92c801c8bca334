/** The board in a notebook: one game for each widget, kept equal to the one in widget.py. */

import { translator } from "../browser/words.js";
import { Game } from "./game.js";
import { format } from "./rules.js";
import { showBoard } from "./view.js";

/** @typedef {import("@anywidget/types").AnyModel} Model */

const BLOCK = 256; // as in game.py

/** @param {Model} model @returns {import("./game.js").Saved} */
function savedIn(model) {
  const saved = model.get("_game");
  return { ...saved, log: model.get("_past") + saved.log };
}

/** The traits' values. Python works the last three out too; these are for `jslink`. @param {Game} game */
function traitsOf(game) {
  const { state, disks, speed, helpers, won } = game;
  const cut = state.log.length - (state.log.length % BLOCK);
  return {
    _game: { ...state, log: state.log.slice(cut) },
    _past: state.log.slice(0, cut),
    disks,
    speed,
    helpers,
    position: format(game.step.position),
    move_count: state.at,
    won,
  };
}

/** Keep a game and a model equal, without answering either one's change with an echo. @param {Model} model @param {Game} game */
function connect(model, game) {
  let busy = false;
  /** @param {() => void} work */
  const alone = (work) => () => {
    if (busy) return;
    busy = true;
    try {
      work();
    } finally {
      busy = false;
    }
  };
  const push = alone(() => {
    for (const [name, value] of Object.entries(traitsOf(game))) model.set(name, value);
    model.save_changes();
  });
  const pull = alone(() => {
    game.load(savedIn(model));
    game.adjust({ speed: model.get("speed"), helpers: model.get("helpers") });
  });
  const follow = () => {
    pull();
    push();
  };
  follow();
  for (const name of ["_game", "_past", "speed", "helpers"]) model.on(`change:${name}`, follow);
  model.on("change:disks", () => {
    if (busy) return;
    pull();
    // Python sends a new size together with its game. `jslink` sets the size alone.
    if (model.get("disks") !== game.disks) game.begin({ disks: model.get("disks") });
  });
  game.listeners.add(push);
}

export default () => {
  /** @type {Game} */
  let game;
  return {
    /** @param {{model: Model}} context */
    initialize({ model }) {
      game = new Game(model.get("_setup").variants, savedIn(model));
      connect(model, game);
    },
    /** @param {{model: Model, el: HTMLElement}} context */
    render({ model, el }) {
      return showBoard(el, game, translator(model.get("_setup").catalogue));
    },
  };
};
