// The text and JSON of each value in docs/spec.md.
import { bytes, int, raws } from '../../harness/tokens.js';
import { format, ONE, toBytes } from '../arithmetic/model.js';

function vector(components, constant = components.map(() => 0n)) {
  const texts = components.map(format);
  const json = JSON.stringify(Object.fromEntries(texts.map((text, i) => ['xyzw'[i], text])));
  return [int(16 * texts.length), raws(constant), `(${texts.join(', ')})`, json, raws(components)];
}

export const operations = {
  saved_fix128: (take) => [int(16), `"${format(take.raw())}"`],
  saved_vec2: (take) => vector(take.raws()),
  saved_vec3: (take) => vector(take.raws()),
  saved_quat: (take) => vector(take.raws(), [0n, 0n, 0n, ONE]),
  saved_array(take) {
    const values = take.raws();
    return [JSON.stringify(values.map(format)), bytes(values.flatMap(toBytes))];
  },
  saved_rng: (take) => [int(16), `"${take.rng()}"`],
};
