// "Cells" under "Noise" in docs/spec.md, and the fills of a list of points or with several steps.

import { refuseIf, sum } from '../../harness/conventions.js';
import { times } from '../../harness/series.js';
import * as token from '../../harness/tokens.js';
import { splitMix } from '../generators/model.js';
import { noiseOf, samplePoints } from '../noise/model.js';
import { toEdge } from '../noise/model-kinds.js';
import { takeOptions } from '../noise/workload.js';
import { gradientAt } from './model-gradients.js';

const { abs, sqrt } = Math;
const sumOfSquares = (values) => sum(values.map((value) => value * value));

const ID_FACTORS = [1n, 0xd1b54a32d192ed03n, 0xabc98388fb8fac03n];

function cellAt(noise, point) {
  refuseIf(!['distance', 'edge', 'cell'].includes(noise.options.form));
  const { onOctaves, added } = noise.locate(point);
  const [position, axes] = [onOctaves[0], noise.octaves[0]];
  const { N, d, m: gaps } = toEdge(position);
  const m = gaps.some((gap) => gap !== 0) ? gaps : gaps.map(() => 1);

  const c = point.map((_, a) => axes[a].cellsPerUnit);
  refuseIf(point.some((x, a) => abs(x) >= 2 ** 62 || abs(x) * c[a] >= 2 ** 62));
  const n = position.map(({ cell, modulus }, a) => {
    const number = cell + BigInt(N.steps[a]);
    return BigInt.asIntN(64, ((number % modulus) + modulus) % modulus);
  });
  const o = N.o.map((word, a) => (word * 2 ** -29) / c[a]);
  const site = point.map((x, a) => {
    const { offset, period: P } = axes[a];
    const j = (N.hashed << (10 * a)) >>> 22;
    const inFirstPeriod = (Number(n[a]) + (j * 2 ** 22 - Number(offset)) * 2 ** -32) / c[a];
    if (!P) return inFirstPeriod;
    const k = (x + (Number(added[0][a]) * 2 ** -32) / c[a] + o[a] - inFirstPeriod) / P;
    return inFirstPeriod + P * Math.trunc(k < 0 ? k - 0.5 : k + 0.5);
  });

  const salts = (BigInt(axes[0].salt) << 32n) + BigInt(axes[1].salt);
  return {
    id: splitMix(salts + sum(n.map((number, a) => number * ID_FACTORS[a]))).u64(),
    site,
    distance: sqrt(sumOfSquares(o)),
    edge: d * 2 ** -28 * sqrt(sumOfSquares(m) / sumOfSquares(m.map((gap, a) => gap * c[a]))),
  };
}

/** What rounds a number to the type of a list, from the token that says whether it holds floats. */
export const takeRounding = (take) => (take.number() ? Math.fround : (x) => x);

/** The points of a list, after the token of its type. */
export const takePoints = (take, dimensions, round) =>
  times(take.number(), () => take.doubles(dimensions).map(round));

export function takeDimensions(take) {
  const dimensions = take.number();
  refuseIf(dimensions !== 2 && dimensions !== 3);
  return dimensions;
}

/** The points of the next REGION. */
export function takeSamples(take) {
  const dimensions = takeDimensions(take);
  const [first, sizes] = times(2, () => times(dimensions, () => take.i64()));
  return samplePoints(first, sizes, take.doubles(dimensions));
}

const takeNoise = (take) => noiseOf(takeOptions(take));
const takeLastPoint = (take) => take.doubles(take.tokens.length - take.next);

export const operations = {
  noise_fill_at(take) {
    const noise = takeNoise(take);
    const [dimensions, withGradients] = [takeDimensions(take), take.number()];
    const points = takePoints(take, dimensions, takeRounding(take));
    if (!withGradients) return points.map((point) => token.double(noise.at(point)));
    const samples = points.map((point) => gradientAt(noise, point));
    return [
      ...samples.map(({ value }) => value),
      ...samples.flatMap(({ gradient }) => gradient),
    ].map(token.double);
  },
  noise_gradient_at(take) {
    const { value, gradient } = gradientAt(takeNoise(take), takeLastPoint(take));
    return [value, ...gradient].map(token.double);
  },
  noise_cell_at(take) {
    const { id, site, distance, edge } = cellAt(takeNoise(take), takeLastPoint(take));
    return [token.int(id), [...site, distance, edge].map(token.double)];
  },
  noise_fill_stepped(take) {
    const noise = takeNoise(take);
    return takeSamples(take).map((point) => token.double(noise.at(point)));
  },
};
