import { FIX128_BYTES } from '../generated/constants.js';
import { checkPacket } from '../runtime/bytes.js';
import { wrongType } from '../runtime/errors.js';
import { addToKey, type KeyWriter } from '../runtime/hashable.js';
import { type Fix128, type FixLike, fixOfNumber, parseFix, reviveFix, toFix } from './fix128.js';

/** A component of a vector or an array as it may have been saved: a FixLike, its structured clone, or decimal text. */
export type SavedComponent = FixLike | string;

/** @internal */
export function componentOf<Name extends string | number>(
  call: string,
  vector: Record<Name, SavedComponent>,
  name: Name,
): Fix128 {
  const value = propertyOf(call, vector, name);
  return typeof value === 'string'
    ? parseFix(`${call} (${name})`, value)
    : reviveFix(call, `component ${name}`, value);
}

/** @internal */
export function numberOf<Name extends string>(
  call: string,
  vector: Record<Name, number>,
  name: Name,
): Fix128 {
  return fixOfNumber(call, `component ${name}`, propertyOf(call, vector, name));
}

function propertyOf<Name extends string | number, T>(
  call: string,
  vector: Record<Name, T>,
  name: Name,
): T {
  if (typeof vector !== 'object' || vector === null)
    wrongType(call, 'value', vector, 'an object of components');
  return vector[name];
}

/** @internal Writes a vector's saved form. All are checked first, as plain JS can assign to one. */
export function writeComponents(
  call: string,
  components: Fix128[],
  out: Uint8Array,
  offset: number,
): Uint8Array {
  checkPacket(call, 'out', out, offset, FIX128_BYTES * components.length);
  for (const value of components) toFix(call, 'a component', value);
  for (let i = 0; i < components.length; i++)
    toFix(call, 'a component', components[i]).toBytes(out, offset + FIX128_BYTES * i);
  return out;
}

/** @internal */
export function hashComponents(key: KeyWriter, components: Fix128[]): void {
  for (const value of components) toFix(key.call, 'a component', value)[addToKey](key);
}
