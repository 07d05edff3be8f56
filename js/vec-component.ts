import { wrongType } from './errors.js';
import { type Fix128, type FixLike, parseFix, reviveFix } from './fix128.js';

/** A component of a vector or an array as it may have been saved: a FixLike, its structured clone, or decimal text. */
export type SavedComponent = FixLike | string;

/** @internal */
export function componentOf<Name extends string | number>(
  call: string,
  vector: Record<Name, SavedComponent>,
  name: Name,
): Fix128 {
  if (typeof vector !== 'object' || vector === null)
    wrongType(call, 'value', vector, 'an object of components');
  const value = vector[name];
  return typeof value === 'string'
    ? parseFix(`${call} (${name})`, value)
    : reviveFix(call, `component ${name}`, value);
}
