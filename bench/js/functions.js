import { Decimal } from 'decimal.js';
import { Fix128, Rng } from 'samebits';
import { compare, timeAlone } from './harness.js';

Decimal.set({ precision: 20 });

const SIZE = 256;
const rng = new Rng(1);
const fixed = Array.from({ length: SIZE }, () => rng.nextFix128Range(Fix128.parse('0.01'), 10));
const decimals = fixed.map((value) => new Decimal(value.toString()).toSignificantDigits());

/** @type {unknown[]} Both sides keep their results, as a program would. */
const out = fixed.slice();

/**
 * One loop serves every row: beside these calls, calling `apply` costs next to nothing.
 * @template T
 * @param {string} name
 * @param {T[]} values
 * @param {(value: T) => unknown} apply
 */
const side = (name, values, apply) => ({
  name,
  /** @param {number} count */
  run(count) {
    for (let i = 0; i < count; i++) out[i % SIZE] = apply(values[i % SIZE]);
    return out;
  },
});

compare(
  side('`exp`', fixed, (x) => x.exp()),
  side('decimal.js `exp`, 20 digits', decimals, (x) => x.exp()),
);
compare(
  side('`ln`', fixed, (x) => x.ln()),
  side('decimal.js `ln`, 20 digits', decimals, (x) => x.ln()),
);
compare(
  side('`sinCos`', fixed, (x) => x.sinCos()),
  side('decimal.js `sin` and `cos`, 20 digits', decimals, (x) => [x.sin(), x.cos()]),
);

// As in bench/native/functions.c.
const slowest = Fix128.fromRaw(0x178c0c350cf7n);
timeAlone(
  side('`asin` of the slowest known input, which takes the fallback', fixed, () => slowest.asin()),
);
