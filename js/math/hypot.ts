import { WORK } from '../generated/layout.js';
import { core } from '../generated/math_hypot.js';
import { reserveWork, writeDoubles } from '../runtime/memory.js';

/** The engine's limit on the arguments of a call bounds the work area that this takes. */
function hypotOfMany(values: number[]): number {
  // A `valueOf` may call the library, so every value is converted before any is written.
  for (let i = 0; i < values.length; i++) values[i] = +values[i];
  reserveWork(8 * values.length);
  writeDoubles(WORK, values);
  return core.hypot_array(WORK, values.length);
}

/** The square root of the sum of the squares of any number of values, rounded once. */
export const hypot = (...values: number[]): number => {
  if (values.length === 2) return core.hypot(+values[0], +values[1]);
  if (values.length === 3) return core.hypot_of_three(+values[0], +values[1], +values[2]);
  return hypotOfMany(values);
};
