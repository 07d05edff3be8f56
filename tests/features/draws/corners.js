// Lines for the cases that the specification singles out, but that random inputs seldom reach.
import { around, giving, givingSecond, pairs, signed } from '../../harness/corners.js';
import { times } from '../../harness/series.js';
import { double, int } from '../../harness/tokens.js';

export function* corners() {
  // The ends of each octant, closely enough to need each stage of the unit vector's reduction.
  const octants = times(8, (i) => BigInt(i) << 61n);
  for (const word of around(
    octants,
    signed([0n, 1n, 1n << 11n, 1n << 12n, 1n << 14n, 1n << 30n, 1n << 40n, 1n << 42n]),
  )) {
    yield `next_unit_vector ${giving(word)}`;
    yield `next_direction ${giving(word)}`;
    for (const rng of [giving(word), givingSecond(word)]) yield `next_gaussian_pair ${rng}`;
  }

  const ends = [0, Number.MIN_VALUE, 0.1, 1, 1 + Number.EPSILON, Number.MAX_VALUE].flatMap((x) => [
    x,
    -x,
  ]);
  for (const [start, end] of pairs(ends).filter(([start, end]) => start < end)) {
    for (const word of [0n, 1n << 11n, 1n << 63n, -1n])
      yield `next_range ${giving(word)} ${double(start)} ${double(end)}`;
  }

  // The last word that is thrown away, and the first that is kept.
  for (const by of [-1n, 0n]) {
    for (const n of [3n, 1000n, 2n ** 31n + 1n, 2n ** 32n - 1n])
      yield `next_bounded ${giving(((2n ** 32n % n) + by) << 32n)} ${int(n)}`;
    for (const n of [3n, 2n ** 32n + 1n, 2n ** 53n - 1n])
      yield `choose_index ${giving((2n ** 64n % n) + by)} ${int(n)}`;
  }
}
