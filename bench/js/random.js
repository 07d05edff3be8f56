// The small generator and the free samplers. generators.js and samplers.js have those of `Rng`.
import { randomLcg, randomNormal } from 'd3-random';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { nextNormal, Random } from 'samebits';
import { compare, timeAlone } from './harness.js';

const random = new Random(42);
const peer = xoroshiro128plus(42);
const normal = randomNormal.source(randomLcg(42))();

compare(
  {
    name: '`Random.nextU32`',
    run(count) {
      let sum = 0;
      for (let i = 0; i < count; i++) sum ^= random.nextU32();
      return sum;
    },
  },
  {
    name: 'pure-rand `next`',
    run(count) {
      let sum = 0;
      for (let i = 0; i < count; i++) sum ^= peer.next();
      return sum;
    },
  },
);

compare(
  {
    name: '`Random.nextFloat`',
    run(count) {
      let sum = 0;
      for (let i = 0; i < count; i++) sum += random.nextFloat();
      return sum;
    },
  },
  {
    name: 'pure-rand `uniformFloat64`',
    run(count) {
      let sum = 0;
      for (let i = 0; i < count; i++) sum += uniformFloat64(peer);
      return sum;
    },
  },
);

compare(
  {
    name: '`nextNormal(random)`',
    run(count) {
      let sum = 0;
      for (let i = 0; i < count; i++) sum += nextNormal(random);
      return sum;
    },
  },
  {
    name: 'd3-random `randomNormal`',
    run(count) {
      let sum = 0;
      for (let i = 0; i < count; i++) sum += normal();
      return sum;
    },
  },
);

timeAlone({
  name: "`Random.fromKey('loot', x, y)` and one draw",
  run(count) {
    let sum = 0;
    for (let i = 0; i < count; i++) sum ^= Random.fromKey('loot', i, 7).nextU32();
    return sum;
  },
});
