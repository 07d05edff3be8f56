// What the everyday steps promise, whatever their formulas.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Fix128, Vec2, Vec3 } from 'samebits';
import { abs, max, min, sum } from '../../harness/conventions.js';
import { law } from '../../harness/law.js';
import { times } from '../../harness/series.js';

const rawsOf = (vector) => Object.values(vector).map((v) => v.toRaw());
const dot = (a, b) => sum(a.map((v, i) => v * b[i]));

function anyVectors(any, bits) {
  const [Vector, size] = any.pick([
    [Vec2, 2],
    [Vec3, 3],
  ]);
  return times(2, () => new Vector(...times(size, () => Fix128.fromRaw(any.integer(bits)))));
}

law('moveTowards arrives exactly, and never passes its target', 1000, (any) => {
  const [start, target] = anyVectors(any, 128);
  const step = start.distance(target).div(3).add(Fix128.fromRaw(4n));
  let here = start;
  for (let moves = 0; !here.equals(target); moves++) {
    assert.ok(moves < 12);
    const next = here.moveTowards(target, step);
    const [from, to] = [here, target].map(rawsOf);
    for (const [i, v] of rawsOf(next).entries())
      assert.ok(min(from[i], to[i]) <= v && v <= max(from[i], to[i]));
    const moved = here.distance(next).toRaw();
    assert.ok(moved <= step.toRaw() && (next.equals(target) || moved >= step.toRaw() - 2n));
    here = next;
  }
});

law('clampLength is never too long, and leaves a short vector alone', 1000, (any) => {
  const [[v], limit] = [anyVectors(any, 128), Fix128.fromRaw(any.bits(1 + any.below(126)))];
  assert.ok(v.clampLength(limit).length().lte(limit));
  assert.equal(v.clampLength(limit).equals(v), v.length().lte(limit));
});

law('project is within its bound, on a vector of any length', 1000, (any) => {
  const [v, other] = anyVectors(any, 96);
  const [a, b] = [v, other].map(rawsOf);
  const square = dot(b, b) || 1n;
  const bound = (v.length().toRaw() >> 61n) + 8n;
  for (const [i, found] of rawsOf(v.project(other)).entries())
    assert.ok(abs(found * square - b[i] * dot(a, b)) <= bound * square);
});

test('reflect is a bounce, off a normal of any length', () => {
  for (const size of [Fix128.EPSILON, 1, 1e15])
    assert.deepEqual(new Vec3(3, -4, 5).reflect(new Vec3(0, size, 0)).toNumbers(), {
      x: 3,
      y: 4,
      z: 5,
    });
});
