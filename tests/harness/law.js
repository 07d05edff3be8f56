import { test } from 'node:test';
import { Arbitrary } from './arbitrary.js';

/** A test that runs `check` on that many seeds, and names the first that fails. */
export function law(name, cases, check) {
  test(name, () => {
    for (let seed = 0; seed < cases; seed++) {
      try {
        check(new Arbitrary(seed));
      } catch (cause) {
        throw new Error(`with seed ${seed}`, { cause });
      }
    }
  });
}
