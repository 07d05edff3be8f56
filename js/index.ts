// biome-ignore-all assist/source/organizeImports: with self-test.js first, the embedded module leads
// the bundle, and the code after it gzips as one piece.
export { selfTest } from './self-test.js';
export { Fix128, type FixLike } from './fix128.js';
export { Fix128Array } from './fix128-array.js';
export { Hasher } from './hasher.js';
export type { Int64 } from './int64.js';
export { Key } from './key.js';
export type { KeyPart, Seed, TypedArray } from './key-parts.js';
export * from './noise.js';
export type { ParticleOptions } from './particles.js';
export * from './poisson-disk.js';
export { Rng } from './rng.js';
export { Vec2 } from './vec2.js';
export { Vec3 } from './vec3.js';
export * from './weighted-table.js';
