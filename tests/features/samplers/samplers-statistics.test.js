import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Rng } from 'samebits';
import { assertChiSquare, assertUniform, tally } from '../../harness/fit.js';

/** Runs the check on both kinds of generator, seeded from its name. */
function fits(name, check) {
  test(name, () => {
    check(Rng.fromKey(name));
    check(new Rng(Rng.fromKey(name, 'pcg').nextU64()));
  });
}

for (const p of [0.001, 0.3, undefined]) {
  fits(`nextBool(${p ?? ''}) is true that often`, (rng) => {
    const counts = tally(2, 200_000, () => Number(rng.nextBool(p)));
    assertChiSquare(counts, [1 - (p ?? 0.5), p ?? 0.5]);
  });
}

/** Simpson's rule for the normal density over `count` bins from `start`. */
function normalWeights(start, width, count) {
  const f = (bin) => Math.exp(-((start + bin * width) ** 2) / 2);
  return Array.from({ length: count }, (_, i) => f(i) + 4 * f(i + 0.5) + f(i + 1));
}

fits('normal values fit in the body, at the peak and in each tail', (rng) => {
  const PER_UNIT = 200;
  const counts = new Float64Array(14 * PER_UNIT);
  const batch = new Float64Array(100_000);
  for (let round = 0; round < 200; round++) {
    rng.fillNormal(batch);
    for (let i = 0; i < batch.length; i++) counts[Math.floor((batch[i] + 7) * PER_UNIT)]++;
  }
  const weights = normalWeights(-7, 1 / PER_UNIT, counts.length);
  // A fault in one part would be lost among all the bins, so each part is tested alone too.
  for (const [from, to] of [
    [-7, 7],
    [-0.3, 0.3],
    [-7, -3.4],
    [3.4, 7],
  ]) {
    const part = (bins) => bins.slice((from + 7) * PER_UNIT, (to + 7) * PER_UNIT);
    assertChiSquare(part(counts), part(weights));
  }
});

for (const [mean, deviation] of [
  [170, 7.5],
  [-1e300, 1e299],
  [0, 1e-300],
]) {
  fits(`nextNormal(${mean}, ${deviation}) fits`, (rng) => {
    const bin = () => Math.floor(((rng.nextNormal(mean, deviation) - mean) / deviation + 7) * 10);
    assertChiSquare(tally(140, 100_000, bin), normalWeights(-7, 0.1, 140));
  });
}

for (const rate of [1e-300, 0.25, undefined, 1e300]) {
  fits(`nextExponential(${rate ?? ''}) fits`, (rng) =>
    assertUniform(50_000, () => Math.exp(-rng.nextExponential(rate) * (rate ?? 1))),
  );
}

test('nextExponential is within a few roundings of -ln(1 - float)', () => {
  const [rng, twin] = [new Rng(1), new Rng(1)];
  for (let i = 0; i < 100_000; i++) {
    const error = rng.nextExponential() / -Math.log1p(-twin.nextFloat()) - 1;
    if (!(Math.abs(error) < 1e-15)) assert.fail(`draw ${i} is off by ${error}`);
  }
});

/** For a count up to `most`, whose probabilities have `ratio(k)` = P(k + 1) / P(k). */
function countFits(name, { mean, variance, most, ratio }, draw) {
  const reach = 6 * Math.sqrt(variance) + 10;
  const first = Math.max(0, Math.floor(mean - reach));
  const last = Math.min(most, mean + reach);
  const width = Math.ceil(reach / 100);
  const binOf = (k) => Math.floor((k - first) / width);
  const weights = new Float64Array(binOf(last) + 1);
  for (let k = first, term = 1; k <= last; term *= ratio(k++)) weights[binOf(k)] += term;
  fits(`${name} fits`, (rng) => {
    const counts = tally(weights.length, 150_000, () => binOf(draw(rng)));
    assertChiSquare(counts, weights);
  });
}

// Inversion gives way to rejection at a mean of 30.
for (const mean of [0.001, 0.7, 4, 29.99, 30, 30.9, 1000, 1e6 + 0.5, 1e12]) {
  const shape = { mean, variance: mean, most: Infinity, ratio: (k) => mean / (k + 1) };
  countFits(`nextPoisson(${mean})`, shape, (rng) => rng.nextPoisson(mean));
}

for (const [n, p] of [
  [1, 0.3],
  [10, 0.5],
  [20, 0.95],
  [59, 0.5],
  [60, 0.5],
  [100, 0.69],
  [1000, 0.031],
  [1e6, 0.3],
  [1e12, 1e-11],
  [1e12, 4e-11],
  [1e12, 0.5],
  [1e12, 1 - 1e-9],
]) {
  const ratio = (k) => ((n - k) * p) / ((k + 1) * (1 - p));
  const shape = { mean: n * p, variance: n * p * (1 - p), most: n, ratio };
  countFits(`nextBinomial(${n}, ${p})`, shape, (rng) => rng.nextBinomial(n, p));
}

const turnsOf = ({ x, y }) => Math.atan2(y.toNumber(), x.toNumber()) / (2 * Math.PI) + 0.5;
const rawSquare = ({ x, y }) => x.toRaw() ** 2n + y.toRaw() ** 2n;

fits('nextOnCircle is on the circle, at a uniform angle', (rng) =>
  assertUniform(20_000, () => {
    const point = rng.nextOnCircle();
    const square = rawSquare(point);
    assert.ok(square > (2n ** 64n - 1n) ** 2n && square < (2n ** 64n + 1n) ** 2n);
    return turnsOf(point);
  }),
);

fits('nextInDisk is inside the circle, and uniform over rings and sectors', (rng) => {
  const counts = tally(8 * 16, 30_000, () => {
    const point = rng.nextInDisk();
    return Number(rawSquare(point) >> 125n) * 16 + Math.floor(turnsOf(point) * 16);
  });
  assertChiSquare(counts, Array(counts.length).fill(1));
});

for (const [n, k] of [
  [4, 4],
  [6, 3],
  [12, 2],
]) {
  fits(`sample makes every ordered choice of ${k} from ${n} as often`, (rng) => {
    const items = [...Array(n).keys()];
    const counts = tally(n ** k, 30_000, () => rng.sample(items, k).reduce((a, b) => a * n + b));
    const seen = counts.filter((count) => count > 0);
    const choices = items.slice(0, k).reduce((product, i) => product * (n - i), 1);
    assert.equal(seen.length, choices);
    assertChiSquare(seen, Array(choices).fill(1));
  });
}

fits('sample is uniform over the longest array', (rng) => {
  const length = 2 ** 32 - 1;
  const items = new Proxy([], { get: (_, key) => (key === 'length' ? length : Number(key)) });
  const indices = rng.sample(items, 20_000);
  assertUniform(indices.length, (_, i) => indices[i] / length);
});
