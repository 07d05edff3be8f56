import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Random, sampleWeighted } from 'samebits';
import { assertChiSquare, tally } from '../../harness/fit.js';

const indicesOf = (weights) => [...weights.keys()];

test('2 of three very uneven weights hold the items 100%, 15.2% and 84.8% of the time', () => {
  const [rng, held, rounds] = [new Random(1), [0, 0, 0], 100_000];
  for (let i = 0; i < rounds; i++)
    for (const item of sampleWeighted(rng, [0, 1, 2], [4.096e-5, 3.7e-9, 2.07e-8], 2)) held[item]++;
  for (const [i, share] of [1, 0.152, 0.848].entries())
    assert.ok(Math.abs(held[i] / rounds - share) < 0.004, `item ${i}: ${held[i]}`);
});

for (const unit of [5e-324, 1, 3e307]) {
  test(`every order is as likely as choosing one at a time, in units of ${unit}`, () => {
    const [rng, shares] = [new Random(2), [3, 1, 0, 5, 2]];
    const weights = shares.map((share) => share * unit);
    const counts = tally(125, 40_000, () =>
      sampleWeighted(rng, indicesOf(weights), weights, 3).reduce((code, i) => 5 * code + i),
    );
    const chances = Array.from(counts, (_, code) => {
      const left = [...shares];
      let chance = 1;
      for (const i of [Math.floor(code / 25), Math.floor(code / 5) % 5, code % 5]) {
        chance *= left[i] / left.reduce((a, b) => a + b);
        left[i] = 0;
      }
      return chance;
    });
    assert.ok(chances.every((chance, code) => chance > 0 || counts[code] === 0));
    assertChiSquare(counts, chances);
  });
}

test('the least weights still compete fairly once the greatest is taken', () => {
  const [rng, weights] = [new Random(3), [5e-324, Number.MAX_VALUE, 1.5e-323]];
  const counts = tally(3, 20_000, () => sampleWeighted(rng, [0, 1, 2], weights, 2)[1]);
  assert.equal(counts[1], 0);
  assertChiSquare(counts, [1, 0, 3]);
});

test('a smaller sample is the start of a larger one, and leaves the same state', () => {
  const weights = new Random(4).fillFloat(new Float64Array(100_000));
  const [items, twin] = [indicesOf(weights), new Random(5)];
  const all = sampleWeighted(twin, items, weights, items.length);
  assert.equal(new Set(all).size, items.length);
  for (const k of [0, 1, 2, 77, 4096]) {
    const rng = new Random(5);
    assert.deepEqual(sampleWeighted(rng, items, weights, k), all.slice(0, k));
    assert.ok(rng.equals(twin));
  }
});

test('a sample of none needs no weight above zero', () => {
  assert.deepEqual(sampleWeighted(new Random(6), [], [], 0), []);
  assert.deepEqual(sampleWeighted(new Random(6), ['a'], [0], 0), []);
});

test('a refusal names its cause, and draws nothing', () => {
  const rng = new Random(7);
  for (const [weights, k, message] of [
    [[0, 0, 1], 2, /k must be at most the number of weights above 0 \(1\), got 2/],
    [[1, 1, 1], 4, /k must be a whole number from 0 to 3, got 4/],
    [[1, -1, 1], 1, /weights\[1\] must be finite and at least 0, got -1/],
    [[1, 1], 1, /the length of weights must be that of items \(3\), got 2/],
  ])
    assert.throws(() => sampleWeighted(rng, ['a', 'b', 'c'], weights, k), message);
  const failing = Object.defineProperty([], 0, { get: () => assert.fail('unreadable') });
  assert.throws(() => sampleWeighted(rng, failing, [1], 1), /unreadable/);
  assert.ok(rng.equals(new Random(7)));
});
