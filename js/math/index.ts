// samebits/math: Math's inexact functions, correctly rounded. Unlike the rest of the library, they
// convert their arguments as Math does, which unary plus matches. They are arrow functions because
// Math's cannot be called with `new`.
export { cos, sin, tan } from './circular.js';
export {
  acosh,
  asinh,
  atanh,
  cbrt,
  cosh,
  exp,
  expm1,
  log,
  log1p,
  log2,
  log10,
  pow,
  sinh,
  tanh,
} from './exponential.js';
export { hypot } from './hypot.js';
export { acos, asin, atan, atan2 } from './inverse.js';
