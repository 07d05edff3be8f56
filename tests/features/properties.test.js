// Laws that the JS package promises, on seeded inputs.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { Fix128, Fix128Array, Rng, Vec2, Vec3 } from 'samebits';
import { abs, sum } from '../harness/conventions.js';
import { law } from '../harness/law.js';
import * as real from '../harness/reals.js';
import { times } from '../harness/series.js';
import { ONE } from './arithmetic/model.js';
import { STEP } from './functions/model.js';

const anyFix = (any) => Fix128.fromRaw(any.integer(128));
const rawsOf = (values) => Array.from(values, (value) => value.toRaw());

const DRAWS = [
  (rng) => rng.nextU32(),
  (rng) => rng.nextU64(),
  (rng) => rng.nextFloat(),
  (rng) => rng.nextBounded(2 ** 31 + 1),
  (rng) => rng.nextInt(-(2 ** 40), 2 ** 40),
  (rng) => rng.nextRange(-1, 3),
  (rng) => rng.nextUnitVector(),
  (rng) => rng.nextFix128(),
  (rng) => rng.nextDirection(),
  (rng) => rng.nextGaussian(),
  (rng) => rng.shuffle([1, 2, 3, 4, 5]),
  (rng) => rng.split(),
  (rng) => [...rng.fillU32(new Uint32Array(5))],
];

/** A function that makes the same few draws on any generator, and gives them and its state as text. */
function anyDraws(any) {
  const draws = times(1 + any.below(6), () => any.pick(DRAWS));
  return (rng) =>
    JSON.stringify([draws.map((draw) => draw(rng)), rng], (_, value) =>
      typeof value === 'bigint' ? String(value) : value,
    );
}

const KINDS = {
  pcg32: (seed) => new Rng(seed),
  splitmix64: (seed) => Rng.fromKey('laws', seed),
};

for (const [kind, make] of Object.entries(KINDS)) {
  /** Equal generators, none made from another. */
  function twins(any, count = 2) {
    const seed = any.integer(64);
    return times(count, () => make(seed));
  }
  const assertSameState = (a, b) => assert.equal(String(a), String(b));

  describe(kind, () => {
    law('a clone draws the same, and apart from its original', 100, (any) => {
      const [[rng, twin], draw] = [twins(any), anyDraws(any)];
      const clone = rng.clone();
      assert.ok(clone.equals(rng));
      const drawn = draw(rng);
      assertSameState(clone, twin);
      assert.ok(!clone.equals(rng));
      assert.equal(draw(clone), drawn);
      draw(clone);
      draw(twin);
      assertSameState(rng, twin);
    });

    law('copyFrom takes the state, whatever the kind, and no tie to it', 100, (any) => {
      const [[rng, twin], draw] = [twins(any), anyDraws(any)];
      const target = Rng.parse(any.rng());
      assert.equal(target.copyFrom(rng), target);
      assert.equal(draw(target), draw(twin.clone()));
      assertSameState(rng, twin);
      assertSameState(rng.copyFrom(rng), twin);
    });

    law('each saved form goes on where the generator was', 100, (any) => {
      const [[rng], draw, offset] = [twins(any), anyDraws(any), any.below(9)];
      draw(rng);
      const loaded = [
        Rng.parse(rng.toString()),
        Rng.parse(JSON.parse(JSON.stringify(rng))),
        Rng.fromBytes(rng.toBytes()),
        Rng.fromBytes(rng.toBytes(new Uint8Array(32).subarray(3), offset), offset),
      ];
      const drawn = draw(rng);
      for (const copy of loaded) assert.equal(draw(copy), drawn);
    });

    law('advance(n) is n steps', 100, (any) => {
      const [[rng, twin], n] = [twins(any), any.below(200)];
      times(n, () => twin.nextU32());
      assertSameState(rng.advance(n), twin);
    });

    law('advance commutes with draws, adds up, and rewinds', 100, (any) => {
      const [rng, twin, start] = twins(any, 3);
      const [m, n] = times(2, () => any.integer(64) >> 2n);
      rng.advance(m).advance(n).nextU32();
      twin.nextU32();
      assertSameState(rng, twin.advance(m + n));
      assertSameState(rng.advance(-(m + n + 1n)), start);
    });

    law('split makes its own kind from u64 draws, and is then apart', 100, (any) => {
      const [[rng, twin], draw] = [twins(any), anyDraws(any)];
      const child = rng.split();
      const word = twin.nextU64();
      const expected =
        kind === 'pcg32'
          ? new Rng(word, twin.nextU64())
          : Rng.parse(`splitmix64:${word.toString(16).padStart(16, '0')}`);
      assert.equal(draw(child), draw(expected));
      assertSameState(rng, twin);
    });

    law('a fill is single draws, and leaves their state', 40, (any) => {
      const [[rng, twin], count] = [twins(any), any.below(any.pick([4, 100, 100, 5000]))];
      assert.deepEqual(
        [...rng.fillU32(new Uint32Array(count))],
        times(count, () => twin.nextU32()),
      );
      assert.deepEqual(
        [...rng.fillFloat(new Float64Array(count))],
        times(count, () => twin.nextFloat()),
      );
      assert.deepEqual(
        rawsOf(rng.fillFix128(new Fix128Array(count))),
        rawsOf(times(count, () => twin.nextFix128())),
      );
      assertSameState(rng, twin);
    });

    law('asFunction is nextFloat on the generator itself', 100, (any) => {
      const [[rng, twin], draw] = [twins(any), anyDraws(any)];
      const random = rng.asFunction();
      for (let i = 0; i < 3; i++) {
        assert.equal(random(), twin.nextFloat());
        assert.equal(draw(rng), draw(twin));
      }
    });

    law('choose is the item at chooseIndex, and no draw for no items', 100, (any) => {
      const [rng, twin] = twins(any);
      const items = times(1 + any.below(50), (i) => `item ${i}`);
      assert.equal(rng.choose([]), undefined);
      assert.equal(rng.choose(items), items[twin.chooseIndex(items.length)]);
      assertSameState(rng, twin);
    });
  });
}

law('fillParticles is the first floats of forParticle', 50, (any) => {
  const [seed, first, step] = times(3, () => any.integer(64) >> 1n);
  const [draws, particles] = [1 + any.below(5), any.below(40)];
  const expected = times(particles, (i) => Rng.forParticle(seed, first + BigInt(i), step)).flatMap(
    (rng) => times(draws, () => rng.nextFloat()),
  );
  const out = new Float64Array(draws * particles);
  assert.deepEqual([...Rng.fillParticles(out, { seed, first, step, draws })], expected);
});

describe('Fix128', () => {
  law('toString reads back, and no decimal with fewer places does', 2000, (any) => {
    const typed = () => Fix128.parse(`${any.integer(32)}e-${any.below(22)}`);
    const value = any.below(2) ? anyFix(any) : typed();
    const text = value.toString();
    assert.equal(Fix128.parse(text).toRaw(), value.toRaw());

    // If any shorter decimal did, so would one of the two that lie nearest.
    const places = text.split('.')[1]?.length ?? 0;
    if (places === 0) return;
    const unit = 10n ** BigInt(places - 1);
    const below = (value.toRaw() * unit) >> 64n;
    for (const shorter of [below, below + 1n])
      assert.ok(2n * abs(shorter * ONE - value.toRaw() * unit) > unit, text);
  });
});

for (const [Vec, size] of [
  [Vec2, 2],
  [Vec3, 3],
]) {
  const vec = (raws) => new Vec(...raws.map((raw) => Fix128.fromRaw(raw)));

  /** The raw components of a vector that is not zero, from one step long to the longest there is. */
  function anyRaws(any) {
    const shift = BigInt(any.pick([0, any.below(128)]));
    const raws = times(size, () => any.integer(128) >> shift);
    return raws.some(Boolean) ? raws : anyRaws(any);
  }

  /** The angle as a real, from |a × b|² = |a|² |b|² - (a · b)² in exact arithmetic. */
  function trueAngle(a, b) {
    const dot = (u, v) => sum(u.map((component, i) => component * v[i]));
    const cross = real.sqrt((dot(a, a) * dot(b, b) - dot(a, b) ** 2n) * real.ONE);
    return real.atan2(cross, dot(a, b) * real.ONE);
  }

  describe(`Vec${size}`, () => {
    law('normalize is within 2^-63 of unit length, however small or large', 2000, (any) => {
      const unit = rawsOf(Object.values(vec(anyRaws(any)).normalize()));
      const squared = sum(unit.map((raw) => raw * raw));
      assert.ok((ONE - 2n) ** 2n <= squared && squared <= (ONE + 2n) ** 2n);
    });

    test('length is exact where its square wraps, and where that is below a step', () => {
      for (const unit of [10n ** 9n * ONE, 10n ** 18n * ONE, 1n]) {
        const v = vec([3n * unit, 4n * unit, 0n].slice(0, size));
        assert.equal(v.length().toRaw(), 5n * unit);
        assert.equal(v.distance(Vec.ZERO).toRaw(), 5n * unit);
      }
    });

    law('angleTo is within 2^-64 of the truth, nearly parallel or not', 500, (any) => {
      const a = anyRaws(any);
      const nudged = (k) => a.map((raw) => (raw * k) / 4n + BigInt(any.below(3) - 1));
      const b = any.pick([anyRaws(any), nudged(any.pick([3n, -3n]))]);
      if (!b.some(Boolean)) return;
      assert.ok(abs(vec(a).angleTo(vec(b)).toRaw() * STEP - trueAngle(a, b)) <= STEP);
    });

    law('angleTo a multiple is exactly 0 or π, and to zero is 0', 500, (any) => {
      const a = anyRaws(any).map((raw) => raw / 1024n || 1n);
      const k = 1 + any.below(1000);
      assert.equal(vec(a).angleTo(vec(a).scale(k)).toRaw(), 0n);
      assert.equal(vec(a).angleTo(vec(a).scale(-k)).toRaw(), Fix128.PI.toRaw());
      assert.equal(vec(a).angleTo(Vec.ZERO).toRaw(), 0n);
    });
  });
}

describe('Fix128Array', () => {
  const OPERATIONS = {
    add: [(array, other) => array.add(other), (v, o) => v.add(o)],
    sub: [(array, other) => array.sub(other), (v, o) => v.sub(o)],
    mul: [(array, other) => array.mul(other), (v, o) => v.mul(o)],
    scale: [(array, _, k) => array.scale(k), (v, _, k) => v.mul(k)],
    addScaled: [(array, other, k) => array.addScaled(other, k), (v, o, k) => v.add(o.mul(k))],
    copyFrom: [(array, other) => array.copyFrom(other), (_, o) => o],
  };

  for (const [name, [onArray, onScalar]] of Object.entries(OPERATIONS)) {
    law(`${name} is the scalar operation, apart or overlapping at any byte`, 60, (any) => {
      const [count, k] = [any.below(any.below(8) ? 20 : 3000), anyFix(any)];
      const noise = new Rng(any.bits(32)).fillU32(new Uint32Array(4 * count + 16));
      const [at, from] = times(2, () => any.pick([0, 16 * any.below(4), any.below(64)]));
      const array = new Fix128Array(noise.buffer, at, count);
      const other = new Fix128Array(
        any.below(4) ? noise.buffer : noise.buffer.slice(),
        from,
        count,
      );

      const expected = new Uint8Array(noise.buffer.slice());
      for (let i = 0; i < count; i++)
        onScalar(array.get(i), other.get(i), k).toBytes(expected, at + 16 * i);
      assert.equal(onArray(array, other, k), array);
      assert.deepEqual(new Uint8Array(noise.buffer), expected);
    });
  }
});
