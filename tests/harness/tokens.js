// The tokens of tests/README.md. This runs in any engine.
const scratch = new DataView(new ArrayBuffer(8));

const hex = (value, bits) =>
  BigInt.asUintN(bits, BigInt(value))
    .toString(16)
    .padStart(bits / 4, '0');

export const int = (value) => hex(value, 64);

/** A Fix128, from its count of steps. */
export const raw = (steps) => hex(steps, 128);

/** The tokens of Fix128 values, however they are nested. */
export const raws = (...values) => values.flat(2).map(raw);

/** Engines differ in the bits of a NaN, so all get one token. */
export function double(value) {
  if (Number.isNaN(value)) return '7ff8000000000000';
  scratch.setFloat64(0, value);
  return int(scratch.getBigUint64(0));
}

export const bytes = (values) =>
  Array.from(values, (byte) => byte.toString(16).padStart(2, '0')).join('');

/** A text's UTF-8. */
export const text = (value) =>
  bytes(
    Array.from(encodeURIComponent(value).matchAll(/%(..)|./g), ([all, code]) =>
      code ? Number.parseInt(code, 16) : all.charCodeAt(0),
    ),
  );

/** Takes a line's inputs in order. */
export class Inputs {
  constructor(tokens) {
    this.tokens = tokens;
    this.next = 0;
  }
  more() {
    return this.next < this.tokens.length;
  }
  token() {
    return this.tokens[this.next++] ?? '';
  }
  u64() {
    return BigInt(`0x${this.token()}`);
  }
  i64() {
    return BigInt.asIntN(64, this.u64());
  }
  number() {
    return Number(this.i64());
  }
  raw() {
    return BigInt.asIntN(128, this.u64());
  }
  double() {
    scratch.setBigUint64(0, this.u64());
    return scratch.getFloat64(0);
  }
  bytes() {
    return Uint8Array.from(this.token().match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
  }
  text() {
    return decodeURIComponent(this.token().replace(/../g, '%$&'));
  }
}
