import assert from 'node:assert/strict';
import { test } from 'node:test';
import { poissonDisk, Rng, WeightedTable } from 'samebits';

const range = (length) => [...Array(length).keys()];
const bothKinds = () => [new Rng(7), Rng.fromKey(7)];

test('fillNormal equals single draws, and leaves the same state', () => {
  for (const rng of bothKinds()) {
    for (const length of [...range(300), 4095, 4096, 4097, 50_000]) {
      const twin = rng.clone();
      const singles = Float64Array.from({ length }, () => twin.nextNormal(-3, 0.7));
      assert.deepEqual(rng.fillNormal(new Float64Array(length), -3, 0.7), singles);
      assert.ok(rng.equals(twin));
    }
  }
});

test('fillNormal writes just its own part of a plain or a shared buffer', () => {
  const expected = [0, 0, ...new Rng(1).fillNormal(new Float64Array(5000)), 0];
  for (const Buffer of [ArrayBuffer, SharedArrayBuffer]) {
    const whole = new Float64Array(new Buffer(8 * expected.length));
    const part = whole.subarray(2, -1);
    assert.equal(new Rng(1).fillNormal(part), part);
    assert.deepEqual([...whole], expected);
  }
});

test('a certain result still draws one u64', () => {
  for (const [draw, expected] of [
    [(rng) => rng.nextBool(0), false],
    [(rng) => rng.nextBool(-0), false],
    [(rng) => rng.nextBool(1), true],
    [(rng) => rng.nextNormal(5, 0), 5],
    [(rng) => rng.nextPoisson(0), 0],
    [(rng) => rng.nextPoisson(-0), 0],
    [(rng) => rng.nextBinomial(0, 0.5), 0],
    [(rng) => rng.nextBinomial(1e12, 0), 0],
    [(rng) => rng.nextBinomial(1e12, 1), 1e12],
    [(rng) => rng.chooseWeighted(['only'], [3]), 'only'],
    [(rng) => new WeightedTable([0, 3]).pick(rng), 1],
  ]) {
    const rng = new Rng(1);
    assert.equal(draw(rng), expected, String(draw));
    assert.ok(rng.equals(new Rng(1).advance(2)), String(draw));
  }
});

test('the greatest float keeps each count and wait within its tail', () => {
  // One step before the SplitMix64 state whose output is all ones.
  const greatest = () => Rng.parse('splitmix64:cf9a04affa6badc0').advance(-1);
  assert.equal(greatest().nextU64(), 2n ** 64n - 1n);
  assert.ok(Math.abs(greatest().nextExponential() - 53 * Math.LN2) < 1e-14);
  assert.ok(Number.isFinite(greatest().nextExponential(1e-300)));
  assert.equal(greatest().nextBool(1), true);
  for (const n of range(12)) assert.equal(greatest().nextBinomial(n, 0.3), n);
  const count = greatest().nextPoisson(29.999);
  assert.ok(count > 80 && count < 90, `${count}`);
  assert.equal(greatest().chooseWeighted(range(4), [1, 2, 0, 0]), 1);
  assert.equal(new WeightedTable([1, 2, 0, 0]).pick(greatest()), 1);
});

test('sample is the start of a shuffle from the front, and leaves its items alone', () => {
  for (const rng of bothKinds()) {
    for (const n of [...range(20), 1000, 50_000]) {
      for (const k of new Set([0, n >> 3, n >> 1, Math.max(0, n - 1), n])) {
        const [twin, copy] = [rng.clone(), range(n)];
        for (let i = 0; i < k; i++) {
          const j = i + twin.nextBounded(n - i);
          [copy[i], copy[j]] = [copy[j], copy[i]];
        }
        assert.deepEqual(rng.sample(Object.freeze(range(n)), k), copy.slice(0, k));
        assert.ok(rng.equals(twin));
      }
    }
  }
});

test('sample takes a typed array, and gives a plain one', () => {
  const expected = new Rng(1).sample([5n, 6n, 7n], 2);
  assert.deepEqual(new Rng(1).sample(BigInt64Array.of(4n, 5n, 6n, 7n).subarray(1), 2), expected);
});

test('getters that call the library disturb no result', () => {
  // Uses every area of wasm memory, grows it, and takes back every handle.
  let size = 1000;
  const disturb = () => {
    size += 3000;
    new WeightedTable(new Float64Array(size).fill(1));
    new Rng(1).fillNormal(new Float64Array(100));
    for (let i = 0; i < 1100; i++) Rng.fromKey(i).nextU32();
  };
  const noisy = (target) =>
    new Proxy(target, {
      get(_, key) {
        disturb();
        return target[key];
      },
    });
  const weights = [1, 5, 0, 2, 2];
  const picks = (table, rng) => range(20).map(() => table.pick(rng));
  for (const call of [
    (rng, wrap) => rng.sample(wrap(range(100)), 6),
    (rng, wrap) => range(4).map(() => rng.chooseWeighted(wrap(range(5)), wrap(weights))),
    (rng, wrap) => picks(new WeightedTable(wrap(weights)), rng),
    (_, wrap) => poissonDisk(wrap({ seed: wrap(['a', 1]), radius: 1, width: 5, height: 5 })),
  ]) {
    const [rng, twin] = [new Rng(3), new Rng(3)];
    assert.deepEqual(
      call(rng, noisy),
      call(twin, (same) => same),
    );
    assert.ok(rng.equals(twin));
  }
});

const detached = new Float64Array(4);
structuredClone(detached.buffer, { transfer: [detached.buffer] });
const out = new Float64Array(3);

// biome-ignore format: a table
const REFUSALS = [
  ['nextBool', [1.5], RangeError, /p must be from 0 to 1, got 1\.5$/],
  ['nextBool', [NaN], RangeError, /p must be from 0 to 1, got NaN$/],
  ['nextBool', ['0.5'], TypeError, /p must be a number, got "0\.5"$/],
  ['nextNormal', [Infinity], RangeError, /mean must be finite, got Infinity$/],
  ['nextNormal', [0, -1], RangeError, /deviation must be at least 0.*, got -1$/],
  ['nextNormal', [1e308, 1e307], RangeError, /deviation must .* finite, got 1e\+307$/],
  ['nextNormal', [null], TypeError, /mean must be a number, got null$/],
  ['nextNormal', [0, 1n], TypeError, /deviation must be a number, got 1n$/],
  ['fillNormal', [out, NaN], RangeError, /mean must be finite, got NaN$/],
  ['fillNormal', [out, 0, '1'], TypeError, /deviation must be a number/],
  ['fillNormal', [new Float64Array(0), 0, -1], RangeError, /deviation must be at least 0/],
  ['fillNormal', [new Float32Array(3)], TypeError, /out must be a Float64Array, got .*Float32Array/],
  ['fillNormal', [detached], TypeError, /out is detached/],
  ['nextExponential', [0], RangeError, /rate must be finite and at least 1e-300, got 0$/],
  ['nextExponential', [Infinity], RangeError, /rate must be finite/],
  ['nextExponential', [true], TypeError, /rate must be a number, got true$/],
  ['nextPoisson', [-1], RangeError, /mean must be from 0 to 1e12, got -1$/],
  ['nextPoisson', [1e12 + 1], RangeError, /mean must be from 0 to 1e12/],
  ['nextPoisson', [], TypeError, /mean must be a number, got undefined$/],
  ['nextBinomial', [2.5, 0.5], RangeError, /n must be a whole number from 0 to 10{12}, got 2\.5$/],
  ['nextBinomial', [1e12 + 1, 0.5], RangeError, /n must be a whole number/],
  ['nextBinomial', [10, 50], RangeError, /p must be from 0 to 1, got 50$/],
  ['nextBinomial', [10], TypeError, /p must be a number, got undefined$/],
  ['sample', [[1, 2], 3], RangeError, /k must be a whole number from 0 to 2, got 3$/],
  ['sample', [[1, 2], -1], RangeError, /k must be a whole number/],
  ['sample', [Array(2 ** 32 - 1), 2 ** 24 + 1], RangeError, /k must be .* to 16777216, got/],
  ['sample', [new Set([1]), 1], TypeError, /items must be an array or a typed array, got .*Set/],
  ['chooseWeighted', [[1, 2, 3], [1, 2]], RangeError, /weights must be that of items \(3\), got 2$/],
  ['chooseWeighted', ['ab', [1, 2]], TypeError, /items must be an array/],
];

test('bad input names its cause, and leaves the generator and the array alone', () => {
  const rng = new Rng(1);
  for (const [method, inputs, type, message] of REFUSALS) {
    const call = () => rng[method](...inputs);
    assert.throws(call, { name: type.name, message });
    assert.throws(call, { message: new RegExp(`^Rng\\.${method}: `) });
    assert.ok(rng.equals(new Rng(1)), `${method} ${message}`);
  }
  assert.deepEqual([...out], [0, 0, 0]);
});
