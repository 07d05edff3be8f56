import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inspect } from 'node:util';
import { Noise } from 'samebits';
import { Arbitrary } from '../../harness/arbitrary.js';
import { greatest, times } from '../../harness/series.js';
import { FORMS } from '../noise/workload.js';

/**
 * The slope along an axis by differences, over a step that is long enough for 24-bit values. It is
 * undefined near a crease, where a third difference is large.
 */
function slopeOf(noise, point, axis, step) {
  const at = (k) => noise.at(...point.with(axis, point[axis] + k * step));
  const [a, b, c, d, e] = [-2, -1, 0, 1, 2].map(at);
  const isSmooth = greatest([a - 3 * b + 3 * c - d, b - 3 * c + 3 * d - e]) < 2 ** -20;
  return isSmooth ? (8 * (d - b) - (e - a)) / (12 * step) : undefined;
}

/** The greatest error of 300 or so slopes, as a share of the steepest among them. */
function worstError(options, dimensions, far, change = (slope) => slope) {
  const [noise, any] = [new Noise({ seed: 5, ...options }), new Arbitrary(dimensions)];
  const { frequency, octaves = 1 } = options;
  const step = 2 ** (Math.round(Math.log2(1 / frequency)) - 9 - octaves);
  const pairs = times(300 / dimensions, () => {
    const point = times(dimensions, () => far + step * any.below(2 ** 20));
    const [, ...gradient] = Object.values(noise.gradientAt(...point));
    return gradient.map((slope, axis) => [change(slope), slopeOf(noise, point, axis, step)]);
  }).flat();
  const smooth = pairs.filter(([, slope]) => slope !== undefined);
  assert.ok(smooth.length > 200, `only ${smooth.length} points are smooth: ${inspect(options)}`);
  return greatest(smooth.map(([a, b]) => a - b)) / greatest(smooth.map(([, slope]) => slope));
}

for (const form of FORMS.filter(({ cellular }) => cellular !== 'cell')) {
  test(`gradients are within 0.1% of the steepest slope: ${Object.values(form).join(' ')}`, () => {
    for (const [frequency, far] of [
      [1e9, 0],
      [1 / 32, -1e12],
      [1 / 2000, 1e12],
      [1e-11, 0],
    ]) {
      const changes = [
        {},
        { octaves: 3 },
        { octaves: 2, fractal: 'ridged', warp: 0.2 / frequency },
      ];
      if (form.kind !== 'simplex' && frequency === 1 / 32)
        changes.push({ period: [100, 0, 75], warp: 6 });
      for (const change of changes) {
        const options = { ...form, frequency, ...change };
        for (const dimensions of [2, 3]) {
          const error = worstError(options, dimensions, far);
          assert.ok(error < 0.001, `${error} in ${dimensions}D for ${inspect(options)}`);
        }
      }
    }
  });
}

test('the measure sees slopes that are 0.2% too steep', () => {
  assert.ok(worstError({ frequency: 1 }, 2, 0, (slope) => slope * 1.002) > 0.001);
});

test('a flat cell has no slope', () => {
  const noise = new Noise({ seed: 1, kind: 'cellular', cellular: 'cell', warp: 9 });
  assert.deepEqual(noise.gradientAt(3, 4), { value: noise.at(3, 4), dx: 0, dy: 0 });
});
