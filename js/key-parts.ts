// Hashes key parts in two passes. The first checks and reads them, which may run user code; the
// second runs none, and so may keep the hash in the I/O area.
import { kindOf, viewOf } from './bytes.js';
import { wrongType, wrongValue } from './errors.js';
import { Fix128, toFix } from './fix128.js';
import { arrayBytes, Fix128Array } from './fix128-array.js';
import { checkInt64, high, type Int64, low } from './int64.js';
import { contentOf, Key, type Words } from './key.js';
import {
  Area,
  core,
  readWord,
  SCRATCH_BYTES,
  writeBytes,
  writeText,
  writeWords,
} from './memory.js';
import { handleOf, isRng, type Rng } from './rng.js';
import { Vec2 } from './vec2.js';
import { Vec3 } from './vec3.js';

export type TypedArray =
  | Uint8Array
  | Uint8ClampedArray
  | Int8Array
  | Uint16Array
  | Int16Array
  | Uint32Array
  | Int32Array
  | BigUint64Array
  | BigInt64Array
  | Float32Array
  | Float64Array;

/** One part of a key or checksum. A plain number or bigint counts as 64 bits; see `Key` for others. */
export type KeyPart =
  string | Int64 | boolean | TypedArray | Key | Fix128 | Fix128Array | Vec2 | Vec3 | Rng;

/** A key part or an array of them, such as `[world, 'rain']`. C takes their hash. */
export type Seed = KeyPart | readonly KeyPart[];

/** @internal A hash's two words. */
export type Hash = readonly [low: number, high: number];

/** An array's bytes, and the size of its floats if it has any. */
type Elements = { bytes: Uint8Array; floatSize: number };

/** A number here is a double. */
type Piece = string | number | Words | Elements | Rng;

const ELEMENT_SIZES = new Map<string | undefined, number>([
  ['Uint8Array', 1],
  ['Uint8ClampedArray', 1],
  ['Int8Array', 1],
  ['Uint16Array', 2],
  ['Int16Array', 2],
  ['Uint32Array', 4],
  ['Int32Array', 4],
  ['Float32Array', 4],
  ['BigUint64Array', 8],
  ['BigInt64Array', 8],
  ['Float64Array', 8],
]);

const ofInt64 = (value: Int64): Words => [low(value), high(value), 0, 0, 8];
const ofFix = (value: Fix128): Words => [
  value.w0 | 0,
  value.w1 | 0,
  value.w2 | 0,
  value.w3 | 0,
  16,
];

function readPart(call: string, part: KeyPart, pieces: Piece[]): void {
  if (typeof part === 'number' || typeof part === 'bigint') {
    checkInt64(
      call,
      'a key part',
      part,
      'For a fraction use Key.f64, and for a wider integer Key.u128 or Key.i128',
    );
    pieces.push(ofInt64(part));
  } else if (typeof part === 'string' || isRng(part)) {
    pieces.push(part);
  } else if (typeof part === 'boolean') {
    pieces.push([Number(part), 0, 0, 0, 1]);
  } else if (part instanceof Fix128) {
    pieces.push(ofFix(part));
  } else if (part instanceof Vec2 || part instanceof Vec3) {
    for (const value of part instanceof Vec3 ? [part.x, part.y, part.z] : [part.x, part.y])
      pieces.push(ofFix(toFix(call, 'a component', value)));
  } else if (part instanceof Key) {
    pieces.push(contentOf(part));
  } else if (part instanceof Fix128Array) {
    const bytes = arrayBytes(call, 'a key part', part);
    pieces.push(ofInt64(bytes.length / 16), { bytes, floatSize: 0 });
  } else {
    const kind = kindOf(part);
    const size = ELEMENT_SIZES.get(kind);
    if (size === undefined) {
      const hint = Array.isArray(part)
        ? 'Spread an array of parts, or put numbers in a typed array'
        : undefined;
      wrongType(
        call,
        'a key part',
        part,
        'text, an integer, a boolean, a typed array, or a Key, Fix128, Fix128Array, Vec2, Vec3 or Rng',
        hint,
      );
    }
    const bytes = viewOf(call, 'a key part', part);
    pieces.push(ofInt64(bytes.length / size), {
      bytes,
      floatSize: kind?.startsWith('Float') ? size : 0,
    });
  }
}

function addText(text: string): void {
  let { read, written } = writeText(text);
  for (let done = read; done < text.length; done += read) {
    core.hasher_add_bytes(Area.Io, Area.Scratch, written);
    ({ read, written } = writeText(text, done));
  }
  core.hasher_add_str(Area.Io, Area.Scratch, written);
}

function addElements(call: string, { bytes, floatSize }: Elements): void {
  for (let at = 0; at < bytes.length; at += SCRATCH_BYTES) {
    const chunk = bytes.subarray(at, at + SCRATCH_BYTES);
    writeBytes(Area.Scratch, chunk);
    if (floatSize && core.any_nan(Area.Scratch, chunk.length / floatSize, floatSize)) {
      wrongValue(
        call,
        "an array's elements",
        Number.NaN,
        'other than NaN, whose bits vary by processor',
      );
    }
    core.hasher_add_bytes(Area.Io, Area.Scratch, chunk.length);
  }
}

/** @internal The hash of the parts, after those that `before` is the hash of. */
export function hashParts(call: string, parts: readonly KeyPart[], before?: Hash): Hash {
  const pieces: Piece[] = [];
  for (const part of parts) readPart(call, part, pieces);

  if (before) writeWords(Area.Io, before[0], before[1], 0, 0);
  else core.hasher_new(Area.Io);
  for (const piece of pieces) {
    if (typeof piece === 'string') addText(piece);
    else if (typeof piece === 'number') core.hasher_add_f64(Area.Io, piece);
    else if (Array.isArray(piece))
      core.hasher_add_words(Area.Io, piece[0], piece[1], piece[2], piece[3], piece[4]);
    else if (isRng(piece)) core.hasher_add_rng(Area.Io, handleOf(piece));
    else addElements(call, piece);
  }
  return [readWord(Area.Io), readWord(Area.Io + 4)];
}

/** @internal */
export function hashSeed(call: string, seed: Seed): Hash {
  if (seed === undefined) wrongType(call, 'seed', seed, 'a key part or an array of them');
  return hashParts(call, Array.isArray(seed) ? seed : [seed as KeyPart]);
}
