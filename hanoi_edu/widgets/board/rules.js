/** Positions and the legality rule: the browser's half of hanoi_edu.puzzle. */

/**
 * @typedef {{size: number, colour: string}} Disk
 * @typedef {Disk[][]} Position  a stack for each peg, from the bottom up; never changed
 * @typedef {string} Route  "AB" is a move from peg A to peg B
 * @typedef {string[][]} Layout  a peg and a colour for each disk of one size
 * @typedef {{title: string, rule: string, pegs: string, routes: Route[], start: Layout,
 *   goals: Layout[], most: number, searched: boolean}} Variant
 * @typedef {"empty-peg" | "same-peg" | "route" | "on-smaller"} Rule
 */

export const PEGS = "ABCD";

/**
 * A position from its printed form, which Python has checked.
 * @param {string} text @returns {Position}
 */
export function parse(text) {
  return text.split(" ").map((part) => {
    const disks = [...part.matchAll(/(\d+)([rb]?)/g)];
    return disks.map(([, size, colour]) => ({ size: Number(size), colour }));
  });
}

/** @param {Disk} disk */
export function diskName({ size, colour }) {
  return `${size}${colour}`;
}

/** @param {Position} position */
export function format(position) {
  return position.map((stack, peg) => `${PEGS[peg]}:${stack.map(diskName)}`).join(" ");
}

/** The largest disk's number. @param {Position} position */
export function sizeOf(position) {
  return Math.max(...position.map((stack) => stack[0]?.size ?? 0));
}

/** @param {Position} position @param {string} peg */
export function topOf(position, peg) {
  return position[PEGS.indexOf(peg)].at(-1);
}

/**
 * The position in which every size is laid out alike.
 * @param {Variant} variant @param {Layout} layout @param {number} disks
 */
export function layOut(variant, layout, disks) {
  const position = [...variant.pegs].map(() => /** @type {Disk[]} */ ([]));
  for (let size = disks; size > 0; size--) {
    for (const [peg, colour] of layout) position[PEGS.indexOf(peg)].push({ size, colour });
  }
  return position;
}

/**
 * The positions that win, given a peg, a position, or null for the variant's own goal.
 * @param {Variant} variant @param {string | null} goal @param {number} disks
 */
export function goalsOf(variant, goal, disks) {
  if (goal?.includes(":")) return [parse(goal)];
  const layouts = goal ? [variant.start.map(([, colour]) => [goal, colour])] : variant.goals;
  return layouts.map((layout) => layOut(variant, layout, disks));
}

/**
 * The rule that a move would break, or null.
 * @param {Variant} variant @param {Position} position @param {Route} route
 * @returns {Rule | null}
 */
export function brokenRule(variant, position, route) {
  const [moving, below] = [topOf(position, route[0]), topOf(position, route[1])];
  if (!moving) return "empty-peg";
  if (route[0] === route[1]) return "same-peg";
  if (!variant.routes.includes(route)) return "route";
  return below && below.size < moving.size ? "on-smaller" : null;
}

/**
 * The position after a move, whatever the rules say.
 * @param {Position} position @param {Route} route
 */
export function shifted(position, route) {
  const [source, target] = [PEGS.indexOf(route[0]), PEGS.indexOf(route[1])];
  const after = [...position];
  after[target] = position[target].concat(position[source].slice(-1));
  after[source] = position[source].slice(0, -1);
  return after;
}
