// `Random.x` is the operation x of another feature, made on a Random in place of an Rng. The
// samplers that only Rng has as methods go through their free functions.
import { double, int, text } from '../../harness/tokens.js';
import * as draws from '../draws/workload.js';
import * as fills from '../fills/workload.js';
import * as generators from '../generators/workload.js';
import * as keys from '../keys/workload.js';
import * as samplers from '../samplers/workload.js';
import * as savedForms from '../saved-forms/workload.js';

const word = (any) => int(any.integer(64));
const safe = (any) => int(any.integer(64) >> 11n);
const small = (any) => int(any.below(40));
const ordinary = (any) => (any.below(8) ? double(50 * any.fraction()) : any.double());
const probability = (any) => double(1.1 * any.fraction());
const generator = (any) => any.rng();
const generatorBytes = (any) =>
  word(any) + any.pick([int(0), `01${word(any).slice(2)}`, word(any)]);
const keyPart = (any) => any.pick([`int:${word(any)}`, `rng:${word(any)}${int(0)}`]);

function weights(any) {
  const all = Array.from({ length: any.below(8) }, () => double(any.below(4)));
  return [int(all.length), all];
}

/** What makes each of an operation's inputs. */
const MAKERS = {
  new: [word],
  new_with_stream: [word, word],
  for_particle: [word, word, word],
  from_key: [keyPart, keyPart],
  split: [generator],
  advance: [generator, word],
  rng_parse_hex: [(any) => text(any.rng().slice(any.below(8) ? 0 : 1))],
  rng_to_bytes: [generator],
  rng_from_bytes: [generatorBytes],
  saved_rng: [generator],
  next_u32: [generator],
  next_u64: [generator],
  next_float: [generator],
  as_function: [generator],
  next_bounded: [generator, (any) => int(BigInt.asUintN(32, any.integer(32)))],
  next_int: [generator, safe, safe],
  next_range: [generator, ordinary, ordinary],
  next_bool: [generator, probability],
  choose_index: [generator, (any) => int(BigInt.asUintN(53, any.integer(64)))],
  choose: [generator, small],
  shuffle: [generator, (any) => int(1 + any.below(40))],
  fill_u32: [generator, small, small],
  fill_float: [generator, small, small],
  next_normal: [generator, ordinary, ordinary],
  next_exponential: [generator, ordinary],
  next_poisson: [generator, ordinary],
  next_binomial: [generator, (any) => int(any.below(500)), probability],
  sample: [generator, small, (any) => int(any.below(10))],
  choose_weighted: [generator, weights],
  weighted_table: [generator, () => int(4), weights],
  checksum: [keyPart, keyPart],
};

const LINES = 40;

export const inputs = {
  ...Object.fromEntries(
    Object.entries(MAKERS).map(([name, makers]) => [
      `Random.${name}`,
      function* (any) {
        for (let i = 0; i < LINES; i++) yield makers.map((make) => make(any));
      },
    ]),
  ),
  *'Random.copies'(any) {
    for (let i = 0; i < LINES; i++) yield [any.rng(), any.rng()];
  },
};

/** The operations that are borrowed from other features, by their names here. */
export const borrow = (all, adapt = (operation) => operation) =>
  Object.fromEntries(Object.keys(MAKERS).map((name) => [`Random.${name}`, adapt(all[name])]));

export function operations(library) {
  const { Random, chooseWeighted, nextBinomial, nextExponential, nextNormal, nextPoisson, sample } =
    library;
  const others = [draws, fills, generators, keys, samplers, savedForms].map((feature) =>
    feature.operations({ ...library, Rng: Random }),
  );
  const free = {
    next_normal: (take) => nextNormal(take.rng(), take.double(), take.double()),
    next_exponential: (take) => nextExponential(take.rng(), take.double()),
    next_poisson: (take) => int(nextPoisson(take.rng(), take.double())),
    next_binomial: (take) => int(nextBinomial(take.rng(), take.number(), take.double())),
    sample: (take) => sample(take.rng(), samplers.indices(take.number()), take.number()),
    choose_weighted(take) {
      const [rng, all] = [take.rng(), samplers.weightsOf(take)];
      return chooseWeighted(rng, samplers.indices(all.length), all);
    },
  };
  const onRandom = (operation) => (take) => {
    take.Generator = Random;
    return operation(take);
  };
  return {
    ...borrow(Object.assign({}, ...others, free), onRandom),
    // Of generators a and b: a clone of a, whether that equals b, and the same once it has copied b.
    'Random.copies'(take) {
      const [copy, other] = [Random.parse(take.token()).clone(), take.random()];
      const before = [copy.toString(), copy.equals(other)];
      copy.copyFrom(other);
      return [before, copy, copy.equals(other)];
    },
  };
}
