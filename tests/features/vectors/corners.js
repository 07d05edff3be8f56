// Lines for the cases that the specification singles out, but that random inputs seldom reach.
import { around, pairs, signed } from '../../harness/corners.js';
import { raws } from '../../harness/tokens.js';
import { MAX, MIN, ONE } from '../arithmetic/model.js';

const line = (a, b, k) => `vec${a.length}_steps ${raws(a, b, k).join(' ')}`;

export function* corners() {
  // A target on either side of far, and steps that would cover the halved gap.
  for (const [from, to] of pairs([MIN, MIN + 1n, -1n, 0n, 1n, MAX])) {
    for (const m of [MIN, -1n, 0n, 1n, 2n ** 126n, MAX]) {
      yield line([from, 0n], [to, 3n], m);
      yield line([from, to, from], [to, from, to], m);
    }
  }

  // A step of about the whole way.
  for (const unit of [1n, ONE, 2n ** 123n]) {
    for (const m of around([7n * unit], signed([0n, 1n]))) {
      for (const z of around([6n * unit], signed([0n, 1n]))) {
        const a = [2n * unit, -3n * unit, z];
        yield line(a, [0n, 0n, 0n], m);
      }
    }
  }
}
