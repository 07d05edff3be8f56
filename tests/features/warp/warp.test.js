import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Warp } from 'samebits';
import { law } from '../../harness/law.js';
import { correlation, deviation, differences, greatest, times } from '../../harness/series.js';

/** How far the warp moves each of 4,096 points of a line, along one axis. */
function pushes(options, step, axis) {
  const points = Float64Array.from({ length: 3 * 4096 }, (_, i) => (i % 3 ? 0 : (step * i) / 3));
  const moved = new Warp({ seed: 1, amount: 10, ...options }).apply(points.slice(), {
    dimensions: 3,
  });
  return times(4096, (i) => moved[3 * i + axis] - points[3 * i + axis]);
}

test('it moves points by up to its amount, and along each axis independently', () => {
  const [x, y, z] = times(3, (axis) => pushes({ octaves: 3 }, 100, axis));
  for (const push of [x, y, z]) assert.ok(greatest(push) <= 10 && deviation(push) > 3);
  assert.ok(greatest([correlation(x, y), correlation(y, z), correlation(z, x)]) < 0.07);
});

test('more octaves make a straight line more ragged', () => {
  const roughness = (octaves) => deviation(differences(pushes({ octaves }, 0.25, 1), 2));
  assert.ok(roughness(4) > 4 * roughness(1));
});

law('fill is apply on the places of the samples', 20, (any) => {
  const warp = new Warp({ seed: any.below(99), amount: 7, octaves: 2 });
  const [Points, dimensions] = [any.pick([Float32Array, Float64Array]), any.pick([2, 3])];
  const [width, height] = any.pick([
    [5, 3],
    [300, 120],
  ]);
  const region = {
    x: -9,
    y: 4,
    width,
    height,
    step: [0.1, 3, 2],
    ...(dimensions === 3 && { z: 8 }),
  };
  const placeOf = (n) => [(-9 + (n % width)) * 0.1, (4 + Math.floor(n / width)) * 3, 16];
  const places = Points.from(times(width * height, (n) => placeOf(n).slice(0, dimensions)).flat());
  assert.deepEqual(
    warp.fill(new Points(places.length), region),
    warp.apply(places, { dimensions }),
  );
});

test('bad input is named, and moves nothing', () => {
  const warp = new Warp({ seed: 1, amount: 7 });
  const points = new Float32Array(2 * 40_000).fill(1).with(79_999, Infinity);
  assert.throws(() => warp.apply(points), /^RangeError.* y of point 39999 must be finite/);
  assert.throws(
    () => warp.fill(points, { width: 200, height: 200, step: [1, 2e36] }),
    /too far out/,
  );
  assert.throws(() => warp.fill(points, { width: 201, height: 200 }), /at least 80400, got 80000/);
  assert.ok(points.subarray(0, -1).every((x) => x === 1));
  assert.throws(() => new Warp({ seed: 1 }), /^TypeError.* amount must be a number/);
  assert.throws(() => new Warp({ seed: 1, amount: -1 }), /^RangeError.* from 0 to 1e12/);
});
