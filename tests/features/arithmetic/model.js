// "Arithmetic" and "Conversions" in docs/spec.md. A Fix128 is its raw value, as a bigint.

import * as exact from '../../harness/conventions.js';
import { divideDown, divideNearest, max, min, refuseIf } from '../../harness/conventions.js';
import * as token from '../../harness/tokens.js';

export const ONE = 2n ** 64n;
export const MIN = -(2n ** 127n);
export const MAX = 2n ** 127n - 1n;

export const wrap = (raw) => BigInt.asIntN(128, raw);

function inRange(raw) {
  refuseIf(raw < MIN || raw > MAX);
  return raw;
}

const product = (a, b) => (a * b) >> 64n;
const quotient = (a, b) => (a * ONE) / b;

export const add = (a, b) => wrap(a + b);
export const sub = (a, b) => wrap(a - b);
export const neg = (a) => wrap(-a);
export const abs = (a) => wrap(exact.abs(a));
export const mul = (a, b) => wrap(product(a, b));
export const div = (a, b) => (b === 0n ? 0n : wrap(quotient(a, b)));
export const mod = (a, b) => (b === 0n ? 0n : a - b * divideDown(a, b));
export const lerp = (a, b, t) => wrap(a + product(b - a, t));
export const sqrt = (a) => (a < 0n ? 0n : exact.squareRoot(a * ONE));
export const floor = (a) => divideDown(a, ONE) * ONE;
export const ceil = (a) => wrap(-floor(-a));
export const trunc = (a) => (a / ONE) * ONE;
export const round = (a) => wrap(trunc(a < 0n ? a - ONE / 2n : a + ONE / 2n));
export const clamp = (a, lo, hi) => min(max(a, lo), hi);
export const sign = (a) => BigInt((a > 0n) - (a < 0n)) * ONE;

export function moveTowards(a, b, most) {
  const m = max(most, 0n);
  if (exact.abs(b - a) <= m) return b;
  return b > a ? a + m : a - m;
}

export const checkedAdd = (a, b) => inRange(a + b);
export const checkedSub = (a, b) => inRange(a - b);
export const checkedMul = (a, b) => inRange(product(a, b));

export function checkedDiv(a, b) {
  refuseIf(b === 0n);
  return inRange(quotient(a, b));
}

export const fromInt = (n) => inRange(BigInt(n) * ONE);
export const toInt = (a) => divideDown(a, ONE);

// Scaling a double by a power of two is exact here, and Number() rounds a bigint to nearest even.
export const toDouble = (a) => Number(a) / Number(ONE);

export function fromDouble(x) {
  refuseIf(!(x >= toDouble(MIN) && x < -toDouble(MIN)));
  return BigInt(Math.trunc(x * Number(ONE)));
}

export const toBytes = (a) => exact.toBytes(a, 16);
export const fromBytes = (bytes) => wrap(exact.fromBytes(bytes));

/** The nearest step to a decimal, which may be out of range. */
function nearestTo(decimal) {
  const [number, exponent = '0'] = decimal.split(/e/i);
  const [whole, fraction = ''] = number.split('.');
  const steps = BigInt(whole + fraction) * ONE;
  // With at most 1,024 digits, a power beyond these is as far out of range, or as near to zero.
  const power = clamp(BigInt(exponent) - BigInt(fraction.length), -1100n, 1100n);
  return power < 0n ? divideNearest(steps, 10n ** -power) : steps * 10n ** power;
}

export function parse(text) {
  const decimal = exact.trimmed(text);
  refuseIf(!/^[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?$/.test(decimal));
  return inRange(nearestTo(decimal));
}

export function toFixed(a, d) {
  refuseIf(d < 0 || d > 64);
  const unit = 10n ** BigInt(d);
  const rounded = divideNearest(a * unit, ONE);
  const size = exact.abs(rounded);
  const decimals = d > 0 ? `.${String(size % unit).padStart(d, '0')}` : '';
  return `${rounded < 0n ? '-' : ''}${size / unit}${decimals}`;
}

export function format(a) {
  let d = 0;
  while (nearestTo(toFixed(a, d)) !== a) d++;
  return toFixed(a, d);
}

/** Operations whose inputs and outputs are all Fix128. */
export const onRaws = (table) =>
  Object.fromEntries(
    Object.entries(table).map(([name, apply]) => [
      name,
      (take) => token.raws(apply(...take.raws())),
    ]),
  );

export const operations = {
  ...onRaws({ add, sub, neg, abs, mul, div, mod, lerp, sqrt, floor, ceil, trunc, round, clamp }),
  ...onRaws({
    min,
    max,
    sign,
    move_towards: moveTowards,
    checked_add: checkedAdd,
    checked_sub: checkedSub,
    checked_mul: checkedMul,
    checked_div: checkedDiv,
  }),
  static_compare(take) {
    const [a, b] = take.raws();
    return token.int((a > b) - (a < b));
  },
  compare(take) {
    const [a, b] = take.raws();
    return [
      token.int((a > b) - (a < b)),
      token.bytes([a === b, a < b, a <= b, a > b, a >= b].map(Number)),
    ];
  },
};
