// Lines for the cases that the specification singles out, but that random inputs seldom or never reach.
import { FORMS, noiseTokens } from '../families/noise.js';
import { double, int, raw } from '../support/tokens.js';
import { bitsOf, doubleOf, times, u64 } from './conventions.js';
import { MAX, MIN, ONE } from './fix128.js';
import { HALF_PI, PI } from './functions.js';
import { G, splitMix } from './generators.js';
import { runModel } from './index.js';
import * as keys from './keys.js';
import { Noise } from './noise.js';
import { poissonDisk } from './poisson-disk.js';
import { W } from './samplers.js';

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

/**
 * The lines for two neighbouring integers between lo and hi at which `watch` of the model's output
 * changes, if it differs at the ends. A count hides most errors in its formula, but not there.
 */
function edge(lineAt, [lo, hi], watch = result) {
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

const noiseLine = (name, options, dimensions, inputs) =>
  `${name}${dimensions === 3 ? '_3d' : ''} ${noiseTokens({ seed: 0, ...options })} ${inputs.join(' ')}`;

const noiseAt = (options, point) => noiseLine('noise_at', options, point.length, point.map(double));

function noiseFill(options, first, sizes, step) {
  const length = sizes.reduce((product, size) => product * size);
  const inputs = [...[...first, ...sizes].map(int), double(step), int(length)];
  return noiseLine('noise_fill', options, sizes.length, inputs);
}

const offsets = new Noise(keys.hash([keys.integer(0)])).octaves[0].map(({ offset }) => offset);

/** The point whose positions on octave 0 are these, if the scale is 1. */
const pointAt = (...Xs) => Xs.map((X, axis) => Number(X - offsets[axis]) / 2 ** 32);

function* noisePositions() {
  const tiny = [0, Number.MIN_VALUE, 2 ** -1023, 2 ** -1022, 2 ** -65, 2 ** -64, 2 ** -33];
  const huge = [2 ** 63 - 1024, 2 ** 63, 2 ** 64, Number.MAX_VALUE];
  const ends = [...tiny, 3, ...huge].flatMap((x) => [x, -x]);
  const fractions = [0n, 1n, 2n ** 31n, 2n ** 32n - 1n];

  for (const form of FORMS) {
    const isSimplex = form.kind === 'simplex';
    const unit = { ...form, frequency: isSimplex ? 12 : 1 };
    for (const x of ends) {
      yield noiseAt(unit, [x, x]);
      yield noiseAt({ ...form, frequency: 1e12 }, [0.3, x, x]);
      if (!isSimplex) yield noiseAt({ ...form, frequency: 1e9, period: [3, 4] }, [x, x, x]);
    }

    // The walls and the middle of a cell.
    for (const [a, b] of pairs(fractions)) {
      for (const Xs of [
        [a, b],
        [a, a, b],
        [a, b, a],
        [b, a, a],
      ])
        yield noiseAt(unit, pointAt(...Xs));
    }

    // Cell numbers that carry at 2^32, and that wrap at 2^64 = (2^32 + 1) × (2^32 - 1) + 1.
    for (const dimensions of [2, 3]) {
      const all = (value) => times(dimensions, () => value);
      const block = all(dimensions === 2 ? 8 : 4);
      for (const first of [-2, 2 ** 32 - 2, -(2 ** 32) - 2])
        yield noiseFill(unit, all(first), block, 1);
      for (const [x, f] of [
        [2 ** 32 + 1, 2 ** 32 - 1],
        [2 ** 32, 2 ** 32],
        [2 ** 31, 2 ** 32],
      ])
        yield noiseAt({ ...form, frequency: f * unit.frequency }, all(x));

      // Two cells, so that steps of -2, 0 and 2 meet; and the most cells there can be.
      if (isSimplex) continue;
      for (const P of [2, 2 ** 32 - 1])
        yield noiseFill({ ...unit, period: all(P) }, all(-2), block, 0.75);
    }
  }

  // With this seed, found by search, the warp magnifies the least step below zero until it shows.
  const magnified = { seed: 11, kind: 'value', frequency: 1, warp: 1e6 };
  for (const period of [[], [3, 3]]) {
    for (const x of tiny) yield noiseAt({ ...magnified, period }, [-x, 0]);
  }

  // An empty axis has a first index, but no last.
  for (const x of signed([2 ** 53 - 1, 2 ** 53])) yield noiseFill({}, [x, 0], [0, 2], 1);
}

function* noiseValues() {
  // Simplex: equal positions stay equal when skewed.
  for (let i = 1n; i < 24n; i++) {
    const [a, b] = [(i << 32n) / 289n, (i << 32n) / 53n];
    for (const Xs of [
      [a, a],
      [a, a, a],
      [a, a, b],
      [a, b, a],
      [b, a, a],
    ])
      yield noiseAt({ frequency: 12 }, pointAt(...Xs));
  }

  // Found by search: points where an outer site is the nearest,
  const outer = [
    [1687.4357, 4.2385],
    [314.4362, 30.4651],
    [1208.3793, 2.4102],
    [1782.7026, 8.4107],
    [1834.4362, 105.3665],
    [204.4357, 21.6477, 3.7905],
    [270.4362, 60.9133, 3.7778],
    [160.8959, 164.4102, 4.5395],
    [416.3695, 22.4107, 3.8755],
    [273.477, 191.6712, 2.6985],
    [273.6059, 5.3079, 5.699],
    [182.4357, 300.4163, 366.644],
  ];
  const others = [
    [42.46, 2.17], // where one makes the nearest edge,
    [3.3, 7.47, 30.52],
    [83561.436, 10325.41], // and where `ease` is given over 3/2, by a distance and by an edge.
    [249.686, 75.032, 278.082],
    [61.18, 44.13], // Here the two nearest have steps of -1 and 1.
    [89.21, 92.94],
  ];
  const cellular = (form) => ({ kind: 'cellular', cellular: form, frequency: 1 });
  for (const point of [...outer, ...others]) {
    for (const form of ['distance', 'edge', 'cell']) {
      yield noiseAt(cellular(form), point);
      const first = point.map((x) => Math.round(x * 64) - 1);
      yield noiseFill(cellular(form), first, Array(point.length).fill(3), 1 / 64);
    }
  }

  // Two sites tie on one side or the other of a change in the nearest.
  for (const point of [...outer, ...others]) {
    for (const axis of point.keys()) {
      const lineAt = (by) =>
        noiseAt(cellular('cell'), point.with(axis, point[axis] + Number(by) / 2 ** 32));
      yield* edge(lineAt, [-(2n ** 32n), 0n]);
      yield* edge(lineAt, [0n, 2n ** 32n]);
    }
  }

  // Equal octaves: k passes 1.875, so that the sum is stretched, and at one point clamped.
  const equal = { frequency: 1, lacunarity: 1, gain: 1 };
  yield noiseAt({ ...cellular('edge'), ...equal, octaves: 9 }, [613, 713.5]);
  for (const form of FORMS) {
    for (const fractal of ['fbm', 'ridged']) {
      for (const octaves of [5, 9, 32]) {
        const options = { ...form, fractal, octaves, ...equal };
        yield noiseFill(options, [0, 0], [8, 4], 0.7);
        yield noiseFill(options, [0, 0, 0], [2, 2, 1], 0.7);
      }
    }
  }
}

export const corners = [fix128, draws, samplers, points, noisePositions, noiseValues].flatMap(
  (lines) => [...lines()],
);
