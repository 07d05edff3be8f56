// Lines for the cases that the specification singles out, but that random inputs seldom reach.
import { around, pairs, signed } from '../../harness/corners.js';
import { double, raw } from '../../harness/tokens.js';
import { MAX, MIN, ONE } from '../arithmetic/model.js';
import { HALF_PI, PI } from './model.js';

export function* corners() {
  const values = [
    MIN,
    ...signed([0n, 1n, ONE / 2n, ONE - 1n, ONE, (3n * ONE) / 2n, 2n * ONE, 3n * ONE, MAX]),
  ];
  for (const [a, b] of pairs(values)) {
    for (const name of ['div', 'checked_div', 'mod', 'pow', 'atan2'])
      yield `${name} ${raw(a)} ${raw(b)}`;
  }
  for (const x of around(signed([0n, ONE, HALF_PI, PI]), signed([0n, 1n, 2n]))) {
    for (const name of ['ln', 'sin_cos', 'tan', 'asin', 'acos']) yield `${name} ${raw(x)}`;
  }
  for (const x of signed([2 ** 63 - 1024, 2 ** 63, 2 ** 63 + 2048]))
    yield `from_double ${double(x)}`;
  // Ties: (m / 2^13)^5 for an odd m, and the same as a power of its square.
  for (const m of [1n, 3n, 5n, 7n, 8191n]) {
    for (const x of signed([m << 51n])) yield `pow ${raw(x)} ${raw(5n * ONE)}`;
    yield `pow ${raw((m * m) << 38n)} ${raw((5n * ONE) / 2n)}`;
  }
}
