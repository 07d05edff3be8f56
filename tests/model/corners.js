// Lines for the cases that the specification singles out, but that random inputs seldom or never reach.
import { double, int, raw } from '../support/tokens.js';
import { u64 } from './conventions.js';
import { MAX, MIN, ONE } from './fix128.js';
import { HALF_PI, PI } from './functions.js';
import { G, splitMix } from './generators.js';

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
function givingSecond(word) {
  const rng = giving(word);
  rng.advance(-1n);
  return rng;
}

const pairs = (items) => items.flatMap((a) => items.map((b) => [a, b]));
const around = (centres, offsets) => centres.flatMap((centre) => offsets.map((by) => centre + by));
const signed = (values) => [...new Set(values.flatMap((value) => [value, -value]))];

function* fix128() {
  const values = [
    MIN,
    ...signed([0n, 1n, ONE / 2n, ONE - 1n, ONE, (3n * ONE) / 2n, 2n * ONE, 3n * ONE, MAX]),
  ];
  for (const [a, b] of pairs(values)) {
    for (const name of ['div', 'checked_div', 'mod', 'pow', 'atan2'])
      yield `${name} ${raw(a)} ${raw(b)}`;
  }
  for (const x of around(signed([0n, ONE, HALF_PI, PI]), signed([0n, 1n, 2n]))) {
    for (const name of ['ln', 'sin_cos', 'tan', 'asin', 'acos']) yield `${name} ${raw(x)}`;
  }
  for (const x of signed([2 ** 63 - 1024, 2 ** 63, 2 ** 63 + 2048]))
    yield `from_double ${double(x)}`;
  // Ties: (m / 2^13)^5 for an odd m, and the same as a power of its square.
  for (const m of [1n, 3n, 5n, 7n, 8191n]) {
    for (const x of signed([m << 51n])) yield `pow ${raw(x)} ${raw(5n * ONE)}`;
    yield `pow ${raw((m * m) << 38n)} ${raw((5n * ONE) / 2n)}`;
  }
}

function* draws() {
  // The ends of each octant, closely enough to need each stage of the unit vector's reduction.
  const octants = Array.from({ length: 8 }, (_, i) => BigInt(i) << 61n);
  for (const word of around(
    octants,
    signed([0n, 1n, 1n << 11n, 1n << 12n, 1n << 14n, 1n << 30n, 1n << 40n, 1n << 42n]),
  )) {
    yield `next_unit_vector ${giving(word)}`;
    yield `next_direction ${giving(word)}`;
    for (const rng of [giving(word), givingSecond(word)]) yield `next_gaussian_pair ${rng}`;
  }

  const ends = [0, Number.MIN_VALUE, 0.1, 1, 1 + Number.EPSILON, Number.MAX_VALUE].flatMap((x) => [
    x,
    -x,
  ]);
  for (const [start, end] of pairs(ends).filter(([start, end]) => start < end)) {
    for (const word of [0n, 1n << 11n, 1n << 63n, -1n])
      yield `next_range ${giving(word)} ${double(start)} ${double(end)}`;
  }

  // The last word that is thrown away, and the first that is kept.
  for (const by of [-1n, 0n]) {
    for (const n of [3n, 1000n, 2n ** 31n + 1n, 2n ** 32n - 1n])
      yield `next_bounded ${giving(((2n ** 32n % n) + by) << 32n)} ${int(n)}`;
    for (const n of [3n, 2n ** 32n + 1n, 2n ** 53n - 1n])
      yield `choose_index ${giving((2n ** 64n % n) + by)} ${int(n)}`;
  }
}

export const corners = [...fix128(), ...draws()];
