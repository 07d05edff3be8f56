// Lines for the cases that the specification singles out, but that random inputs seldom or never reach.

import { bitsOf, doubleOf, u64 } from '../harness/conventions.js';
import { edge, pairs, signed } from '../harness/corners.js';
import { times } from '../harness/series.js';
import { double, int, raw } from '../harness/tokens.js';
import { MAX, MIN, ONE } from './arithmetic/model.js';
import { HALF_PI, PI } from './functions/model.js';
import { G, splitMix } from './generators/model.js';
import * as keys from './keys/model.js';
import { noisePositions, noiseValues } from './noise/corners.js';
import { poissonDisk } from './poisson-disk/model.js';
import { W } from './samplers/model.js';

/** The inverse of an odd number modulo 2^64, by Newton's method. */
function inverse(odd) {
  let x = 1n;
  while (u64(x * odd) !== 1n) x = u64(x * (2n - x * odd));
  return x;
}

/** A generator whose next u64 is `word`: mix, run backward. */
function giving(word) {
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

const around = (centres, offsets) => centres.flatMap((centre) => offsets.map((by) => centre + by));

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
  const octants = times(8, (i) => BigInt(i) << 61n);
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

const drawsUsed = (output) => output.split(' ').at(-1);

function* samplers() {
  for (const word of [0n, 1n << 11n, 1n << 62n, 1n << 63n, -1n]) {
    for (const p of [0, 0.25, 1]) yield `next_bool ${giving(word)} ${double(p)}`;
    yield `next_exponential ${giving(word)} ${double(1)}`;
    for (const name of ['on_circle', 'in_disk']) yield `next_${name} ${giving(word)}`;
  }

  for (let seed = 0n; seed < 12n; seed++) {
    const share = (splitMix(seed).u64() >> 1n) + 2n ** 62n;
    const weights = [0.1, 0, 0.7, Number(seed) / 7, 0.9, 0.2, 0].map(double).join(' ');
    for (const lineAt of [
      (word) => `choose_weighted ${giving(word)} ${int(7)} ${weights}`,
      (word) => `weighted_table ${giving(word)} ${int(1)} ${int(7)} ${weights}`,
      (word) => `next_poisson ${giving(word)} ${double(2.4 * Number(seed))}`,
      (word) => `next_binomial ${giving(word)} ${int(6n * seed)} ${double(0.4)}`,
    ])
      yield* edge(lineAt, [share, u64(-1n)]);
  }

  // Transformed rejection: where the count changes with the mean, and where a try starts to fail.
  for (let seed = 0n; seed < 150n; seed++) {
    const [rng, means] = [splitMix(seed), [30, 1e4].map(bitsOf)];
    for (const lineAt of [
      (mean) => `next_poisson ${rng} ${int(mean)}`,
      (mean) => `next_binomial ${rng} ${int(2e4)} ${double(doubleOf(mean) / 2e4)}`,
    ]) {
      if (seed < 10n) yield* edge(lineAt, means);
      yield* edge(lineAt, means, drawsUsed);
    }
  }

  // With the least v, a try is kept far out in the tails.
  for (let low = 1n; low <= 400n; low++) yield `next_poisson ${givingSecond(-low)} ${double(30)}`;

  // The ziggurat: either side of a layer's inner edge, and all across its wedge or the tail.
  for (const i of [0, 1, 2, 128, 254, 255]) {
    const normal = (size, sign = 1n) =>
      `next_normal ${giving(((sign * size) << 10n) | BigInt(i))} ${double(0)} ${double(1)}`;
    const inner = BigInt(Math.floor((W[i + 1] / W[i]) * 2 ** 53));
    for (const size of around([inner], signed([0n, 2n, 4n]))) yield normal(size);
    for (let n = 0n; n < 200n; n++)
      yield normal(inner + ((2n ** 53n - inner) * n) / 200n, n % 2n ? 1n : -1n);
  }
}

function* points() {
  const line = (...window) => `poisson_disk ${int(0)} ${[1, ...window].map(double).join(' ')}`;

  // A point on each edge of a window.
  const [[px, py]] = poissonDisk(keys.hash([keys.integer(0)]), 1, 0, 0, 3, 3);
  for (const [dx, dy] of pairs([0, 1, 2])) yield line(px - dx, py - dy, 2, 2);

  // Found by search: windows where the set depends on two candidates that
  yield line(1183, 337, 3, 3); // are exactly R apart,
  yield line(749, 40855, 3, 3); // have one rank, and are in one order by j and the other by i,
  yield line(542, 114245, 3, 3); // have one rank and one j,
  yield line(1206, 80341, 3, 3); // or differ only in the rank's last bit.
}

export const corners = [fix128, draws, samplers, points, noisePositions, noiseValues].flatMap(
  (lines) => [...lines()],
);
