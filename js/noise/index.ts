export { Noise, type NoiseOptions, type NoiseRegion } from './noise.js';
export { type PoissonDiskOptions, poissonDisk } from './poisson-disk.js';
