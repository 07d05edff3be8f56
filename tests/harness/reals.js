// True values, near enough: a real is a bigint count of 2^-512, and each function is a plain series.
import { abs, bitLength, squareRoot } from './conventions.js';

export const BITS = 512n;
export const ONE = 1n << BITS;

export const mul = (a, b) => (a * b) / ONE;
export const div = (a, b) => (a * ONE) / b;
export const sqrt = (a) => squareRoot(a * ONE);

/** t + t × q / 3 + t × q² / 5 + ..., which is atanh t for q = t² and atan t for q = -t². */
function oddSeries(t, q) {
  let total = 0n;
  for (let n = 1n, power = t; power !== 0n; n += 2n, power = mul(power, q)) total += power / n;
  return total;
}

const atanh = (t) => oddSeries(t, mul(t, t));
const smallAtan = (t) => oddSeries(t, -mul(t, t));

/** The terms x^n / n!, summed apart for each n mod 4. */
function taylor(x) {
  const sums = [0n, 0n, 0n, 0n];
  for (let n = 0, term = ONE; term !== 0n; n++, term = mul(term, x) / BigInt(n))
    sums[n % 4] += term;
  return sums;
}

export const PI = 4n * (smallAtan(ONE / 2n) + smallAtan(ONE / 3n));
const LN2 = 2n * atanh(ONE / 3n);

export function exp(x) {
  const [a, b, c, d] = taylor(x % LN2);
  return (a + b + c + d) << (x / LN2);
}

export function ln(x) {
  const k = bitLength(x) - 1n - BITS;
  const m = x >> k;
  return k * LN2 + 2n * atanh(div(m - ONE, m + ONE));
}

export function sinCos(x) {
  const [a, b, c, d] = taylor(x % (2n * PI));
  return [b - d, a - c];
}

/** Only the ratio counts, so y and x may be in any one unit. */
export function atan2(y, x) {
  if (y === 0n) return x < 0n ? PI : 0n;
  if (y < 0n) return -atan2(-y, x);
  if (x < 0n) return PI - atan2(y, abs(x));
  if (y > x) return PI / 2n - atan2(x, y);
  if (2n * y > x) return PI / 4n - atan2(x - y, x + y);
  return smallAtan(div(y, x));
}
