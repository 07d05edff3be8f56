// A slow reference model, written from docs/spec.md alone. To keep it a second opinion, settle a
// disagreement with the library by reading the specification, never by copying from the source.
// This file runs the lines of tests/families/ on it; the others follow the specification's sections.

import * as fix from '../features/arithmetic/model.js';
import * as draws from '../features/draws/model.js';
import * as functions from '../features/functions/model.js';
import * as generators from '../features/generators/model.js';
import * as keys from '../features/keys/model.js';
import { Noise } from '../features/noise/model.js';
import { takeOptions } from '../features/noise/workload.js';
import { poissonDisk } from '../features/poisson-disk/model.js';
import * as samplers from '../features/samplers/model.js';
import * as vectors from '../features/vectors/model.js';
import { max, min, Refusal, refuseIf } from './conventions.js';
import { times } from './series.js';
import { bytes, double, Inputs, int, raw } from './tokens.js';

class ModelInputs extends Inputs {
  constructor(tokens, live) {
    super(tokens);
    this.live = live;
  }
  /** `@n` is a live generator. Any other token is a saved one, whose state ends the outputs. */
  rng() {
    const token = this.token();
    if (token[0] === '@') return this.live[token];
    this.saved = generators.parse(token);
    return this.saved;
  }
  raws(count = this.tokens.length - this.next) {
    return times(count, () => this.raw());
  }
  doubles(count) {
    return times(count, () => this.double());
  }
}

/** The tokens of Fix128 values, however they are nested. */
const raws = (...values) => values.flat(2).map(raw);

/** Operations whose inputs and outputs are all Fix128. */
const onRaws = (table) =>
  Object.fromEntries(
    Object.entries(table).map(([name, apply]) => [name, (take) => raws(apply(...take.raws()))]),
  );

const pick = (module, names) =>
  Object.fromEntries(names.split(' ').map((name) => [name, module[name]]));

const fix128Lines = {
  ...onRaws({
    ...pick(fix, 'add sub neg abs mul div mod lerp sqrt floor ceil trunc round clamp'),
    ...pick(functions, 'exp ln pow sin cos tan asin acos atan atan2'),
    min,
    max,
    checked_add: fix.checkedAdd,
    checked_sub: fix.checkedSub,
    checked_mul: fix.checkedMul,
    checked_div: fix.checkedDiv,
    sin_cos: functions.sinCos,
  }),
  constants() {
    const { PI, HALF_PI, TWO_PI, E } = functions;
    return raws(0n, fix.ONE, 1n, fix.MIN, fix.MAX, PI, HALF_PI, TWO_PI, E);
  },
  compare(take) {
    const [a, b] = take.raws();
    return [int((a > b) - (a < b)), bytes([a === b, a < b, a <= b, a > b, a >= b].map(Number))];
  },
  from_int: (take) => raw(fix.fromInt(take.i64())),
  to_int: (take) => int(fix.toInt(take.raw())),
  from_ratio: (take) => raw(fix.div(fix.fromInt(take.i64()), fix.fromInt(take.i64()))),
  from_double: (take) => raw(fix.fromDouble(take.double())),
  to_double: (take) => double(fix.toDouble(take.raw())),
  parse: (take) => raw(fix.parse(take.token())),
  parse_hex: (take) => raw(fix.parse(take.text())),
  format: (take) => fix.format(take.raw()),
  to_fixed: (take) => fix.toFixed(take.raw(), take.number()),
  to_bytes: (take) => bytes(fix.toBytes(take.raw())),
  from_bytes: (take) => raw(fix.fromBytes(take.bytes())),
};

function eitherVector(a, b, k) {
  const { add, sub, neg, scale, lerp, dot, length, distance, normalize, angleTo, cross } = vectors;
  return [
    raws(add(a, b), sub(a, b), neg(a), scale(a, k), lerp(a, b, k), dot(a, b), dot(a, a)),
    raws(length(a), distance(a, b), normalize(a), angleTo(a, b)),
    int(a.every((v, i) => v === b[i])),
    bytes(vectors.toBytes(a)),
    raws(a, cross(a, b)),
  ];
}

const onArrays = (apply) => (take) => {
  const [k, at, from, count] = [take.raw(), take.number(), take.number(), take.number()];
  const all = take.raws();
  all.splice(at, count, ...apply(all.slice(at, at + count), all.slice(from, from + count), k));
  return all.map((v) => [raw(v), double(fix.toDouble(v))]);
};

const vectorLines = {
  vec2(take) {
    const [a, b, k] = [take.raws(2), take.raws(2), take.raw()];
    const { angle, rotate, fromAngle } = vectors;
    return [eitherVector(a, b, k), raws(angle(a), rotate(a, k), fromAngle(k))];
  },
  vec3: (take) => eitherVector(take.raws(3), take.raws(3), take.raw()),
  array_add: onArrays(vectors.add),
  array_sub: onArrays(vectors.sub),
  array_mul: onArrays(vectors.mul),
  array_scale: onArrays((values, _, k) => vectors.scale(values, k)),
  array_add_scaled: onArrays(vectors.addScaled),
};

/** The parts that a `kind:hex` token stands for. */
function keyParts(token) {
  const [kind, hex] = token.split(':');
  const take = new Inputs([hex]);
  const width = kind === 'bytes' ? 1 : Number(kind.replace(/\D/g, '') || 64) / 8;
  if (kind === 'str') return [keys.text(take.text())];
  if (kind === 'bool') return [keys.boolean(take.u64())];
  if (kind === 'f64') return [keys.double(take.double())];
  if (kind === 'f32s') return keys.array(new Float32Array(take.bytes().buffer), keys.single);
  if (kind === 'f64s') return keys.array(new Float64Array(take.bytes().buffer), keys.double);
  if (['vec2', 'vec3', 'rng'].includes(kind)) return [take.bytes()];
  if (kind.endsWith('s')) return [keys.integer(hex.length / 2 / width), take.bytes()];
  return [keys.integer(take.u64(), width)];
}

const generatorLines = {
  from_key: (take) => generators.splitMix(keys.hash(take.tokens.flatMap(keyParts))),
  checksum(take) {
    const parts = take.tokens.flatMap((token) => attempt(() => keyParts(token)));
    const taken = parts.filter((part) => part !== 'refused');
    return [parts.filter((part) => part === 'refused'), int(keys.hash(taken))];
  },
  new: (take) => generators.fromSeed(take.u64()),
  new_with_stream: (take) => generators.fromSeed(take.u64(), take.u64()),
  for_particle: (take) => generators.forParticle(take.u64(), take.u64(), take.u64()),
  split: (take) => take.rng().split(),
  advance: (take) => take.rng().advance(take.i64()),
  rng_parse_hex: (take) => generators.parse(take.text()),
  rng_to_bytes: (take) => bytes(take.rng().toBytes()),
  rng_from_bytes: (take) => generators.fromBytes(take.bytes()),
  clone(take) {
    take.live[take.token()] = generators.fromBytes(take.rng().toBytes());
  },
  copy_from: (take) => void Object.assign(take.rng(), take.rng()),
  rng_equals(take) {
    const [a, b] = [take.rng(), take.rng()];
    return int(a.state === b.state && a.increment === b.increment);
  },
};

/** That many draws, from the line's generator. */
function repeated(take, draw) {
  const rng = take.rng();
  return times(take.number(), () => draw(rng));
}

const run = (draw, kind) => (take) => int(keys.hash(repeated(take, draw).flat().map(kind)));
const hashOfArray = (elements, kind) => int(keys.hash(keys.array(elements, kind)));
const fill = (draw, kind) => (take) => hashOfArray(repeated(take, draw), kind);

const drawLines = {
  next_u32: (take) => int(take.rng().u32()),
  next_u64: (take) => int(take.rng().u64()),
  next_float: (take) => double(draws.float(take.rng())),
  next_bounded: (take) => int(draws.bounded(take.rng(), take.u64())),
  choose_index: (take) => int(draws.chooseIndex(take.rng(), take.u64())),
  next_int: (take) => int(draws.int(take.rng(), take.i64(), take.i64())),
  next_range: (take) => double(draws.range(take.rng(), take.double(), take.double())),
  next_unit_vector: (take) => draws.unitVector(take.rng()).map(double),
  next_fix128: (take) => raw(draws.fix128(take.rng())),
  next_fix128_range: (take) => raw(draws.fix128Range(take.rng(), ...take.raws())),
  next_direction: (take) => raws(draws.direction(take.rng())),
  next_gaussian: (take) => raw(draws.gaussian(take.rng())),
  next_gaussian_pair: (take) => raws(draws.gaussianPair(take.rng())),
  next_gaussian_with: (take) => raw(draws.gaussianWith(take.rng(), ...take.raws())),
  shuffle(take) {
    const [rng, count, size] = [take.rng(), take.number(), take.more() ? take.number() : 1];
    const items = times(count, (i) => times(size, (j) => (i * size + j) % 256));
    return bytes(draws.shuffle(rng, items).flat());
  },
  run_direction: run(draws.direction, fix.toBytes),
  run_gaussian_pair: run(draws.gaussianPair, fix.toBytes),
  run_unit_vector: run(draws.unitVector, keys.double),
  fill_u32: fill(
    (rng) => rng.u32(),
    (word) => keys.integer(word, 4),
  ),
  fill_float: fill(draws.float, keys.double),
  fill_fix128: fill(draws.fix128, fix.toBytes),
  fill_particles(take) {
    const [seed, first, step] = times(3, () => take.u64());
    return hashOfArray(
      draws.particleFill(seed, first, step, take.number(), take.number()),
      keys.double,
    );
  },
};

const samplerLines = {
  next_bool: (take) => int(samplers.bool(take.rng(), take.double())),
  next_normal: (take) => samplers.normals(take.rng(), ...take.doubles(2), 1).map(double),
  next_exponential: (take) => double(samplers.exponential(take.rng(), take.double())),
  next_poisson: (take) => int(samplers.poisson(take.rng(), take.double())),
  next_binomial: (take) => int(samplers.binomial(take.rng(), take.number(), take.double())),
  next_on_circle: (take) => raws(samplers.onCircle(take.rng())),
  next_in_disk: (take) => raws(samplers.inDisk(take.rng())),
  fill_normal: (take) =>
    hashOfArray(samplers.normals(take.rng(), ...take.doubles(2), take.number()), keys.double),
  sample: (take) => samplers.sample(take.rng(), take.u64(), take.u64()).map(int),
  choose_weighted: (take) => int(samplers.weighted(take.rng(), take.doubles(take.number()))),
  weighted_table(take) {
    const [rng, picks, weights] = [take.rng(), take.number(), take.doubles(take.number())];
    return times(picks, () => int(samplers.weighted(rng, weights)));
  },
  poisson_disk(take) {
    const points = poissonDisk(keys.hash([keys.integer(take.i64())]), ...take.doubles(5));
    return [int(points.length), hashOfArray(points.flat(), keys.double)];
  },
};

const noiseOf = ({ seed, ...options }) => new Noise(keys.hash([keys.integer(seed)]), options);

function noiseAt(noise, take, dimensions) {
  const count = (take.tokens.length - take.next) / dimensions;
  return times(count, () => attempt(() => double(noise.at(take.doubles(dimensions)))));
}

function noiseFill(take, dimensions) {
  const noise = noiseOf(takeOptions(take));
  const [first, sizes] = times(2, () => times(dimensions, () => take.i64()));
  const [values, length] = [noise.fill(first, sizes, take.double()), take.number()];
  refuseIf(length < values.length);
  return hashOfArray([...values, ...times(length - values.length, () => 0)], keys.single);
}

const noiseLines = {
  noise_default: (take) => noiseAt(noiseOf({ seed: take.i64() }), take, 2),
  noise_at: (take) => noiseAt(noiseOf(takeOptions(take)), take, 2),
  noise_at_3d: (take) => noiseAt(noiseOf(takeOptions(take)), take, 3),
  noise_fill: (take) => noiseFill(take, 2),
  noise_fill_3d: (take) => noiseFill(take, 3),
};

export const operations = {
  ...fix128Lines,
  ...vectorLines,
  ...generatorLines,
  ...drawLines,
  ...samplerLines,
  ...noiseLines,
};

function attempt(call) {
  try {
    return call();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return 'refused';
  }
}

/** The outputs that the specification gives for each line. */
export function runModel(lines) {
  const live = {};
  return lines.map((line) => {
    const [name, ...tokens] = line.split(' ');
    if (!(name in operations)) throw new Error(`the model has no operation ${name}`);
    const take = new ModelInputs(tokens, live);
    const outputs = attempt(() => operations[name](take));
    return [outputs ?? [], take.saved ?? []].flat(Number.POSITIVE_INFINITY).join(' ');
  });
}
