import { bytes, double, int } from '../../harness/tokens.js';

/** A big integer is `count` words in two's complement, lowest first. */
const wordsOf = (value, count) =>
  Array.from({ length: count }, (_, i) => int(value >> BigInt(64 * i)));

function takeBigInt(take, count) {
  let value = 0n;
  for (let i = 0; i < count; i++) value |= take.u64() << BigInt(64 * i);
  return BigInt.asIntN(64 * count, value);
}

export function operations(library) {
  const ofDoubles = (name, count) => (take) =>
    library[name](take.random(), ...Array.from({ length: count }, () => take.double()));
  return {
    next_log_normal: ofDoubles('nextLogNormal', 2),
    next_gamma: ofDoubles('nextGamma', 2),
    next_beta: ofDoubles('nextBeta', 2),
    next_triangular: ofDoubles('nextTriangular', 3),
    next_truncated_normal: ofDoubles('nextTruncatedNormal', 4),
    next_geometric: (take) => int(library.nextGeometric(take.random(), take.double())),
    next_pareto: ofDoubles('nextPareto', 2),
    next_weibull: ofDoubles('nextWeibull', 2),
    next_cauchy: ofDoubles('nextCauchy', 2),
    next_logistic: ofDoubles('nextLogistic', 2),
    // A generator, k, the count of weights, and each. It gives the indices.
    sample_weighted(take) {
      const [rng, k] = [take.random(), take.number()];
      const weights = Array.from({ length: take.number() }, () => take.double());
      const indices = weights.map((_, i) => BigInt(i));
      return library.sampleWeighted(rng, indices, weights, k);
    },
    // A generator, a count of words, min and max. It gives as many words.
    next_big_int(take) {
      const [rng, count] = [take.random(), take.number()];
      const [min, max] = [takeBigInt(take, count), takeBigInt(take, count)];
      return wordsOf(library.nextBigInt(rng, min, max), count);
    },
    // A generator and a count, which is above 0. It gives one token of hex digits.
    fill_bytes: (take) => bytes(library.fillBytes(take.random(), new Uint8Array(take.number()))),
    // It gives plain text.
    next_uuid: (take) => library.nextUuid(take.random()),
  };
}

const MAX = Number.MAX_VALUE;

// biome-ignore format: in rising order
const EDGES = [
  -Infinity, -MAX, -1, -0, 0, 5e-324, 2.2250738585072014e-308, 1e-300, 9.999999999999998e-13, 1e-12,
  0.001, 0.9999999999999999, 1, 1.0000000000000002, 1e17, 1.28e307, 1.29e307, MAX, Infinity,
].map(double).concat('7ff8000000000000');

/** From 2^-bits to 2^bits, with every power of two as likely. */
function sized(any, bits) {
  const power = Number(1n << BigInt(any.below(bits)));
  return (1 + any.fraction()) * (any.below(2) ? power : 0.5 / power);
}

const signed = (any, bits) => sized(any, bits) * any.pick([1, -1]);
const rising = (...values) => values.sort((a, b) => a - b);

/** Ordinary arguments, each edge in each place and in both, and any doubles at all. */
function twoArguments(first, second) {
  return function* (any) {
    for (let i = 0; i < 150; i++) yield [any.rng(), double(first(any)), double(second(any))];
    for (const edge of EDGES) {
      yield [any.rng(), edge, double(second(any))];
      yield [any.rng(), double(first(any)), edge];
      yield [any.rng(), edge, edge];
    }
    for (let i = 0; i < 40; i++) yield [any.rng(), any.double(), any.double()];
  };
}

const shape = (any) => sized(any, any.pick([1, 3, 12]));
const scale = (any) => sized(any, any.pick([4, 4, 1020]));
const location = (any) => signed(any, 6);

/** Mostly a range that starts a few deviations from the mean, so that each proposal has its turn. */
function normalRange(any) {
  const [mean, deviation] = [location(any), sized(any, 4)];
  const start = mean + deviation * signed(any, any.pick([1, 2, 8, 60]));
  const end = any.below(5) ? start + deviation * signed(any, 3) : Infinity * any.pick([1, -1]);
  return [mean, deviation, ...rising(start, end)];
}

function weightsOf(any) {
  const exponent = any.pick([0, 1000, 1977, any.below(1978)]);
  const near = (spread) => int((BigInt(exponent + any.below(spread)) << 52n) | any.bits(52));
  const form = any.pick([
    () => double(any.below(4)),
    () => double(any.fraction()),
    () => near(3),
    () => near(70),
    () => int(any.bits(3)),
    () => double(sized(any, 1020)),
    () => (any.below(5) ? double(1) : any.pick(EDGES)),
  ]);
  return Array.from({ length: any.below(any.pick([5, 40])) }, form);
}

export const inputs = {
  next_log_normal: twoArguments(location, (any) => sized(any, any.pick([2, 10]))),
  next_gamma: twoArguments(shape, scale),
  // Just above 1, tries fail most often.
  'next_gamma by the exact test': (any) => [any.rng(), double(1 + any.fraction() / 8), double(1)],
  next_beta: twoArguments(shape, shape),
  *'next_beta of two edges'(any) {
    const shapes = [5e-324, 3e-308, 0.001, 0.5, 1, 3, 1e308, MAX].map(double);
    for (const a of shapes) for (const b of shapes) yield [any.rng(), a, b];
  },
  next_pareto: twoArguments(shape, scale),
  next_weibull: twoArguments(shape, scale),
  next_cauchy: twoArguments(location, scale),
  next_logistic: twoArguments(location, scale),
  *next_geometric(any) {
    for (let i = 0; i < 150; i++)
      yield [any.rng(), double(1 / (1 + sized(any, any.pick([3, 41]))))];
    for (const edge of EDGES) yield [any.rng(), edge];
  },
  *next_triangular(any) {
    const edge = () => any.pick([-MAX, -1e308, -1, -5e-324, -0, 0, 5e-324, 1, 1e308, MAX]);
    for (const point of [() => location(any), edge]) {
      for (let i = 0; i < 100; i++)
        yield [any.rng(), rising(point(), point(), point()).map(double)];
    }
    for (let i = 0; i < 40; i++) yield [any.rng(), any.pick(EDGES), any.pick(EDGES), any.double()];
  },
  *next_truncated_normal(any) {
    for (let i = 0; i < 300; i++) yield [any.rng(), normalRange(any).map(double)];
    const far = () => any.pick([-1e308, -1, -0, 0, 5e-324, 1, 1e308]);
    const bound = () => any.pick([far(), far(), far(), -Infinity, -MAX, MAX, Infinity]);
    for (let i = 0; i < 150; i++) {
      const deviation = any.pick([0, 5e-324, 1e-300, 1, 1e300, 5e306]);
      yield [any.rng(), [far(), deviation, ...rising(bound(), bound())].map(double)];
    }
    for (let i = 0; i < 60; i++) {
      const tokens = normalRange(any).map(double);
      tokens[i % 4] = any.pick(EDGES);
      yield [any.rng(), tokens];
    }
  },
  sample_weighted(any) {
    const weights = weightsOf(any);
    const k = any.below(any.pick([3, weights.length + 2]));
    return [any.rng(), int(k), int(weights.length), weights];
  },
  // Enough exponential draws to reach the ziggurat's tail and the wedges' exact test.
  *'sample_weighted of many'(any) {
    const weights = Array(300).fill(double(1));
    for (let i = 0; i < 30; i++) yield [any.rng(), int(300), int(300), weights];
  },
  next_big_int(any) {
    const count = 1 + any.below(any.pick([2, 6]));
    const first = any.integer(64 * count);
    const nearby = BigInt.asIntN(64 * count, first + any.integer(any.pick([32, 64, 96])));
    const second = any.below(2) ? nearby : any.integer(64 * count);
    const isInOrder = first <= second === (any.below(20) !== 0);
    const bounds = isInOrder ? [first, second] : [second, first];
    return [any.rng(), int(count), bounds.map((bound) => wordsOf(bound, count))];
  },
  *fill_bytes(any) {
    for (let count = 1; count <= 40; count++) yield [any.rng(), int(count)];
  },
  *next_uuid(any) {
    for (let i = 0; i < 40; i++) yield any.rng();
  },
};
