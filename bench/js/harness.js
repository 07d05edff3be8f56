// What a file of rows imports. It runs in Node and in browsers; bench/run.js has the recipe.

/**
 * @typedef {object} Side
 * @property {string} name
 * @property {(count: number) => unknown} run Makes `count` calls in a loop of its own, and returns
 *   something that depends on them all.
 *
 * @typedef {object} Options
 * @property {number} [items] How many values a call handles. Times are for one value.
 * @property {number} [seconds] How long the row runs. Code that is slow to warm up needs more.
 *
 * @typedef {object} Result
 * @property {'speed' | 'cost' | 'time'} kind The table that the row belongs in.
 * @property {string[]} names Ours, then the peer's if there is one.
 * @property {number[]} times In nanoseconds, in the same order.
 */

const ROUND_MS = 2; // many short rounds, so that each side meets a quiet moment
const FEWEST_ROUNDS = 5;
const WARM_UP_SHARE = 0.35;

/** @type {({ kind: Result['kind'], sides: Side[] } & Options)[]} */
const rows = [];

/** Adds a row that shows the peer's time over ours. @param {Side} ours @param {Side} peer @param {Options} [options] */
export function compare(ours, peer, options) {
  rows.push({ kind: 'speed', sides: [ours, peer], ...options });
}

/** Adds a row that shows our time over the peer's. @param {Side} ours @param {Side} peer @param {Options} [options] */
export function cost(ours, peer, options) {
  rows.push({ kind: 'cost', sides: [ours, peer], ...options });
}

/** Adds a row that has no peer, and shows a time. @param {Side} ours @param {Options} [options] */
export function timeAlone(ours, options) {
  rows.push({ kind: 'time', sides: [ours], ...options });
}

/** Reads a file, such as a wasm module, by its path from the project's root. @param {string} path */
export async function readBytes(path) {
  const url = new URL(`../../${path}`, import.meta.url);
  if (url.protocol === 'file:') {
    const { readFile } = await import('node:fs/promises');
    return new Uint8Array(await readFile(url));
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${path} is missing`);
  return new Uint8Array(await response.arrayBuffer());
}

/** @type {unknown} Keeps results alive, so that no engine drops the work. */
export let sink;

/** @param {Side} side @param {number} count */
function time(side, count) {
  const start = performance.now();
  sink = side.run(count);
  return performance.now() - start;
}

/**
 * Warms a side up, and gives the count that then takes at least ROUND_MS.
 * @param {Side} side @param {number} milliseconds
 */
function calibrate(side, milliseconds) {
  const end = performance.now() + milliseconds;
  for (let count = 1; ; ) {
    if (time(side, count) < ROUND_MS) count *= 2;
    else if (performance.now() > end) return count;
  }
}

/** Times the sides in alternate rounds, and keeps the best of each. @param {typeof rows[0]} row */
function measure({ kind, sides, items = 1, seconds = 0.7 }) {
  const end = performance.now() + seconds * 1000;
  const counts = sides.map((side) =>
    calibrate(side, (seconds * 1000 * WARM_UP_SHARE) / sides.length),
  );
  const best = sides.map(() => Infinity);
  for (let round = 0; round < FEWEST_ROUNDS || performance.now() < end; round++) {
    for (const [i, side] of sides.entries()) best[i] = Math.min(best[i], time(side, counts[i]));
  }
  const times = best.map((milliseconds, i) => (milliseconds * 1e6) / counts[i] / items);
  return { kind, names: sides.map((side) => side.name), times };
}

/**
 * Loads a file of this folder, and measures those of its rows whose name has one of `parts`.
 * @param {string} file @param {string[]} parts
 * @returns {Promise<Result[]>}
 */
export async function measureFile(file, parts) {
  await import(new URL(file, import.meta.url).href);
  const results = [];
  for (const row of rows) {
    if (!parts.some((part) => row.sides[0].name.includes(part))) continue;
    await new Promise((resolve) => setTimeout(resolve)); // or a browser takes the page for hung
    results.push(measure(row));
  }
  return results;
}
