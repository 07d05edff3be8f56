// "Vectors and arrays" in docs/spec.md. Either is an array of raw values.

import { abs, bitLength, max, min, squareRoot, sum } from '../../harness/conventions.js';
import { times } from '../../harness/series.js';
import * as token from '../../harness/tokens.js';
import * as fix from '../arithmetic/model.js';
import { atan2, sinCos } from '../functions/model.js';

export const add = (a, b) => a.map((v, i) => fix.add(v, b[i]));
export const sub = (a, b) => a.map((v, i) => fix.sub(v, b[i]));
export const mul = (a, b) => a.map((v, i) => fix.mul(v, b[i]));
export const neg = (a) => a.map(fix.neg);
export const lerp = (a, b, t) => a.map((v, i) => fix.lerp(v, b[i], t));
export const scale = (a, k) => a.map((v) => fix.mul(v, k));
export const div = (a, k) => a.map((v) => fix.div(v, k));
export const addScaled = (a, b, k) => add(a, scale(b, k));
export const dot = (a, b) => mul(a, b).reduce(fix.add);
export const toBytes = (a) => a.flatMap(fix.toBytes);

export function cross(a, b) {
  const minor = (i, j) => fix.sub(fix.mul(a[i], b[j]), fix.mul(a[j], b[i]));
  return a.length === 2 ? minor(0, 1) : [minor(1, 2), minor(2, 0), minor(0, 1)];
}

export const length = (a) => min(squareRoot(sum(a.map((v) => v * v))), fix.MAX);
export const distance = (a, b) => length(a.map((v, i) => v - b[i]));

export function rescale(a, bits = 94n) {
  const largest = a.map(abs).reduce(max);
  return largest === 0n ? a : a.map((v) => (v * 2n ** bits) / 2n ** bitLength(largest));
}

export function normalize(a) {
  const r = rescale(a);
  return r.map((v) => fix.div(v, length(r)));
}

export function angleTo(a, b) {
  const [r, s] = [a, b].map(([x, y, z = 0n]) => rescale([x, y, z]));
  return atan2(length(cross(r, s)), dot(r, s));
}

export const angle = ([x, y]) => atan2(y, x);
export const fromAngle = (t) => sinCos(t).reverse();

export function rotate([x, y], t) {
  const [sin, cos] = sinCos(t);
  return [fix.sub(fix.mul(x, cos), fix.mul(y, sin)), fix.add(fix.mul(x, sin), fix.mul(y, cos))];
}

export function moveTowards(a, b, m) {
  if (m < 0n) return a;
  const gap = b.map((v, i) => v - a[i]);
  const isFar = gap.some((v) => abs(v) >= 2n ** 127n);
  const g = isFar ? gap.map((v) => v / 2n) : gap;
  const d = squareRoot(sum(g.map((v) => v * v)));
  return !isFar && d <= m ? b : a.map((v, i) => v + (g[i] * m) / d);
}

export const clampLength = (a, m) => moveTowards(scale(a, 0n), a, m);

export function project(a, b) {
  const r = rescale(b, 65n);
  return scale(r, fix.div(dot(a, r), dot(r, r)));
}

export const reflect = (a, n) => [a, project(a, n), project(a, n)].reduce(sub);

function steps(a, b, k) {
  const byComponent = (apply) => a.map((v, i) => apply(v, b[i]));
  return [
    token.raws(addScaled(a, b, k), div(a, k), byComponent(min), byComponent(max)),
    token.raws(dot(sub(a, b), sub(a, b))),
    token.raws(clampLength(a, k), moveTowards(a, b, k), project(a, b), reflect(a, b)),
    a.map(fix.toDouble).map(token.double),
  ];
}

const axes = (size) => times(size, (axis) => times(size, (i) => (i === axis ? fix.ONE : 0n)));

function eitherVector(a, b, k) {
  return [
    token.raws(add(a, b), sub(a, b), neg(a), scale(a, k), lerp(a, b, k), dot(a, b), dot(a, a)),
    token.raws(length(a), distance(a, b), normalize(a), angleTo(a, b)),
    token.int(a.every((v, i) => v === b[i])),
    token.bytes(toBytes(a)),
    token.raws(a, cross(a, b)),
  ];
}

export const operations = {
  vec2(take) {
    const [a, b, k] = [take.raws(2), take.raws(2), take.raw()];
    return [eitherVector(a, b, k), token.raws(angle(a), rotate(a, k), fromAngle(k))];
  },
  vec3: (take) => eitherVector(take.raws(3), take.raws(3), take.raw()),
  vec2_steps: (take) => steps(take.raws(2), take.raws(2), take.raw()),
  vec3_steps: (take) => steps(take.raws(3), take.raws(3), take.raw()),
  vec2_from_numbers: (take) => token.raws(take.doubles(2).map(fix.fromDouble)),
  vec3_from_numbers: (take) => token.raws(take.doubles(3).map(fix.fromDouble)),
  vec_axes: () => token.raws(axes(2), axes(3)),
};
