import { int } from '../../harness/tokens.js';

const APPLY = {
  array_add: (values, other) => values.add(other),
  array_sub: (values, other) => values.sub(other),
  array_mul: (values, other) => values.mul(other),
  array_scale: (values, _, k) => values.scale(k),
  array_add_scaled: (values, other, k) => values.addScaled(other, k),
};

// The inputs are k, where the two operands start in one array, their length, and that array.
export function operations({ Fix128Array }) {
  const operation = (apply) => (take) => {
    const [k, at, from, count] = [take.fix(), take.number(), take.number(), take.number()];
    const all = new Fix128Array(Math.max(at, from) + count);
    for (let i = 0; take.more(); i++) all.set(i, take.fix());
    apply(all.subarray(at, at + count), all.subarray(from, from + count), k);
    return Array.from(all.toFloat64Array(), (nearest, i) => [all.get(i), nearest]);
  };
  return Object.fromEntries(Object.entries(APPLY).map(([name, apply]) => [name, operation(apply)]));
}

/** The lines of release 0.1.0, which are frozen as a whole. */
export function* firstRelease(any) {
  const line = (name, at, from, count) => {
    const values = Array.from({ length: Math.max(at, from) + count }, () => any.fix());
    return [name, any.fix(), int(at), int(from), int(count), ...values].join(' ');
  };
  for (const name of Object.keys(APPLY)) {
    for (let i = 0; i < 30; i++) yield line(name, any.below(6), any.below(6), any.below(8));
  }
  // Overlaps in both directions, longer than the wrapper's chunks.
  yield line('array_add_scaled', 3, 0, 1100);
  yield line('array_sub', 0, 3, 1100);
}
