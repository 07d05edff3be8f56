// The faults that users of other noise libraries report. Each measure is also shown a noise that
// has the fault. fill's agreement with at, and the exactness of a period, are in noise.test.js.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inspect } from 'node:util';
import { Noise } from 'samebits';
import { Arbitrary } from '../../harness/arbitrary.js';
import {
  correlation,
  deviation,
  differences,
  greatest,
  mean,
  median,
  times,
} from '../../harness/series.js';
import { anyOptions, FORMS } from './workload.js';

const ALL = FORMS.flatMap((form) => [2, 3].map((axes) => ({ ...form, axes })));
const CONTINUOUS = ALL.filter(({ cellular }) => cellular !== 'cell');
const SMOOTH = ALL.filter(({ kind }) => kind !== 'cellular');

/** A noise as a function of x, y and z, so that a test can spoil it. In 2D it ignores z. */
function field({ axes = 2, ...options } = {}) {
  const noise = new Noise({ seed: 1, ...options });
  return (x, y, z) => noise.at(x, y, axes === 3 ? z : undefined);
}

/** The measure is under the limit for every good case, and for no faulty one. */
function assertUnder(limit, measure, good, faulty) {
  for (const options of good) {
    const value = measure(field(options), options);
    assert.ok(value < limit, `${value} is not under ${limit} for ${inspect(options)}`);
  }
  for (const spoilt of faulty) assert.ok(measure(spoilt, {}) >= limit, `missed: ${spoilt}`);
}

const each = (forms, ...changes) => forms.flatMap((f) => changes.map((c) => ({ ...f, ...c })));
const [simplex, value] = [field(), field({ kind: 'value' })];
// A deviation of 0.2 is a flatness of 5.
const flatness = (values) => 1 / deviation(values);
const modulo = (x, n) => x - n * Math.floor(x / n);

// Whole points, many cells apart, so that their values are independent. A correlation over all of
// them has a standard error of 1/32.
const any = new Arbitrary(1);
const POINTS = times(1024, () => times(3, () => any.below(2 ** 17) - 2 ** 16));
const scatter = (f, scale = 1) => POINTS.map(([x, y, z]) => f(x * scale, y * scale, z * scale));
const likeness = (a, b) => Math.abs(correlation(a, b));

/** Samples `step` apart along a line, whose middle is at the point. */
const line = (f, [x, y, z], [dx, dy, dz], step, count) =>
  times(count, (i) => (i - count / 2) * step).map((t) => f(x + t * dx, y + t * dy, z + t * dz));
const SLANT = [1, 0.625, -0.375];

test('whole coordinates, and the origin of each seed, have values like any other', () => {
  const pinned = (x, y) => simplex(x, y) * Math.sin((Math.PI * x) / 32);
  const onLattice = (f) => flatness(scatter(f, 32));
  assertUnder(5, onLattice, each(ALL, {}, { frequency: 1 }, { octaves: 5 }), [pinned]);
  for (const form of ALL) {
    const origins = times(200, (seed) => field({ ...form, seed })(0, 0, 0));
    assert.ok(new Set(origins).size > 190 && deviation(origins) > 0.25, inspect(form));
  }
});

test('the default looks like terrain, pixel by pixel', () => {
  const walk = (f) => line(f, [0, 0, 0], SLANT, 1, 256);
  const grain = (f) => deviation(differences(walk(f), 1)) / deviation(walk(f));
  assertUnder(0.3, grain, [{}, { axes: 3 }], [field({ frequency: 1 })]);
  assertUnder(5, (f) => flatness(walk(f)), [{}, { axes: 3 }], [field({ frequency: 1e-4 })]);
});

test('it is as smooth at ±2^40 as at the origin', () => {
  // The median passes over the creases of the cellular kinds.
  const bend = (f, far) => {
    const starts = POINTS.slice(0, 400).map((point) => point.map((x) => x + far));
    return median(starts.map((start) => greatest(differences(line(f, start, SLANT, 1 / 4, 8), 2))));
  };
  const change = (f) =>
    greatest([2 ** 40, -(2 ** 40)].map((far) => Math.log2(bend(f, far) / bend(f, 0))));
  const faulty = [Math.fround, (x) => 8193 * x - 8192 * x].map((cut) => (x, y) => value(cut(x), y));
  assertUnder(1, change, each(CONTINUOUS, {}, { octaves: 3, warp: 20 }), faulty);
});

test('it is defined, and not flat, at every size of coordinate', () => {
  const worst = (f) =>
    greatest([2 ** 36, 2 ** 48, 1e30, 1e303].map((s) => flatness(scatter(f, s))));
  assertUnder(5, worst, each(ALL, {}, { octaves: 2, warp: 20 }), [(x, y) => simplex(x | 0, y | 0)]);
  const ends = [0, 5e-324, 2 ** -1022, 2 ** 63, Number.MAX_VALUE].flatMap((x) => [x, -x]);
  for (const f of each(ALL, { frequency: 1e-12 }, { frequency: 1e12, warp: 1e12 }).map(field))
    for (const x of ends) for (const y of ends) assert.ok(Math.abs(f(x, y, x)) <= 1);
});

test('it does not repeat after 289 cells, or any power of two up to 2^60', () => {
  const repeat = (f, { axes = 2 }) => {
    // Multiples of 256, so that adding 2^60 is exact.
    const here = scatter(f, 256);
    const moved = (lag, axis) => scatter((...p) => f(...p.with(axis, p[axis] + lag)), 256);
    const lags = [289, ...times(59, (n) => 2 ** (n + 2))];
    return greatest(lags.flatMap((lag) => times(axes, (axis) => likeness(here, moved(lag, axis)))));
  };
  const faulty = [289, 2 ** 32].map((n) => (x, y) => value(32 * x, 32 * modulo(y, n)));
  const forms = ALL.filter(({ cellular = 'cell' }) => cellular === 'cell');
  assertUnder(0.16, repeat, each(forms, { frequency: 1 }), faulty);
});

test('any settings stay within [-1, 1], and use much of it', () => {
  const any = new Arbitrary(2);
  const many = { octaves: 32, frequency: 1e-3, lacunarity: 1.1, gain: 1 };
  const settings = [
    ...each(ALL, {}, { octaves: 5 }, many, { ...many, fractal: 'ridged' }),
    ...ALL.flatMap((form) => times(8, () => ({ ...anyOptions(any, form), period: undefined }))),
    // A tile of two by two cells has only four lattice points, which may happen to be alike.
    ...each(
      ALL.filter(({ kind }) => kind !== 'simplex'),
      { period: [256, 256, 256] },
    ),
  ];
  const assertRange = (f, { frequency = 1 / 32 }) => {
    const values = POINTS.slice(0, 500).map((p) => f(...p.map((x) => (x * 0.37) / frequency)));
    const [low, high] = [Math.min(...values), Math.max(...values)];
    assert.ok(low >= -1 && high <= 1, 'outside');
    assert.ok(low < -0.5 && high > 0.5 && deviation(values) > 0.25, `narrow: ${low} to ${high}`);
    assert.ok(values.filter((v) => Math.abs(v) === 1).length < 25, 'clipped');
  };
  for (const options of settings)
    assert.doesNotThrow(() => assertRange(field(options), options), inspect(options));
  const spoilt = (change) => () => assertRange((x, y) => change(simplex(x, y)), {});
  assert.throws(
    spoilt((v) => 1.2 * v),
    /outside/,
  );
  assert.throws(
    spoilt((v) => v / 2),
    /narrow/,
  );
  assert.throws(
    spoilt((v) => Math.max(-1, Math.min(2 * v, 1))),
    /clipped/,
  );
});

test('near seeds give maps that are not alike, even shifted, mirrored or transposed', () => {
  const views = (f) => [
    (x, y, z) => f(y, x, z),
    (x, y, z) => f(-x, y, z),
    (x, y, z) => f(-x, -y, -z),
    ...times(9, (n) => (x, y, z) => f(x + 32 * ((n % 3) - 1), y + 32 * (Math.floor(n / 3) - 1), z)),
  ];
  const kinship = (f, form) => {
    const here = scatter(f);
    const others = [0, 2, -1, 2 ** 32 + 1].map((seed) => field({ ...form, seed }));
    return greatest(others.flatMap(views).map((view) => likeness(here, scatter(view))));
  };
  const next = field({ seed: 2 });
  assertUnder(0.16, kinship, ALL, [(x, y) => next(x + 40, y), (x, y) => -next(-x, y)]);
});

test('octaves are not copies of each other, and their lattices do not line up', () => {
  // A gain of 16 leaves little but the last octave.
  const copy = (f, form) => likeness(scatter(f, 1 / 2), scatter(field({ ...form, octaves: 1 })));
  assertUnder(0.16, copy, each(ALL, { octaves: 2, gain: 16 }), [(x, y) => simplex(2 * x, 2 * y)]);

  // Value noise is level across its lattice lines, so a line that all octaves share shows as a dip.
  const steepness = (f, x) => deviation(times(100, (j) => f(x + 0.1, 99 * j) - f(x, 99 * j)));
  const dip = (f) => {
    const profile = times(64, (i) => steepness(f, i / 2));
    return mean(profile) / Math.min(...profile);
  };
  const slopes = times(640, (i) => steepness(value, i / 20));
  const level = slopes.indexOf(Math.min(...slopes)) / 20;
  const linedUp = (x, y) => mean(times(5, (i) => value(level + x * 2 ** i, y * 2 ** i) / 2 ** i));
  assertUnder(
    8,
    dip,
    times(8, (seed) => ({ seed, kind: 'value', octaves: 5 })),
    [linedUp],
  );
});

test('the smooth kinds have no creases along the axes, cell edges or diagonals', () => {
  // Each line crosses 16 cells, and near its middle the axes and the diagonals.
  const directions = [SLANT, [0.25, -1, 0.5], [-0.5, 0.125, 1]];
  const crease = (f) =>
    greatest(directions.flatMap((d) => differences(line(f, [3, 1, 2], d, 1 / 16, 8192), 3)));
  const blend = (x, y) =>
    mean(
      times(
        2,
        (i) => value(32 * (Math.floor(x / 32) + i), y) * (1 - Math.abs(modulo(x / 32, 1) - i)),
      ),
    );
  const faulty = [
    blend,
    (x, y) => simplex(Math.abs(x), y),
    (x, y) => simplex(Math.max(x, y), Math.min(x, y)),
  ];
  const tiles = each(
    SMOOTH.filter(({ kind }) => kind !== 'simplex'),
    { period: [100, 75, 50] },
  );
  assertUnder(1e-4, crease, each([...SMOOTH, ...tiles], {}, { octaves: 2, warp: 4 }), faulty);
});

test('hill-shading at a frequency of 0.001 shows no terraces', () => {
  // Third differences leave only the rounding, which is weighed against the slope.
  const steps = (f) => {
    const heights = line(f, [0, 0, 0], SLANT, 1, 4096);
    return median(differences(heights, 3)) / median(differences(heights, 1));
  };
  const slow = field({ frequency: 0.001 });
  const cut = (x) => Math.round(x * 2 ** 15) / 2 ** 15;
  const faulty = [
    (x, y) => cut(slow(x, y)),
    (x, y) => simplex(32 * cut(x / 1e3), 32 * cut(y / 1e3)),
  ];
  const settings = each(CONTINUOUS, { frequency: 0.001 }, { frequency: 0.001, warp: 200 });
  assertUnder(0.003, steps, settings, faulty);
});

test('a tile has no seam, with octaves and warp', () => {
  // The lattice wraps somewhere inside the tile, so each line crosses all of it.
  const jump = (f) =>
    greatest(
      times(3, (axis) =>
        greatest(differences(line(f, [5, 7, 9], [0, 0, 0].with(axis, 1), 1 / 64, 8192), 1)),
      ),
    );
  const tiling = CONTINUOUS.filter(({ kind }) => kind !== 'simplex');
  const period = [100, 75, 50];
  const settings = each(tiling, { period }, { period, octaves: 3, lacunarity: 1.9, warp: 9 });
  assertUnder(0.02, jump, settings, [(x, y) => value(modulo(x, 100), y)]);
});

test('no two of 1,024 z-slices are alike', () => {
  const ones = times(2 ** 16, (n) => n.toString(2).replaceAll('0', '').length);
  // The correlation of signs at 512 places, of the most alike pair. Slices within 3 cells share corners.
  const twins = (f) => {
    const signs = new Uint16Array(1024 * 32);
    for (let n = 0; n < 1024 * 512; n++)
      signs[n >> 4] |= (f(64 * (n & 31), 64 * ((n >> 5) & 15), 32 * (n >> 9)) > 0) << (n & 15);
    let most = 0;
    for (let a = 0; a < 1024; a++) {
      for (let b = 0; b < a - 3; b++) {
        let unlike = 0;
        for (let k = 0; k < 32; k++) unlike += ones[signs[32 * a + k] ^ signs[32 * b + k]];
        most = Math.max(most, Math.abs(unlike / 256 - 1));
      }
    }
    return most;
  };
  const solid = field({ kind: 'value', axes: 3 });
  const echo = (x, y, z) => solid(x, y, z) + (z === 32 * 900 ? solid(x, y, 0) : 0);
  const kinds = ['simplex', 'perlin', 'value'].map((kind) => ({ kind, axes: 3 }));
  assertUnder(0.28, twins, kinds, [echo]);
});
