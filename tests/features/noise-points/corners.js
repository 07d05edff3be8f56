// Lines for the cases that the specification singles out, but that random inputs seldom reach.
import { edge, signed } from '../../harness/corners.js';
import { times } from '../../harness/series.js';
import { double, Inputs, int } from '../../harness/tokens.js';
import { corners as cornersOfValues } from '../noise/corners.js';
import { noiseTokens, takeOptions } from '../noise/workload.js';
import { pointTokens } from './workload.js';

const line = (name, options, ...inputs) =>
  [name, noiseTokens({ seed: 0, ...options }), inputs].flat(Infinity).join(' ');

/** The points that are hard for a value are hard for a gradient, a cell and a list as well. */
function* hardPoints() {
  for (const valueLine of cornersOfValues()) {
    const [name, ...tokens] = valueLine.split(' ');
    if (!name.startsWith('noise_at')) continue;
    const take = new Inputs(tokens);
    const options = takeOptions(take);
    const point = times(name === 'noise_at' ? 2 : 3, () => take.double());
    const n = point.length;
    yield line('noise_gradient_at', options, point.map(double));
    yield line('noise_fill_at', options, int(n), int(0), pointTokens(0, n, point));
    if (options.kind === 'cellular') yield line('noise_cell_at', options, point.map(double));
  }
}

/** The gradient of the edge form turns about where two neighbours tie, or two nearest sites. */
function* tiedNeighbours() {
  const options = { kind: 'cellular', cellular: 'edge', frequency: 1 };
  const signOfDx = (output) => output.split(' ')[1] >= '8';
  for (let i = 0; i < 80; i++) {
    const rest = i % 4 ? [7.3 * i] : [7.3 * i, -1.9 * i];
    const lineAt = (x) =>
      line('noise_gradient_at', options, [Number(x) / 2 ** 32, ...rest].map(double));
    yield* edge(lineAt, [0n, 2n ** 31n], signOfDx);
  }
}

/** Either side of each limit on a coordinate of `cellAt`, where a site is furthest from its period. */
function* farCells() {
  for (const period of [[], [0, 3], [5, 0, 7]]) {
    for (const frequency of [2 ** -10, 1, 2 ** 20]) {
      const options = { kind: 'cellular', frequency, period, warp: 1e12 };
      for (const x of signed([2 ** 42 - 2 ** -11, 2 ** 42, 2 ** 62 - 512, 2 ** 62])) {
        yield line('noise_cell_at', options, [x, 0.5].map(double));
        yield line('noise_cell_at', options, [0.5, x, x].map(double));
      }
    }
  }
}

export function* corners() {
  yield* hardPoints();
  yield* tiedNeighbours();
  yield* farCells();
}
