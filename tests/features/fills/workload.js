import { int } from '../../harness/tokens.js';

// Each gives the hash of its array, which starts `skip` elements into its buffer.
export function operations({ Fix128Array, Hasher, Rng }) {
  const hash = (array) => new Hasher().add(array).finish();
  const array = (Type, count, skip) => new Type(skip + count).subarray(skip);
  const fill = (method, Type) => (take) =>
    hash(take.rng()[method](array(Type, take.number(), take.number())));
  return {
    fill_u32: fill('fillU32', Uint32Array),
    fill_float: fill('fillFloat', Float64Array),
    fill_fix128: fill('fillFix128', Fix128Array),
    fill_particles(take) {
      const options = {
        seed: take.u64(),
        first: take.u64(),
        step: take.i64(),
        draws: take.number(),
      };
      return hash(
        Rng.fillParticles(
          array(Float64Array, options.draws * take.number(), take.number()),
          options,
        ),
      );
    },
  };
}

export const hasVectorPaths = true;

/** The lines of release 0.1.0, which are frozen as a whole. */
export function* firstRelease(any) {
  const word = () => int(any.integer(64));
  const skip = () => int(any.below(16));
  // Every length up to several blocks of the widest path, and some past the wrapper's scratch area.
  for (const count of [...Array(200).keys(), 4097, 8191, 9000]) {
    const state = int(any.bits(64));
    for (const rng of [`pcg32:${state}:${int(any.bits(64) | 1n)}`, `splitmix64:${state}`]) {
      for (const name of ['u32', 'float']) yield `fill_${name} ${rng} ${int(count)} ${skip()}`;
    }
    if (count % 10 === 0) yield `fill_fix128 ${any.rng()} ${int(count)} ${skip()}`;
  }
  const shapes = [
    [1, 5000],
    [3, 1500],
    [4100, 3],
  ];
  for (let particles = 0; particles < 40; particles++)
    shapes.push([1, particles], [2 + any.below(4), particles]);
  for (const [draws, particles] of shapes) {
    yield `fill_particles ${word()} ${word()} ${word()} ${int(draws)} ${int(particles)} ${skip()}`;
  }
}
