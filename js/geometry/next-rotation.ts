import { IO } from '../generated/layout.js';
import { core } from '../generated/rotations.js';
import { checkedHandle, type Random } from '../random/random.js';
import { type Quat, readQuat } from './quat.js';

/** Uniform over all rotations. Draws two u64 a try, until two tries succeed; 79% of them do. */
export function nextRotation(rng: Random): Quat {
  core.rng_next_rotation(checkedHandle('nextRotation', rng), IO);
  return readQuat();
}
