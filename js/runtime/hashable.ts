// How the library's own values add themselves to a key, so that hashing imports none of their classes.

export const addToKey: unique symbol = Symbol();

/** A value of this library's that can be part of a key or checksum, such as a Fix128 or an Rng. */
export interface Hashable {
  /** Not for callers. */
  [addToKey](key: KeyWriter): void;
}

/** A key while its parts are being added. User code may run between any two calls. */
export interface KeyWriter {
  /** The public call, for errors. */
  readonly call: string;
  /** The first `size` bytes of four words. */
  addWords(w0: number, w1: number, w2: number, w3: number, size: number): void;
  /** Elements of `size` bytes, in the library's own view. */
  addArray(bytes: Uint8Array, size: number, areFloats: boolean): void;
}
