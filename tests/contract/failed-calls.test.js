// A call that throws part-way, because of the user's own objects, has changed nothing.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chooseWeighted, Fix128, Fix128Array, Random, Rng, sample, Vec2, Vec3 } from 'samebits';

const upTo = (length) => Array.from({ length }, (_, i) => i + 1);

/** Runs `call` on a new generator, which it must throw on and leave as it was. */
function assertDrawsNothing(call, error) {
  for (const rng of [new Rng(1), Random.fromKey('a')]) {
    const before = String(rng);
    assert.throws(() => call(rng), error);
    assert.equal(String(rng), before);
  }
}

test('a shuffle that meets a read-only item puts the items and the generator back', () => {
  for (const [length, places] of [
    [6, [0, 1, 2, 3, 4, 5]],
    [3000, [0, 700, 2999]],
  ]) {
    for (const place of places) {
      const items = Object.defineProperty(upTo(length), place, { writable: false });
      assertDrawsNothing((rng) => rng.shuffle(items), /read only/);
      assert.deepEqual(items, upTo(length));
    }
  }
});

test('so does one whose array throws at any one read or write', () => {
  for (let failing = 0; failing < 4 * 9; failing++) {
    assertDrawsNothing((rng) => {
      const items = upTo(10);
      let accesses = 0;
      const failingOnce =
        (access) =>
        (target, key, ...rest) => {
          if (key !== 'length' && accesses++ === failing) throw new Error('broken');
          return access(target, key, ...rest.slice(0, 1));
        };
      const traps = { get: failingOnce(Reflect.get), set: failingOnce(Reflect.set) };
      try {
        rng.shuffle(new Proxy(items, traps));
      } finally {
        assert.deepEqual(items, upTo(10));
      }
    }, /broken/);
  }
});

test('a choice of an item whose getter throws draws nothing', () => {
  const items = new Proxy([1, 2, 3], {
    get: (target, key) => (key === 'length' ? target.length : assert.fail('broken')),
  });
  assertDrawsNothing((rng) => rng.choose(items), /broken/);
  assertDrawsNothing((rng) => sample(rng, items, 2), /broken/);
  assertDrawsNothing((rng) => chooseWeighted(rng, items, [1, 1, 1]), /broken/);
});

test('a vector with a spoilt component writes none of its bytes', () => {
  for (const vector of [new Vec2(1, 2), new Vec3(1, 2, 3)]) {
    const out = new Uint8Array(48);
    assert.throws(() => Object.assign(vector, { y: '2' }).toBytes(out), /must be a Fix128/);
    assert.deepEqual(out, new Uint8Array(48));
  }
});

test("an array's length cannot be overwritten", () => {
  const array = new Fix128Array(2);
  assert.throws(() => Object.assign(array, { length: 0 }), TypeError);
  assert.deepEqual([...array], [Fix128.ZERO, Fix128.ZERO]);
});
