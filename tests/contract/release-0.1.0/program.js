// A program written for release 0.1.0. Never edit it: it must run, and pass the type checker, as it
// is. Its first part is also program.c, and program.txt is what the release printed.
import {
  Fix128,
  Fix128Array,
  Hasher,
  Key,
  Noise,
  poissonDisk,
  Rng,
  selfTest,
  Vec2,
  Vec3,
  WeightedTable,
} from 'samebits';

selfTest();

/** @type {import('samebits').Seed} */
const seed = ['island', 7, Key.u8(3)];
const rng = Rng.fromKey(...seed);
const loot = new WeightedTable([5, 0, 2.5, 1]);
console.log(
  `rolls ${rng.nextInt(1, 6)} ${rng.nextBounded(100)} ${loot.pick(rng)} ${rng.nextPoisson(40)}`,
);

const dt = Fix128.fromRatio(1, 60);
let [position, velocity] = [Vec3.ZERO, rng.nextDirection().scale(20)];
for (let tick = 0; tick < 90; tick++) {
  velocity = velocity.add(new Vec3(0, Fix128.parse('-9.81'), rng.nextGaussian()).scale(dt));
  position = position.add(velocity.scale(dt));
}
const heading = new Vec2(position.x, position.z).angle();
console.log(`flight ${position.length()} ${heading.toFixed(6)}`);

/** @type {import('samebits').NoiseOptions} */
const terrain = { seed, octaves: 4, fractal: 'ridged', period: [64, 64], warp: 3 };
/** @type {import('samebits').NoiseRegion} */
const region = { x: -8, y: 1e9, width: 24, height: 10 };
const heights = new Noise(terrain).fill(new Float32Array(240), region);
/** @type {import('samebits').PoissonDiskOptions} */
const forest = { seed, radius: 2.5, width: 24, height: 10 };
const trees = poissonDisk(forest);
console.log(`world ${trees.length / 2} ${new Hasher().add(heights, trees, position, rng)}`);
console.log(`saved ${rng}`);

// What only JS programs do.

class Dice extends Rng {
  rolls = 0;
  roll() {
    this.rolls++;
    return this.nextInt(1, 6);
  }
}
const dice = new Dice(42, 54n);
console.log(
  'subclass',
  dice.roll(),
  dice.roll(),
  dice.rolls,
  dice.clone() instanceof Rng,
  `${dice.split()}`,
);

const labelled = Object.assign(new Noise({ seed: 1 }), { label: 'clouds' });
console.log('field', labelled.label, labelled.at(0.5, 2, -3));

const [parse, forParticle] = [Rng.parse, Rng.forParticle];
console.log(
  'detached',
  parse(`${rng}`).nextU64(),
  forParticle(1, 2, 3).nextFloat(),
  ['1.5'].map(Fix128.parse).join(),
);

const { x, y } = { ...Vec2.fromAngle(1) };
console.log(
  'spread',
  `${x} ${y}`,
  Object.keys(position).join(),
  JSON.stringify(rng.nextUnitVector()),
);
console.log(
  'items',
  rng.shuffle([...'abcdef']).join(''),
  rng.sample([...'abcdef'], 2).join(''),
  rng.choose([]),
);

/** @type {import('samebits').ParticleOptions} */
const particles = { seed: 1, step: 2n, draws: 2 };
/** @type {import('samebits').TypedArray} */
const sparks = Rng.fillParticles(new Float64Array(4), particles);
/** @type {[import('samebits').FixLike, import('samebits').Int64]} */
const [half, count] = [Fix128.ONE.div(2), 3n];
/** @type {import('samebits').KeyPart[]} */
const parts = [sparks, rng.fillFix128(new Fix128Array(2)).scale(half), count, true, '\ud800é'];
console.log('parts', new Hasher().add(...parts).finish());

for (const mistake of [
  () => rng.nextInt(2, 1),
  () => Rng.parse('pcg'),
  () => Number(dt),
  () => Fix128.from(0.5),
]) {
  try {
    mistake();
  } catch (error) {
    console.log('refused', error instanceof RangeError, error instanceof TypeError, `${rng}`);
  }
}
