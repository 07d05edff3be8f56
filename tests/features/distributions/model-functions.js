// The doubles nearest to exp, ln and log1p, for the arguments that the distributions give them.

import { abs, bitLength, bitsOf, divideNearest, doubleOf, max } from '../../harness/conventions.js';
import * as real from '../../harness/reals.js';

const LN2 = real.ln(2n * real.ONE);

/** A finite double's magnitude, as an integer and the power of two that multiplies it. */
export function split(x) {
  const bits = bitsOf(Math.abs(x));
  const [field, fraction] = [bits >> 52n, bits % 2n ** 52n];
  return field === 0n ? [fraction, -1074n] : [2n ** 52n + fraction, field - 1075n];
}

function toReal(x) {
  const [integer, power] = split(x);
  return BigInt(Math.sign(x)) * (integer << (power + real.BITS));
}

/** The double nearest to the real x times 2^k. */
function nearest(x, k = 0n) {
  if (x === 0n) return 0;
  const lastPlace = max(bitLength(abs(x)) - 53n + k - real.BITS, -1074n);
  const integer = divideNearest(abs(x), 2n ** (lastPlace + real.BITS - k));
  const bits = ((lastPlace + 1074n) << 52n) + integer;
  const magnitude = bits < bitsOf(Infinity) ? doubleOf(bits) : Infinity;
  return x < 0n ? -magnitude : magnitude;
}

export function exp(x) {
  if (Math.abs(x) > 800) return x > 0 ? Infinity : 0;
  return nearest(real.exp(toReal(x) % LN2), toReal(x) / LN2);
}

export function ln(x) {
  const [integer, power] = split(x);
  return nearest(real.ln(integer * real.ONE) + power * LN2);
}

export function log1p(x) {
  if (x === -1) return -Infinity;
  // A real cannot hold the least doubles, and this near to 0 the answer rounds to x.
  return Math.abs(x) < 1e-20 ? x : nearest(real.ln(real.ONE + toReal(x)));
}
