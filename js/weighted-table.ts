import { inspect } from './errors.js';
import { Area, core, readBytes } from './memory.js';
import { checkRng, handleOf, type Rng } from './rng.js';
import { stageWeights, wrongWeights } from './weights.js';

/** For many weighted choices from the same weights. It never changes, and needs no freeing. */
export class WeightedTable {
  // Two views of the core's slots, each a double and two words: see src/random/samplers/weighted.c.
  readonly #ends: Float64Array;
  readonly #guide: Int32Array;

  /**
   * From 1 to 2^24 weights of any scale, in O(n). They must be finite and at least 0, and not all 0.
   */
  constructor(weights: ArrayLike<number>) {
    const call = 'new WeightedTable';
    const count = stageWeights(call, weights, 24);
    const slots = Area.Work + 8 * count;
    if (core.weighted_table_new(Area.Work, count, slots)) wrongWeights(call, count);
    this.#ends = new Float64Array(2 * count);
    this.#guide = new Int32Array(this.#ends.buffer);
    readBytes(slots, new Uint8Array(this.#ends.buffer));
  }

  /** The number of weights. */
  get length(): number {
    return this.#ends.length / 2;
  }

  /** An index, as likely as its share of the weight, in O(1). Never that of a 0. Draws one u64. */
  pick(rng: Rng): number {
    const at = core.rng_next_float(handleOf(checkRng('WeightedTable.pick', 'rng', rng)));
    // The core worked out the shares. Looking one up here saves copying the table back to it.
    const bucket = (at * this.length) | 0;
    let first = this.#guide[4 * bucket + 2];
    let last = this.#guide[4 * bucket + 3];
    while (first < last) {
      const middle = (first + last) >> 1;
      if (at < this.#ends[2 * middle]) last = middle;
      else first = middle + 1;
    }
    return first;
  }

  /** @internal */
  [inspect](): string {
    return `WeightedTable(${this.length})`;
  }
}
