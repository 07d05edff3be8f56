// "Distributions" in docs/spec.md.

import { bitLength, divideNearest, refuseIf, toBytes } from '../../harness/conventions.js';
import * as real from '../../harness/reals.js';
import { times } from '../../harness/series.js';
import * as token from '../../harness/tokens.js';
import { float, int } from '../draws/model.js';
import { E, g, refuseUnless, ziggurat as Z } from '../samplers/model.js';
import { exp, ln, log1p, split } from './model-functions.js';

const { abs, floor, sqrt } = Math;

const odd = (word) => Number((word >> 11n) | 1n) / Number(2n ** 53n);
const scaledExp = (s, p) => (abs(p) > 700 ? exp(p + ln(s)) : s * exp(p));

function finite(v) {
  if (abs(v) === Infinity) return Math.sign(v) * Number.MAX_VALUE;
  return v === 0 ? 0 : v;
}

function between(v, min, max) {
  if (v < min) return finite(min);
  return finite(Math.min(v, max));
}

function checkPositive(...numbers) {
  refuseUnless(Math.min(...numbers) > 0, ...numbers);
}

function checkNormal(mean, deviation) {
  refuseUnless(deviation >= 0, abs(mean) + 14 * deviation);
}

/** The 257 widths of the exponential ziggurat's layers, as reals. */
function widths() {
  const r = (769711747013104971404462804801521550n * real.ONE) / 10n ** 35n;
  const A = real.mul(r + real.ONE, real.exp(-r));
  const x = [r + real.ONE, r];
  for (let i = 1, f = real.exp(-r); i < 255; i++) {
    f += real.div(A, x[i]);
    x[i + 1] = -real.ln(f);
  }
  return [...x, 0n];
}

export const V = widths().map((x) => Number(x) / Number(real.ONE));

export function X(rng) {
  for (;;) {
    const word = rng.u64();
    const i = Number(word & 0xffn);
    const x = odd(word) * V[i];
    if (x < V[i + 1]) return x;
    if (i === 0) return V[1] + E(rng);
    const h = float(rng);
    const a = V[i] - V[i + 1];
    const b = V[i] - x;
    if (h * a < b && (h * a < b * (1 - (a - b)) || h * g(a) < g(b))) return x;
  }
}

function logNormal(rng, mu, sigma) {
  checkNormal(mu, sigma);
  return finite(exp(mu + sigma * Z(rng)));
}

function geometric(rng, p) {
  refuseUnless(p >= 1e-12 && p <= 1);
  return floor(X(rng) / -log1p(-p)) + 1;
}

function pareto(rng, shape, scale) {
  checkPositive(shape, scale);
  return finite(scaledExp(scale, X(rng) / shape));
}

function weibull(rng, shape, scale) {
  checkPositive(shape, scale);
  return finite(scaledExp(scale, ln(X(rng)) / shape));
}

function cauchy(rng, location, scale) {
  refuseUnless(scale > 0, location, scale);
  return finite(location + scale * (Z(rng) / Z(rng)));
}

function logistic(rng, location, scale) {
  refuseUnless(scale > 0, location, scale);
  const u = odd(rng.u64());
  return finite(location + scale * ln(u / (1 - u)));
}

function parts(rng, shape) {
  if (shape === 1) return [X(rng), 0];
  const d = (shape < 1 ? shape + 1 : shape) - 1 / 3;
  const c = 1 / 3 / sqrt(d);
  for (;;) {
    const [z, u] = [Z(rng), float(rng)];
    const t = c * z;
    const w = 1 + t;
    if (
      z * t * (z * t) < u * (12 + 6 * (t - abs(t))) ||
      (t > -1 && log1p(-u) < d * (3 * (log1p(t) - t * (1 - t * (0.5 - t / 3)))))
    )
      return [d * w * (w * w), shape < 1 ? X(rng) : 0];
  }
}

function gamma(rng, shape, scale) {
  checkPositive(shape, scale);
  const [body, decay] = parts(rng, shape);
  return finite(body * (shape < 1 ? scaledExp(scale, -decay / shape) : scale));
}

function beta(rng, a, b) {
  checkPositive(a, b);
  const [body, p] = parts(rng, a);
  const [y, q] = parts(rng, b);
  const x = a < 1 || b < 1 ? body * exp((q * (a / b) - p) / a) : body;
  return Number.isFinite(x + y) ? x / (x + y) : 1 / (1 + y / x);
}

function triangular(rng, min, mode, max) {
  refuseUnless(min <= mode && mode <= max, min, max);
  const u = float(rng);
  if (min === max) return finite(mode);
  const s = Number.isFinite(max - min) ? 1 : 0.5;
  const [low, peak, high] = [min * s, mode * s, max * s];
  const width = high - low;
  const rising = (peak - low) / width;
  const v =
    u < rising
      ? low + width * sqrt(u * rising)
      : high - width * sqrt((1 - u) * ((high - peak) / width));
  return between(v / s, min, max);
}

function within(rng, mean, deviation, min, max) {
  const span = (from, to) =>
    Number.isFinite(to - from)
      ? (to - from) / deviation
      : ((to * 0.5 - from * 0.5) / deviation) * 2;
  const [start, width] = [span(mean, min), span(min, max)];

  function flat() {
    for (;;) {
      const u = float(rng);
      const x = width * u;
      const z = start + x;
      const fall = start < 0 ? z * z * 0.5 : x * (start + x * 0.5);
      if (fall < X(rng)) return min + (max - min) * u;
    }
  }

  if (start < 0) {
    if (width < 2) return flat();
    for (;;) {
      const z = Z(rng);
      if (start <= z && z <= span(mean, max)) return mean + deviation * z;
    }
  }
  const shift = 1 / (start + 1);
  const step = 1 / (start + shift);
  if (width < step) return flat();
  for (;;) {
    const x = X(rng) * step;
    if (x > width) continue;
    if ((x - shift) * (x - shift) * 0.5 < X(rng)) return min + deviation * x;
  }
}

function truncatedNormal(rng, mean, deviation, min, max) {
  checkNormal(mean, deviation);
  refuseUnless(min <= max && min < Infinity && max > -Infinity);
  if (deviation === 0 || min === max) {
    rng.u64();
    return between(mean, min, max);
  }
  const v =
    max <= mean
      ? -within(rng, -mean, deviation, -max, -min)
      : within(rng, mean, deviation, min, max);
  return between(v, min, max);
}

/** x / weight to 53 significant bits, as a count of 2^-1200, which is below any last place. */
function time(x, weight) {
  const [[a, p], [b, q]] = [split(x), split(weight)];
  const numerator = a << (p - q + 1200n);
  const lastPlace = 2n ** (bitLength(numerator / b) - 53n);
  return divideNearest(numerator, b * lastPlace) * lastPlace;
}

/** Of the items 0, 1, 2, and so on. */
function sampleWeighted(rng, weights, k) {
  const candidates = [...weights.keys()].filter((i) => weights[i] > 0);
  refuseUnless(k <= candidates.length && weights.every((w) => w >= 0), ...weights);
  const draws = weights.map(() => X(rng));
  return candidates
    .map((index) => ({ index, time: time(draws[index], weights[index]) }))
    .sort((a, b) => Number(a.time - b.time) || a.index - b.index)
    .slice(0, k)
    .map(({ index }) => index);
}

/** One try at a number up to the span. It gives nothing if it is abandoned. */
function tryUpTo(rng, span) {
  const wordCount = (bitLength(span) + 63n) / 64n;
  let number = 0n;
  for (let wordsLeft = wordCount - 1n; wordsLeft >= 0n; wordsLeft--) {
    const spanSoFar = span >> (64n * wordsLeft);
    number = ((number << 64n) + rng.u64()) % 2n ** bitLength(spanSoFar);
    if (number > spanSoFar) return undefined;
  }
  return number;
}

const BIG_INT_LIMIT = 2n ** 262143n;

function bigInt(rng, min, max) {
  refuseIf(!(-BIG_INT_LIMIT <= min && min <= max && max < BIG_INT_LIMIT));
  if (max - min < 2n ** 64n) return int(rng, min, max);
  for (;;) {
    const offset = tryUpTo(rng, max - min);
    if (offset !== undefined) return min + offset;
  }
}

const fillBytes = (rng, count) =>
  times(Math.ceil(count / 8), () => toBytes(rng.u64(), 8))
    .flat()
    .slice(0, count);

function uuid(rng) {
  const b = fillBytes(rng, 16);
  b[6] = 0x40 + (b[6] % 16);
  b[8] = 0x80 + (b[8] % 64);
  return b.map((byte, i) => ([4, 6, 8, 10].includes(i) ? '-' : '') + token.bytes([byte])).join('');
}

const ofDoubles = (sampler) => (take) =>
  token.double(sampler(take.rng(), ...take.doubles(sampler.length - 1)));

export const operations = {
  next_log_normal: ofDoubles(logNormal),
  next_gamma: ofDoubles(gamma),
  next_beta: ofDoubles(beta),
  next_triangular: ofDoubles(triangular),
  next_truncated_normal: ofDoubles(truncatedNormal),
  next_geometric: (take) => token.int(geometric(take.rng(), take.double())),
  next_pareto: ofDoubles(pareto),
  next_weibull: ofDoubles(weibull),
  next_cauchy: ofDoubles(cauchy),
  next_logistic: ofDoubles(logistic),
  sample_weighted(take) {
    const [rng, k, weights] = [take.rng(), take.number(), take.doubles(take.number())];
    return sampleWeighted(rng, weights, k).map(token.int);
  },
  next_big_int(take) {
    const [rng, count] = [take.rng(), take.number()];
    const join = (words) => words.reduceRight((number, word) => (number << 64n) + word);
    const bound = () => BigInt.asIntN(64 * count, join(times(count, () => take.u64())));
    const result = bigInt(rng, bound(), bound());
    return times(count, (i) => token.int(result >> BigInt(64 * i)));
  },
  fill_bytes: (take) => token.bytes(fillBytes(take.rng(), take.number())),
  next_uuid: (take) => uuid(take.rng()),
};
