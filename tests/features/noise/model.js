// "Noise" in docs/spec.md, but for its kinds.

import {
  attempt,
  bitsOf,
  divideDown,
  refuseIf,
  squareRoot,
  sum,
  u32,
} from '../../harness/conventions.js';
import { times } from '../../harness/series.js';
import * as token from '../../harness/tokens.js';
import { splitMix } from '../generators/model.js';
import * as keys from '../keys/model.js';
import { clamp, hi, KINDS, S } from './model-kinds.js';
import { takeOptions } from './workload.js';

const within = (x, least, most) => x >= least && x <= most;
const isWhole = (x, least, most) => Number.isInteger(x) && within(x, least, most);
const cells = (f, P) => Math.max(2, Math.floor(f * P + 0.5));

/** first, first * ratio, (first * ratio) * ratio, ... */
function series(first, ratio, count) {
  const terms = [first];
  while (terms.length < count) terms.push(terms.at(-1) * ratio);
  return terms;
}

function checked(options) {
  const { period, kind = period ? 'perlin' : 'simplex', octaves = 1 } = options;
  const { frequency = 1 / 32, lacunarity = 2, gain = 0.5, warp = 0 } = options;
  const { fractal = 'fbm', cellular = 'distance' } = options;
  refuseIf(!['simplex', 'perlin', 'value', 'cellular'].includes(kind));
  refuseIf(!['fbm', 'ridged'].includes(fractal));
  refuseIf(!['distance', 'edge', 'cell'].includes(cellular));
  refuseIf(!isWhole(octaves, 1, 32) || !within(lacunarity, 1, 16));
  refuseIf(!within(gain, 0, 16) || !within(warp, 0, 1e12));
  const frequencies = series(frequency, lacunarity, octaves);
  refuseIf(!frequencies.every((f) => within(f, 1e-12, 1e12)));
  refuseIf(period && (kind === 'simplex' || !within(period.length, 2, 3)));
  for (const P of period ?? [])
    refuseIf(!isWhole(P, 1, 2 ** 32 - 1) || frequencies.some((f) => cells(f, P) >= 2 ** 32));
  const form = kind === 'cellular' ? cellular : kind;
  return { form, ridged: fractal === 'ridged', frequencies, gain, warp, period: period ?? [] };
}

// An exact number is a pair of bigints [m, e], standing for m × 2^e.

/** For a normal double. */
function exactly(x) {
  const bits = bitsOf(Math.abs(x));
  const m = 2n ** 52n + (bits % 2n ** 52n);
  return [x < 0 ? -m : m, (bits >> 52n) - 1075n];
}

function to32Bits(f) {
  const [m, e] = exactly(f);
  return [m >> 21n, e + 21n];
}

/** Each axis's constants. */
function layer(rng, f, { warp, period }, isOctave0) {
  return times(3, (axis) => {
    const [word, P] = [rng.u64(), period[axis]];
    return {
      salt: Number(word >> 32n),
      offset: isOctave0 ? 2n ** 30n + (u32(word) >> 1n) : u32(word),
      scale: P ? [BigInt(cells(f, P)), 0n] : to32Bits(f),
      push: BigInt(Math.floor(Math.min(warp * (P ? cells(f, P) / P : f), 2 ** 30) * 2 ** 32)),
      modulus: P ? BigInt(cells(f, P)) : 2n ** 64n,
    };
  });
}

function tOf(x, P) {
  refuseIf(!Number.isFinite(x));
  if (Math.abs(x) < 2 ** -1022) return [0n, 0n];
  if (!P) return Math.abs(x) >= 2 ** 63 ? [BigInt.asIntN(64, bitsOf(x)), 0n] : exactly(x);
  const [m, e] = exactly(Math.abs(x));
  const steps = (x < 0 ? -1n : 1n) * (m << (e + 64n));
  const whole = BigInt(P) << 64n;
  const rest = steps - whole * divideDown(steps, whole);
  return [(rest << 63n) / whole, -63n];
}

/** X along each axis. A shift by a negative count rounds down. */
const place = (ts, axes) =>
  ts.map(([m, e], a) => ((m * axes[a].scale[0]) << (e + axes[a].scale[1] + 32n)) + axes[a].offset);

const skew = (Xs) => Xs.map((X) => 4n * sum(Xs) + (Xs.length === 2 ? 11n : 12n) * X);

const split = (Xs, axes) =>
  Xs.map((X, a) => {
    const { salt, modulus } = axes[a];
    return { cell: X >> 32n, u: Number(u32(X)), salt, modulus };
  });

// M and D for fBm in 2D and 3D, and then for ridged.
const MOMENTS = {
  simplex: [0, 45, 0, 38, 22, 47, 37, 42],
  perlin: [0, 43, 0, 39, 29, 47, 36, 43],
  value: [0, 45, 0, 40, 25, 49, 34, 46],
  distance: [-4, 42, 4, 34, 30, 47, 44, 40],
  edge: [-34, 47, -37, 48, 0, 58, -6, 58],
  cell: [0, 58, 0, 58, 0, 58, 0, 58],
};

function sumConstants({ form, ridged, frequencies, gain }, dimensions) {
  const [M, D] = MOMENTS[form].slice((ridged ? 4 : 0) + 2 * (dimensions - 2));
  const a = series(1, gain, frequencies.length);
  const shares = a.map((amplitude) => amplitude / sum(a));
  const Q = sum(shares.map((share) => share * share));
  const root = Number(squareRoot(BigInt(Math.floor(Q * 2 ** 60))));
  const k = Math.min(D, 38) / (D * (root / 2 ** 30));
  const stretch = k > 1.875 ? k / 1.875 : 1;
  return {
    weights: shares.map((share) => Math.trunc(share * stretch * 2 ** 30)),
    bend: k > 1 ? Math.trunc(((Math.min(k, 1.875) - 1) / 0.875) * 2 ** 30) : 0,
    bias: Math.trunc(((M * (1 / (stretch * stretch) - stretch)) / 100) * 2 ** 28),
  };
}

export class Noise {
  /** The seed is the hash of a key. */
  constructor(seed, options = {}) {
    this.options = checked(options);
    const { form, frequencies } = this.options;
    const rng = splitMix(seed);
    this.warps = times(3, () => layer(rng, frequencies[0], this.options, false));
    this.octaves = frequencies.map((f, i) =>
      layer(rng, form === 'simplex' ? f / 12 : f, this.options, i === 0),
    );
    this.sums = { 2: sumConstants(this.options, 2), 3: sumConstants(this.options, 3) };
  }

  /** The point's position on each octave. */
  positions(point) {
    const { form, period } = this.options;
    const ts = point.map((x, a) => tOf(x, period[a]));
    const A = ts.map((_, a) => KINDS.perlin(split(place(ts, this.warps[a]), this.warps[a])) >> 2);
    return this.octaves.map((axes) => {
      const Xs = place(ts, axes).map((X, a) => X + ((BigInt(A[a]) * axes[a].push) >> 28n));
      return split(form === 'simplex' ? skew(Xs) : Xs, axes);
    });
  }

  at(point) {
    const { form, ridged } = this.options;
    const { weights, bend, bias } = this.sums[point.length];
    const v = this.positions(point)
      .map((position) => KINDS[form](position) | 0)
      .map((value) => (ridged ? 2 ** 30 - 2 * Math.abs(value) : value));
    let t = clamp(bias + sum(v.map((value, i) => hi(value, weights[i]))));
    t += 2 * hi(S(8 * t) - 2 * t, bend);
    return ((t + 8) >> 4) / 2 ** 24;
  }

  /** The first indices and the sizes are bigints. */
  fill(first, sizes, step) {
    const most = 2n ** 53n - 1n;
    refuseIf(!within(step, 1e-100, 1e100) || sizes.some((size) => size < 0n));
    const last = first.flatMap((index, a) => (sizes[a] > 0n ? index + sizes[a] - 1n : []));
    refuseIf(![...first, ...last].every((index) => within(index, -most, most)));
    let points = [[]];
    for (const [a, index] of first.entries()) {
      const along = times(Number(sizes[a]), (i) => Number(index + BigInt(i)) * step);
      points = along.flatMap((x) => points.map((point) => [...point, x]));
    }
    return points.map((point) => this.at(point));
  }
}

const noiseOf = ({ seed, ...options }) => new Noise(keys.hash([keys.integer(seed)]), options);

function noiseAt(noise, take, dimensions) {
  const count = (take.tokens.length - take.next) / dimensions;
  return times(count, () => attempt(() => token.double(noise.at(take.doubles(dimensions)))));
}

function noiseFill(take, dimensions) {
  const noise = noiseOf(takeOptions(take));
  const [first, sizes] = times(2, () => times(dimensions, () => take.i64()));
  const [values, length] = [noise.fill(first, sizes, take.double()), take.number()];
  refuseIf(length < values.length);
  return keys.hashOfArray([...values, ...times(length - values.length, () => 0)], keys.single);
}

export const operations = {
  noise_default: (take) => noiseAt(noiseOf({ seed: take.i64() }), take, 2),
  noise_at: (take) => noiseAt(noiseOf(takeOptions(take)), take, 2),
  noise_at_3d: (take) => noiseAt(noiseOf(takeOptions(take)), take, 3),
  noise_fill: (take) => noiseFill(take, 2),
  noise_fill_3d: (take) => noiseFill(take, 3),
};
