// "Conventions" in docs/spec.md, and the exact arithmetic that BigInt lacks.
import { times } from './series.js';

export class Refusal extends Error {}

export function refuseIf(condition) {
  if (condition) throw new Refusal();
}

/** The result of a call, or `refused`. */
export function attempt(call) {
  try {
    return call();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return 'refused';
  }
}

export const u32 = (n) => BigInt.asUintN(32, n);
export const u64 = (n) => BigInt.asUintN(64, n);

export const abs = (n) => (n < 0n ? -n : n);
export const min = (a, b) => (a + b - abs(a - b)) / 2n;
export const max = (a, b) => (a + b + abs(a - b)) / 2n;
export const sum = (terms) => terms.reduce((a, b) => a + b);

/** The number of binary digits of n > 0. */
export const bitLength = (n) => BigInt(n.toString(2).length);

/** a / b rounded down. BigInt's own `/` rounds toward zero. */
export const divideDown = (a, b) => a / b - (a % b !== 0n && a < 0n !== b < 0n ? 1n : 0n);

/** a / b for b > 0, rounded to nearest with ties to even. */
export function divideNearest(a, b) {
  const below = divideDown(a, b);
  const twiceRest = 2n * (a - below * b);
  if (twiceRest === b) return below + (below & 1n);
  return twiceRest < b ? below : below + 1n;
}

/** √n rounded down, by Newton's method from above. */
export function squareRoot(n) {
  if (n === 0n) return 0n;
  let root = 1n << ((bitLength(n) + 1n) / 2n);
  while (root * root > n) root = (root + n / root) / 2n;
  return root;
}

export function toBytes(n, count) {
  const view = new DataView(new ArrayBuffer(16));
  view.setBigUint64(0, u64(n), true);
  view.setBigUint64(8, u64(n >> 64n), true);
  return times(count, (i) => view.getUint8(i));
}

/** Unsigned. */
export const fromBytes = (bytes) => bytes.reduceRight((n, byte) => 256n * n + BigInt(byte), 0n);

export const utf8 = (text) => [...new TextEncoder().encode(text)];

const scratch = new DataView(new ArrayBuffer(8));

export function bitsOf(double) {
  scratch.setFloat64(0, double);
  return scratch.getBigUint64(0);
}

export function doubleOf(bits) {
  scratch.setBigUint64(0, bits);
  return scratch.getFloat64(0);
}

/** What a parser reads of a text. */
export function trimmed(text) {
  refuseIf(utf8(text).length > 1024);
  return text.replace(/^[\t-\r ]+|[\t-\r ]+$/g, '');
}
