import {
  randomBinomial,
  randomExponential,
  randomLcg,
  randomNormal,
  randomPoisson,
} from 'd3-random';
import { MersenneTwister19937, sample } from 'random-js';
import { Rng } from 'samebits';
import { compare } from './harness.js';

const rng = new Rng(42);
// d3-random's own seeded source. Its default, Math.random, cannot be seeded.
const source = randomLcg(42);

const normal = randomNormal.source(source)();

compare(
  {
    name: '`nextNormal`',
    run(count) {
      let sum = 0;
      for (let i = 0; i < count; i++) sum += rng.nextNormal();
      return sum;
    },
  },
  {
    name: 'd3-random `randomNormal`',
    run(count) {
      let sum = 0;
      for (let i = 0; i < count; i++) sum += normal();
      return sum;
    },
  },
);

const out = new Float64Array(65536);

compare(
  {
    name: '`fillNormal`',
    run(count) {
      for (let i = 0; i < count; i++) rng.fillNormal(out);
      return out[0];
    },
  },
  {
    name: 'd3-random `randomNormal` in a loop',
    run(count) {
      for (let i = 0; i < count; i++) for (let j = 0; j < out.length; j++) out[j] = normal();
      return out[0];
    },
  },
  { items: out.length },
);

const exponential = randomExponential.source(source)(1);

compare(
  {
    name: '`nextExponential`',
    run(count) {
      let sum = 0;
      for (let i = 0; i < count; i++) sum += rng.nextExponential();
      return sum;
    },
  },
  {
    name: 'd3-random `randomExponential`',
    run(count) {
      let sum = 0;
      for (let i = 0; i < count; i++) sum += exponential();
      return sum;
    },
  },
);

for (const mean of [4, 1000]) {
  const poisson = randomPoisson.source(source)(mean);
  compare(
    {
      name: `\`nextPoisson(${mean})\``,
      run(count) {
        let sum = 0;
        for (let i = 0; i < count; i++) sum += rng.nextPoisson(mean);
        return sum;
      },
    },
    {
      name: 'd3-random `randomPoisson`',
      run(count) {
        let sum = 0;
        for (let i = 0; i < count; i++) sum += poisson();
        return sum;
      },
    },
  );
}

const binomial = randomBinomial.source(source)(1000, 0.3);

compare(
  {
    name: '`nextBinomial(1000, 0.3)`',
    run(count) {
      let sum = 0;
      for (let i = 0; i < count; i++) sum += rng.nextBinomial(1000, 0.3);
      return sum;
    },
  },
  {
    name: 'd3-random `randomBinomial`',
    run(count) {
      let sum = 0;
      for (let i = 0; i < count; i++) sum += binomial();
      return sum;
    },
  },
);

const items = Array.from({ length: 1000 }, (_, i) => i);
const twister = MersenneTwister19937.seed(42);

compare(
  {
    name: '`sample`, 10 of 1,000',
    run(count) {
      let sum = 0;
      for (let i = 0; i < count; i++) sum ^= rng.sample(items, 10)[0];
      return sum;
    },
  },
  {
    name: 'random-js `sample`',
    run(count) {
      let sum = 0;
      for (let i = 0; i < count; i++) sum ^= sample(twister, items, 10)[0];
      return sum;
    },
  },
);
