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

const F = [0x9e3779b1, 0x85ebca77, 0xc2b2ae3d];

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

const hash = (position, steps) => hashOfKeys(steps.map((e, axis) => key(position[axis], axis, e)));

const rows = (...texts) => texts.map((text) => text.split(' ').map(Number));
const SIMPLEX_G = {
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
const PERLIN_G = {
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

function slope(tables, position, steps) {
  const G = tables[position.length];
  const column = hash(position, steps) >>> 28;
  return sum(steps.map((e, axis) => G[axis][column] * ((position[axis].u >>> 8) - e * 2 ** 24)));
}

function term(position, falloff, steps) {
  const t = max(falloff, 0);
  return hi(hi(t, t), hi(t, slope(SIMPLEX_G, position, steps)));
}

function triangle(position) {
  const [a, b] = position.map(({ u }) => u >>> 1);
  const near = 3 * 2 ** 29 - 2 * (hi(a - b, a - b) + hi(a, b));
  const far = near + a + b - 2 ** 31;
  const mid = far + max(a, b) - 2 * min(a, b);
  const terms = [
    term(position, near, [0, 0]),
    term(position, far, [1, 1]),
    term(position, mid, a > b ? [1, 0] : [0, 1]),
  ];
  return 32 * sum(terms);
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
  return 18 * sum([f0, f1, f2, f3].map((f, k) => term(position, 2 * max(f, 0), corner(k))));
}

const simplex = (position) => (position.length === 2 ? triangle : tetrahedron)(position);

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

const value = (position) => 4 * clamp(blend(position, (steps) => hash(position, steps) >> 3));

function perlin(position) {
  const s = 8 * clamp(blend(position, (steps) => slope(PERLIN_G, position, steps)));
  return 2 * hi(s, 3 * 2 ** 29 - (hi(s, s) >> 1));
}

const isOuter = (steps) => steps.some((e) => Math.abs(e) === 2);

/** The steps of every site, in the order that settles a tie. */
function block(dimensions) {
  let all = [[]];
  for (let axis = 0; axis < dimensions; axis++)
    all = [0, -1, 1, -2, 2].flatMap((e) => all.map((steps) => [...steps, e]));
  return [...all.filter((steps) => !isOuter(steps)), ...all.filter(isOuter)];
}

const BLOCKS = { 2: block(2), 3: block(3) };

function sites(position) {
  const keys = position.map((along, axis) => times(5, (i) => key(along, axis, i - 2)));
  return BLOCKS[position.length].map((steps) => {
    const hashed = hashOfKeys(steps.map((e, a) => keys[a][e + 2]));
    const o = steps.map(
      (e, a) => (e * 2 ** 29 - (position[a].u >>> 3) + (((hashed << (10 * a)) >>> 22) << 19)) | 0,
    );
    return { steps, hashed, o, square: sum(o.map((along) => hi(along, along))) | 0 };
  });
}

const nearest = (all) => all.reduce((best, site) => (site.square < best.square ? site : best));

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

function distance(position) {
  const { square } = nearest(sites(position));
  return ease((root(4 * square, square) >>> 1) * (position.length === 2 ? 9 : 8));
}

function edge(position) {
  const all = sites(position);
  const N = nearest(all);
  let d = 3 * 2 ** 26;
  for (const P of all) {
    const apart = sum(P.o.map((o, a) => (o >> 19) - (N.o[a] >> 19)).map((gap) => gap * gap));
    if (apart > 0) d = Math.min(d, root((P.square - N.square) >>> 1, apart));
  }
  return ease(d * (position.length === 2 ? 4 : 5));
}

export const KINDS = { simplex, perlin, value, distance, edge, cell };
