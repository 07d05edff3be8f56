import {
  Fix128,
  Fix128Array,
  type FixLike,
  Noise,
  type NoiseOptions,
  poissonDisk,
  Rng,
  Vec2,
} from 'samebits';
import { roll } from './typed.cjs';

const rng = Rng.fromKey('world', 7n);
const half: FixLike = Fix128.fromRatio(1, 2);
const options: NoiseOptions = { seed: ['world', 'rain'], kind: 'perlin' };

export const die: number = roll(rng); // an imported Rng is a required one
export const side: string = rng.choose(['heads', 'tails']);
export const point: Vec2 = new Vec2(1, 2).scale(half);
export const heights: Float32Array = new Noise(options).fill(new Float32Array(4), {
  width: 2,
  height: 2,
});

// @ts-expect-error Text is a key, not a seed.
new Rng('42');
// @ts-expect-error The words of a Fix128 are internal.
Fix128.ONE.w0;

// From TypeScript 5.9, these refuse an array whose type allows a shared buffer.
export const saved = new Blob([
  rng.toBytes(),
  rng.toBytes(new Uint8Array(20), 4),
  Fix128.ONE.toBytes(),
  point.toBytes(),
  rng.nextDirection().toBytes(),
  poissonDisk({ seed: 1, radius: 1, width: 2, height: 2 }),
  new Fix128Array(1).toFloat64Array(),
]);
