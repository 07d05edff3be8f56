import { bytes, raw } from '../../harness/tokens.js';

/** What both kinds of vector can do, in the driver's order. */
function shared(Vec, a, b, k) {
  const saved = a.toBytes();
  const exact = [
    a.add(b),
    a.sub(b),
    a.neg(),
    a.scale(k),
    a.lerp(b, k),
    a.dot(b),
    a.lengthSquared(),
  ];
  const lengths = [a.length(), a.distance(b), a.normalize(), a.angleTo(b)];
  return [exact, lengths, a.equals(b), bytes(saved), Vec.fromBytes(saved), a.cross(b)];
}

/** Two vectors and a scalar give every everyday step, in the driver's order. */
function steps(a, b, k) {
  const byComponent = [a.addScaled(b, k), a.div(k), a.min(b), a.max(b), a.distanceSquared(b)];
  const byLength = [a.clampLength(k), a.moveTowards(b, k), a.project(b), a.reflect(b)];
  return [byComponent, byLength, a.toNumbers()];
}

export const operations = ({ Vec2, Vec3 }) => ({
  vec2(take) {
    const [a, b] = [0, 1].map(() => new Vec2(take.fix(), take.fix()));
    const k = take.fix();
    return [shared(Vec2, a, b, k), a.angle(), a.rotate(k), Vec2.fromAngle(k)];
  },
  vec3(take) {
    const [a, b] = [0, 1].map(() => new Vec3(take.fix(), take.fix(), take.fix()));
    return shared(Vec3, a, b, take.fix());
  },
  vec2_steps: (take) => steps(take.vec2(), take.vec2(), take.fix()),
  vec3_steps: (take) => steps(take.vec3(), take.vec3(), take.fix()),
  vec2_from_numbers: (take) => Vec2.fromNumbers({ x: take.double(), y: take.double() }),
  vec3_from_numbers: (take) =>
    Vec3.fromNumbers({ x: take.double(), y: take.double(), z: take.double() }),
  vec_axes: () => [Vec2.X, Vec2.Y, Vec3.X, Vec3.Y, Vec3.Z],
});

/** That many Fix128 of one kind: of any size, everyday, a few steps, or small and whole. */
export function alike(any, count) {
  const few = () => BigInt(any.below(9) - 4);
  const form = any.pick([
    () => any.fix(),
    () => any.smallFix(),
    () => raw(few()),
    () => raw(few() << 64n),
  ]);
  return Array.from({ length: count }, form);
}

export const inputs = {
  vec2_steps: (any) => alike(any, 5),
  vec3_steps: (any) => alike(any, 7),
  vec2_from_numbers: (any) => [any.double(), any.double()],
  vec3_from_numbers: (any) => [any.double(), any.double(), any.double()],
  *vec_axes() {
    yield [];
  },
};

/** The lines of release 0.1.0, which are frozen as a whole. */
export function* firstRelease(any) {
  for (let i = 0; i < 400; i++) {
    const size = any.pick([2, 3]);
    const form = any.pick(['fix', 'fix', 'smallFix']);
    const vector = () => Array.from({ length: size }, () => any[form]()).join(' ');
    const a = vector();
    yield `vec${size} ${a} ${any.below(10) ? vector() : a} ${any[form]()}`;
  }
}
