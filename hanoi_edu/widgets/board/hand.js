/** The player's hand: the peg that it points at, and the disk that it holds. */

import { brokenRule, topOf } from "./rules.js";

export class Hand {
  /** The peg that the keyboard, or a dragged disk, has reached. */
  over = "A";
  /** The peg whose top disk is in the air. @type {string | null} */
  holding = null;
  /** Where that disk has been dragged to. @type {import("../browser/glider.js").Point | undefined} */
  at;
  /** The move that a hint shows. @type {string | undefined} */
  hinted;
  /** The last move, if it was refused. @type {{route: string, rule: import("./rules.js").Rule} | null} */
  refused = null;
  /** True while a hint has lifted the disk, and the player has yet to take it. */
  offered = false;
  #game;
  #changed;

  /** @param {import("./game.js").Game} game @param {() => void} changed */
  constructor(game, changed) {
    this.#game = game;
    this.#changed = changed;
  }

  /** @param {string} peg @param {import("../browser/glider.js").Point} [at] */
  reach(peg, at) {
    [this.over, this.at] = [peg, at];
    this.#changed();
  }

  /** @param {string} peg */
  lift(peg) {
    if (this.holding === peg) this.offered = false;
    if (this.holding) return;
    this.empty();
    if (topOf(this.#game.step.position, peg)) this.holding = peg;
    else this.refused = { route: peg + peg, rule: "empty-peg" };
    this.reach(peg);
  }

  /** A disk that is refused, or dropped where it came from, goes back. @param {string} peg */
  drop(peg) {
    if (!this.holding) return;
    const route = this.holding + peg;
    const rule = brokenRule(this.#game.rules, this.#game.step.position, route);
    this.empty();
    this.over = peg;
    if (rule && rule !== "same-peg") this.refused = { route, rule };
    if (rule) this.#changed();
    else this.#game.move(route);
  }

  /** A hinted move may be made in the usual way, starting at its source. @param {string} peg */
  liftOrDrop(peg) {
    if (!this.holding || (this.offered && this.holding === peg)) this.lift(peg);
    else this.drop(peg);
  }

  putBack() {
    if (this.holding) this.drop(this.holding);
  }

  hint() {
    const route = this.#game.hint();
    if (!route) return;
    this.empty();
    [this.holding, this.hinted, this.offered] = [route[0], route, true];
    this.reach(route[0]);
  }

  empty() {
    [this.holding, this.at, this.hinted, this.refused] = [null, undefined, undefined, null];
    this.offered = false;
  }
}
