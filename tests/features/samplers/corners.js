// Lines for the cases that the specification singles out, but that random inputs seldom reach.
import { bitsOf, doubleOf, u64 } from '../../harness/conventions.js';
import { around, edge, giving, givingSecond, signed } from '../../harness/corners.js';
import { double, int } from '../../harness/tokens.js';
import { splitMix } from '../generators/model.js';
import { W } from './model.js';

const drawsUsed = (output) => output.split(' ').at(-1);

export function* corners() {
  for (const word of [0n, 1n << 11n, 1n << 62n, 1n << 63n, -1n]) {
    for (const p of [0, 0.25, 1]) yield `next_bool ${giving(word)} ${double(p)}`;
    yield `next_exponential ${giving(word)} ${double(1)}`;
    for (const name of ['on_circle', 'in_disk']) yield `next_${name} ${giving(word)}`;
  }

  for (let seed = 0n; seed < 12n; seed++) {
    const share = (splitMix(seed).u64() >> 1n) + 2n ** 62n;
    const weights = [0.1, 0, 0.7, Number(seed) / 7, 0.9, 0.2, 0].map(double).join(' ');
    for (const lineAt of [
      (word) => `choose_weighted ${giving(word)} ${int(7)} ${weights}`,
      (word) => `weighted_table ${giving(word)} ${int(1)} ${int(7)} ${weights}`,
      (word) => `next_poisson ${giving(word)} ${double(2.4 * Number(seed))}`,
      (word) => `next_binomial ${giving(word)} ${int(6n * seed)} ${double(0.4)}`,
    ])
      yield* edge(lineAt, [share, u64(-1n)]);
  }

  // Transformed rejection: where the count changes with the mean, and where a try starts to fail.
  for (let seed = 0n; seed < 150n; seed++) {
    const [rng, means] = [splitMix(seed), [30, 1e4].map(bitsOf)];
    for (const lineAt of [
      (mean) => `next_poisson ${rng} ${int(mean)}`,
      (mean) => `next_binomial ${rng} ${int(2e4)} ${double(doubleOf(mean) / 2e4)}`,
    ]) {
      if (seed < 10n) yield* edge(lineAt, means);
      yield* edge(lineAt, means, drawsUsed);
    }
  }

  // With the least v, a try is kept far out in the tails.
  for (let low = 1n; low <= 400n; low++) yield `next_poisson ${givingSecond(-low)} ${double(30)}`;

  // The ziggurat: either side of a layer's inner edge, and all across its wedge or the tail.
  for (const i of [0, 1, 2, 128, 254, 255]) {
    const normal = (size, sign = 1n) =>
      `next_normal ${giving(((sign * size) << 10n) | BigInt(i))} ${double(0)} ${double(1)}`;
    const inner = BigInt(Math.floor((W[i + 1] / W[i]) * 2 ** 53));
    for (const size of around([inner], signed([0n, 2n, 4n]))) yield normal(size);
    for (let n = 0n; n < 200n; n++)
      yield normal(inner + ((2n ** 53n - inner) * n) / 200n, n % 2n ? 1n : -1n);
  }
}
