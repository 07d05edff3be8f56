import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Noise } from 'samebits';
import { law } from '../../harness/law.js';
import { deviation, times } from '../../harness/series.js';
import { anyOptions, FORMS } from '../noise/workload.js';

const pointOf = (points, dimensions, i) => points.subarray(dimensions * i, dimensions * (i + 1));

law('fillAt is at and gradientAt, for every kind, option and size of coordinate', 400, (any) => {
  const noise = new Noise(anyOptions(any, any.pick(FORMS)));
  const [dimensions, count] = [any.pick([2, 3]), any.below(150)];
  const sizes = times(2, () => any.pick([1e-9, 1, 1, 300, 300, 1e6, 1e12, 1e30]));
  const round = any.pick([Math.round, (x) => x, (x) => x]);
  const points = any
    .pick([Float32Array, Float64Array])
    .from({ length: dimensions * count }, () => round((any.fraction() - 0.5) * any.pick(sizes)));
  const gradients = new Float32Array(points.length);
  const values = noise.fillAt(new Float32Array(count), points, { dimensions });
  assert.deepEqual(
    noise.fillAt(new Float32Array(count), points, { dimensions, gradients }),
    values,
  );
  for (const [i, value] of values.entries()) {
    const point = pointOf(points, dimensions, i);
    assert.equal(value, noise.at(...point));
    const gradient = pointOf(gradients, dimensions, i);
    assert.deepEqual(Object.values(noise.gradientAt(...point)), [value, ...gradient]);
  }
});

test('a long list is filled whole, or refused by its index with nothing written', () => {
  const noise = new Noise({ seed: 1 });
  const points = Float32Array.from({ length: 3 * 70_000 }, (_, i) => i / 7);
  const [out, gradients] = [new Float32Array(70_001).fill(7), new Float32Array(points.length)];
  const fill = (list) => noise.fillAt(out, list, { dimensions: 3, gradients });
  for (const [index, value] of [0, 5, 32_768, 69_999].flatMap((i) => [
    [i, NaN],
    [i, -Infinity],
  ])) {
    const message = `Noise.fillAt: y of point ${index} must be finite, got ${value}`;
    assert.throws(() => fill(points.with(3 * index + 1, value)), { name: 'RangeError', message });
  }
  assert.ok(out.every((value) => value === 7) && gradients.every((value) => value === 0));
  assert.equal(fill(points), out);
  assert.ok(
    out.every((value, i) => value === (i < 70_000 ? noise.at(...pointOf(points, 3, i)) : 7)),
  );
});

test('bad lists are named', () => {
  const noise = new Noise({ seed: 1 });
  const [out, points] = [new Float32Array(3), new Float32Array(6)];
  const cases = [
    [[out, [0, 0]], /^TypeError.* points must be a Float64Array or a Float32Array/],
    [[out, points.subarray(1)], /^RangeError.* length of points must be a multiple of 2/],
    [[out.subarray(1), points], /^RangeError.* length of out must be at least 3, got 2/],
    [[out, points, { dimensions: 4 }], /^RangeError.* dimensions must be .* 2 to 3/],
    [[out, points, { gradients: out }], /^RangeError.* length of gradients must be at least 6/],
    [[points, points], /^RangeError.* out and points must not overlap/],
  ];
  for (const [args, message] of cases) assert.throws(() => noise.fillAt(...args), message);
});

law('fill takes a step for each axis', 60, (any) => {
  const noise = new Noise(anyOptions(any, any.pick(FORMS)));
  const step = times(3, () => any.pick([1, 0.01, 7.3]));
  const region = { x: -3, y: 5, z: 1000, width: 19, height: 3, depth: 2, step };
  for (const [n, value] of noise.fill(new Float32Array(114), region).entries()) {
    const indices = [-3 + (n % 19), 5 + (Math.floor(n / 19) % 3), 1000 + Math.floor(n / 57)];
    assert.equal(value, noise.at(...indices.map((index, axis) => index * step[axis])));
  }
});

test('a period of 0 leaves that axis without repeats', () => {
  for (const form of FORMS.slice(1)) {
    const noise = new Noise({ seed: 1, ...form, octaves: 2, warp: 9, period: [0, 0, 120] });
    const changes = (dx, dy, dz) =>
      times(200, (i) => noise.at(37 * i + dx, dy, 11 * i + dz) - noise.at(37 * i, 0, 11 * i));
    assert.ok(changes(0, 0, -240).every((change) => change === 0));
    assert.ok(deviation(changes(120, 0, 0)) > 0.3 && deviation(changes(0, 120, 0)) > 0.3);
  }
});
