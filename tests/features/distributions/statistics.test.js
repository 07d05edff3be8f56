// Each distribution against its density, in the body and in each tail.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  nextBeta,
  nextCauchy,
  nextGamma,
  nextGeometric,
  nextLogistic,
  nextLogNormal,
  nextPareto,
  nextTriangular,
  nextTruncatedNormal,
  nextWeibull,
  Random,
} from 'samebits';
import { assertChiSquare, tally } from '../../harness/fit.js';

// DRAWS=100000000 reaches further into the tails.
const DRAWS = Number(process.env.DRAWS ?? 400_000);
const BINS = 1000;

const sum = (values) => values.reduce((a, b) => a + b, 0);

/** Both kinds of generator, seeded from a name. */
const generators = (name) => [Random.fromKey(name), new Random(Random.fromKey(name, 1).nextU64())];

/** A fault in a tail would be lost among all the bins, so each is tested with the rest as one bin. */
function assertFit(counts, weights) {
  assertChiSquare(counts, weights);
  const total = sum(weights);
  for (const order of [(bins) => bins, (bins) => bins.toReversed()]) {
    const [seen, expected] = [order([...counts]), order([...weights])];
    let end = 0;
    for (let share = 0; share < 0.002; end++) share += expected[end] / total;
    const pooled = (bins) => [...bins.slice(0, end), sum(bins.slice(end))];
    assertChiSquare(pooled(seen), pooled(expected));
  }
}

/** Tests that `draw` has a density in proportion to `density`, which is negligible outside the range. */
function fits(name, draw, density, [from, to]) {
  test(`${name} fits`, () => {
    const width = (to - from) / BINS;
    const at = (bin) => density(from + bin * width);
    // Simpson's rule.
    const weights = Array.from({ length: BINS }, (_, i) => at(i) + 4 * at(i + 0.5) + at(i + 1));
    const binOf = (value) => (value === to ? BINS - 1 : Math.floor((value - from) / width));
    for (const rng of generators(name)) {
      const counts = tally(BINS, DRAWS, () => binOf(draw(rng)));
      assertFit(counts, weights);
    }
  });
}

const bell = (z) => Math.exp((-z * z) / 2);

// Long-tailed values are tested through their logarithms, whose densities are smooth and short.

for (const [mu, sigma] of [
  [undefined, undefined],
  [-300, 40],
]) {
  const z = (rng) => (Math.log(nextLogNormal(rng, mu, sigma)) - (mu ?? 0)) / (sigma ?? 1);
  fits(`nextLogNormal(${mu}, ${sigma})`, z, bell, [-7, 7]);
}

for (const [shape, scale] of [
  [0.02, 1e300],
  [0.3, undefined],
  [0.999, 2],
  [1, 1e-300],
  [1.001, undefined],
  [2.5, 7],
  [30, undefined],
]) {
  fits(
    `nextGamma(${shape}, ${scale})`,
    (rng) => Math.log(nextGamma(rng, shape, scale)) - Math.log(scale ?? 1),
    (y) => Math.exp(shape * y - Math.exp(y)),
    [shape > 10 ? 1.5 : -25 / shape, 4.5],
  );
}

for (const shape of [1e4, 1e22]) {
  const deviation = Math.sqrt(shape);
  // The density's logarithm, as a series in 1 / deviation.
  const density = (z) =>
    bell(z) * Math.exp((z ** 3 / 3 - z) / deviation + (z ** 2 / 2 - z ** 4 / 4) / shape);
  const z = (rng) => (nextGamma(rng, shape) - shape) / deviation;
  fits(`nextGamma(${shape})`, z, density, [-7, 7]);
}

for (const [a, b] of [
  [0.05, 0.9],
  [0.5, 0.8],
  [0.2, 4],
  [3, 0.8],
  [1, 1],
  [2, 5],
  [40, 1.5],
]) {
  const logOdds = (x) => Math.log(x / (1 - x));
  fits(
    `nextBeta(${a}, ${b})`,
    (rng) => logOdds(nextBeta(rng, a, b)),
    (y) => Math.exp(a * y - (a + b) * Math.log1p(Math.exp(y))),
    [-25 / a - 3, 25 / b + 5],
  );
}

for (const [min, mode, max] of [
  [2, 3, 7],
  [0, 0, 1],
  [0, 1, 1],
  [-1.5e308, 1e308, 1.5e308],
]) {
  const place = (x) => (x / 2 - min / 2) / (max / 2 - min / 2);
  const peak = place(mode);
  fits(
    `nextTriangular(${min}, ${mode}, ${max})`,
    (rng) => place(nextTriangular(rng, min, mode, max)),
    (x) => (x < peak || peak === 1 ? x / peak : (1 - x) / (1 - peak)),
    [0, 1],
  );
}

// In deviations. Each of the three proposals has its turn, on both sides of where they change.
for (const [start, end] of [
  [-Infinity, Infinity],
  [-0.1, 1.8],
  [-1.9, 0.2],
  [0, 0.99],
  [0, 1.01],
  [0, Infinity],
  [-Infinity, -1.5],
  [3, 3.3],
  [-3.4, -3],
  [100, 101],
  [1e6, Infinity],
]) {
  const [mean, deviation] = [5, 0.25];
  const [min, max] = [mean + deviation * start, mean + deviation * end];
  const nearest = Math.min(Math.max(0, start), end);
  const reach = Math.min(7, 25 / Math.abs(nearest));
  const range = [Math.max(start - nearest, -reach), Math.min(end - nearest, reach)];
  fits(
    `nextTruncatedNormal from ${start} to ${end} deviations`,
    (rng) => (nextTruncatedNormal(rng, mean, deviation, min, max) - mean) / deviation - nearest,
    (x) => Math.exp(-x * (nearest + x / 2)),
    range,
  );
}

for (const [shape, scale] of [
  [1.16, undefined],
  [0.02, 1e-300],
]) {
  const logarithm = (x) => shape * (Math.log(x) - Math.log(scale ?? 1));
  const pareto = (rng) => logarithm(nextPareto(rng, shape, scale));
  fits(`nextPareto(${shape}, ${scale})`, pareto, (y) => Math.exp(-y), [0, 25]);
}

for (const [shape, scale] of [
  [1.5, undefined],
  [0.02, 1e250],
]) {
  fits(
    `nextWeibull(${shape}, ${scale})`,
    (rng) => shape * (Math.log(nextWeibull(rng, shape, scale)) - Math.log(scale ?? 1)),
    (y) => Math.exp(y - Math.exp(y)),
    [-25, 3.5],
  );
}

for (const [location, scale] of [
  [undefined, undefined],
  [-40, 3],
]) {
  const standard = (x) => (x - (location ?? 0)) / (scale ?? 1);
  fits(
    `nextCauchy(${location}, ${scale})`,
    (rng) => Math.asinh(standard(nextCauchy(rng, location, scale))),
    (y) => 1 / Math.cosh(y),
    [-25, 25],
  );
  fits(
    `nextLogistic(${location}, ${scale})`,
    (rng) => standard(nextLogistic(rng, location, scale)),
    (y) => Math.cosh(y / 2) ** -2,
    [-25, 25],
  );
}

for (const p of [0.9, 0.3, 0.01, 1e-12]) {
  test(`nextGeometric(${p}) fits`, () => {
    const width = Math.ceil(25 / p / BINS);
    const weights = Array.from({ length: BINS }, (_, i) => Math.exp(i * width * Math.log1p(-p)));
    for (const rng of generators(`geometric ${p}`)) {
      const counts = tally(BINS, DRAWS, () => Math.floor((nextGeometric(rng, p) - 1) / width));
      assertFit(counts, weights);
    }
  });
}

test('the exponential draw has its mean beyond the end of its ziggurat too', () => {
  const [rng, start] = [new Random(1), 7.7];
  const excesses = [];
  for (let i = 0; i < 10 * DRAWS; i++) {
    const value = nextGamma(rng, 1);
    if (value > start) excesses.push(value - start);
  }
  const expected = 10 * DRAWS * Math.exp(-start);
  assert.ok(Math.abs(excesses.length - expected) < 4 * Math.sqrt(expected));
  assert.ok(Math.abs(sum(excesses) / excesses.length - 1) < 4 / Math.sqrt(expected));
});
