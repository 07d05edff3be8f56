import {
  Fix128,
  Fix128Array,
  type FixLike,
  Noise,
  type NoiseOptions,
  nextNormal,
  poissonDisk,
  Random,
  Rng,
  Vec2,
} from 'samebits';
import { Random as PlainRandom } from 'samebits/js';
import { hypot } from 'samebits/math';
import 'samebits/math/install';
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

export const length: number = hypot(nextNormal(rng), nextNormal(Random.fromKey(rng, point)));
export const plain: number = new PlainRandom(1).nextFloat();
export const copy: Rng = rng.clone().split();

// @ts-expect-error A Random lacks Rng's further methods.
new Random(1).nextGaussian();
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
