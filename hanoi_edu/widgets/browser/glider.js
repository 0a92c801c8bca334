/** How a disk travels: up, across and down. The browser runs the animation, so no timer does. */

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {offset: number}} Corner  a point, and when it is reached, from 0 to 1
 */

const STILLNESS = matchMedia("(prefers-reduced-motion: reduce)");

export class Glider {
  #shape;
  /** @type {Point | null} */
  #place = null;
  /** @type {{animation: Animation, path: Corner[]} | null} */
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
    const above = [from, to].map(({ x }) => ({ x, y: sky }));
    const path = timed(Math.abs(from.x - to.x) < 1 ? [from, to] : [from, ...above, to]);
    const frames = path.map((corner) => ({
      transform: translation(corner),
      offset: corner.offset,
    }));
    const animation = this.#shape.animate(frames, { duration, easing: "ease-in-out" });
    this.#flight = { animation, path };
  }

  stop() {
    this.#flight?.animation.cancel();
    this.#flight = null;
  }

  /** Worked out from the path: asking for the computed style would make the whole page restyle. */
  #now() {
    const progress = this.#flight?.animation.effect?.getComputedTiming().progress ?? 1;
    const path = this.#flight?.path ?? [];
    const next = path.findIndex(({ offset }) => offset > progress);
    if (next < 1) return this.#place;
    const [a, b] = [path[next - 1], path[next]];
    const part = (progress - a.offset) / (b.offset - a.offset);
    return { x: a.x + (b.x - a.x) * part, y: a.y + (b.y - a.y) * part };
  }
}

/** @param {Point} point */
function translation({ x, y }) {
  return `translate(${x}px, ${y}px)`;
}

/**
 * Each leg takes time by the square root of its length, so that a short lift is still seen.
 * @param {Point[]} points @returns {Corner[]}
 */
function timed(points) {
  let total = 0;
  const times = points.map(({ x, y }, index) => {
    const last = points[index - 1] ?? points[0];
    total += Math.sqrt(Math.hypot(x - last.x, y - last.y));
    return total;
  });
  return points.map(({ x, y }, index) => ({ x, y, offset: times[index] / (total || 1) }));
}
