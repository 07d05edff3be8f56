// Immutable vectors and quaternions of doubles, with the methods that the tick calls.

export class Vector {
  /** @param {number} x @param {number} y @param {number} z */
  constructor(x, y, z) {
    this.x = x;
    this.y = y;
    this.z = z;
  }

  /** @param {Vector} v */
  add(v) {
    return new Vector(this.x + v.x, this.y + v.y, this.z + v.z);
  }

  /** @param {Vector} v */
  sub(v) {
    return new Vector(this.x - v.x, this.y - v.y, this.z - v.z);
  }

  /** @param {number} k */
  scale(k) {
    return new Vector(this.x * k, this.y * k, this.z * k);
  }

  /** @param {Vector} v @param {number} k */
  addScaled(v, k) {
    return new Vector(this.x + v.x * k, this.y + v.y * k, this.z + v.z * k);
  }

  /** @param {Vector} v */
  dot(v) {
    return this.x * v.x + this.y * v.y + this.z * v.z;
  }

  /** @param {Vector} v */
  cross(v) {
    return new Vector(
      this.y * v.z - this.z * v.y,
      this.z * v.x - this.x * v.z,
      this.x * v.y - this.y * v.x,
    );
  }

  /** @param {Vector} v */
  distanceSquared(v) {
    const x = this.x - v.x;
    const y = this.y - v.y;
    const z = this.z - v.z;
    return x * x + y * y + z * z;
  }

  normalize() {
    return this.scale(1 / (Math.sqrt(this.dot(this)) || 1));
  }

  /** @param {number} max */
  clampLength(max) {
    const square = this.dot(this);
    return square <= max * max ? this : this.scale(max / Math.sqrt(square));
  }
}

export class Quaternion {
  /** @param {number} x @param {number} y @param {number} z @param {number} w */
  constructor(x, y, z, w) {
    this.x = x;
    this.y = y;
    this.z = z;
    this.w = w;
  }

  /** @param {Vector} v */
  rotate(v) {
    const axis = new Vector(this.x, this.y, this.z);
    const twice = axis.cross(v).scale(2);
    return v.addScaled(twice, this.w).add(axis.cross(twice));
  }

  /** The exact turn, normalised, as Quat's is. @param {Vector} spin @param {number} time */
  integrate(spin, time) {
    const speed = Math.sqrt(spin.dot(spin));
    const half = (speed * time) / 2;
    const turn = spin.scale(Math.sin(half) / (speed || 1));
    const cosine = Math.cos(half);
    const x = cosine * this.x + turn.x * this.w + turn.y * this.z - turn.z * this.y;
    const y = cosine * this.y + turn.y * this.w + turn.z * this.x - turn.x * this.z;
    const z = cosine * this.z + turn.z * this.w + turn.x * this.y - turn.y * this.x;
    const w = cosine * this.w - turn.x * this.x - turn.y * this.y - turn.z * this.z;
    const k = 1 / Math.sqrt(x * x + y * y + z * z + w * w);
    return new Quaternion(x * k, y * k, z * k, w * k);
  }
}
