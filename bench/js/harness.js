/**
 * @typedef {object} Side
 * @property {string} name
 * @property {(count: number) => unknown} run Makes `count` calls in a loop of its own, and returns
 *   something that depends on them all.
 */

const ROUNDS = 100; // many and short, so that each side meets a quiet moment
const ROUND_MS = 3;
const WARM_UP_MS = 150;

/** @type {unknown} Keeps results alive, so that no engine drops the work. */
export let sink;

/** @param {Side} side @param {number} count */
function time(side, count) {
  const start = performance.now();
  sink = side.run(count);
  return performance.now() - start;
}

/** The count that takes about ROUND_MS once the engine has optimised the loop. @param {Side} side */
function calibrate(side) {
  let count = 1;
  for (const end = performance.now() + WARM_UP_MS; performance.now() < end; ) {
    if (time(side, count) < ROUND_MS) count *= 2;
  }
  return count;
}

/**
 * Times the two in alternate rounds, and prints the best round of each as a row for bench/run.js.
 * @param {Side} ours
 * @param {Side} peer
 * @param {{ target?: number, items?: number }} options `items` is how many a call handles; times are per item.
 */
export function compare(ours, peer, { target = 0, items = 1 } = {}) {
  const sides = [ours, peer].map((side) => ({ side, count: calibrate(side), best: Infinity }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const each of sides) each.best = Math.min(each.best, time(each.side, each.count));
  }
  const cells = sides.flatMap(({ side, count, best }) => [side.name, (best * 1e6) / count / items]);
  console.log([...cells, target].join('\t'));
}
