// Arguments at the ends of their domains, and the messages for those beyond.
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

const MAX = Number.MAX_VALUE;

function draws(count, draw) {
  const rng = new Random(1);
  return Array.from({ length: count }, () => draw(rng));
}

function assertMean(values, expected, tolerance) {
  const mean = values.reduce((a, b) => a + b) / values.length;
  assert.ok(Math.abs(mean - expected) < tolerance, `the mean is ${mean}, not ${expected}`);
}

const assertWithin = (values, min, max) => assert.ok(values.every((x) => x >= min && x <= max));

const LEAST_NORMAL = 2.2250738585072014e-308;

for (const [a, b, mean] of [
  [0.001, 0.001, 0.5],
  [2 * LEAST_NORMAL, 1.5 * LEAST_NORMAL, 4 / 7],
  [5e-324, 1.5e-323, 0.25],
  [5e-324, 0.5, 0],
  [MAX, 5e-324, 1],
  [MAX, MAX / 3, 0.75],
]) {
  test(`nextBeta(${a}, ${b}) has mean ${mean}`, () => {
    const values = draws(200_000, (rng) => nextBeta(rng, a, b));
    assertWithin(values, 0, 1);
    assertMean(values, mean, 0.004);
  });
}

test('nextGamma(0.01) is 0 as often as the true value is too small for a double', () => {
  const zeros = draws(1_000_000, (rng) => Number(nextGamma(rng, 0.01) === 0));
  // P(x < t) is t^shape / Γ(shape + 1) for a tiny t, here 2^-1075.
  assertMean(zeros, 2 ** -10.75 / 0.99433, 1e-4);
});

for (const [min, max, mean, tolerance] of [
  [10, 11, 10.0981, 0.001],
  [-11, -10, -10.0981, 0.001],
  [100, 101, 100.01, 0.0001],
  [38, Infinity, 38.0263, 0.0003],
]) {
  test(`the standard normal from ${min} to ${max} stays inside, with mean ${mean}`, () => {
    const values = draws(200_000, (rng) => nextTruncatedNormal(rng, 0, 1, min, max));
    assertWithin(values, min, max);
    assertMean(values, mean, tolerance);
  });
}

test('a truncated normal keeps its shape where the distances overflow or vanish', () => {
  const far = draws(50_000, (rng) => nextTruncatedNormal(rng, -1e308, 5e306, 1e308, Infinity));
  const beyond = far.map((x) => (x - 1e308) / 5e306);
  assertMean(beyond, 0.02497, 0.0005);
  const narrow = draws(50_000, (rng) => nextTruncatedNormal(rng, 0, 1e300, 0, 1e-300) * 1e300);
  assertMean(narrow, 0.5, 0.005);
});

test('a certain result is given exactly, and still draws', () => {
  for (const [draw, expected] of [
    [(rng) => nextTriangular(rng, 3, 3, 3), 3],
    [(rng) => nextTriangular(rng, -0, -0, -0), 0],
    [(rng) => nextTruncatedNormal(rng, 0, 1, 50, 50), 50],
    [(rng) => nextTruncatedNormal(rng, 2, 0, 1, 3), 2],
    [(rng) => nextTruncatedNormal(rng, 9, 0, 1, 3), 3],
    [(rng) => nextTruncatedNormal(rng, 0, 5e-324, 1, 2), 1],
    [(rng) => nextGeometric(rng, 1), 1],
    [(rng) => nextGamma(rng, MAX, 2), MAX],
    [(rng) => nextGamma(rng, 5e-324), 0],
    [(rng) => nextLogNormal(rng, 1000), MAX],
    [(rng) => nextLogNormal(rng, 0, 0), 1],
    [(rng) => nextPareto(rng, 5e-324), MAX],
    [(rng) => nextPareto(rng, MAX, 3), 3],
  ]) {
    const rng = new Random(2);
    assert.equal(draw(rng), expected, String(draw));
    assert.ok(!rng.equals(new Random(2)), String(draw));
  }
});

for (const [call, args, message] of [
  [nextLogNormal, [NaN], 'mu must be finite, got NaN'],
  [nextLogNormal, [0, -1], 'sigma must be at least 0'],
  [nextGamma, [0], 'shape must be finite and above 0, got 0'],
  [nextGamma, [], 'shape must be a number, got undefined'],
  [nextGamma, [1, -2], 'scale must be finite and above 0, got -2'],
  [nextBeta, [Infinity, 1], 'a must be finite and above 0, got Infinity'],
  [nextBeta, [1, '2'], 'b must be a number, got "2"'],
  [nextTriangular, [0, 10, 5], 'mode must be from min (0) to max (5), got 10'],
  [nextTriangular, [5, 3, 0], 'max must be finite and at least min (5), got 0'],
  [nextTriangular, [-Infinity, 0, 1], 'min must be finite, got -Infinity'],
  [nextTruncatedNormal, [0, -1, 0, 1], 'deviation must be at least 0'],
  [nextTruncatedNormal, [0, 1, 2, 1], 'max must be at least min (2), got 1'],
  [nextTruncatedNormal, [0, 1, NaN, 1], 'min must be finite or -Infinity, got NaN'],
  [nextTruncatedNormal, [0, 1, -Infinity, -Infinity], 'max must be finite or Infinity'],
  [nextGeometric, [0], 'p must be from 1e-12 to 1, got 0'],
  [nextPareto, [-1], 'shape must be finite and above 0, got -1'],
  [nextWeibull, [1, 0], 'scale must be finite and above 0, got 0'],
  [nextCauchy, [Infinity], 'location must be finite, got Infinity'],
  [nextLogistic, [0, NaN], 'scale must be finite and above 0, got NaN'],
]) {
  test(`${call.name}(${args.join(', ')}) is refused with no draw`, () => {
    const rng = new Random(3);
    const isExpected = (error) => error.message.startsWith(`${call.name}: ${message}`);
    assert.throws(() => call(rng, ...args), isExpected);
    assert.ok(rng.equals(new Random(3)));
  });
}
