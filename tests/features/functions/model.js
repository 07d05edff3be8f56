// "Functions" and "Angles" in docs/spec.md.

import { abs, divideNearest } from '../../harness/conventions.js';
import * as real from '../../harness/reals.js';
import * as token from '../../harness/tokens.js';
import { clamp, MAX, MIN, mod, ONE, onRaws, wrap } from '../arithmetic/model.js';

export const STEP = real.ONE / ONE;

// pow loses up to 140 of a real's bits. Rounding them away first leaves an exact tie exact, and
// keeps 298 bits below a step: two inputs of 128 bits can come within about 2^-256 of a midpoint.
const NOISE = 2n ** 150n;
const nearest = (x) => clamp(divideNearest(divideNearest(x, NOISE), STEP / NOISE), MIN, MAX);

/** e^±100 is already far beyond the range, or far below a step. */
const boundedExp = (x) => real.exp(clamp(x, -100n * real.ONE, 100n * real.ONE));

export const exp = (x) => nearest(boundedExp(x * STEP));
export const ln = (x) => (x <= 0n ? 0n : nearest(real.ln(x * STEP)));

const logarithm = (base) => (x) =>
  x <= 0n ? 0n : nearest(real.div(real.ln(x * STEP), real.ln(base * real.ONE)));

export const log2 = logarithm(2n);
export const log10 = logarithm(10n);

export function pow(x, y) {
  if (y === 0n) return ONE;
  if (x === 0n || (x < 0n && y % ONE !== 0n)) return 0n;
  const size = boundedExp(real.mul(y * STEP, real.ln(abs(x) * STEP)));
  return nearest(x < 0n && (y / ONE) % 2n !== 0n ? -size : size);
}

export const sinCos = (x) => real.sinCos(x * STEP).map(nearest);
export const sin = (x) => sinCos(x)[0];
export const cos = (x) => sinCos(x)[1];
export const tan = (x) => nearest(real.div(...real.sinCos(x * STEP)));

export const atan2 = (y, x) => nearest(real.atan2(y, x));
export const atan = (x) => atan2(x, ONE);

/** The legs of the right triangle whose hypotenuse is 1 and whose first leg is x, clamped. */
function legs(x) {
  const leg = clamp(x, -ONE, ONE) * STEP;
  return [leg, real.sqrt(real.ONE - real.mul(leg, leg))];
}

export const asin = (x) => atan2(...legs(x));
export const acos = (x) => atan2(...legs(x).reverse());

export const PI = nearest(real.PI);
export const HALF_PI = nearest(real.PI / 2n);
export const TWO_PI = nearest(real.PI * 2n);
export const E = exp(ONE);

/** x times the multiple of 2^-bits that is nearest to a real, with a half going away from zero. */
const timesConstant = (constant, bits) => (x) => {
  const unit = 2n ** bits;
  const K = divideNearest(constant * unit, real.ONE);
  return wrap((x * K + (x < 0n ? -unit : unit) / 2n) / unit);
};

export const toRadians = timesConstant(real.PI / 180n, 133n);
export const toDegrees = timesConstant(real.div(180n * real.ONE, real.PI), 122n);

export function wrapAngle(a) {
  const r = mod(a, TWO_PI);
  return r > PI ? r - TWO_PI : r;
}

export const operations = {
  ...onRaws({ exp, ln, pow, sin, cos, tan, asin, acos, atan, atan2, sin_cos: sinCos }),
  ...onRaws({ log2, log10, to_radians: toRadians, to_degrees: toDegrees, wrap_angle: wrapAngle }),
  constants: () => token.raws(0n, ONE, 1n, MIN, MAX, PI, HALF_PI, TWO_PI, E),
};
