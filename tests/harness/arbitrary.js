// Seeded test inputs, crowded at the edges. The frozen digests depend on every draw made here, so
// change none. Inputs of a new kind go in the feature that needs them.
import { int, raw } from './tokens.js';

export class Arbitrary {
  #state;

  constructor(seed) {
    this.#state = BigInt(seed);
  }

  /** That many random bits, from a 128-bit congruential generator that is not the library's. */
  bits(count) {
    let value = 0n;
    for (let have = 0; have < count; have += 64) {
      this.#state = BigInt.asUintN(
        128,
        this.#state * 0x2360ed051fc65da44385df649fccf645n + 0x5851f42d4c957f2d14057b7ef767814fn,
      );
      value = (value << 64n) | (this.#state >> 64n);
    }
    return BigInt.asUintN(count, value);
  }

  below(n) {
    return Number(this.bits(64) % BigInt(n));
  }

  /** In [0, 1). */
  fraction() {
    return Number(this.bits(53)) / 0x20000000000000;
  }

  pick(items) {
    return items[this.below(items.length)];
  }

  /** A signed integer of any size up to `width` bits: random, or runs of ones and zeros that make carries. */
  integer(width) {
    const size = 1 + this.below(width);
    const power = () =>
      1n << BigInt(this.pick([this.below(width), 32 * this.below(width / 32), width - 1]));
    const forms = [
      () => this.bits(size),
      () => this.bits(size),
      () => this.bits(size) << BigInt(this.below(width - size + 1)),
      () => power() + BigInt(this.below(5) - 2),
      () => power() - power() + this.bits(this.below(3) * 16),
      () => BigInt(this.below(3)),
    ];
    return BigInt.asIntN(width, this.pick(forms)() * this.pick([1n, -1n]));
  }

  /** The token of any Fix128. */
  fix() {
    return raw(this.integer(128));
  }

  /** The token of a Fix128 in [-16, 16). */
  smallFix() {
    return raw(BigInt.asIntN(69, this.bits(69)));
  }

  /** The token of any double, NaN and infinities included. */
  double() {
    const exponent = this.pick([
      this.below(2048),
      950 + this.below(145),
      1015 + this.below(16),
      this.pick([0, 1, 2046, 2047]),
    ]);
    return int(
      (this.bits(1) << 63n) | (BigInt(exponent) << 52n) | BigInt.asUintN(52, this.integer(64)),
    );
  }

  /** The token of a generator of either kind. */
  rng() {
    const state = int(this.bits(64));
    return this.below(2) ? `splitmix64:${state}` : `pcg32:${state}:${int(this.bits(64) | 1n)}`;
  }
}
