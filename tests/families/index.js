// Every public function belongs to a family. A family has
//   operations(samebits)  how the wrapper runs its lines; tests/driver/ has the same in C
//   workload(any)         seeded lines, from an Arbitrary and exact arithmetic alone
import { Arbitrary } from '../support/arbitrary.js';
import * as arithmetic from './arithmetic.js';
import * as arrays from './arrays.js';
import * as conversions from './conversions.js';
import * as draws from './draws.js';
import * as fills from './fills.js';
import * as functions from './functions.js';
import * as generators from './generators.js';
import * as keys from './keys.js';
import * as noise from './noise.js';
import * as poissonDisk from './poisson-disk.js';
import * as samplers from './samplers.js';
import * as vectors from './vectors.js';

export const families = {
  arithmetic,
  conversions,
  functions,
  vectors,
  arrays,
  keys,
  generators,
  draws,
  fills,
  samplers,
  poissonDisk,
  noise,
};

/** A family's lines. Seed 0 gives those whose digests are frozen. */
export const linesOf = (name, seed = 0) => [...families[name].workload(new Arbitrary(seed))];
