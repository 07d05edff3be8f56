// The cases on which other libraries go wrong.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  closestPointOnSegment,
  Fix128,
  rayBox,
  rayPlane,
  raySegment,
  raySphere,
  rayTriangle,
  Vec2,
  Vec3,
} from 'samebits';
import { law } from '../../harness/law.js';
import { times } from '../../harness/series.js';

const at = (...parts) => (parts.length === 2 ? new Vec2(...parts) : new Vec3(...parts));
const assertHit = (t, expected) => assert.equal(`${t}`, `${expected}`);
const MISS = undefined;

test('a box is closed, and a ray along an axis needs no division', () => {
  const cast = (origin) => rayBox(origin, Vec3.X, at(1, 1, 1), at(5, 5, 5));
  for (const y of [3, 5, 1]) assertHit(cast(at(0, y, 3)), 1);
  assertHit(cast(at(3, 0, 0)), MISS);
  assertHit(cast(at(0, Fix128.EPSILON.add(5), 3)), MISS);
  assertHit(cast(at(3, 3, 3)), 0);
  assertHit(cast(at(6, 3, 3)), MISS);
});

test('a parallel ray misses, unless it lies in the segment or the plane', () => {
  const segment = [at(2, 0), at(4, 0)];
  assertHit(raySegment(at(0, Fix128.EPSILON), Vec2.X, ...segment), MISS);
  assertHit(raySegment(at(0, 0), Vec2.X, ...segment), 2);
  assertHit(rayPlane(at(0, Fix128.EPSILON, 0), Vec3.X, Vec3.ZERO, Vec3.Y), MISS);
  assertHit(rayPlane(at(7, 0, 7), Vec3.X, Vec3.ZERO, Vec3.Y), 0);
});

test('a segment of zero length is a point, and so is a ray with no direction', () => {
  assertHit(raySegment(at(0, 0), Vec2.X, at(3, 1), at(3, 1)), MISS);
  assertHit(raySegment(at(0, 1), Vec2.X, at(3, 1), at(3, 1)), 3);
  assert.deepEqual(closestPointOnSegment(at(0, 0), at(3, 1), at(3, 1)), at(3, 1));
  assertHit(raySphere(at(0, 0, 0), Vec3.ZERO, at(3, 0, 0), 1), MISS);
  assertHit(raySphere(at(2, 0, 0), Vec3.ZERO, at(3, 0, 0), 1), 0);
});

law('a ray through the shared edge of two triangles hits at least one', 2000, (any) => {
  const bits = 45 + any.below(50);
  const point = () => at(...times(3, () => Fix128.fromRaw(BigInt.asIntN(bits, any.bits(bits)))));
  const [a, b, c, origin] = times(4, point);
  // The two make a parallelogram, and the target is within rounding of its diagonal.
  const target = a.lerp(b, Fix128.fromRaw(2n ** 62n + any.bits(63)));
  const hits = [c, a.add(b).sub(c)].map((far) =>
    rayTriangle(origin, target.sub(origin), a, b, far),
  );
  assert.ok(hits.some((t) => t !== MISS && Math.abs(t.toNumber() - 1) < 1e-6));
});

test('a scene gives the same answers at every size', () => {
  for (const size of ['1e-18', '1e-6', '1', '1e9', '1e17'].map(Fix128.parse)) {
    const p = (...parts) => at(...parts).scale(size);
    const ray = [p(-9, 3, 0), p(2, 0, 0)];
    assertHit(raySphere(...ray, p(0, 0, 0), size.mul(5)), 2.5);
    assertHit(raySphere(...ray, p(0, 0, 0), size.mul(3)), 4.5);
    assertHit(raySphere(...ray, p(0, 0, 0), size.mul(3).sub(Fix128.EPSILON)), MISS);
    assertHit(rayBox(...ray, p(-2, -3, -3), p(2, 3, 3)), 3.5);
    assertHit(rayPlane(...ray, p(1, 0, 0), p(1, 1, 1)), 3.5);
    assertHit(rayTriangle(...ray, p(1, 0, -5), p(1, 9, 0), p(1, 0, 5)), 5);
    assertHit(raySegment(p(-9, 3), p(2, 0), p(0, 0), p(4, 12)), 5);
    assert.deepEqual(closestPointOnSegment(p(0, 4, 0), p(0, 0, 0), p(6, 6, 0)), p(2, 2, 0));
  }
});

test('a hit beyond the range gives MAX', () => {
  const crawl = at(Fix128.EPSILON, 0, 0);
  assertHit(rayPlane(Vec3.ZERO, crawl, Vec3.X, Vec3.X), Fix128.MAX);
});
