import { inspect } from './errors.js';
import { type Hash, hashParts, type KeyPart } from './key-parts.js';
import { Area, readU64, writeWords } from './memory.js';
import { type Rng, rngFromHash } from './rng.js';

/** The key hash (64-bit FNV-1a) as a running checksum. It finds accidents, not cheating. */
export class Hasher {
  #hash: Hash = hashParts('new Hasher', []);

  /** Adds the parts in order and returns this. If one is refused, none is added. */
  add(...parts: KeyPart[]): this {
    this.#hash = hashParts('Hasher.add', parts, this.#hash);
    return this;
  }

  /** The hash of the parts so far, in [0, 2^64). More may be added afterwards. */
  finish(): bigint {
    writeWords(Area.Io, this.#hash[0], this.#hash[1], 0, 0);
    return readU64(Area.Io);
  }

  /** `finish` as 16 hex digits. */
  toString(): string {
    return this.finish().toString(16).padStart(16, '0');
  }

  /** The generator that `Rng.fromKey` gives for the parts so far. */
  toRng(): Rng {
    return rngFromHash(this.#hash);
  }

  /** @internal */
  [inspect](): string {
    return `Hasher(${this})`;
  }
}
