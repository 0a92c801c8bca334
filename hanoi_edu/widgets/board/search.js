/**
 * One breadth-first search, backward from the goals, gives the distance of every position.
 *
 * For speed a position is a number, with one digit for each size of disk. A digit stands for one
 * way to arrange the disks of a size: which pegs they are on and, if they share one, in what order.
 */

import { layOut, PEGS, shifted, sizeOf, topOf } from "./rules.js";

/**
 * @typedef {import("./rules.js").Position} Position
 * @typedef {import("./rules.js").Variant} Variant
 */

/** @param {Variant} variant @param {Position[]} goals */
export function searchedDistance(variant, goals) {
  const backward = variant.routes.map(([source, target]) => target + source);
  const { names, occupied, after } = arrangements(variant, backward);
  const [base, sizes] = [names.length, sizeOf(goals[0])];
  const places = Array.from({ length: sizes }, (_, index) => base ** index);
  const ends = backward.map((route) => [...route].map((peg) => PEGS.indexOf(peg)));

  /** @param {Position} position */
  const numbered = (position) =>
    places.reduce((sum, place, i) => sum + place * names.indexOf(nameOf(position, i + 1)), 0);

  const distances = new Int32Array(base ** sizes).fill(-1);
  const queue = goals.map(numbered);
  for (const goal of queue) distances[goal] = 0;
  const [digits, tops] = [new Int32Array(sizes), new Int32Array(variant.pegs.length)];
  for (const number of queue) {
    tops.fill(sizes);
    for (let size = sizes - 1; size >= 0; size--) {
      digits[size] = Math.floor(number / places[size]) % base;
      for (const peg of occupied[digits[size]]) tops[peg] = size;
    }
    for (let route = 0; route < ends.length; route++) {
      const size = tops[ends[route][0]];
      if (size === sizes || size > tops[ends[route][1]]) continue;
      const next = number + (after[digits[size]][route] - digits[size]) * places[size];
      if (distances[next] >= 0) continue;
      distances[next] = distances[number] + 1;
      queue.push(next);
    }
  }
  return (/** @type {Position} */ position) => distances[numbered(position)];
}

/**
 * The digits: each one's name, the pegs that it occupies, and the digit after each route.
 * @param {Variant} variant @param {string[]} routes
 */
function arrangements(variant, routes) {
  const found = [layOut(variant, variant.start, 1)];
  const names = [nameOf(found[0], 1)];
  /** @param {Position} position */
  const digit = (position) => {
    const name = nameOf(position, 1);
    if (!names.includes(name)) {
      names.push(name);
      found.push(position);
    }
    return names.indexOf(name);
  };
  const after = [];
  for (const position of found) {
    after.push(routes.map((r) => (topOf(position, r[0]) ? digit(shifted(position, r)) : -1)));
  }
  const occupied = found.map((position) => position.flatMap((s, peg) => (s.length ? [peg] : [])));
  return { names, occupied, after };
}

/** Where the disks of one size are, such as "ArCb". @param {Position} position @param {number} size */
function nameOf(position, size) {
  let name = "";
  position.forEach((stack, peg) => {
    for (const disk of stack) if (disk.size === size) name += PEGS[peg] + disk.colour;
  });
  return name;
}
