// saved_fix128 x       = BYTES, and the JSON
// saved_vec2 x y       = BYTES, ZERO, the text, the JSON, and what `from` reads of the JSON
// saved_vec3 x y z     = the same
// saved_quat x y z w   = the same, with IDENTITY for ZERO
// saved_array x...     = the JSON, and the bytes of a copy of what `from` reads of the JSON
// saved_rng generator  = BYTES, and the JSON
import { bytes, int } from '../../harness/tokens.js';

export function operations({ Fix128, Fix128Array, Quat, Rng, Vec2, Vec3 }) {
  function vector(Vec, value, constant = Vec.ZERO) {
    const json = JSON.stringify(value);
    return [int(Vec.BYTES), constant, value.toString(), json, Vec.from(JSON.parse(json))];
  }
  return {
    saved_fix128: (take) => [int(Fix128.BYTES), JSON.stringify(take.fix())],
    saved_vec2: (take) => vector(Vec2, take.vec2()),
    saved_vec3: (take) => vector(Vec3, take.vec3()),
    saved_quat: (take) => vector(Quat, take.quat(), Quat.IDENTITY),
    saved_array(take) {
      const json = JSON.stringify(Fix128Array.from(take.tokens.map(() => take.fix())));
      const loaded = Fix128Array.from([...Fix128Array.from(JSON.parse(json))]);
      const copy = new Fix128Array(loaded.length + 1).subarray(1);
      copy.copyFrom(loaded.clone());
      return [json, bytes(new Uint8Array(copy.buffer, copy.byteOffset, 16 * copy.length))];
    },
    saved_rng: (take) => [int(Rng.BYTES), JSON.stringify(take.rng())],
  };
}

const values = (any, count) => Array.from({ length: count }, () => any.fix());

export const inputs = {
  saved_fix128: (any) => any.fix(),
  saved_vec2: (any) => values(any, 2),
  saved_vec3: (any) => values(any, 3),
  saved_quat: (any) => values(any, 4),
  saved_array: (any) => values(any, any.below(4)),
  saved_rng: (any) => any.rng(),
};
