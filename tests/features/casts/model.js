// "Casts" in docs/spec.md. Points are arrays of raw values, and all arithmetic is exact.

import { divideDown, max, min, squareRoot, sum } from '../../harness/conventions.js';
import { times } from '../../harness/series.js';
import * as token from '../../harness/tokens.js';
import { clamp, MAX, ONE } from '../arithmetic/model.js';

const minus = (a, b) => a.map((v, i) => v - b[i]);
const dot = (a, b) => sum(a.map((v, i) => v * b[i]));

/** The result for t = numerator / denominator steps. */
const hit = (numerator, denominator) => min(divideDown(numerator, denominator), MAX);

function raySphere(o, d, centre, r) {
  if (r < 0n) return undefined;
  // The ray is in the sphere where a t² - 2 b t + c ≤ 0.
  const toCentre = minus(centre, o);
  const [a, b, c] = [dot(d, d), dot(d, toCentre), dot(toCentre, toCentre) - r * r];
  if (c <= 0n) return 0n;
  const discriminant = (b * b - a * c) * ONE * ONE;
  if (b <= 0n || discriminant < 0n) return undefined;
  const rootRoundedUp = discriminant === 0n ? 0n : squareRoot(discriminant - 1n) + 1n;
  return hit(b * ONE - rootRoundedUp, a);
}

// Every other shape is a list of linear conditions. The condition [k, a, b, c] says that
// k + a t + b u + c v ≥ 0, and is shorter where the shape has no u or no v.

const isZero = (terms) => [terms, terms.map((term) => -term)];

/** The conditions under which some value of the last unknown meets them all (Fourier and Motzkin). */
function eliminateLast(conditions) {
  const withSign = (sign) => conditions.filter((terms) => Math.sign(Number(terms.at(-1))) === sign);
  const combined = withSign(1).flatMap((lower) =>
    withSign(-1).map((upper) => lower.map((v, i) => upper[i] * lower.at(-1) - v * upper.at(-1))),
  );
  return [...withSign(0), ...combined].map((terms) => terms.slice(0, -1));
}

/** The result for the least t ≥ 0 that meets the conditions. */
function firstHit(conditions) {
  if (conditions[0].length > 2) return firstHit(eliminateLast(conditions));
  const onRay = [...conditions, [0n, 1n]];
  if (eliminateLast(onRay).some(([k]) => k < 0n)) return undefined;
  return onRay
    .filter(([, a]) => a > 0n)
    .map(([k, a]) => hit(-k * ONE, a))
    .reduce(max);
}

const rayBox = (o, d, low, high) =>
  firstHit(
    o.flatMap((_, i) => [
      [o[i] - low[i], d[i]],
      [high[i] - o[i], -d[i]],
    ]),
  );

const rayPlane = (o, d, a, n) =>
  dot(n, n) === 0n ? undefined : firstHit(isZero([dot(minus(o, a), n), dot(d, n)]));

const rayTriangle = (o, d, a, b, c) =>
  firstHit([
    ...o.flatMap((_, i) => isZero([o[i] - a[i], d[i], a[i] - b[i], a[i] - c[i]])),
    [0n, 0n, 1n, 0n], // u ≥ 0
    [0n, 0n, 0n, 1n], // v ≥ 0
    [1n, 0n, -1n, -1n], // u + v ≤ 1
  ]);

const raySegment = (o, d, a, b) => rayTriangle(o, d, a, b, b);

function closestPointOnSegment(p, a, b) {
  const edge = minus(b, a);
  const square = dot(edge, edge);
  if (square === 0n) return a;
  const along = clamp(dot(minus(p, a), edge), 0n, square);
  return a.map((v, i) => v + (along * edge[i]) / square);
}

/** An operation on that many points, and then any radius. */
const onPoints = (apply, dimensions, count) => (take) => {
  const result = apply(...times(count, () => take.raws(dimensions)), ...take.raws());
  return result === undefined ? 'miss' : token.raws(result);
};

export const operations = {
  ray_sphere: onPoints(raySphere, 3, 3),
  ray_circle: onPoints(raySphere, 2, 3),
  ray_box: onPoints(rayBox, 3, 4),
  ray_rectangle: onPoints(rayBox, 2, 4),
  ray_plane: onPoints(rayPlane, 3, 4),
  ray_triangle: onPoints(rayTriangle, 3, 5),
  ray_segment: onPoints(raySegment, 2, 4),
  closest_point2: onPoints(closestPointOnSegment, 2, 3),
  closest_point3: onPoints(closestPointOnSegment, 3, 3),
};
