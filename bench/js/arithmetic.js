import { Fix128, Fix128Array, Rng } from 'samebits';
import { compare } from './harness.js';

const SIZE = 1024;
const rng = new Rng(1);
const ordinary = () => rng.nextFix128Range(Fix128.parse('0.01'), 10);
const fixed = Array.from({ length: SIZE + 1 }, ordinary);
const raws = fixed.map((value) => value.toRaw());

// Both sides keep their results, as a program would.
const fixedOut = fixed.slice();
const rawOut = raws.slice();

compare(
  {
    name: '`Fix128.add`',
    run(count) {
      for (let i = 0; i < count; i++)
        fixedOut[i % SIZE] = fixed[i % SIZE].add(fixed[(i % SIZE) + 1]);
      return fixedOut;
    },
  },
  {
    name: 'BigInt',
    run(count) {
      for (let i = 0; i < count; i++)
        rawOut[i % SIZE] = BigInt.asIntN(128, raws[i % SIZE] + raws[(i % SIZE) + 1]);
      return rawOut;
    },
  },
);

compare(
  {
    name: '`Fix128.mul`',
    run(count) {
      for (let i = 0; i < count; i++)
        fixedOut[i % SIZE] = fixed[i % SIZE].mul(fixed[(i % SIZE) + 1]);
      return fixedOut;
    },
  },
  {
    name: 'BigInt',
    run(count) {
      for (let i = 0; i < count; i++)
        rawOut[i % SIZE] = BigInt.asIntN(128, (raws[i % SIZE] * raws[(i % SIZE) + 1]) >> 64n);
      return rawOut;
    },
  },
);

compare(
  {
    name: '`Fix128.div`',
    run(count) {
      for (let i = 0; i < count; i++)
        fixedOut[i % SIZE] = fixed[i % SIZE].div(fixed[(i % SIZE) + 1]);
      return fixedOut;
    },
  },
  {
    name: 'BigInt',
    run(count) {
      for (let i = 0; i < count; i++)
        rawOut[i % SIZE] = BigInt.asIntN(128, (raws[i % SIZE] << 64n) / raws[(i % SIZE) + 1]);
      return rawOut;
    },
  },
);

const BODIES = 100_000;
const positions = rng.fillFix128(new Fix128Array(BODIES));
const speeds = new Fix128Array(BODIES);
for (let i = 0; i < BODIES; i++) speeds.set(i, ordinary());
const rawPositions = Array.from(positions, (value) => value.toRaw());
const rawSpeeds = Array.from(speeds, (value) => value.toRaw());
const dt = Fix128.fromRatio(1, 60);
const rawDt = dt.toRaw();
compare(
  {
    name: '`Fix128Array.addScaled`',
    run(count) {
      for (let i = 0; i < count; i++) positions.addScaled(speeds, dt);
      return positions;
    },
  },
  {
    name: 'the same loop in BigInt',
    run(count) {
      for (let i = 0; i < count; i++) {
        for (let j = 0; j < BODIES; j++) {
          rawPositions[j] = BigInt.asIntN(128, rawPositions[j] + ((rawSpeeds[j] * rawDt) >> 64n));
        }
      }
      return rawPositions;
    },
  },
  { items: BODIES },
);
