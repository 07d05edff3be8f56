// Lines for the cases that the specification singles out, but that random inputs seldom reach.
import { pairs } from '../../harness/corners.js';
import { int } from '../../harness/tokens.js';
import { pointTokens, regionTokens } from '../noise-points/workload.js';
import { GREATEST_FLOAT } from './model.js';
import { warpTokens } from './workload.js';

const line = (...tokens) => tokens.flat(Infinity).join(' ');

export function* corners() {
  for (const areFloats of [0, 1]) {
    // The greatest float and a double that would round to it, at either end of an axis or on none.
    for (const step of [GREATEST_FLOAT, GREATEST_FLOAT + 2 ** 75, 1e-100]) {
      for (const first of [-1, 0, 1]) {
        for (const sizes of pairs([0, 1, 2])) {
          const region = regionTokens([first, 0], sizes, [step, 1]);
          yield line('warp_fill', warpTokens(), int(areFloats), region);
        }
      }
    }

    // Signed zeros, and moves that are subnormal or are lost in the rounding.
    const points = pairs([0, -0, 2 ** -149, 1, -GREATEST_FLOAT]).flat();
    for (const amount of [0, -0, 5e-324, 2 ** -148, 2 ** -23, 1e12])
      yield line('warp_apply', warpTokens({ amount }), int(2), pointTokens(areFloats, 2, points));
  }
}
