// A line has the arguments of the call, in order. Inputs that take the precise path are in
// answers.txt, which tests/deep/math/answers.c wrote.
import { double, int } from '../../harness/tokens.js';

const UNARY = [
  ...['sin', 'cos', 'tan', 'asin', 'acos', 'atan', 'sinh', 'cosh', 'tanh', 'asinh', 'acosh'],
  ...['atanh', 'exp', 'expm1', 'log', 'log1p', 'log2', 'log10', 'cbrt'],
];
const BINARY = ['atan2', 'pow', 'hypot'];
export const NAMES = [...UNARY, ...BINARY];

const byOperation = (names, make) =>
  Object.fromEntries(names.map((name) => [`math_${name}`, make(name)]));

function takeAll(take) {
  const values = [];
  while (take.more()) values.push(take.double());
  return values;
}

export const operations = ({ math }) => ({
  ...byOperation(NAMES, (name) => (take) => math[name](...takeAll(take))),
  math_hypot_array: (take) => math.hypot(...takeAll(take)),
});

/** Of either sign, with up to 53 bits and an exponent from `least` to `most`. */
function sized(any, least, most, bits = 53) {
  const exponent = BigInt(1023 + least + any.below(most - least + 1));
  return int((any.bits(1) << 63n) | (exponent << 52n) | (any.bits(bits - 1) << BigInt(53 - bits)));
}

const nearOne = (any) => int((1023n << 52n) + (any.integer(64) >> 16n));

const argument = (any) =>
  any.pick([
    () => any.double(),
    () => nearOne(any),
    () => sized(any, -8, -1),
    () => sized(any, -1, 9),
    () => sized(any, -56, -20, 1 + any.below(8)), // often near a midpoint
    () => double(any.fraction() * 100),
  ])();

export const inputs = {
  ...byOperation(UNARY, () => (any) => [argument(any)]),
  ...byOperation(BINARY, () => (any) => [argument(any), argument(any)]),
  math_hypot_array: (any) => Array.from({ length: any.below(12) }, () => argument(any)),

  // Cubes of 18 bits have up to 54, so many are midpoints, and the tiny ones are subnormal.
  'math_pow of exact cubes': (any) => [
    any.below(2) ? sized(any, 0, 20, 18) : sized(any, -360, -338, 1 + any.below(18)),
    double(3),
  ],

  // The long side of these right triangles has 53 or 54 bits.
  'math_hypot of whole triangles': (any) => {
    const [m, n] = [(5n << 24n) + any.bits(24), any.bits(25)];
    return [m * m - n * n, 2n * m * n].map((side) => double(Number(side)));
  },
};
