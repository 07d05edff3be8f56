// The bodies of Rng's samplers. The core judges the values, and gives NaN if it refuses them.
import { bytesOf } from './bytes.js';
import { checkInteger, checkNumber, lengthOf } from './check.js';
import { wrongValue } from './errors.js';
import { Area, core, readWord, reserveWork, streamOut } from './memory.js';
import { handleOf, type Rng } from './rng.js';

const MAX_SAMPLE = 2 ** 24;

/** `result`, unless the core refused the argument `name`. */
function accepted(result: number, call: string, name: string, value: number, wanted: string) {
  return Number.isNaN(result) ? wrongValue(call, name, value, wanted) : result;
}

export function nextBool(rng: Rng, p: number): boolean {
  const call = 'Rng.nextBool';
  checkNumber(call, 'p', p);
  return accepted(core.rng_next_bool(handleOf(rng), p), call, 'p', p, 'from 0 to 1') > 0;
}

export function wrongNormal(call: string, mean: number, deviation: number): never {
  checkNumber(call, 'mean', mean);
  checkNumber(call, 'deviation', deviation);
  if (!Number.isFinite(mean)) wrongValue(call, 'mean', mean, 'finite');
  wrongValue(call, 'deviation', deviation, 'at least 0, with |mean| + 14 * deviation finite');
}

export function fillNormal(rng: Rng, out: Float64Array, mean: number, deviation: number): void {
  const call = 'Rng.fillNormal';
  const bytes = bytesOf(call, 'out', out, 'Float64Array');
  const fill = (count: number) =>
    core.rng_fill_normal(handleOf(rng), mean, deviation, Area.Scratch, count);
  if (typeof mean !== 'number' || typeof deviation !== 'number' || fill(0))
    wrongNormal(call, mean, deviation);
  streamOut(bytes, 8, fill);
}

export function nextExponential(rng: Rng, rate: number): number {
  const call = 'Rng.nextExponential';
  checkNumber(call, 'rate', rate);
  const value = core.rng_next_exponential(handleOf(rng), rate);
  return accepted(value, call, 'rate', rate, 'finite and at least 1e-300');
}

export function nextPoisson(rng: Rng, mean: number): number {
  const call = 'Rng.nextPoisson';
  checkNumber(call, 'mean', mean);
  const value = core.rng_next_poisson(handleOf(rng), mean);
  return accepted(value, call, 'mean', mean, 'from 0 to 1e12');
}

export function nextBinomial(rng: Rng, n: number, p: number): number {
  const call = 'Rng.nextBinomial';
  checkInteger(call, 'n', n, 0, 1e12);
  checkNumber(call, 'p', p);
  return accepted(core.rng_next_binomial(handleOf(rng), n, p), call, 'p', p, 'from 0 to 1');
}

export function sample<T>(rng: Rng, items: ArrayLike<T>, k: number): T[] {
  const call = 'Rng.sample';
  const length = lengthOf(call, 'items', items);
  checkInteger(call, 'k', k, 0, Math.min(length, MAX_SAMPLE));
  reserveWork(20 * k);
  core.rng_sample(handleOf(rng), length, k, Area.Work);
  // The indices all leave wasm memory first, as reading an item may run user code.
  const indices: number[] = [];
  for (let i = 0; i < k; i++) indices.push(readWord(Area.Work + 4 * i) >>> 0);
  return indices.map((index) => items[index]);
}
