import { bytes } from '../../harness/tokens.js';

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
});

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
