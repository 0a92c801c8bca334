/** The solution from A to C, read off the move's number. Numbers are BigInts, to reach 64 disks. */

/** @param {number} disks */
export function total(disks) {
  return 2n ** BigInt(disks) - 1n;
}

/**
 * Move k, counting from 1. Its disk is the place of k's lowest 1 bit.
 * @param {number} disks @param {bigint} k
 */
export function moveAt(disks, k) {
  const disk = (k & -k).toString(2).length;
  return { disk, source: pegOf(disks, disk, k - 1n), target: pegOf(disks, disk, k) };
}

/** @param {number} disks @param {bigint} k */
export function positionAfter(disks, k) {
  const sizes = Array.from({ length: disks }, (_, index) => disks - index);
  return [..."ABC"]
    .map((peg) => `${peg}:${sizes.filter((disk) => pegOf(disks, disk, k) === peg)}`)
    .join(" ");
}

/**
 * A disk always circles the same way, so its peg follows from how often it has moved.
 * @param {number} disks @param {number} disk @param {bigint} k
 */
function pegOf(disks, disk, k) {
  const turns = (k + 2n ** BigInt(disk - 1)) >> BigInt(disk);
  return ((disks - disk) % 2 === 0 ? "ACB" : "ABC")[Number(turns % 3n)];
}
