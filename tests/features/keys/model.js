// "Keys" in docs/spec.md. A part is an array of bytes.
import { bitsOf, refuseIf, toBytes, u64, utf8 } from '../../harness/conventions.js';

export function hash(parts) {
  let h = 0xcbf29ce484222325n;
  for (const part of parts) for (const byte of part) h = u64((h ^ BigInt(byte)) * 0x100000001b3n);
  return h;
}

export const text = (value) => [...utf8(value), 0xff];
export const integer = (value, width = 8) => toBytes(BigInt(value), width);
export const boolean = (value) => [value ? 1 : 0];

export function double(value) {
  refuseIf(Number.isNaN(value));
  return integer(bitsOf(value));
}

export function single(value) {
  refuseIf(Number.isNaN(value));
  return integer(new Uint32Array(Float32Array.of(value).buffer)[0], 4);
}

/** The parts of an array, each of whose elements is the part that `kind` makes of it. */
export const array = (elements, kind) => [
  integer(elements.length),
  ...Array.from(elements, (element) => kind(element)),
];
