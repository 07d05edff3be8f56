// What Rng.chooseWeighted and WeightedTable share.
import { checkInteger, checkNumber, lengthOf } from './check.js';
import { wrongValue } from './errors.js';
import { Area, core, readDouble, reserveWork, writeBytes } from './memory.js';
import { handleOf, type Rng } from './rng.js';

const MAX_WEIGHTS = 2 ** 24;

/** Copies the weights to the work area, which gets `size` bytes for each. Returns their count. */
export function stageWeights(call: string, weights: ArrayLike<number>, size: number): number {
  const count = lengthOf(call, 'weights', weights);
  checkInteger(call, 'the length of weights', count, 1, MAX_WEIGHTS);
  // All are read before any is written, as reading one may run user code.
  const copy = new Float64Array(count);
  for (let i = 0; i < count; i++) {
    const weight = weights[i];
    if (typeof weight !== 'number') checkNumber(call, `weights[${i}]`, weight);
    copy[i] = weight;
  }
  reserveWork(size * count);
  writeBytes(Area.Work, new Uint8Array(copy.buffer));
  return count;
}

/** Says why the core refused the staged weights. */
export function wrongWeights(call: string, count: number): never {
  for (let i = 0; i < count; i++) {
    const weight = readDouble(Area.Work + 8 * i);
    if (weight < 0 || !Number.isFinite(weight))
      wrongValue(call, `weights[${i}]`, weight, 'finite and at least 0');
  }
  wrongValue(call, 'the largest weight', 0, 'above 0');
}

export function chooseWeighted<T>(rng: Rng, items: ArrayLike<T>, weights: ArrayLike<number>): T {
  const call = 'Rng.chooseWeighted';
  const length = lengthOf(call, 'items', items);
  const count = stageWeights(call, weights, 8);
  if (count !== length)
    wrongValue(call, 'the length of weights', count, `that of items (${length})`);
  const index = core.rng_choose_weighted(handleOf(rng), Area.Work, count);
  return Number.isNaN(index) ? wrongWeights(call, count) : items[index];
}
