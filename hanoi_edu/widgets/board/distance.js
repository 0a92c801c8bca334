/** How many moves a position is from the goal. Hints, detours and solving all come from this. */

import { brokenRule, shifted } from "./rules.js";
import { searchedDistance } from "./search.js";

/**
 * @typedef {import("./rules.js").Position} Position
 * @typedef {import("./rules.js").Variant} Variant
 * @typedef {(position: Position) => number} Distance
 */

/** @param {Variant} variant @param {Position[]} goals @returns {Distance} */
export function distanceTo(variant, goals) {
  if (variant.searched) return searchedDistance(variant, goals);
  const goal = homes(goals[0]);
  return (position) => classicDistance(homes(position), goal);
}

/**
 * The first move of a shortest solution. At the goal there is none.
 * @param {Variant} variant @param {Position} position @param {Distance} distance
 */
export function bestRoute(variant, position, distance) {
  const left = distance(position);
  return variant.routes.find(
    (route) => !brokenRule(variant, position, route) && distance(shifted(position, route)) < left,
  );
}

/** The peg (0, 1 or 2) of disk 1, of disk 2, and so on. @param {Position} position */
function homes(position) {
  /** @type {number[]} */
  const pegs = [];
  position.forEach((stack, peg) => {
    for (const { size } of stack) pegs[size - 1] = peg;
  });
  return pegs;
}

/**
 * The largest disk that is out of place moves once or twice: take the shorter way.
 * @param {number[]} start @param {number[]} goal
 */
function classicDistance(start, goal) {
  const smaller = start.findLastIndex((peg, index) => peg !== goal[index]);
  if (smaller < 0) return 0;
  const [source, target] = [start[smaller], goal[smaller]];
  const spare = 3 - source - target;
  const once = gathering(start, smaller, spare) + 1 + gathering(goal, smaller, spare);
  const across = 2 ** smaller - 1;
  const twice = gathering(start, smaller, target) + across + 2 + gathering(goal, smaller, source);
  return Math.min(once, twice);
}

/**
 * The moves that bring the smallest `disks` disks into one tower on a peg.
 * @param {number[]} pegs @param {number} disks @param {number} peg @returns {number}
 */
function gathering(pegs, disks, peg) {
  if (disks === 0) return 0;
  const home = pegs[disks - 1];
  if (home === peg) return gathering(pegs, disks - 1, peg);
  return gathering(pegs, disks - 1, 3 - home - peg) + 2 ** (disks - 1);
}
