import { checkNumber } from './check.js';
import { inspect, wrongType, wrongValue } from './errors.js';
import { high, low } from './int64.js';

/** @internal The first `size` bytes of four words. */
export type Words = [w0: number, w1: number, w2: number, w3: number, size: number];

/** @internal A key's content: an integer's words, or a double. */
export let contentOf: (key: Key) => Words | number;

/** A key part of a stated width, to match what C or Rust hashes. A plain number is 64 bits wide. */
export class Key {
  readonly #type: string;
  readonly #value: number | bigint;
  readonly #content: Words | number;

  static {
    contentOf = (key) => key.#content;
  }

  private constructor(type: string, value: number | bigint, content: Words | number) {
    if (content === undefined) throw new TypeError('new Key: use Key.u32, Key.f64 and the like');
    this.#type = type;
    this.#value = value;
    this.#content = content;
  }

  /** An unsigned 8-bit integer. */
  static u8(value: number | bigint): Key {
    return new Key('u8', value, integer('Key.u8', value, 8, false));
  }

  /** A signed 8-bit integer. */
  static i8(value: number | bigint): Key {
    return new Key('i8', value, integer('Key.i8', value, 8, true));
  }

  /** An unsigned 16-bit integer. */
  static u16(value: number | bigint): Key {
    return new Key('u16', value, integer('Key.u16', value, 16, false));
  }

  /** A signed 16-bit integer. */
  static i16(value: number | bigint): Key {
    return new Key('i16', value, integer('Key.i16', value, 16, true));
  }

  /** An unsigned 32-bit integer. */
  static u32(value: number | bigint): Key {
    return new Key('u32', value, integer('Key.u32', value, 32, false));
  }

  /** A signed 32-bit integer: what a bare literal is in Rust. */
  static i32(value: number | bigint): Key {
    return new Key('i32', value, integer('Key.i32', value, 32, true));
  }

  /** An unsigned 64-bit integer. */
  static u64(value: number | bigint): Key {
    return new Key('u64', value, integer('Key.u64', value, 64, false));
  }

  /** A signed 64-bit integer. */
  static i64(value: number | bigint): Key {
    return new Key('i64', value, integer('Key.i64', value, 64, true));
  }

  /** An unsigned 128-bit integer. */
  static u128(value: number | bigint): Key {
    return new Key('u128', value, integer('Key.u128', value, 128, false));
  }

  /** A signed 128-bit integer. */
  static i128(value: number | bigint): Key {
    return new Key('i128', value, integer('Key.i128', value, 128, true));
  }

  /** The bits of a double, so -0 is not 0. NaN is refused, as its bits vary by processor. */
  static f64(value: number): Key {
    checkNumber('Key.f64', 'value', value);
    if (Number.isNaN(value)) wrongValue('Key.f64', 'value', value, 'a number other than NaN');
    return new Key('f64', value, value);
  }

  /** @internal */
  [inspect](): string {
    return `Key.${this.#type}(${this.#value})`;
  }
}

function integer(call: string, value: number | bigint, bits: number, signed: boolean): Words {
  const limit = 2 ** (signed ? bits - 1 : bits);
  const whole = typeof value === 'bigint' || Number.isSafeInteger(value);
  if (!whole || value < (signed ? -limit : 0) || value >= limit) {
    const range = signed ? `[-2^${bits - 1}, 2^${bits - 1})` : `[0, 2^${bits})`;
    (whole || typeof value === 'number' ? wrongValue : wrongType)(
      call,
      'value',
      value,
      `a safe integer or a bigint in ${range}`,
    );
  }
  const upper = bits > 64 ? BigInt(value) >> 64n : 0;
  return [low(value), high(value), low(upper), high(upper), bits / 8];
}
