import { bytesOf, checkPacket, getWord, type NewBytes, putWord } from './bytes.js';
import { checkInteger, checkNumber, checkSafeInteger, checkString, lengthOf } from './check.js';
import { inspect, wrongText, wrongType, wrongValue } from './errors.js';
import { type Fix128, type FixLike, readFix, stage, toFix } from './fix128.js';
import { arrayBytes, type Fix128Array } from './fix128-array.js';
import { Status } from './generated/exports.js';
import { HandlePool } from './handles.js';
import { checkInt64, high, type Int64, low } from './int64.js';
import { type Hash, hashParts, type KeyPart, type TypedArray } from './key-parts.js';
import {
  Area,
  core,
  RNG_SLOTS_BYTES,
  readDouble,
  readText,
  readU64,
  readWord,
  streamOut,
  writeText,
  writeWords,
} from './memory.js';
import { fillParticles, type ParticleOptions } from './particles.js';
import {
  fillNormal,
  nextBinomial,
  nextBool,
  nextExponential,
  nextPoisson,
  sample,
  wrongNormal,
} from './samplers.js';
import { shuffleItems } from './shuffle.js';
import { readVec2, type Vec2 } from './vec2.js';
import { readVec3, type Vec3 } from './vec3.js';
import { chooseWeighted } from './weights.js';

/** @internal The generator's handle, good until the next handle is taken or user code runs. */
export let handleOf: (rng: Rng) => number;

/** @internal True only of a real generator: not of a deep copy or a proxy, which have no state. */
export let isRng: (value: unknown) => value is Rng;

let pool: HandlePool<Rng>;

/** In place of a seed: the state is in the I/O area. */
const IN_IO = Symbol() as never;

/**
 * A seeded generator, PCG32 or SplitMix64, with the same draws in every engine and in C. It is not
 * cryptographic. A call that throws has drawn nothing. Copy one with `clone`, not a deep copy.
 */
export class Rng {
  /** The size of the saved form. */
  static readonly BYTES = 16;

  // While there is a handle the state is in its slot; otherwise it is in the four words.
  #slot = 0;
  #w0 = 0;
  #w1 = 0;
  #w2 = 0;
  #w3 = 0;

  static {
    handleOf = (rng) => rng.#handle();
    isRng = (value): value is Rng => typeof value === 'object' && value !== null && #slot in value;
    pool = new HandlePool(Area.RngSlots, RNG_SLOTS_BYTES, 16, (rng) => rng.#takeFrom(rng.#slot));
  }

  /** PCG32. The stream is the seed unless given. For many streams, use `fromKey` instead. */
  constructor(seed: Int64, stream: Int64 = seed) {
    if (seed !== IN_IO) {
      checkInt64(
        'new Rng',
        'seed',
        seed,
        'For text use Rng.fromKey(text), or BigInt(text) if it is a number',
      );
      checkInt64('new Rng', 'stream', stream);
      core.rng_new(Area.Io, low(seed), high(seed), low(stream), high(stream));
    }
    this.#takeFrom(Area.Io);
  }

  #takeFrom(address: number): void {
    this.#w0 = readWord(address);
    this.#w1 = readWord(address + 4);
    this.#w2 = readWord(address + 8);
    this.#w3 = readWord(address + 12);
    this.#slot = 0;
  }

  #handle(): number {
    return this.#slot || this.#borrow();
  }

  #borrow(): number {
    this.#slot = pool.lend(this);
    writeWords(this.#slot, this.#w0, this.#w1, this.#w2, this.#w3);
    return this.#slot;
  }

  /** SplitMix64 from the hash of the parts, such as `Rng.fromKey(world, 'loot', x, y)`. */
  static fromKey(...parts: KeyPart[]): Rng {
    return rngFromHash(hashParts('Rng.fromKey', parts));
  }

  /** SplitMix64: the stream of one particle at one step. */
  static forParticle(seed: Int64, index: Int64, step: Int64): Rng {
    checkInt64('Rng.forParticle', 'seed', seed);
    checkInt64('Rng.forParticle', 'index', index);
    checkInt64('Rng.forParticle', 'step', step);
    core.rng_for_particle(
      Area.Io,
      low(seed),
      high(seed),
      low(index),
      high(index),
      low(step),
      high(step),
    );
    return new Rng(IN_IO);
  }

  /** For each particle from `first` upward, the first `draws` floats of its stream. Returns `out`. */
  static fillParticles<T extends Float64Array>(out: T, options: ParticleOptions): T {
    fillParticles(out, options);
    return out;
  }

  /** Fresh text for `fromKey`: 16 URL-safe characters, 80 bits from the platform's own randomness. */
  static randomKey(): string {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    return Array.from(bytes, (byte) => '0123456789abcdefghjkmnpqrstvwxyz'[byte & 31]).join('');
  }

  /** Reads what `toString` gave, ignoring letter case and ASCII white space around it. */
  static parse(text: string): Rng {
    checkString('Rng.parse', 'text', text);
    const status = core.rng_parse(Area.Io, Area.Scratch, writeText(text).written);
    if (status === Status.OK) return new Rng(IN_IO);
    const wanted =
      status === Status.RNG_INCREMENT
        ? 'a state whose increment is odd'
        : 'pcg32:<state>:<increment> or splitmix64:<state>, with 16 hex digits a word';
    return wrongText('Rng.parse', text, status, wanted);
  }

  /** Reads the 16 bytes that `toBytes` gave, at `offset`. */
  static fromBytes(bytes: Uint8Array, offset = 0): Rng {
    checkPacket('Rng.fromBytes', 'bytes', bytes, offset, 16);
    writeWords(
      Area.Io,
      getWord(bytes, offset),
      getWord(bytes, offset + 4),
      getWord(bytes, offset + 8),
      getWord(bytes, offset + 12),
    );
    if (core.rng_from_bytes(Area.Io) === Status.OK) return new Rng(IN_IO);
    return wrongValue('Rng.fromBytes', 'the saved increment', readU64(Area.Io + 8), 'odd or zero');
  }

  /** The state as `pcg32:<state>:<increment>` or `splitmix64:<state>`. */
  toString(): string {
    core.rng_format(this.#handle(), Area.Io);
    return readText(Area.Io);
  }

  /** The same as `toString`. */
  toJSON(): string {
    return this.toString();
  }

  /** The state's 16 bytes. */
  toBytes(): NewBytes;
  /** Writes the state's 16 bytes at `offset`, and returns `out`. */
  toBytes<T extends Uint8Array>(out: T, offset?: number): T;
  toBytes(out: Uint8Array = new Uint8Array(16), offset = 0): Uint8Array {
    checkPacket('Rng.toBytes', 'out', out, offset, 16);
    const handle = this.#handle();
    for (let at = 0; at < 16; at += 4) putWord(out, offset + at, readWord(handle + at));
    return out;
  }

  /** @internal */
  [inspect](): string {
    return `Rng(${this})`;
  }

  /** An independent generator that will make the same draws. */
  clone(): Rng {
    core.rng_copy(Area.Io, this.#handle());
    return new Rng(IN_IO);
  }

  /** Takes the state of `other`, and returns this. */
  copyFrom(other: Rng): this {
    core.rng_copy(Area.Io, handleOf(checkRng('Rng.copyFrom', 'other', other)));
    core.rng_copy(this.#handle(), Area.Io);
    return this;
  }

  /** Whether the two have the same state. */
  equals(other: Rng): boolean {
    core.rng_copy(Area.Io, handleOf(checkRng('Rng.equals', 'other', other)));
    return core.rng_equals(this.#handle(), Area.Io) !== 0;
  }

  /** Makes that many steps, or rewinds if negative, in O(log steps). A step is one `nextU32`. */
  advance(steps: Int64): this {
    checkInt64('Rng.advance', 'steps', steps);
    core.rng_advance(this.#handle(), low(steps), high(steps));
    return this;
  }

  /** A new generator of the same kind. Draws two u64 from PCG32, one from SplitMix64. */
  split(): Rng {
    core.rng_split(this.#handle(), Area.Io);
    return new Rng(IN_IO);
  }

  /** Uniform in [0, 2^32). One step. */
  nextU32(): number {
    return core.rng_next_u32(this.#handle()) >>> 0;
  }

  /** Uniform in [0, 2^64). Two steps of PCG32, one of SplitMix64. */
  nextU64(): bigint {
    core.rng_next_u64(this.#handle(), Area.Io);
    return readU64(Area.Io);
  }

  /** A multiple of 2^-53 in [0, 1). Draws one u64. */
  nextFloat(): number {
    return core.rng_next_float(this.#handle());
  }

  /** `nextFloat` as a function, for libraries that take a `Math.random`. */
  asFunction(): () => number {
    return () => this.nextFloat();
  }

  /** Uniform in [0, n) for n below 2^32. Draws u32 until one is unbiased; 0 gives 0 with no draw. */
  nextBounded(n: number): number {
    checkInteger('Rng.nextBounded', 'n', n, 0, 0xffffffff);
    return core.rng_next_bounded(this.#handle(), n) >>> 0;
  }

  /** Uniform from `min` to `max`, both included. Draws as `nextBounded`, or for 2^32 values or more as `chooseIndex`. */
  nextInt(min: number, max: number): number {
    // No helper here or in nextNormal: even inlined, each one adds a twentieth to the time.
    const areNumbers = typeof min === 'number' && typeof max === 'number';
    if (areNumbers && min === (min | 0) && max === (max | 0) && min <= max) {
      return core.rng_next_int32(this.#handle(), min, max);
    }
    checkSafeInteger('Rng.nextInt', 'min', min);
    checkSafeInteger('Rng.nextInt', 'max', max);
    if (min > max) wrongValue('Rng.nextInt', 'max', max, `at least min (${min})`);
    return core.rng_next_int(this.#handle(), min, max);
  }

  /** In [start, end), for finite `start < end`. Draws one u64. */
  nextRange(start: number, end: number): number {
    checkNumber('Rng.nextRange', 'start', start);
    checkNumber('Rng.nextRange', 'end', end);
    const value = core.rng_next_range(this.#handle(), start, end);
    if (!Number.isNaN(value)) return value;
    if (!Number.isFinite(start)) wrongValue('Rng.nextRange', 'start', start, 'finite');
    return wrongValue('Rng.nextRange', 'end', end, `finite and above start (${start})`);
  }

  /** A point on the unit circle, in doubles. Draws one u64. */
  nextUnitVector(): { x: number; y: number } {
    core.rng_next_unit_vector(this.#handle(), Area.Io);
    return { x: readDouble(Area.Io), y: readDouble(Area.Io + 8) };
  }

  /** In [0, 1). Draws one u64. */
  nextFix128(): Fix128 {
    core.rng_next_fix128(this.#handle(), Area.Io);
    return readFix();
  }

  /** `lo.lerp(hi, nextFix128())`, so in [lo, hi) when `lo < hi`. Draws one u64. */
  nextFix128Range(lo: FixLike, hi: FixLike): Fix128 {
    stage(toFix('Rng.nextFix128Range', 'lo', lo), toFix('Rng.nextFix128Range', 'hi', hi));
    core.rng_next_fix128_range(this.#handle(), Area.Io);
    return readFix();
  }

  /** A point on the unit sphere. Draws two u64 a try; 79% of tries succeed. */
  nextDirection(): Vec3 {
    core.rng_next_direction(this.#handle(), Area.Io);
    return readVec3();
  }

  /** Two standard normal values by Box-Muller. Draws two u64. */
  nextGaussianPair(): [Fix128, Fix128] {
    core.rng_next_gaussian_pair(this.#handle(), Area.Io);
    return [readFix(), readFix(1)];
  }

  /** The first of `nextGaussianPair`; the second is dropped. For a number, `nextNormal` is faster. */
  nextGaussian(): Fix128 {
    core.rng_next_gaussian(this.#handle(), Area.Io);
    return readFix();
  }

  /** `mean + deviation * nextGaussian()` */
  nextGaussianWith(mean: FixLike, deviation: FixLike): Fix128 {
    const call = 'Rng.nextGaussianWith';
    stage(toFix(call, 'mean', mean), toFix(call, 'deviation', deviation));
    core.rng_next_gaussian_with(this.#handle(), Area.Io);
    return readFix();
  }

  /** True with probability `p`, from 0 to 1: whether `nextFloat() < p`. Draws one u64. */
  nextBool(p = 0.5): boolean {
    return nextBool(this, p);
  }

  /** A normal value, within 14 deviations of the mean. Draws one u64 98.5% of the time, else more. */
  nextNormal(mean = 0, deviation = 1): number {
    const value =
      typeof mean === 'number' && typeof deviation === 'number'
        ? core.rng_next_normal(this.#handle(), mean, deviation)
        : Number.NaN;
    return Number.isNaN(value) ? wrongNormal('Rng.nextNormal', mean, deviation) : value;
  }

  /** From 0 to `36.8 / rate`, with mean `1 / rate`, for a rate of 1e-300 or more. Draws one u64. */
  nextExponential(rate = 1): number {
    return nextExponential(this, rate);
  }

  /** A count of events, for a mean from 0 to 1e12. Draws one u64 if that is below 30, else two a try. */
  nextPoisson(mean: number): number {
    return nextPoisson(this, mean);
  }

  /** The successes in up to 1e12 trials. Draws as `nextPoisson(n * Math.min(p, 1 - p))`. */
  nextBinomial(n: number, p: number): number {
    return nextBinomial(this, n, p);
  }

  /** A point on the unit circle. Draws one u64. */
  nextOnCircle(): Vec2 {
    core.rng_next_on_circle(this.#handle(), Area.Io);
    return readVec2();
  }

  /** A point strictly inside the unit circle. Draws two u64 a try; 79% of tries succeed. */
  nextInDisk(): Vec2 {
    core.rng_next_in_disk(this.#handle(), Area.Io);
    return readVec2();
  }

  /** Uniform in [0, n), for n >= 1. Draws u64 until one is unbiased, so it is not `nextBounded`. */
  chooseIndex(n: number): number {
    checkInteger('Rng.chooseIndex', 'n', n, 1, Number.MAX_SAFE_INTEGER);
    return core.rng_choose_index(this.#handle(), n);
  }

  /** The item at `chooseIndex(items.length)`; for no items, undefined with no draw. */
  choose<T>(items: readonly [T, ...T[]]): T;
  choose<T>(items: ArrayLike<T>): T | undefined;
  choose<T>(items: ArrayLike<T>): T | undefined {
    const length = lengthOf('Rng.choose', 'items', items);
    return length === 0 ? undefined : items[this.chooseIndex(length)];
  }

  /** The item that a `WeightedTable` of these weights would pick, in O(n). Draws one u64. */
  chooseWeighted<T>(items: ArrayLike<T>, weights: ArrayLike<number>): T {
    return chooseWeighted(this, items, weights);
  }

  /** `k` items (up to 2^24) from different places, in random order, in O(k). Makes `k` bounded draws. */
  sample<T>(items: ArrayLike<T>, k: number): T[] {
    return sample(this, items, k);
  }

  /** Shuffles an array or a typed array in place with `length - 1` bounded draws, and returns it. */
  shuffle<T extends unknown[] | TypedArray>(items: T): T {
    shuffleItems(this, items);
    return items;
  }

  /** Fills `out` as that many `nextU32` would, and returns it. */
  fillU32<T extends Uint32Array>(out: T): T {
    const bytes = bytesOf('Rng.fillU32', 'out', out, 'Uint32Array');
    streamOut(bytes, 4, (count) => core.rng_fill_u32(this.#handle(), Area.Scratch, count));
    return out;
  }

  /** Fills `out` as that many `nextFloat` would, and returns it. */
  fillFloat<T extends Float64Array>(out: T): T {
    const bytes = bytesOf('Rng.fillFloat', 'out', out, 'Float64Array');
    streamOut(bytes, 8, (count) => core.rng_fill_float(this.#handle(), Area.Scratch, count));
    return out;
  }

  /** Fills `out` as that many `nextNormal` would, and returns it. */
  fillNormal<T extends Float64Array>(out: T, mean = 0, deviation = 1): T {
    fillNormal(this, out, mean, deviation);
    return out;
  }

  /** Fills `out` as that many `nextFix128` would, and returns it. */
  fillFix128(out: Fix128Array): Fix128Array {
    const bytes = arrayBytes('Rng.fillFix128', 'out', out);
    streamOut(bytes, 16, (count) => core.rng_fill_fix128(this.#handle(), Area.Scratch, count));
    return out;
  }
}

/** @internal */
export function checkRng(call: string, name: string, value: Rng): Rng {
  return isRng(value)
    ? value
    : wrongType(call, name, value, 'an Rng', 'A deep copy or a proxy of one will not do');
}

/** @internal */
export function rngFromHash(hash: Hash): Rng {
  core.rng_from_key(Area.Io, hash[0], hash[1]);
  return new Rng(IN_IO);
}
