// Each way to lose step in docs/determinism.md that lies in the library's own results is real.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Fix128, Hasher, Key, Vec3 } from 'samebits';

const third = Fix128.fromRatio(1, 3);
const a = new Vec3(third, third.mul(2), Fix128.fromRatio(1, 7));

test('negating a scaled vector differs from scaling by the negation', () => {
  assert.equal(a.scale(third).neg().x.sub(a.scale(third.neg()).x).toRaw(), 1n);
});

test('normalize differs from dividing by the length', () => {
  const short = a.div(1000);
  assert.ok(!short.normalize().equals(short.div(short.length())));
});

test('-0 hashes unlike 0, unless it has been through JSON or had 0 added', () => {
  const hash = (value) => new Hasher().add(Key.f64(value)).finish();
  assert.notEqual(hash(-0), hash(0));
  assert.equal(hash(JSON.parse(JSON.stringify(-0))), hash(0));
  assert.equal(hash(-0 + 0), hash(0));
});
