/** How a disk travels: up, across and down. The browser runs the animation, so no timer does. */

/** @typedef {{x: number, y: number}} Point */

const STILLNESS = matchMedia("(prefers-reduced-motion: reduce)");

export class Glider {
  #shape;
  /** @type {Point | null} */
  #place = null;
  /** @type {Animation | null} */
  #flight = null;

  /** @param {SVGElement} shape */
  constructor(shape) {
    this.#shape = shape;
  }

  /**
   * Go to a point, changing peg only at the height `sky`. A flight under way turns in mid-air.
   * @param {Point} to @param {number} sky @param {number} duration  in milliseconds
   */
  go(to, sky, duration) {
    if (to.x === this.#place?.x && to.y === this.#place.y) return;
    const from = duration > 0 && !STILLNESS.matches ? this.#now() : null;
    this.stop();
    this.#place = to;
    this.#shape.style.transform = translation(to);
    if (!from) return;
    const corners = [from, to].map(({ x }) => ({ x, y: sky }));
    const path = Math.abs(from.x - to.x) < 1 ? [from, to] : [from, ...corners, to];
    this.#flight = this.#shape.animate(keyframes(path), { duration, easing: "ease-in-out" });
  }

  stop() {
    this.#flight?.cancel();
    this.#flight = null;
  }

  #now() {
    if (this.#flight?.playState !== "running") return this.#place;
    const { e, f } = new DOMMatrix(getComputedStyle(this.#shape).transform);
    return { x: e, y: f };
  }
}

/** @param {Point} point */
function translation({ x, y }) {
  return `translate(${x}px, ${y}px)`;
}

/**
 * Each leg takes time by the square root of its length, so that a short lift is still seen.
 * @param {Point[]} path
 */
function keyframes(path) {
  let total = 0;
  const times = path.map(({ x, y }, index) => {
    const last = path[index - 1] ?? path[0];
    total += Math.sqrt(Math.hypot(x - last.x, y - last.y));
    return total;
  });
  return path.map((point, i) => ({
    transform: translation(point),
    offset: times[i] / (total || 1),
  }));
}
