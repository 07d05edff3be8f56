// Every public function belongs to a family. A family has
//   operations(samebits)  how the wrapper runs its lines; tests/driver/ has the same in C
//   workload(any)         seeded lines, from an Arbitrary and exact arithmetic alone

import * as arithmetic from '../features/arithmetic/workload.js';
import * as arrays from '../features/arrays/workload.js';
import * as conversions from '../features/conversions/workload.js';
import * as draws from '../features/draws/workload.js';
import * as fills from '../features/fills/workload.js';
import * as functions from '../features/functions/workload.js';
import * as generators from '../features/generators/workload.js';
import * as keys from '../features/keys/workload.js';
import * as noise from '../features/noise/workload.js';
import * as poissonDisk from '../features/poisson-disk/workload.js';
import * as samplers from '../features/samplers/workload.js';
import * as vectors from '../features/vectors/workload.js';
import { Arbitrary } from './arbitrary.js';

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
