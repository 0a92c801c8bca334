/** Every position of a game, kept so that a jump to any of them is one look-up. */

import { bestRoute, distanceTo } from "./distance.js";
import { brokenRule, shifted } from "./rules.js";

/**
 * @typedef {import("./rules.js").Position} Position
 * @typedef {import("./rules.js").Route} Route
 * @typedef {object} Step
 * @property {Position} position
 * @property {Route} route  the move that led here; "" at the start
 * @property {number} left  the fewest moves that finish from here
 * @property {number} detours  how many moves so far have not come closer to the goal
 */

const LETTERS = "abcdefghijkl"; // as in game.py

export class Timeline {
  /** The moves, a letter each. */
  log = "";
  #variant;
  #distance;

  /** @param {import("./rules.js").Variant} variant @param {Position} start @param {Position[]} goals */
  constructor(variant, start, goals) {
    this.#variant = variant;
    this.#distance = distanceTo(variant, goals);
    /** @type {Step[]} */
    this.steps = [{ position: start, route: "", left: this.#distance(start), detours: 0 }];
  }

  get length() {
    return this.log.length;
  }

  /** Forget the moves after this one. @param {number} at */
  cut(at) {
    this.steps.length = at + 1;
    this.log = this.log.slice(0, at);
  }

  /** Add a legal move at the end. @param {Route} route */
  add(route) {
    const last = this.steps[this.length];
    const position = shifted(last.position, route);
    const left = this.#distance(position);
    this.steps.push({ position, route, left, detours: last.detours + Number(left >= last.left) });
    this.log += LETTERS[this.#variant.routes.indexOf(route)];
  }

  /** @param {number} at */
  hint(at) {
    return bestRoute(this.#variant, this.steps[at].position, this.#distance);
  }

  /** Add a shortest way from the end to the goal. */
  finish() {
    for (let route = this.hint(this.length); route; route = this.hint(this.length)) this.add(route);
  }

  /** Take on another log, as far as it is legal, reusing the steps that it shares. @param {string} log */
  follow(log) {
    let shared = log.startsWith(this.log) ? this.length : 0;
    while (shared < this.length && log[shared] === this.log[shared]) shared++;
    this.cut(shared);
    for (const letter of log.slice(shared)) {
      const route = this.#variant.routes[LETTERS.indexOf(letter)];
      if (!route || brokenRule(this.#variant, this.steps[this.length].position, route)) return;
      this.add(route);
    }
  }
}
