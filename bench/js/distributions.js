import {
  randomBeta,
  randomCauchy,
  randomGamma,
  randomGeometric,
  randomLcg,
  randomLogistic,
  randomLogNormal,
  randomPareto,
  randomWeibull,
} from 'd3-random';
import {
  nextBeta,
  nextBigInt,
  nextCauchy,
  nextGamma,
  nextGeometric,
  nextLogistic,
  nextLogNormal,
  nextPareto,
  nextTriangular,
  nextTruncatedNormal,
  nextUuid,
  nextWeibull,
  Random,
  sampleWeighted,
} from 'samebits';
import { compare, timeAlone } from './harness.js';

const rng = new Random(42);
// d3-random's own seeded source. Its default, Math.random, cannot be seeded.
const source = randomLcg(42);

const gamma = randomGamma.source(source)(2.5);

compare(
  {
    name: '`nextGamma(rng, 2.5)`',
    run(count) {
      let sum = 0;
      for (let i = 0; i < count; i++) sum += nextGamma(rng, 2.5);
      return sum;
    },
  },
  {
    name: 'd3-random `randomGamma`',
    run(count) {
      let sum = 0;
      for (let i = 0; i < count; i++) sum += gamma();
      return sum;
    },
  },
);

const smallGamma = randomGamma.source(source)(0.3);

compare(
  {
    name: '`nextGamma(rng, 0.3)`',
    run(count) {
      let sum = 0;
      for (let i = 0; i < count; i++) sum += nextGamma(rng, 0.3);
      return sum;
    },
  },
  {
    name: 'd3-random `randomGamma`',
    run(count) {
      let sum = 0;
      for (let i = 0; i < count; i++) sum += smallGamma();
      return sum;
    },
  },
);

const beta = randomBeta.source(source)(2, 5);

compare(
  {
    name: '`nextBeta(rng, 2, 5)`',
    run(count) {
      let sum = 0;
      for (let i = 0; i < count; i++) sum += nextBeta(rng, 2, 5);
      return sum;
    },
  },
  {
    name: 'd3-random `randomBeta`',
    run(count) {
      let sum = 0;
      for (let i = 0; i < count; i++) sum += beta();
      return sum;
    },
  },
);

const smallBeta = randomBeta.source(source)(0.3, 0.7);

compare(
  {
    name: '`nextBeta(rng, 0.3, 0.7)`',
    run(count) {
      let sum = 0;
      for (let i = 0; i < count; i++) sum += nextBeta(rng, 0.3, 0.7);
      return sum;
    },
  },
  {
    name: 'd3-random `randomBeta`',
    run(count) {
      let sum = 0;
      for (let i = 0; i < count; i++) sum += smallBeta();
      return sum;
    },
  },
);

const logNormal = randomLogNormal.source(source)(0, 1);

compare(
  {
    name: '`nextLogNormal(rng, 0, 1)`',
    run(count) {
      let sum = 0;
      for (let i = 0; i < count; i++) sum += nextLogNormal(rng, 0, 1);
      return sum;
    },
  },
  {
    name: 'd3-random `randomLogNormal`',
    run(count) {
      let sum = 0;
      for (let i = 0; i < count; i++) sum += logNormal();
      return sum;
    },
  },
);

const geometric = randomGeometric.source(source)(0.1);

compare(
  {
    name: '`nextGeometric(rng, 0.1)`',
    run(count) {
      let sum = 0;
      for (let i = 0; i < count; i++) sum += nextGeometric(rng, 0.1);
      return sum;
    },
  },
  {
    name: 'd3-random `randomGeometric`',
    run(count) {
      let sum = 0;
      for (let i = 0; i < count; i++) sum += geometric();
      return sum;
    },
  },
);

const pareto = randomPareto.source(source)(1.16);

compare(
  {
    name: '`nextPareto(rng, 1.16)`',
    run(count) {
      let sum = 0;
      for (let i = 0; i < count; i++) sum += nextPareto(rng, 1.16);
      return sum;
    },
  },
  {
    name: 'd3-random `randomPareto`',
    run(count) {
      let sum = 0;
      for (let i = 0; i < count; i++) sum += pareto();
      return sum;
    },
  },
);

const weibull = randomWeibull.source(source)(1.5);

compare(
  {
    name: '`nextWeibull(rng, 1.5)`',
    run(count) {
      let sum = 0;
      for (let i = 0; i < count; i++) sum += nextWeibull(rng, 1.5);
      return sum;
    },
  },
  {
    name: 'd3-random `randomWeibull`',
    run(count) {
      let sum = 0;
      for (let i = 0; i < count; i++) sum += weibull();
      return sum;
    },
  },
);

const cauchy = randomCauchy.source(source)(0, 1);

compare(
  {
    name: '`nextCauchy(rng, 0, 1)`',
    run(count) {
      let sum = 0;
      for (let i = 0; i < count; i++) sum += nextCauchy(rng, 0, 1);
      return sum;
    },
  },
  {
    name: 'd3-random `randomCauchy`',
    run(count) {
      let sum = 0;
      for (let i = 0; i < count; i++) sum += cauchy();
      return sum;
    },
  },
);

const logistic = randomLogistic.source(source)(0, 1);

compare(
  {
    name: '`nextLogistic(rng, 0, 1)`',
    run(count) {
      let sum = 0;
      for (let i = 0; i < count; i++) sum += nextLogistic(rng, 0, 1);
      return sum;
    },
  },
  {
    name: 'd3-random `randomLogistic`',
    run(count) {
      let sum = 0;
      for (let i = 0; i < count; i++) sum += logistic();
      return sum;
    },
  },
);

const items = Array.from({ length: 1000 }, (_, i) => i);
const weights = rng.fillFloat(new Float64Array(items.length));

timeAlone({
  name: '`nextTriangular`',
  run(count) {
    let sum = 0;
    for (let i = 0; i < count; i++) sum += nextTriangular(rng, 0, 1, 3);
    return sum;
  },
});

timeAlone({
  name: '`nextTruncatedNormal`, from 10 to 11 deviations',
  run(count) {
    let sum = 0;
    for (let i = 0; i < count; i++) sum += nextTruncatedNormal(rng, 0, 1, 10, 11);
    return sum;
  },
});

timeAlone({
  name: '`sampleWeighted`, 10 of 1,000',
  run(count) {
    let sum = 0;
    for (let i = 0; i < count; i++) sum += sampleWeighted(rng, items, weights, 10)[0];
    return sum;
  },
});

timeAlone({
  name: '`nextBigInt`, 100 bits',
  run(count) {
    let sum = 0;
    for (let i = 0; i < count; i++)
      sum += Number(nextBigInt(rng, 0n, 0xfffffffffffffffffffffffffn) & 1n);
    return sum;
  },
});

timeAlone({
  name: '`nextUuid`',
  run(count) {
    let sum = 0;
    for (let i = 0; i < count; i++) sum += nextUuid(rng).charCodeAt(0);
    return sum;
  },
});
