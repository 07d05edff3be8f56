// The distributions that are both free functions and methods of Rng. The core judges the values.
import { MAX_TRIALS } from '../generated/constants.js';
import { SCRATCH } from '../generated/layout.js';
import { core } from '../generated/samplers.js';
import { bytesOf } from '../runtime/bytes.js';
import { checkInteger, checkNumber } from '../runtime/check.js';
import { wrongValue } from '../runtime/errors.js';
import { streamOut } from '../runtime/memory.js';
import { checkedHandle, checkRandom, handleOf, type Random } from './random.js';

/** A normal value, within 14 deviations of the mean. Draws one u64 98.5% of the time, else more. */
export function nextNormal(rng: Random, mean = 0, deviation = 1): number {
  const handle = checkedHandle('nextNormal', rng);
  const areNumbers = typeof mean === 'number' && typeof deviation === 'number';
  const value = areNumbers ? core.rng_next_normal(handle, mean, deviation) : Number.NaN;
  return Number.isNaN(value) ? wrongNormal('nextNormal', mean, deviation) : value;
}

/** From 0 to `36.8 / rate`, with mean `1 / rate`, for a rate of 1e-300 or more. Draws one u64. */
export function nextExponential(rng: Random, rate = 1): number {
  return drawExponential('nextExponential', checkRandom('nextExponential', 'rng', rng), rate);
}

/** A count of events, for a mean from 0 to 1e12. Draws one u64 if that is below 30, else two a try. */
export function nextPoisson(rng: Random, mean: number): number {
  return drawPoisson('nextPoisson', checkRandom('nextPoisson', 'rng', rng), mean);
}

/** The successes in up to 1e12 trials. Draws as `nextPoisson(rng, n * Math.min(p, 1 - p))`. */
export function nextBinomial(rng: Random, n: number, p: number): number {
  return drawBinomial('nextBinomial', checkRandom('nextBinomial', 'rng', rng), n, p);
}

/** @internal */
export function wrongNormal(call: string, mean: number, deviation: number): never {
  checkNumber(call, 'mean', mean);
  checkNumber(call, 'deviation', deviation);
  if (!Number.isFinite(mean)) wrongValue(call, 'mean', mean, 'finite');
  wrongValue(call, 'deviation', deviation, 'at least 0, with |mean| + 14 * deviation finite');
}

/** @internal */
export function fillNormal(rng: Random, out: Float64Array, mean: number, deviation: number): void {
  const call = 'Rng.fillNormal';
  const bytes = bytesOf(call, 'out', out, 'Float64Array');
  const fill = (count: number) =>
    core.rng_fill_normal(handleOf(rng), mean, deviation, SCRATCH, count);
  if (typeof mean !== 'number' || typeof deviation !== 'number' || Number.isNaN(fill(0)))
    wrongNormal(call, mean, deviation);
  streamOut(bytes, 8, fill);
}

/** @internal */
export function drawExponential(call: string, rng: Random, rate: number): number {
  checkNumber(call, 'rate', rate);
  const value = core.rng_next_exponential(handleOf(rng), rate);
  return Number.isNaN(value) ? wrongValue(call, 'rate', rate, 'finite and at least 1e-300') : value;
}

/** @internal */
export function drawPoisson(call: string, rng: Random, mean: number): number {
  checkNumber(call, 'mean', mean);
  const value = core.rng_next_poisson(handleOf(rng), mean);
  return Number.isNaN(value) ? wrongValue(call, 'mean', mean, 'from 0 to 1e12') : value;
}

/** @internal */
export function drawBinomial(call: string, rng: Random, n: number, p: number): number {
  checkInteger(call, 'n', n, 0, MAX_TRIALS);
  checkNumber(call, 'p', p);
  const value = core.rng_next_binomial(handleOf(rng), n, p);
  return Number.isNaN(value) ? wrongValue(call, 'p', p, 'from 0 to 1') : value;
}
