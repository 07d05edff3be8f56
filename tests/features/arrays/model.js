// The arrays of "Vectors and arrays" in docs/spec.md.
import { double, raw } from '../../harness/tokens.js';
import * as fix from '../arithmetic/model.js';
import * as vectors from '../vectors/model.js';

const onArrays = (apply) => (take) => {
  const [k, at, from, count] = [take.raw(), take.number(), take.number(), take.number()];
  const all = take.raws();
  all.splice(at, count, ...apply(all.slice(at, at + count), all.slice(from, from + count), k));
  return all.map((v) => [raw(v), double(fix.toDouble(v))]);
};

export const operations = {
  array_add: onArrays(vectors.add),
  array_sub: onArrays(vectors.sub),
  array_mul: onArrays(vectors.mul),
  array_scale: onArrays((values, _, k) => vectors.scale(values, k)),
  array_add_scaled: onArrays(vectors.addScaled),
};
