import { Decimal } from 'decimal.js';
import { Fix128, Rng } from '../../dist/samebits.js';
import { compare } from './harness.js';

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
  side('JS `exp`', fixed, (x) => x.exp()),
  side('decimal.js `exp`, 20 digits', decimals, (x) => x.exp()),
  { target: 100 },
);
compare(
  side('JS `ln`', fixed, (x) => x.ln()),
  side('decimal.js `ln`, 20 digits', decimals, (x) => x.ln()),
  { target: 100 },
);
compare(
  side('JS `sinCos`', fixed, (x) => x.sinCos()),
  side('decimal.js `sin` and `cos`, 20 digits', decimals, (x) => [x.sin(), x.cos()]),
  { target: 100 },
);

// As in bench/native/functions.c.
const slowest = Fix128.fromRaw(0x178c0c350cf7n);
const CALLS = 1000;
const rounds = Array.from({ length: 5 }, () => {
  const start = performance.now();
  for (let i = 0; i < CALLS; i++) out[0] = slowest.asin();
  return ((performance.now() - start) * 1000) / CALLS;
});
console.log(`JS functions: the slowest known input takes ${Math.min(...rounds).toFixed(0)} µs.`);
