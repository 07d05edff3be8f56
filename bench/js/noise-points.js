// Noise at scattered points. Both sides read the same list, and write to a Float32Array.
import { Noise, Noise4D, Rng } from 'samebits';
import { createNoise3D, createNoise4D } from 'simplex-noise';
import { compare } from './harness.js';

const items = 20000;
const FREQUENCY = 1 / 32;
const out = new Float32Array(items);
const gradients = new Float32Array(3 * items);

/** Particles, anywhere in a box that is 16 cells wide. @param {number} dimensions */
function scattered(dimensions) {
  const rng = new Rng(dimensions);
  return Float64Array.from({ length: dimensions * items }, () => rng.nextRange(-256, 256));
}

/** The vertices of a sphere, ring by ring. Each is near the last, which suits the peer's branches. */
function sphere() {
  const points = new Float32Array(3 * items);
  for (let i = 0; i < items; i++) {
    const [turn, tilt] = [(2 * Math.PI * i) / 200, (Math.PI * (Math.floor(i / 200) + 0.5)) / 100];
    const ring = 64 * Math.sin(tilt);
    points.set([ring * Math.cos(turn), ring * Math.sin(turn), 64 * Math.cos(tilt)], 3 * i);
  }
  return points;
}

const [particles, vertices, events] = [scattered(3), sphere(), scattered(4)];

/** @param {string} name @param {() => unknown} fill Writes every item of `out`. */
const side = (name, fill) => ({
  name,
  /** @param {number} count */
  run(count) {
    for (let i = 0; i < count; i++) fill();
    return out;
  },
});

const simplex = new Noise({ seed: 1, frequency: FREQUENCY });
const fractal = new Noise({ seed: 1, frequency: FREQUENCY, octaves: 5 });
const simplex4D = new Noise4D({ seed: 1, frequency: FREQUENCY });
const noise3D = createNoise3D(new Rng(1).asFunction());
const noise4D = createNoise4D(new Rng(1).asFunction());

const peer3D = side('simplex-noise `noise3D` in a loop', () => {
  const p = particles;
  for (let i = 0, n = 0; i < items; i++, n += 3)
    out[i] = noise3D(p[n] * FREQUENCY, p[n + 1] * FREQUENCY, p[n + 2] * FREQUENCY);
});

const peer4D = side('simplex-noise `noise4D` in a loop', () => {
  const [p, f] = [events, FREQUENCY];
  for (let i = 0, n = 0; i < items; i++, n += 4)
    out[i] = noise4D(p[n] * f, p[n + 1] * f, p[n + 2] * f, p[n + 3] * f);
});

compare(
  side('`Noise.fillAt`, simplex, 3D particles', () =>
    simplex.fillAt(out, particles, { dimensions: 3 }),
  ),
  peer3D,
  { items },
);
compare(
  side('`Noise.fillAt`, simplex, the vertices of a sphere', () =>
    simplex.fillAt(out, vertices, { dimensions: 3 }),
  ),
  side('simplex-noise `noise3D` in a loop', () => {
    const p = vertices;
    for (let i = 0, n = 0; i < items; i++, n += 3)
      out[i] = noise3D(p[n] * FREQUENCY, p[n + 1] * FREQUENCY, p[n + 2] * FREQUENCY);
  }),
  { items },
);
compare(
  side('`Noise.fillAt` with gradients, 3D particles', () =>
    simplex.fillAt(out, particles, { dimensions: 3, gradients }),
  ),
  side('simplex-noise `noise3D`, by forward differences', () => {
    const STEP = 1e-4;
    const SCALE = FREQUENCY / STEP;
    for (let i = 0, n = 0; i < items; i++, n += 3) {
      const x = particles[n] * FREQUENCY;
      const y = particles[n + 1] * FREQUENCY;
      const z = particles[n + 2] * FREQUENCY;
      const value = noise3D(x, y, z);
      out[i] = value;
      gradients[n] = (noise3D(x + STEP, y, z) - value) * SCALE;
      gradients[n + 1] = (noise3D(x, y + STEP, z) - value) * SCALE;
      gradients[n + 2] = (noise3D(x, y, z + STEP) - value) * SCALE;
    }
  }),
  { items },
);
compare(
  side('`Noise4D.fillAt`', () => simplex4D.fillAt(out, events)),
  peer4D,
  { items },
);
compare(
  side('`Noise4D.at`', () => {
    const p = events;
    for (let i = 0, n = 0; i < items; i++, n += 4)
      out[i] = simplex4D.at(p[n], p[n + 1], p[n + 2], p[n + 3]);
  }),
  peer4D,
  { items },
);
compare(
  side('`Noise.at`, simplex, 3D', () => {
    const p = particles;
    for (let i = 0, n = 0; i < items; i++, n += 3) out[i] = simplex.at(p[n], p[n + 1], p[n + 2]);
  }),
  peer3D,
  { items },
);
compare(
  side('`Noise.at`, simplex, 3D, 5 octaves', () => {
    const p = particles;
    for (let i = 0, n = 0; i < items; i++, n += 3) out[i] = fractal.at(p[n], p[n + 1], p[n + 2]);
  }),
  side('five of simplex-noise `noise3D`', () => {
    const p = particles;
    for (let i = 0, n = 0; i < items; i++, n += 3) {
      let sum = 0;
      for (let octave = 0, f = FREQUENCY, weight = 1; octave < 5; octave++, f *= 2, weight /= 2)
        sum += weight * noise3D(p[n] * f, p[n + 1] * f, p[n + 2] * f);
      out[i] = sum;
    }
  }),
  { items },
);
