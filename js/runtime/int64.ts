// 64-bit integers cross into wasm as two 32-bit words.
import { wrongType, wrongValue } from './errors.js';

/** A safe integer, or a bigint in [-2^63, 2^64). A negative value stands for its two's complement. */
export type Int64 = number | bigint;

/** @internal */
export function isInt64(value: unknown): value is Int64 {
  return (
    Number.isSafeInteger(value) ||
    (typeof value === 'bigint' && value >= -0x8000000000000000n && value <= 0xffffffffffffffffn)
  );
}

/** @internal */
export function checkInt64(
  call: string,
  name: string,
  value: unknown,
  hint?: string,
): asserts value is Int64 {
  if (isInt64(value)) return;
  const fail = typeof value === 'number' || typeof value === 'bigint' ? wrongValue : wrongType;
  fail(call, name, value, 'a safe integer or a bigint in [-2^63, 2^64)', hint);
}

/** @internal */
export function low(value: Int64): number {
  return typeof value === 'number' ? value | 0 : Number(BigInt.asIntN(32, value));
}

/** @internal */
export function high(value: Int64): number {
  return typeof value === 'number'
    ? Math.floor(value / 0x100000000) | 0
    : Number(BigInt.asIntN(32, value >> 32n));
}
