/** Plays the timeline forward, for a replay and for Solve for me. */

const PACE = 800; // milliseconds for a move at speed 1

export class Player {
  /** What is playing. @type {"replay" | "solution" | null} */
  playing = null;
  /** True while the player itself is changing the game. */
  moving = false;
  #timer = 0;
  #game;
  #board;
  #changed;

  /** @param {import("./game.js").Game} game @param {Element} board @param {() => void} changed */
  constructor(game, board, changed) {
    this.#game = game;
    this.#board = board;
    this.#changed = changed;
  }

  get pace() {
    return PACE / this.#game.speed;
  }

  replay() {
    const finished = this.#game.state.at === this.#game.timeline.length;
    if (finished) this.#game.jump(0);
    this.#start("replay", finished);
  }

  solve() {
    this.#game.planSolution();
    this.#start("solution", false);
  }

  stop() {
    clearTimeout(this.#timer);
    this.playing = null;
  }

  pause() {
    this.stop();
    this.#changed();
  }

  /** @param {"replay" | "solution"} what @param {boolean} wait */
  #start(what, wait) {
    this.stop();
    this.playing = what;
    if (wait) this.#wait();
    else this.#advance();
    this.#changed();
  }

  #wait() {
    this.#timer = setTimeout(() => this.#advance(), this.pace);
  }

  #advance() {
    if (!this.#board.isConnected) return this.pause();
    const next = this.#game.state.at + 1;
    if (next < this.#game.timeline.length) this.#wait();
    else this.stop();
    this.moving = true;
    this.#game.jump(next);
    this.moving = false;
  }
}
