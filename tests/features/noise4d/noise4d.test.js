import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Noise4D } from 'samebits';
import { Arbitrary } from '../../harness/arbitrary.js';
import { law } from '../../harness/law.js';
import {
  correlation,
  deviation,
  differences,
  greatest,
  mean,
  times,
} from '../../harness/series.js';

const any = new Arbitrary(1);
const POINTS = times(4096, () => times(4, () => any.below(2 ** 17) - 2 ** 16));
const noise = new Noise4D({ seed: 1 });
const scatter = (source, place = (point) => point) => POINTS.map((p) => source.at(...place(p)));

test('it stays in [-1, 1] and uses most of it, on whole points too', () => {
  const settings = [{}, { frequency: 1 }, { octaves: 5 }, { octaves: 3, fractal: 'ridged' }];
  for (const options of settings) {
    const values = scatter(new Noise4D({ seed: 2, ...options }));
    assert.ok(greatest(values) <= 1 && Math.min(...values) < -0.6 && Math.max(...values) > 0.8);
    assert.ok(Math.abs(deviation(values) - 0.4) < 0.1, `${deviation(values)}`);
    assert.ok(options.fractal || Math.abs(mean(values)) < 0.03);
  }
  assert.ok(deviation(times(200, (seed) => new Noise4D({ seed }).at(0, 0, 0, 0))) > 0.3);
});

test('each axis changes it as much as the others, and seeds are not alike', () => {
  const here = scatter(noise);
  const likeness = (axis, by) =>
    correlation(
      here,
      scatter(noise, (p) => p.with(axis, p[axis] + by)),
    );
  const near = times(4, (axis) => likeness(axis, 6));
  assert.ok(Math.max(...near) - Math.min(...near) < 0.05 && near[0] < 0.9, `${near}`);
  assert.ok(greatest(times(4, (axis) => likeness(axis, 32 * 289))) < 0.07);
  assert.ok(Math.abs(correlation(here, scatter(new Noise4D({ seed: 2 })))) < 0.07);
});

test('second differences shrink with the square of the step, on diagonals and at 1e12', () => {
  const headings = [
    [1, 1, 1, 1],
    [1, -1, 1, -1],
    [1, 1, 0, 0],
    [0, 0, 0, 1],
    [1, 0.625, -0.375, 0.25],
  ];
  // A jump, as from a corner that has not faded or a wrong tie, would not shrink at all.
  const bend = (f, start, step) =>
    greatest(
      headings.flatMap((heading) =>
        differences(
          times(512 / step, (i) => f(...heading.map((d) => start + d * i * step))),
          2,
        ),
      ),
    );
  const shrinking = (f, start) => bend(f, start, 1 / 4) / bend(f, start, 1 / 16);
  for (const start of [0, 1e12, -1e12]) {
    const ratio = shrinking((...point) => noise.at(...point), start);
    assert.ok(Math.abs(ratio - 16) < 1, `${ratio}`);
  }
  assert.ok(shrinking((...point) => noise.at(...point) + (point[0] > 99) / 1e3, 0) < 15);
});

law('fillAt is at', 200, (any) => {
  const source = new Noise4D({
    seed: any.below(99),
    frequency: any.pick([1e-9, 1 / 32, 0.37, 1e6]),
    octaves: 1 + any.below(6),
    fractal: any.pick(['fbm', 'ridged']),
  });
  const [count, size] = [any.below(150), any.pick([1, 300, 1e6, 1e12, 1e30])];
  const points = any
    .pick([Float32Array, Float64Array])
    .from({ length: 4 * count }, () => (any.fraction() - 0.5) * size);
  for (const [i, value] of source.fillAt(new Float32Array(count), points).entries())
    assert.equal(value, source.at(...points.subarray(4 * i, 4 * i + 4)));
});

test('bad input is named, and leaves out alone', () => {
  const out = Float32Array.of(7, 7);
  const points = new Float64Array(8).with(7, NaN);
  assert.throws(() => noise.fillAt(out, points), /^RangeError.* w of point 1 must be finite/);
  assert.deepEqual([...out], [7, 7]);
  assert.throws(() => noise.at(0, 0, 0), /^TypeError.* w must be a number, got undefined/);
  assert.throws(() => new Noise4D({ seed: 1, kind: 'perlin' }), /^TypeError.* got "kind"/);
});
