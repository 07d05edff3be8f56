// Lines for the cases that the specification singles out, but that random inputs seldom reach.
import { times } from '../../harness/series.js';
import { raws } from '../../harness/tokens.js';
import { MAX, MIN, ONE } from '../arithmetic/model.js';
import { splitMix } from '../generators/model.js';

/** How many Fix128 each operation takes. */
const INPUT_COUNTS = {
  ray_sphere: 10,
  ray_circle: 7,
  ray_box: 12,
  ray_rectangle: 8,
  ray_plane: 12,
  ray_triangle: 15,
  ray_segment: 8,
  closest_point2: 6,
  closest_point3: 9,
};

// With so few values, shapes collapse and rays touch them. The ends of the range give the widest
// products, and a direction of one step gives a t beyond the range.
const VALUE_SETS = [
  [0n, 1n],
  [-ONE, 0n, 0n, ONE],
  [MIN, MAX],
  [MIN, MIN + 1n, -1n, 0n, 1n, MAX - 1n, MAX],
  [-1n, 0n, 0n, 1n, ONE / 2n - 1n, ONE / 2n],
];

export function* corners() {
  const rng = splitMix(0n);
  for (const [name, count] of Object.entries(INPUT_COUNTS)) {
    for (const values of VALUE_SETS) {
      const pick = () => values[Number(rng.u32()) % values.length];
      yield* times(100, () => `${name} ${raws(times(count, pick)).join(' ')}`);
    }
  }
}
