// Hashes the parts of a key or checksum.
import { Status } from '../generated/constants.js';
import { core } from '../generated/keys.js';
import { IO, SCRATCH, SCRATCH_BYTES } from '../generated/layout.js';
import { kindOf, type TypedArray, viewOf } from '../runtime/bytes.js';
import { wrongType, wrongValue } from '../runtime/errors.js';
import { addToKey, type Hashable, type KeyWriter } from '../runtime/hashable.js';
import { checkInt64, high, type Int64, low } from '../runtime/int64.js';
import { readWord, writeBytes, writeText } from '../runtime/memory.js';

/**
 * One part of a key or checksum: text, an integer, a boolean, a typed array, or a Key, Fix128,
 * Fix128Array, Vec2, Vec3, Quat, Random or Rng. A plain number or bigint counts as 64 bits.
 */
export type KeyPart = string | Int64 | boolean | TypedArray | Hashable;

/** A key part or an array of them, such as `[world, 'rain']`. C takes their hash. */
export type Seed = KeyPart | readonly KeyPart[];

/** @internal A hash's two words. */
export interface Hash {
  readonly low: number;
  readonly high: number;
}

/** The hash leaves wasm memory after each step, as reading the next part may run user code. */
class RunningHash implements KeyWriter, Hash {
  declare readonly call: string;
  low = 0;
  high = 0;

  constructor(call: string) {
    this.call = call;
  }

  /** Takes the hash that the core has just written. */
  update(): void {
    this.low = readWord(IO);
    this.high = readWord(IO, 1);
  }

  addWords(w0: number, w1: number, w2: number, w3: number, size: number): void {
    core.hasher_add_words(IO, this.low, this.high, w0, w1, w2, w3, size);
    this.update();
  }

  addDouble(value: number): void {
    core.hasher_add_f64(IO, this.low, this.high, value);
    this.update();
  }

  addText(text: string): void {
    let done = 0;
    do {
      const { end, size } = writeText(text, done);
      core.hasher_add_text(IO, this.low, this.high, SCRATCH, size, end === text.length);
      this.update();
      done = end;
    } while (done < text.length);
  }

  addArray(bytes: Uint8Array, size: number, areFloats: boolean): void {
    core.hasher_begin_array(IO, this.low, this.high, bytes.length / size);
    this.update();
    for (let at = 0; at < bytes.length; at += SCRATCH_BYTES) {
      const chunk = bytes.subarray(at, at + SCRATCH_BYTES);
      writeBytes(SCRATCH, chunk);
      const floatSize = areFloats ? size : 0;
      if (
        core.hasher_add_elements(IO, this.low, this.high, SCRATCH, chunk.length, floatSize) !==
        Status.OK
      ) {
        const wanted = 'other than NaN, whose bits vary by processor';
        wrongValue(this.call, "an array's elements", Number.NaN, wanted);
      }
      this.update();
    }
  }

  addPart(part: KeyPart): void {
    const { call } = this;
    const name = 'a key part';
    if (typeof part === 'string') {
      this.addText(part);
    } else if (typeof part === 'number' || typeof part === 'bigint') {
      const hint = 'For a fraction use Key.f64, and for a wider integer Key.u128 or Key.i128';
      checkInt64(call, name, part, hint);
      this.addWords(low(part), high(part), 0, 0, 8);
    } else if (typeof part === 'boolean') {
      this.addWords(Number(part), 0, 0, 0, 1);
    } else if ((part as Partial<Hashable> | undefined)?.[addToKey]) {
      (part as Hashable)[addToKey](this);
    } else {
      const kind = kindOf(part);
      // C has no type for the elements of a Float16Array.
      if (kind === undefined || kind === 'Float16Array') {
        const wanted = 'text, an integer, a boolean, a typed array, or a value of this library';
        const hint = 'Spread an array of parts, or put numbers in a typed array';
        wrongType(call, name, part, wanted, Array.isArray(part) ? hint : undefined);
      }
      const array = part as TypedArray;
      this.addArray(viewOf(call, name, array), array.BYTES_PER_ELEMENT, kind.startsWith('Float'));
    }
  }
}

/** @internal The hash of the parts, after those that `before` is the hash of. */
export function hashParts(call: string, parts: readonly KeyPart[], before?: Hash): Hash {
  const hash = new RunningHash(call);
  if (before) {
    hash.low = before.low;
    hash.high = before.high;
  } else {
    core.hasher_new(IO);
    hash.update();
  }
  for (const part of parts) hash.addPart(part);
  return hash;
}

/** @internal */
export function hashSeed(call: string, seed: Seed): Hash {
  if (seed === undefined) wrongType(call, 'seed', seed, 'a key part or an array of them');
  return hashParts(call, Array.isArray(seed) ? seed : [seed as KeyPart]);
}
