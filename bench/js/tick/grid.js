// The search for neighbours in examples/tumble/rules.c. It is all integers, so both ticks share it.

const SIDE = 16;
const CELLS = SIDE ** 3;
const STEPS = Int32Array.from({ length: 27 }, (_, near) =>
  cellOf((near % 3) - 1, (Math.floor(near / 3) % 3) - 1, Math.floor(near / 9) - 1),
);

/** @param {number} x @param {number} y @param {number} z */
export function cellOf(x, y, z) {
  return x + SIDE * (y + SIDE * z);
}

const first = new Int16Array(CELLS);
const next = new Int16Array(CELLS);

/** What `findNeighbours` has found. */
export const neighbours = new Int16Array(CELLS);

export const clearGrid = () => first.fill(-1);

/**
 * Finds the balls listed in the 27 cubes around a cell, and gives their number. Then it lists `ball`.
 * @param {number} ball @param {number} cell
 */
export function findNeighbours(ball, cell) {
  let count = 0;
  for (let near = 0; near < 27; near++) {
    for (let j = first[(cell + STEPS[near]) & (CELLS - 1)]; j >= 0; j = next[j])
      neighbours[count++] = j;
  }
  next[ball] = first[cell & (CELLS - 1)];
  first[cell & (CELLS - 1)] = ball;
  return count;
}
