// "Kinds" under "Noise" in docs/spec.md. A word is a number. Sums and small multiples of words are
// exact in doubles, so they are wrapped only where they are read.
//
// A position has, for each axis, its `cell` (a bigint), its fraction `u`, its `salt`, and the
// `modulus` of its cell numbers.

import { sum } from '../../harness/conventions.js';
import { times } from '../../harness/series.js';

const { floor, imul } = Math;
const min = (...words) => Math.min(...words.map((word) => word | 0));
const max = (...words) => Math.max(...words.map((word) => word | 0));

/** The product is too long for a double, so b is taken in halves. */
export const hi = (a, b) =>
  floor(((a | 0) * (b >> 16) + floor(((a | 0) * (b & 0xffff)) / 2 ** 16)) / 2 ** 16);

export const clamp = (v) => min(max(v, -(2 ** 28 - 1)), 2 ** 28 - 1);

const F = [0x9e3779b1, 0x85ebca77, 0xc2b2ae3d, 0x27d4eb2f];

function key({ cell, salt, modulus }, axis, e) {
  const n = (((cell + BigInt(e)) % modulus) + modulus) % modulus;
  const v = imul(Number(n & 0xffffffffn), F[axis]) + salt;
  return imul(v ^ (v >>> 16) ^ Number(n >> 32n), 0x7feb352d);
}

function hashOfKeys(keys) {
  const xored = keys.reduce((a, b) => a ^ b);
  const h = imul(xored, 0x846ca68b);
  return imul(h ^ (h >>> 15), 0x7feb352d);
}

export const hash = (position, steps) =>
  hashOfKeys(steps.map((e, axis) => key(position[axis], axis, e)));

export const rows = (...texts) => texts.map((text) => text.split(' ').map(Number));
export const SIMPLEX_G = {
  2: rows(
    '125 106 71 25 -25 -71 -106 -125 -125 -106 -71 -25 25 71 106 125',
    '-41 8 56 95 120 127 114 84 41 -8 -56 -95 -120 -127 -114 -84',
  ),
  3: rows(
    '43 -60 -80 23 18 -120 -28 110 -60 -92 70 102 -54 4 91 33',
    '-4 54 -33 -91 92 60 -102 -70 120 -18 -110 28 60 -43 -23 80',
    '74 85 111 100 -5 38 55 13 -38 5 -13 -55 -85 -74 -100 -111',
  ),
};
export const PERLIN_G = {
  2: rows(
    '22 19 13 4 -4 -13 -19 -22 -22 -19 -13 -4 4 13 19 22',
    '4 13 19 22 22 19 13 4 -4 -13 -19 -22 -22 -19 -13 -4',
  ),
  3: rows(
    '13 -5 -13 5 9 -21 -9 21 -9 -21 9 21 -13 -5 13 5',
    '5 13 -5 -13 21 9 -21 -9 21 -9 -21 9 5 -13 -5 13',
    '18 18 18 18 5 5 5 5 -5 -5 -5 -5 -18 -18 -18 -18',
  ),
};

/** A lattice point's G along each axis. */
export function direction(tables, position, steps) {
  const column = hash(position, steps) >>> 28;
  return tables[position.length].map((row) => row[column]);
}

export const offsets = (position, steps) =>
  steps.map((e, a) => (position[a].u >>> 8) - e * 2 ** 24);

export function slope(tables, position, steps) {
  const d = offsets(position, steps);
  return sum(direction(tables, position, steps).map((G, axis) => G * d[axis]));
}

export const term = (t, slopeThere) => hi(hi(t, t), hi(t, slopeThere));

function triangle(position) {
  const [a, b] = position.map(({ u }) => u >>> 1);
  const near = 3 * 2 ** 29 - 2 * (hi(a - b, a - b) + hi(a, b));
  const far = near + a + b - 2 ** 31;
  const mid = far + max(a, b) - 2 * min(a, b);
  return [
    { t: max(near, 0), steps: [0, 0] },
    { t: max(mid, 0), steps: a > b ? [1, 0] : [0, 1] },
    { t: max(far, 0), steps: [1, 1] },
  ];
}

function tetrahedron(position) {
  const fractions = position.map(({ u }) => u >>> 2);
  const s = sum(fractions);
  const q = (x) => hi(s - 2 * x, s - 2 * x);
  const f0 = 2 ** 30 - 64 - 2 * sum(fractions.map(q));
  const f1 = f0 + 4 * max(...fractions) - s - 6 * 2 ** 28;
  const f3 = f0 + s - 6 * 2 ** 28;
  const f2 = f3 - 4 * min(...fractions) + s - 2 ** 29;
  const order = [0, 1, 2].sort((i, j) => fractions[j] - fractions[i] || j - i);
  const corner = (k) => times(3, (axis) => (order.indexOf(axis) < k ? 1 : 0));
  return [f0, f1, f2, f3].map((f, k) => ({ t: max(2 * max(f, 0), 0), steps: corner(k) }));
}

/** Each corner's steps and t, in order of its number of steps. */
export const simplexCorners = (position) =>
  (position.length === 2 ? triangle : tetrahedron)(position);

export const SIMPLEX_FACTORS = { 2: 32, 3: 18 };

const simplex = (position) =>
  SIMPLEX_FACTORS[position.length] *
  sum(simplexCorners(position).map(({ t, steps }) => term(t, slope(SIMPLEX_G, position, steps))));

export function S(s) {
  const q = hi(s, s);
  return hi(s, 15 * 2 ** 27 - 5 * (q >> 2) + 3 * (hi(q, q) >> 1));
}

/** The blend of the corners whose steps along the last axes are `steps`. */
function blend(position, worth, steps = []) {
  if (steps.length === position.length) return worth(steps);
  const [a, b] = [0, 1].map((e) => blend(position, worth, [e, ...steps]));
  const { u } = position.at(-1 - steps.length);
  return a + 4 * hi(b - a, S(u - 2 ** 31) + 2 ** 29);
}

export const WORTHS = {
  value: (position, steps) => hash(position, steps) >> 3,
  perlin: (position, steps) => slope(PERLIN_G, position, steps),
};

export const lastBlend = (position, kind) =>
  clamp(blend(position, (steps) => WORTHS[kind](position, steps)));

/** The last step of Perlin noise and of 4D noise. */
export function stretch(v) {
  const s = 8 * v;
  return 2 * hi(s, 3 * 2 ** 29 - (hi(s, s) >> 1));
}

const value = (position) => 4 * lastBlend(position, 'value');
const perlin = (position) => stretch(lastBlend(position, 'perlin'));

/** Every list with one of each axis's choices, in the order in which x changes fastest. */
export const combinations = (choices) =>
  choices.reduce((all, along) => along.flatMap((x) => all.map((list) => [...list, x])), [[]]);

const block = (dimensions) => combinations(times(dimensions, () => [0, -1, 1, -2, 2]));
const BLOCKS = { 2: block(2), 3: block(3) };

/** Every site, in the order that settles a tie between neighbours. */
export function sites(position) {
  const keys = position.map((along, axis) => times(5, (i) => key(along, axis, i - 2)));
  return BLOCKS[position.length].map((steps) => {
    const hashed = hashOfKeys(steps.map((e, a) => keys[a][e + 2]));
    const o = steps.map(
      (e, a) => (e * 2 ** 29 - (position[a].u >>> 3) + (((hashed << (10 * a)) >>> 22) << 19)) | 0,
    );
    return { steps, hashed, o, square: sum(o.map((along) => hi(along, along))) | 0 };
  });
}

const isOuter = ({ steps }) => steps.some((e) => Math.abs(e) === 2);

export const nearest = (all) =>
  [...all.filter((site) => !isOuter(site)), ...all.filter(isOuter)].reduce((best, site) =>
    site.square < best.square ? site : best,
  );

function root(numerator, square) {
  let [a, b] = [numerator | 0, square | 0];
  for (const n of [8, 4, 2, 1]) {
    if (b < 1 << (30 - 2 * n)) [a, b] = [Math.min(a, (2 ** 31 - 1) >> n) << n, b << (2 * n)];
  }
  const r = b >>> 15;
  let y = 34980 - ((39 * r) >>> 6);
  for (let i = 0; i < 2; i++) y = imul(y, (3 * 2 ** 29 - imul(imul(r, y) >>> 14, y)) >>> 14) >>> 16;
  return hi(a, 4 * hi(y << 15, 3 * 2 ** 29 - 4 * hi(2 * b, imul(y, y))));
}

function ease(l) {
  if ((l | 0) <= 3 * 2 ** 27) return 4 * l - 2 ** 30;
  const r = 4 * hi(4 * (3 * 2 ** 28 - min(l, 3 * 2 ** 28)), 0x55555555);
  return 2 ** 30 - 2 * hi(hi(r, r), r >>> 1);
}

const cell = (position) => imul(nearest(sites(position)).hashed, 0x846ca68b) >> 1;

/** The word l that the distance form gives to `ease`, and the words m of "Gradients". */
export function toSite(position) {
  const { square, o } = nearest(sites(position));
  return { l: (root(4 * square, square) >>> 1) * (position.length === 2 ? 9 : 8), m: o };
}

/** The same for the edge form, with d and the nearest site. With no neighbour, every m is 0. */
export function toEdge(position) {
  const all = sites(position);
  const N = nearest(all);
  let [d, m] = [3 * 2 ** 26, position.map(() => 0)];
  for (const P of all) {
    const gaps = P.o.map((o, a) => (o >> 19) - (N.o[a] >> 19));
    const apart = sum(gaps.map((gap) => gap * gap));
    const toWall = apart > 0 ? root((P.square - N.square) >>> 1, apart) : Infinity;
    if (toWall < d) [d, m] = [toWall, gaps];
  }
  return { l: d * (position.length === 2 ? 4 : 5), m, d, N };
}

const distance = (position) => ease(toSite(position).l);
const edge = (position) => ease(toEdge(position).l);

export const KINDS = { simplex, perlin, value, distance, edge, cell };
