/** hanoi_edu/puzzle/scramble.py, draw for draw: a seed must give the same start in both. */

import { layOut, PEGS } from "./rules.js";

/** @typedef {import("./rules.js").Variant} Variant */

const DAILY_DISKS = 5;

/** @param {Variant} variant @param {number} disks @param {string} seed */
export function scramble(variant, disks, seed) {
  const draw = draws(seed);
  const goalPegs = variant.goals.flat().map(([peg]) => peg);
  let choices = [...variant.pegs].filter((peg) => !goalPegs.includes(peg));
  const position = [...variant.pegs].map(() => /** @type {import("./rules.js").Disk[]} */ ([]));
  for (let size = disks; size > 0; size--) {
    const colours = variant.start.map(([, colour]) => colour);
    for (const colour of draw() % 2 ? colours : colours.reverse()) {
      position[PEGS.indexOf(choices[draw() % choices.length])].push({ size, colour });
      choices = [...variant.pegs];
    }
  }
  return position;
}

/** The usual start, or a seed's. @param {Variant} variant @param {number} disks @param {string | null} seed */
export function startOf(variant, disks, seed) {
  return seed === null ? layOut(variant, variant.start, disks) : scramble(variant, disks, seed);
}

/** @param {Variant} classic @param {string} day */
export function dailyChallenge(classic, day) {
  return scramble(classic, DAILY_DISKS, `daily ${day}`);
}

/** The date in UTC, such as "2030-01-31". */
export function today() {
  return new Date().toISOString().slice(0, 10);
}

/** @param {string} seed */
function draws(seed) {
  let counter = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(seed.replace(/\p{Surrogate}/gu, "?"))) {
    counter = Math.imul(counter ^ byte, 0x01000193);
  }
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let mixed = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return (mixed ^ (mixed >>> 16)) >>> 0;
  };
}
