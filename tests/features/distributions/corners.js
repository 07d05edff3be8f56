// Lines for the cases that the specification singles out, but that random inputs seldom reach.
import { bitsOf, doubleOf } from '../../harness/conventions.js';
import { around, edge, giving, pairs, signed } from '../../harness/corners.js';
import { times } from '../../harness/series.js';
import { double, int } from '../../harness/tokens.js';
import { splitMix } from '../generators/model.js';
import { V, X } from './model.js';

const MAX = Number.MAX_VALUE;

const line = (name, rng, ...numbers) => `next_${name} ${rng} ${numbers.map(double).join(' ')}`;
const drawsUsed = (output) => output.split(' ').at(-1);
const neighbours = (x) => around([bitsOf(x)], [-1n, 0n, 1n]).map(doubleOf);

/** Either side of each layer's inner edge, and all across some wedges. gamma(1, 1) is X itself. */
function* ziggurat() {
  for (let i = 0; i < 256; i++) {
    const draw = (size) => line('gamma', giving((size << 11n) | BigInt(i)), 1, 1);
    const inner = BigInt(Math.floor((V[i + 1] / V[i]) * 2 ** 53));
    for (const size of around([inner], signed([0n, 2n]))) yield draw(size);
    if (![0, 1, 2, 128, 254, 255].includes(i)) continue;
    for (let n = 0n; n < 200n; n++) yield draw(inner + ((2n ** 53n - inner) * n) / 200n);
  }
}

/** The least and the greatest first draws, and those in the middle. */
function* extremeDraws() {
  for (const word of [0n, 0xffn, 1n << 11n, (1n << 63n) - 1n, 1n << 63n, -256n, -1n]) {
    const rng = giving(word);
    for (const p of [1e-12, 0.5, 1]) yield line('geometric', rng, p);
    for (const mode of [0, 0.5, 1]) yield line('triangular', rng, 0, mode, 1);
    yield line('triangular', rng, -MAX, 5e-324, MAX);
    yield line('truncated_normal', rng, 0, 1, -0.1, 0.7);
    for (const name of ['gamma', 'beta', 'pareto', 'weibull', 'cauchy', 'logistic'])
      for (const size of [5e-324, 0.05, 1, MAX]) yield line(name, rng, size, size);
  }
}

/** Either side of each place where one formula gives way to another. */
function* changesOfFormula(seed) {
  const rng = splitMix(seed);
  const x = X(splitMix(seed));
  for (const shape of neighbours(x / 700)) yield line('pareto', rng, shape, 1e-10);
  for (const max of neighbours(1)) {
    yield line('truncated_normal', rng, 0, 1, -1, 2 * max - 1);
    yield line('truncated_normal', rng, 0, 1, 0, max);
    yield line('truncated_normal', rng, 1, 1, -3, max);
    yield line('truncated_normal', rng, 1, 1, max, 5);
  }
  for (const max of neighbours(1 + 1 / 1.5)) yield line('truncated_normal', rng, 0, 1, 1, max);
  // The start is below the mean, but by so little that it rounds to -0 deviations.
  yield line('truncated_normal', rng, 0, 4, -5e-324, 20);
}

/** Where a count changes, and where a try starts to fail. */
function* changesOfOutcome(seed) {
  const along = (name, numbersAt, ends, watch) =>
    edge((at) => line(name, splitMix(seed), ...numbersAt(doubleOf(at))), ends.map(bitsOf), watch);
  if (seed < 10n) yield* along('geometric', (p) => [p], [0.01, 0.9]);
  yield* along('gamma', (shape) => [shape, 1], [1.001, 100], drawsUsed);
  yield* along('truncated_normal', (max) => [0, 1, -0.1, max], [0.1, 1.8], drawsUsed);
  yield* along('truncated_normal', (min) => [0, 1, min, min + 0.2], [0.1, 4], drawsUsed);
  yield* along('truncated_normal', (min) => [0, 1, min, Infinity], [0.1, 100], drawsUsed);
}

/** Each weight is in proportion to its own draw, so the times are equal or nearly so. */
function* tiedTimes(seed) {
  const rng = splitMix(seed);
  const draws = times(12, () => X(rng));
  for (const factor of [1, 3, 0.7, 1e-308, 1e306]) {
    const weights = draws.map((x) => double(x * factor)).join(' ');
    for (const k of [1, 5, 12])
      yield `sample_weighted ${splitMix(seed)} ${int(k)} ${int(12)} ${weights}`;
  }
}

/** Spans that change the method or the count of words, and first words that tie with the span's. */
function* bigSpans() {
  const words = (value) => times(4, (i) => int(value >> BigInt(64 * i))).join(' ');
  const powers = [32n, 63n, 64n, 65n, 127n, 128n, 192n].map((bits) => 2n ** bits);
  for (const span of [0n, ...around(powers, [-2n, -1n, 0n, 1n, 2n ** 63n])])
    for (const word of [0n, 1n, 2n, -1n])
      yield `next_big_int ${giving(word)} ${int(4)} ${words(-5n)} ${words(span - 5n)}`;
}

export function* corners() {
  yield* ziggurat();
  yield* extremeDraws();
  yield* bigSpans();
  for (const bounds of pairs(signed([Infinity])))
    yield line('truncated_normal', splitMix(0n), 0, 1, ...bounds);
  for (let seed = 0n; seed < 10n; seed++) {
    yield* changesOfFormula(seed);
    yield* tiedTimes(seed);
  }
  for (let seed = 0n; seed < 100n; seed++) yield* changesOfOutcome(seed);
}
