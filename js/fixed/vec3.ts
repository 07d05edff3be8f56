import { core } from '../generated/fixed.js';
import { core as functions } from '../generated/functions.js';
import { IO, OPERANDS } from '../generated/layout.js';
import { checkPacket, type NewBytes } from '../runtime/bytes.js';
import { inspect } from '../runtime/classes.js';
import { wrongType } from '../runtime/errors.js';
import { addToKey, type KeyWriter } from '../runtime/hashable.js';
import { Fix128, type FixLike, readFix, stage, toFix } from './fix128.js';
import {
  componentOf,
  hashComponents,
  type SavedComponent,
  writeComponents,
} from './vec-component.js';

/** An immutable vector of three Fix128. */
export class Vec3 {
  declare readonly x: Fix128;
  declare readonly y: Fix128;
  declare readonly z: Fix128;

  /** The size of the saved form. */
  static readonly BYTES = 48;
  static readonly ZERO: Vec3 = Object.freeze(new Vec3(0, 0, 0));

  constructor(x: FixLike, y: FixLike, z: FixLike) {
    this.x = toFix('new Vec3', 'x', x);
    this.y = toFix('new Vec3', 'y', y);
    this.z = toFix('new Vec3', 'z', z);
  }

  /** From any `{ x, y, z }` of FixLike or decimal text: a structured clone, or what `toJSON` gave. */
  static from(value: { x: SavedComponent; y: SavedComponent; z: SavedComponent }): Vec3 {
    return new Vec3(
      componentOf('Vec3.from', value, 'x'),
      componentOf('Vec3.from', value, 'y'),
      componentOf('Vec3.from', value, 'z'),
    );
  }

  /** Reads the 48 bytes at `offset`. */
  static fromBytes(bytes: Uint8Array, offset = 0): Vec3 {
    checkPacket('Vec3.fromBytes', 'bytes', bytes, offset, 48);
    return new Vec3(
      Fix128.fromBytes(bytes, offset),
      Fix128.fromBytes(bytes, offset + 16),
      Fix128.fromBytes(bytes, offset + 32),
    );
  }

  /** The 48 bytes of the saved form. */
  toBytes(): NewBytes;
  /** Writes the 48 bytes of the saved form at `offset`, and returns `out`. */
  toBytes<T extends Uint8Array>(out: T, offset?: number): T;
  toBytes(out: Uint8Array = new Uint8Array(48), offset = 0): Uint8Array {
    return writeComponents('Vec3.toBytes', [this.x, this.y, this.z], out, offset);
  }

  /** The components as exact decimal text, which `from` reads back. */
  toJSON(): { x: string; y: string; z: string } {
    return { x: this.x.toJSON(), y: this.y.toJSON(), z: this.z.toJSON() };
  }

  /** Such as `(1.5, -2, 0)`. */
  toString(): string {
    return `(${this.x}, ${this.y}, ${this.z})`;
  }

  /** Throws, so that `a + b` cannot go wrong quietly. */
  valueOf(): never {
    throw new TypeError(
      'Vec3.valueOf: operators do not work on a Vec3; use add and the like, or toString',
    );
  }

  /** @internal */
  [inspect](): string {
    return `Vec3${this}`;
  }

  /** Not for callers. */
  [addToKey](key: KeyWriter): void {
    hashComponents(key, [this.x, this.y, this.z]);
  }

  /** Whether every component is the same. */
  equals(other: Vec3): boolean {
    const b = checkVec('Vec3.equals', 'other', other);
    return this.x.equals(b.x) && this.y.equals(b.y) && this.z.equals(b.z);
  }

  /** The exact sum, wrapping. */
  add(other: Vec3): Vec3 {
    stagePair('Vec3.add', this, other);
    core.vec3_add(IO, OPERANDS);
    return readVec3();
  }

  /** The exact difference, wrapping. */
  sub(other: Vec3): Vec3 {
    stagePair('Vec3.sub', this, other);
    core.vec3_sub(IO, OPERANDS);
    return readVec3();
  }

  /** The opposite vector. */
  neg(): Vec3 {
    stage(this.x, this.y, this.z);
    core.vec3_neg(IO, OPERANDS);
    return readVec3();
  }

  /** Each component times `k`, rounded down. */
  scale(k: FixLike): Vec3 {
    stage(this.x, this.y, this.z, toFix('Vec3.scale', 'k', k));
    core.vec3_scale(IO, OPERANDS);
    return readVec3();
  }

  /** `Fix128.lerp` of each component. */
  lerp(to: Vec3, t: FixLike): Vec3 {
    const b = checkVec('Vec3.lerp', 'to', to);
    stage(this.x, this.y, this.z, b.x, b.y, b.z, toFix('Vec3.lerp', 't', t));
    core.vec3_lerp(IO, OPERANDS);
    return readVec3();
  }

  /** The sum of the rounded products, wrapping. */
  dot(other: Vec3): Fix128 {
    stagePair('Vec3.dot', this, other);
    core.vec3_dot(IO, OPERANDS);
    return readFix();
  }

  /** The cross product: differences of rounded products, wrapping. */
  cross(other: Vec3): Vec3 {
    stagePair('Vec3.cross', this, other);
    core.vec3_cross(IO, OPERANDS);
    return readVec3();
  }

  /** `this.dot(this)`, which wraps from a length of about 3e9. */
  lengthSquared(): Fix128 {
    stage(this.x, this.y, this.z);
    core.vec3_length_squared(IO, OPERANDS);
    return readFix();
  }

  /** The exact length rounded down, at most `Fix128.MAX`. */
  length(): Fix128 {
    stage(this.x, this.y, this.z);
    core.vec3_length(IO, OPERANDS);
    return readFix();
  }

  /** The exact distance rounded down, at most `Fix128.MAX`. */
  distance(other: Vec3): Fix128 {
    stagePair('Vec3.distance', this, other);
    core.vec3_distance(IO, OPERANDS);
    return readFix();
  }

  /** This direction, within 2^-63 of unit length; zero for zero. */
  normalize(): Vec3 {
    stage(this.x, this.y, this.z);
    core.vec3_normalize(IO, OPERANDS);
    return readVec3();
  }

  /** The angle between the two, from 0 to pi; 0 if either is zero. */
  angleTo(other: Vec3): Fix128 {
    stagePair('Vec3.angleTo', this, other);
    functions.vec3_angle_to(IO, OPERANDS);
    return readFix();
  }
}

function checkVec(call: string, name: string, value: Vec3): Vec3 {
  return value instanceof Vec3 ? value : wrongType(call, name, value, 'a Vec3');
}

function stagePair(call: string, a: Vec3, other: Vec3): void {
  const b = checkVec(call, 'other', other);
  stage(a.x, a.y, a.z, b.x, b.y, b.z);
}

/** @internal The Vec3 in the I/O area. */
export function readVec3(): Vec3 {
  return new Vec3(readFix(0), readFix(1), readFix(2));
}
