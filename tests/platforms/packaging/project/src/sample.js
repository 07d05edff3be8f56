import { Fix128, Noise, poissonDisk, Rng, selfTest, WeightedTable } from 'samebits';

/** A line of results from across the library. Tools must leave it as Node gives it. */
export function sample() {
  const first = new Rng(42, 54).nextU32().toString(16);
  const rng = Rng.fromKey('wörld', 7n);
  return [
    first,
    selfTest(),
    rng.fillFloat(new Float64Array(2)),
    Fix128.parse('0.1').sin(),
    rng.nextDirection().length(),
    new WeightedTable([1, 2, 3]).pick(rng),
    new Noise({ seed: 'hills' }).at(1.5, 2.5),
    poissonDisk({ seed: 'trees', radius: 1, width: 2, height: 2 }),
  ].join(' ');
}
