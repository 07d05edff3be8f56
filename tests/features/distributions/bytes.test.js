// Big integers, bytes and UUIDs.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fillBytes, nextBigInt, nextUuid, Random } from 'samebits';
import { assertChiSquare, tally } from '../../harness/fit.js';

// A remainder would favour the low part of most of these.
for (const [min, count] of [
  [-3n, 12n],
  [-(2n ** 63n), 3n * 2n ** 62n],
  [5n, 2n ** 64n],
  [-1n, 2n ** 64n + 1n],
  [-(10n ** 40n), 3n * 2n ** 126n],
  [10n ** 400n, 10n ** 300n + 7n],
]) {
  test(`nextBigInt is uniform in its high and low digits over ${count.toString(2).length} bits`, () => {
    const rng = new Random(1);
    const offsets = Array.from(
      { length: 20_000 },
      () => nextBigInt(rng, min, min + count - 1n) - min,
    );
    assert.ok(offsets.every((offset) => offset >= 0n && offset < count));
    for (const digit of [(offset) => (12n * offset) / count, (offset) => offset % 12n]) {
      const digits = offsets.map(digit);
      const counts = tally(12, digits.length, () => Number(digits.pop()));
      assertChiSquare(counts, Array(12).fill(1));
    }
  });
}

test('nextBigInt draws as nextInt does, wherever the range lies', () => {
  for (const span of [0, 5, 2 ** 32 - 2, 2 ** 32 - 1, 2 ** 53 - 1]) {
    for (const min of [0n, -(2n ** 63n), 2n ** 63n - 3n, -(2n ** 200n)]) {
      const [rng, twin] = [new Random(span), new Random(span)];
      assert.equal(nextBigInt(rng, min, min + BigInt(span)) - min, BigInt(twin.nextInt(0, span)));
      assert.ok(rng.equals(twin));
    }
  }
  assert.equal(nextBigInt(new Random(2), 1, 6), nextBigInt(new Random(2), 1n, 6n));
});

test('nextBigInt takes bounds up to its limit, and refuses others with no draw', () => {
  const limit = 2n ** 262143n;
  const widest = nextBigInt(new Random(3), -limit, limit - 1n);
  assert.ok(widest >= -limit && widest < limit && widest.toString(16).length > 65_500);
  const rng = new Random(3);
  for (const [min, max, message] of [
    [0n, limit, /max must be .* \[-2\^262143, 2\^262143\)/],
    [-limit - 1n, 0n, /min must be/],
    [2n, 1n, /max must be at least min, got 1n/],
    [0.5, 1n, /min must be a safe integer or a bigint/],
    [0n, '1', /max must be a safe integer or a bigint/],
  ])
    assert.throws(() => nextBigInt(rng, min, max), message);
  assert.ok(rng.equals(new Random(3)));
});

test('fillBytes gives the bytes of successive u64, and writes only inside its array', () => {
  for (const count of [0, 1, 8, 13, 300_001]) {
    const [rng, twin] = [new Random(4), new Random(4)];
    const words = BigUint64Array.from({ length: Math.ceil(count / 8) }, () => twin.nextU64());
    const padded = new Uint8Array(count + 2);
    const out = padded.subarray(1, count + 1);
    assert.equal(fillBytes(rng, out), out);
    assert.deepEqual(out, new Uint8Array(words.buffer, 0, count));
    assert.deepEqual([padded[0], padded.at(-1)], [0, 0]);
    assert.ok(rng.equals(twin));
  }
});

test('nextUuid is a version 4 UUID, whose other 122 bits are even', () => {
  const rng = new Random(5);
  const uuids = Array.from({ length: 4000 }, () => nextUuid(rng));
  for (const uuid of uuids)
    assert.match(uuid, /^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/);
  const values = uuids.map((uuid) => BigInt(`0x${uuid.replaceAll('-', '')}`));
  const ones = (bit) => values.filter((value) => (value >> BigInt(bit)) & 1n).length;
  const even = Array.from({ length: 128 }, (_, bit) => Math.abs(ones(bit) - 2000) < 150);
  assert.equal(even.filter(Boolean).length, 122);
});
