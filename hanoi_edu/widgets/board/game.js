/** One game, which any number of views may show. It tells its listeners of every change. */

import { PlayerRecord } from "./record.js";
import { format, goalsOf, layOut, parse, sizeOf } from "./rules.js";
import { dailyChallenge, startOf, today } from "./scramble.js";
import { Timeline } from "./timeline.js";

/**
 * The fields of `Saved` are explained in game.py.
 * @typedef {{variant: string, start: string, goal: string | null, seed: string | null,
 *   day: string | null}} Task
 * @typedef {Task & {log: string, at: number, aided: boolean, began: number, ended: number,
 *   recall: boolean, edition: number}} Saved
 * @typedef {Record<string, import("./rules.js").Variant>} Variants
 */

export const SPEEDS = [0.5, 1, 2, 4];
const CARRIED_GOAL = /^[BCD]$/;
const UNPLAYED = { log: "", at: 0, aided: false, began: 0, ended: 0, recall: false };

export class Game {
  speed = 1;
  helpers = true;
  record = new PlayerRecord();
  /** @type {Set<() => void>} */
  listeners = new Set();

  /**
   * @param {Variants} variants @param {Saved} saved
   * @param {Saved} original  the game that the board was made with
   */
  constructor(variants, saved, original = saved) {
    this.original = original;
    this.variants = variants;
    this.state = saved;
    this.timeline = this.#newTimeline();
    this.load(saved);
  }

  get rules() {
    return this.variants[this.state.variant];
  }

  get step() {
    return this.timeline.steps[this.state.at];
  }

  get disks() {
    return sizeOf(this.step.position);
  }

  get won() {
    return this.step.left === 0;
  }

  /** The time since the first move, which stops at the win. */
  get milliseconds() {
    const { began, ended } = this.state;
    return began && Math.max((ended || Date.now()) - began, 0);
  }

  /** Whether this is the variant's own start and goal, the one that best results are kept for. */
  get usual() {
    const { rules, disks, state } = this;
    const goals = goalsOf(rules, null, disks).map(format);
    const sameGoal = goals.includes(format(goalsOf(rules, state.goal, disks)[0]));
    return sameGoal && state.start === format(layOut(rules, rules.start, disks));
  }

  /** Whether the same puzzle exists with one more disk. A hand-made or daily one does not. */
  get canGrow() {
    const { rules, disks, state } = this;
    if (disks === rules.most || state.day) return false;
    const carried = state.goal === null || CARRIED_GOAL.test(state.goal);
    return carried && state.start === format(startOf(rules, disks, state.seed));
  }

  /** @param {Task} task */
  isOriginal(task) {
    const names = /** @type {const} */ (["variant", "start", "goal", "seed", "day"]);
    return names.every((name) => task[name] === this.original[name]);
  }

  /** Become a saved game. @param {Saved} saved */
  load(saved) {
    const { variant, start, goal } = this.state;
    this.state = saved;
    if (variant !== saved.variant || start !== saved.start || goal !== saved.goal) {
      this.timeline = this.#newTimeline();
    }
    this.timeline.follow(saved.log);
    this.#update({ at: Math.min(saved.at, this.timeline.length) });
  }

  /** @param {{speed?: number, helpers?: boolean}} settings */
  adjust({ speed = this.speed, helpers = this.helpers }) {
    this.speed = SPEEDS.find((allowed) => allowed >= speed) ?? 4;
    this.helpers = Boolean(helpers);
    this.#update({});
  }

  restart() {
    this.#start(this.state);
  }

  /**
   * Start a new game, as `Game.resized` does in Python. What is not given carries over.
   * @param {{disks?: number, variant?: string, seed?: string | null}} choices
   */
  begin({ disks = this.disks, variant = this.state.variant, seed = this.state.seed }) {
    const rules = this.variants[variant];
    const size = Math.min(Math.max(Math.round(disks) || 1, 1), rules.most);
    const start = startOf(rules, size, seed);
    const kept = variant === this.state.variant && CARRIED_GOAL.test(this.state.goal ?? "");
    const goal = kept ? this.state.goal : null;
    this.record.noteSize(variant, size);
    this.#start({ variant, start: format(start), goal, seed, day: null });
  }

  beginOriginal() {
    const { variant, start, goal, seed, day } = this.original;
    this.#start({ variant, start, goal, seed, day });
  }

  beginDaily() {
    const day = today();
    const start = format(dailyChallenge(this.variants.classic, day));
    this.#start({ variant: "classic", start, goal: null, seed: null, day });
  }

  /** Change to the size that was played last, if the game was made without one. */
  recallSize() {
    if (this.state.recall) this.begin({ disks: this.record.size(this.state.variant) });
  }

  /** Make a legal move. It replaces any moves that were undone. @param {string} route */
  move(route) {
    const { at, aided, variant, day } = this.state;
    this.timeline.cut(at);
    this.timeline.add(route);
    const began = this.state.began || Date.now();
    const ended = this.timeline.steps[at + 1].left === 0 ? Date.now() : 0;
    if (at === 0 && !day) this.record.noteSize(variant, this.disks);
    if (ended && !aided) {
      const result = { moves: at + 1, milliseconds: Math.max(ended - began, 0) };
      if (day) this.record.noteDailyWin(day, result);
      else if (this.usual) this.record.noteWin(variant, this.disks, result);
    }
    this.#update({ at: at + 1, began, ended });
  }

  /** Go to a point on the timeline. @param {number} point */
  jump(point) {
    const at = Math.min(Math.max(Math.round(point), 0), this.timeline.length);
    if (at !== this.state.at) this.#update({ at, began: this.state.began || Date.now() });
  }

  /** The next move of a shortest solution. Asking for it counts as help. */
  hint() {
    const route = this.timeline.hint(this.state.at);
    if (route && !this.state.aided) this.#update({ aided: true });
    return route;
  }

  /** Put a shortest way to the goal on the timeline, ahead of the present position. */
  planSolution() {
    this.timeline.cut(this.state.at);
    this.timeline.finish();
    this.#update({ aided: true, ended: 0 });
  }

  /** @param {Task} task */
  #start(task) {
    this.load({ ...this.state, ...task, ...UNPLAYED });
  }

  #newTimeline() {
    const start = parse(this.state.start);
    return new Timeline(this.rules, start, goalsOf(this.rules, this.state.goal, sizeOf(start)));
  }

  /** @param {Partial<Saved>} changes */
  #update(changes) {
    this.state = { ...this.state, ...changes, log: this.timeline.log };
    if (this.won && this.state.began) this.state.ended ||= Date.now();
    for (const listener of [...this.listeners]) listener();
  }
}
