// Lines for the cases that the specification singles out, but that random inputs seldom reach.
import { pairs, signed } from '../../harness/corners.js';
import { double } from '../../harness/tokens.js';
import { noiseTokens } from '../noise/workload.js';
import { pointTokens } from '../noise-points/workload.js';
import { Noise4D } from './model.js';

/** With this frequency, the scale of octave 0 is 1. */
const UNIT = { seed: 0, frequency: 18.4 };

/** The points one at a time, and then as a list. */
function* lines(options, points) {
  const tokens = noiseTokens(options);
  for (const point of points) yield `noise4d_at ${tokens} ${point.map(double).join(' ')}`;
  yield `noise4d_fill_at ${tokens} ${pointTokens(0, 4, points.flat()).flat().join(' ')}`;
}

const quadruples = (items) => pairs(pairs(items)).map((halves) => halves.flat());

export function* corners() {
  // Positions in whole eighths of a cell stay so when skewed, and then fractions often tie.
  const [axes] = new Noise4D(UNIT).octaves;
  const pointAt = (Xs) => Xs.map((X, a) => Number(X - axes[a].offset) / 2 ** 32);
  yield* lines(UNIT, quadruples([0n, -1n, 2n ** 29n, 2n ** 30n, 2n ** 31n]).map(pointAt));

  // The least coordinates, cell numbers that carry at 2^32, and the greatest coordinates.
  const ends = [0, 5e-324, 2 ** -1022, 2 ** 32 / 31, 2 ** 63 - 1024, 2 ** 63, Number.MAX_VALUE];
  for (const frequency of [1e-12, UNIT.frequency, 1e12])
    for (const x of signed(ends))
      yield* lines({ seed: 0, frequency }, [
        [x, x, x, x],
        [0.3, x, 0, -x],
      ]);

  // Equal octaves, so that the sum is stretched.
  for (const fractal of ['fbm', 'ridged'])
    yield* lines({ ...UNIT, fractal, octaves: 32, lacunarity: 1, gain: 1 }, quadruples([0.1, 7]));
}
