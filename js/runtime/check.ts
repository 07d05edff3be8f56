// Checks of arguments. Nothing is coerced or cut. The passing case is kept small, to be inlined.
import { wrongType, wrongValue } from './errors.js';

export function checkNumber(call: string, name: string, value: unknown): asserts value is number {
  if (typeof value !== 'number') wrongType(call, name, value, 'a number');
}

export function checkString(call: string, name: string, value: unknown): asserts value is string {
  if (typeof value !== 'string') wrongType(call, name, value, 'a string');
}

export function isInt32(value: unknown): value is number {
  return typeof value === 'number' && value === (value | 0);
}

/** A whole number from `min` to `max`, which are safe integers. */
export function checkInteger(
  call: string,
  name: string,
  value: unknown,
  min: number,
  max: number,
): asserts value is number {
  if (!Number.isInteger(value) || (value as number) < min || (value as number) > max) {
    notInteger(call, name, value, min, max);
  }
}

function notInteger(call: string, name: string, value: unknown, min: number, max: number): never {
  const wanted =
    min === -Number.MAX_SAFE_INTEGER ? 'a safe integer' : `a whole number from ${min} to ${max}`;
  return (typeof value === 'number' ? wrongValue : wrongType)(call, name, value, wanted);
}

export function checkSafeInteger(
  call: string,
  name: string,
  value: unknown,
): asserts value is number {
  checkInteger(call, name, value, -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
}

/** An object with no property but those `known`, so that a misspelt option is not ignored. */
export function checkOptions(call: string, options: unknown, known: readonly string[]): void {
  if (typeof options !== 'object' || options === null) {
    wrongType(call, 'options', options, `an object of ${known.join(', ')}`);
  }
  for (const key of Object.keys(options)) {
    if (!known.includes(key)) wrongType(call, 'each option', key, `one of ${known.join(', ')}`);
  }
}

/** The length of an array or a typed array, read once. */
export function lengthOf(call: string, name: string, items: unknown): number {
  if (!Array.isArray(items) && !(ArrayBuffer.isView(items) && 'length' in items)) {
    wrongType(call, name, items, 'an array or a typed array');
  }
  const { length } = items;
  if (typeof length === 'number' && length === length >>> 0) return length;
  return notInteger(call, 'the length', length, 0, 0xffffffff);
}
