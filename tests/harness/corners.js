// What the features' corners.js files share.
import { G, splitMix } from '../features/generators/model.js';
import { u64 } from './conventions.js';
import { runModel } from './model.js';

export const pairs = (items) => items.flatMap((a) => items.map((b) => [a, b]));
export const signed = (values) => [...new Set(values.flatMap((value) => [value, -value]))];

export const around = (centres, offsets) =>
  centres.flatMap((centre) => offsets.map((by) => centre + by));

/** The inverse of an odd number modulo 2^64, by Newton's method. */
function inverse(odd) {
  let x = 1n;
  while (u64(x * odd) !== 1n) x = u64(x * (2n - x * odd));
  return x;
}

/** A generator whose next u64 is `word`: mix, run backward. */
export function giving(word) {
  const unshift = (v, places) => v ^ (v >> places) ^ (v >> (2n * places));
  let v = unshift(u64(word), 31n);
  v = unshift(u64(v * inverse(0x94d049bb133111ebn)), 27n);
  v = unshift(u64(v * inverse(0xbf58476d1ce4e5b9n)), 30n);
  return splitMix(v - G);
}

/** The same, for the u64 after next. */
export function givingSecond(word) {
  const rng = giving(word);
  rng.advance(-1n);
  return rng;
}

/**
 * The lines for two neighbouring integers between lo and hi at which `watch` of the model's output
 * changes, if it differs at the ends. A count hides most errors in its formula, but not there.
 */
export function edge(lineAt, [lo, hi], watch = result) {
  const seen = (at) => watch(runModel([lineAt(at)])[0]);
  const first = seen(lo);
  if (seen(hi) === first) return [];
  while (hi - lo > 1n) {
    const middle = (lo + hi) / 2n;
    if (seen(middle) === first) lo = middle;
    else hi = middle;
  }
  return [lineAt(lo), lineAt(hi)];
}

const result = (output) => output.split(' ')[0];
