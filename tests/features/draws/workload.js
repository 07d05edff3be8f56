import { bytes, double, int } from '../../harness/tokens.js';

export function operations({ Hasher, Key }) {
  const hashOf = (draw) => (take) => {
    const [rng, hasher] = [take.rng(), new Hasher()];
    for (let count = take.number(); count > 0; count--) hasher.add(...draw(rng));
    return hasher.finish();
  };
  return {
    next_u32: (take) => int(take.rng().nextU32()),
    next_u64: (take) => take.rng().nextU64(),
    next_float: (take) => take.rng().nextFloat(),
    next_bounded: (take) => int(take.rng().nextBounded(take.number())),
    choose_index: (take) => int(take.rng().chooseIndex(take.number())),
    next_int: (take) => int(take.rng().nextInt(take.number(), take.number())),
    next_range: (take) => take.rng().nextRange(take.double(), take.double()),
    next_unit_vector: (take) => Object.values(take.rng().nextUnitVector()),
    next_fix128: (take) => take.rng().nextFix128(),
    next_fix128_range: (take) => take.rng().nextFix128Range(take.fix(), take.fix()),
    next_direction: (take) => take.rng().nextDirection(),
    next_gaussian: (take) => take.rng().nextGaussian(),
    next_gaussian_pair: (take) => take.rng().nextGaussianPair(),
    next_gaussian_with: (take) => take.rng().nextGaussianWith(take.fix(), take.fix()),
    as_function: (take) => take.rng().asFunction()(),
    // One of the integers below the count, if there is one.
    choose: (take) => take.rng().choose(Array.from({ length: take.number() }, (_, i) => int(i))),
    // The bytes 0, 1, 2, ... as `count` items of `size` bytes.
    shuffle(take) {
      const [rng, count, size] = [take.rng(), take.number(), take.more() ? take.number() : 1];
      const items = Array.from({ length: count }, (_, i) =>
        Array.from({ length: size }, (_, j) => (i * size + j) % 256),
      );
      return bytes(rng.shuffle(items).flat());
    },
    run_direction: hashOf((rng) => [rng.nextDirection()]),
    run_gaussian_pair: hashOf((rng) => rng.nextGaussianPair()),
    run_unit_vector: hashOf((rng) => Object.values(rng.nextUnitVector()).map(Key.f64)),
  };
}

/** One line for each kind of draw, each on the generator that `rng()` names. */
export function* everyDraw(any, rng) {
  const safe = () => any.integer(64) >> 11n;
  for (const name of [
    'u32',
    'u64',
    'float',
    'unit_vector',
    'fix128',
    'direction',
    'gaussian',
    'gaussian_pair',
  ])
    yield `next_${name} ${rng()}`;
  for (const name of ['fix128_range', 'gaussian_with'])
    yield `next_${name} ${rng()} ${any.fix()} ${any.fix()}`;
  yield `next_bounded ${rng()} ${int(BigInt.asUintN(32, any.integer(32)))}`;
  yield `choose_index ${rng()} ${int(BigInt.asUintN(53, any.integer(64)))}`;
  yield `next_int ${rng()} ${int(safe())} ${int(safe())}`;
  const min = safe() / 2n;
  yield `next_int ${rng()} ${int(min)} ${int(min + any.pick([0n, 5n, 0xfffffffen, 0xffffffffn, 0x100000000n]))}`;
  yield `next_range ${rng()} ${any.double()} ${any.double()}`;
  yield `next_range ${rng()} ${double(-any.fraction())} ${double(any.pick([0, -0, any.fraction()]))}`;
  yield `shuffle ${rng()} ${int(1 + any.below(12))} ${int(any.pick([1, 2, 4, 8, 16, 23]))}`;
}

export const inputs = {
  as_function: (any) => any.rng(),
  choose: (any) => [any.rng(), int(any.below(any.pick([3, 100])))],
};

/** The lines of release 0.1.0, which are frozen as a whole. */
export function* firstRelease(any) {
  for (let i = 0; i < 200; i++) yield* everyDraw(any, () => any.rng());
  for (const name of ['direction', 'gaussian_pair', 'unit_vector'])
    yield `run_${name} ${any.rng()} ${int(500)}`;
  yield `shuffle ${any.rng()} ${int(2500)}`;
}
