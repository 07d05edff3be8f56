import { IO, SCRATCH, SCRATCH_BYTES } from '../generated/layout.js';
import { core } from '../generated/random.js';
import { core as samplers } from '../generated/samplers.js';
import { bytesOf } from '../runtime/bytes.js';
import { checkInteger, checkOptions } from '../runtime/check.js';
import { wrongValue } from '../runtime/errors.js';
import { checkInt64, high, type Int64, low } from '../runtime/int64.js';
import { streamOut } from '../runtime/memory.js';

export interface ParticleOptions {
  seed: Int64;
  step: Int64;
  /** The index of the first particle; 0 by default. */
  first?: Int64;
  /** The floats for each particle; 1 by default. */
  draws?: number;
}

/** @internal The body of `Rng.fillParticles`. */
export function fillParticles(out: Float64Array, options: ParticleOptions): void {
  const call = 'Rng.fillParticles';
  checkOptions(call, options, ['seed', 'step', 'first', 'draws']);
  const { seed, step, first = 0, draws = 1 } = options;
  checkInt64(call, 'seed', seed);
  checkInt64(call, 'step', step);
  checkInt64(call, 'first', first);
  checkInteger(call, 'draws', draws, 1, 0xffffffff);
  const bytes = bytesOf(call, 'out', out, 'Float64Array');
  const size = 8 * draws;
  if (bytes.length % size !== 0)
    wrongValue(call, 'the length of out', bytes.length / 8, `a multiple of draws (${draws})`);

  if (size <= SCRATCH_BYTES) {
    streamOut(bytes, size, (count, done) => {
      samplers.rng_fill_particles(
        SCRATCH,
        count,
        draws,
        done,
        low(seed),
        high(seed),
        low(first),
        high(first),
        low(step),
        high(step),
      );
    });
    return;
  }
  // One particle's floats overflow the scratch area, so each is a fill of its own.
  for (let at = 0, index = BigInt(first); at < bytes.length; at += size, index++) {
    core.rng_for_particle(
      IO,
      low(seed),
      high(seed),
      low(index),
      high(index),
      low(step),
      high(step),
    );
    streamOut(bytes.subarray(at, at + size), 8, (count) => core.rng_fill_float(IO, SCRATCH, count));
  }
}
