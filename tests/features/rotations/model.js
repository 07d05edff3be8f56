// "Rotations" in docs/spec.md, and the draw of one. A Quat is the raw values [x, y, z, w].

import { abs, max, min, refuseIf } from '../../harness/conventions.js';
import * as token from '../../harness/tokens.js';
import * as fix from '../arithmetic/model.js';
import { fix128Range } from '../draws/model.js';
import { atan2, PI, sinCos } from '../functions/model.js';
import * as keys from '../keys/model.js';
import * as vector from '../vectors/model.js';

const { ONE } = fix;
const { add, sub, neg, scale, dot, cross, length, rescale } = vector;

export const IDENTITY = [0n, 0n, 0n, ONE];
const AXES = [
  [ONE, 0n, 0n],
  [0n, ONE, 0n],
  [0n, 0n, ONE],
];
const ORDERS = ['XYZ', 'XZY', 'YXZ', 'YZX', 'ZXY', 'ZYX'];

const isZero = (a) => a.every((v) => v === 0n);
const vectorPart = (q) => q.slice(0, 3);
const half = (t) => (t + fix.sign(t) / ONE) / 2n;

function perpendicular(a, b) {
  const minor = (i, j) => a[i] * b[j] - a[j] * b[i];
  return rescale([minor(1, 2), minor(2, 0), minor(0, 1)]);
}

/** The axes of the order that has this number in C, with 0 for x. */
function axesOf(order) {
  refuseIf(!(order in ORDERS));
  return [...ORDERS[order]].map((letter) => 'XYZ'.indexOf(letter));
}

const conjugate = (q) => [...neg(vectorPart(q)), q[3]];
const normalize = (q) => (isZero(q) ? IDENTITY : vector.normalize(q));

function mul(a, b) {
  const [u, v] = [a, b].map(vectorPart);
  return [
    ...[cross(u, v), scale(u, b[3]), scale(v, a[3])].reduce(add),
    fix.sub(fix.mul(a[3], b[3]), dot(u, v)),
  ];
}

function rotate(q, v) {
  const u = vectorPart(q);
  const t = cross(add(u, u), v);
  return [v, scale(t, q[3]), cross(u, t)].reduce(add);
}

export function fromAxisAngle(v, t) {
  if (isZero(v)) return IDENTITY;
  const [sin, cos] = sinCos(half(t));
  return [...scale(vector.normalize(v), sin), cos];
}

export const fromEuler = (angles, order) =>
  axesOf(order)
    .map((axis) => fromAxisAngle(AXES[axis], angles[axis]))
    .reduce(mul);

function fromVectors(a, b) {
  const p = perpendicular(a, b);
  const e = AXES[abs(a[0]) > abs(a[2]) ? 2 : 0];
  return fromAxisAngle(isZero(p) ? perpendicular(e, a) : p, vector.angleTo(a, b));
}

// The three axes have length 1, so no sum of their components nears the ends of the range.
function lookAlong(forward, up) {
  const p = perpendicular(up, forward);
  if (isZero(p)) return fromVectors(AXES[2], forward);
  const [side, ahead] = [p, forward].map(vector.normalize);
  const [X, Y, Z] = [side, cross(ahead, side), ahead].map(([x, y, z]) => ({ x, y, z }));
  const s = [
    ONE + X.x + Y.y + Z.z,
    ONE + X.x - Y.y - Z.z,
    ONE - X.x + Y.y - Z.z,
    ONE - X.x - Y.y + Z.z,
  ];
  const q = [
    [Y.z - Z.y, Z.x - X.z, X.y - Y.x, s[0]],
    [s[1], X.y + Y.x, Z.x + X.z, Y.z - Z.y],
    [X.y + Y.x, s[2], Y.z + Z.y, Z.x - X.z],
    [Z.x + X.z, Y.z + Z.y, s[3], X.y - Y.x],
  ];
  return normalize(q[s.indexOf(s.reduce(max))]);
}

function arc(a, b) {
  const e = dot(a, b) >= 0n ? b : neg(b);
  const [middle, chord] = [add(a, e), sub(e, a)];
  const spread = atan2(length(chord), length(middle));
  function point(t) {
    const [sin, cos] = sinCos(fix.sub(t, spread));
    return add(
      scale(middle, fix.div(cos, length(middle))),
      scale(chord, fix.div(sin, length(chord))),
    );
  }
  return { chord, spread, point };
}

export const angleTo = (a, b) => min(arc(a, b).spread * 4n, PI);

function slerp(a, b, t) {
  if (t === 0n) return a;
  if (t === ONE) return b;
  const { chord, spread, point } = arc(a, b);
  return isZero(chord) ? a : point(fix.mul(spread + spread, t));
}

function rotateTowards(a, b, most) {
  const m = max(most, 0n);
  if (angleTo(a, b) <= m) return b;
  return m === 0n ? a : arc(a, b).point(half(m));
}

const C = (n) => (ONE - 1n) / n;
const factorial = (n) => (n === 0n ? 1n : n * factorial(n - 1n));

function turnBy(v) {
  if (!v.every((c) => -ONE / 2n <= c && c < ONE / 2n)) return fromAxisAngle(v, length(v));
  const s = dot(v, v);
  let [a, b] = [0n, 0n];
  for (let k = 7n; k >= 1n; k--) {
    a = fix.mul(C(2n * 4n ** k * factorial(2n * k + 1n)) - a, s);
    b = fix.mul(C(4n ** k * factorial(2n * k)) - b, s);
  }
  return [...scale(v, ONE / 2n - a), ONE - b];
}

function integrate(q, velocity, dt) {
  const r = mul(turnBy(scale(velocity, dt)), q);
  return abs(dot(r, r) - ONE) < 16n ? r : normalize(r);
}

function toEuler(rotation, order) {
  const [i, j, k] = axesOf(order);
  const isCyclic = ['XYZ', 'YZX', 'ZXY'].includes(ORDERS[order]);
  const from = (a, b) => atan2(cross(a, b), dot(a, b));
  const q = normalize(rotation);
  const even = [q[3], q[i]];
  const odd = [q[j], isCyclic ? q[k] : -q[k]];
  let [P, M] = [add(even, odd), sub(even, odd)];

  const angles = [];
  angles[j] = atan2(dot(add(even, even), odd), fix.mul(length(P), length(M)));
  if (length(P) < ONE >> 48n) P = M;
  else if (length(M) < ONE >> 48n) M = P;
  [P, M] = [rescale(P), rescale(M)];
  angles[i] = from([M[0], -M[1]], P);
  angles[k] = isCyclic ? from(M, P) : from(P, M);
  return angles;
}

function diskPoint(rng) {
  for (let tries = 0; tries < 64; tries++) {
    const point = [fix128Range(rng, -ONE, ONE), fix128Range(rng, -ONE, ONE)];
    if (dot(point, point) > 0n && dot(point, point) < ONE) return point;
  }
  return [0n, ONE];
}

function nextRotation(rng) {
  const [a, b] = [diskPoint(rng), diskPoint(rng)];
  return [...a, ...scale(vector.normalize(b), fix.sqrt(ONE - dot(a, a)))];
}

export const operations = {
  quat_algebra(take) {
    const [a, b] = [take.raws(4), take.raws(4)];
    return [
      token.raws(mul(a, b), conjugate(a), normalize(a), dot(a, b)),
      token.int(isZero(sub(a, b))),
      token.raws(IDENTITY),
    ];
  },
  quat_saved(take) {
    const q = take.raws(4);
    const saved = vector.toBytes(q);
    return [
      token.bytes(saved),
      token.raws(q),
      q.map(fix.toDouble).map(token.double),
      token.int(keys.hash([saved])),
    ];
  },
  quat_from_numbers: (take) => token.raws(take.doubles(4).map(fix.fromDouble)),
  quat_from_axis_angle: (take) => token.raws(fromAxisAngle(take.raws(3), take.raw())),
  quat_from_euler: (take) => token.raws(fromEuler(take.raws(3), take.number())),
  quat_from_vectors: (take) => token.raws(fromVectors(take.raws(3), take.raws(3))),
  quat_look_along: (take) => token.raws(lookAlong(take.raws(3), take.raws(3))),
  quat_rotate: (take) => token.raws(rotate(take.raws(4), take.raws(3))),
  quat_arc(take) {
    const [a, b, k] = [take.raws(4), take.raws(4), take.raw()];
    return token.raws(angleTo(a, b), slerp(a, b, k), rotateTowards(a, b, k));
  },
  quat_integrate(take) {
    let q = take.raws(4);
    const [velocity, dt] = [take.raws(3), take.raw()];
    for (let steps = take.number(); steps > 0; steps--) q = integrate(q, velocity, dt);
    return token.raws(q);
  },
  quat_to_euler: (take) => token.raws(toEuler(take.raws(4), take.number())),
  next_rotation: (take) => token.raws(nextRotation(take.rng())),
};
