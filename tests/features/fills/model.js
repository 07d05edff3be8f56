// The fills of "Draws" in docs/spec.md.
import { times } from '../../harness/series.js';
import * as fix from '../arithmetic/model.js';
import { fix128, float, repeated } from '../draws/model.js';
import { forParticle } from '../generators/model.js';
import * as keys from '../keys/model.js';

function particleFill(seed, first, step, draws, particles) {
  return times(particles, (i) => forParticle(seed, first + BigInt(i), step)).flatMap((rng) =>
    times(draws, () => float(rng)),
  );
}

const fill = (draw, kind) => (take) => keys.hashOfArray(repeated(take, draw), kind);

export const operations = {
  fill_u32: fill(
    (rng) => rng.u32(),
    (word) => keys.integer(word, 4),
  ),
  fill_float: fill(float, keys.double),
  fill_fix128: fill(fix128, fix.toBytes),
  fill_particles(take) {
    const [seed, first, step] = times(3, () => take.u64());
    return keys.hashOfArray(
      particleFill(seed, first, step, take.number(), take.number()),
      keys.double,
    );
  },
};
