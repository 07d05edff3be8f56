import { bytes, raw } from '../../harness/tokens.js';

const UNARY = ['neg', 'abs', 'floor', 'ceil', 'trunc', 'round', 'sqrt'];
const BINARY = ['add', 'sub', 'mul', 'div', 'mod', 'min', 'max'];
const CHECKED = {
  checked_add: 'checkedAdd',
  checked_sub: 'checkedSub',
  checked_mul: 'checkedMul',
  checked_div: 'checkedDiv',
};
const CONSTANTS = ['ZERO', 'ONE', 'EPSILON', 'MIN', 'MAX', 'PI', 'HALF_PI', 'TWO_PI', 'E'];

/** Operations that call the Fix128 method of the same name on all their inputs. */
export function methods(names) {
  const call = (name) => (take) => take.fix()[name](...take.tokens.slice(1).map(() => take.fix()));
  return Object.fromEntries(names.map((name) => [name, call(name)]));
}

export const operations = ({ Fix128 }) => ({
  ...methods([...UNARY, ...BINARY, 'clamp', 'lerp', 'sign']),
  move_towards: (take) => take.fix().moveTowards(take.fix(), take.fix()),
  ...Object.fromEntries(
    Object.entries(CHECKED).map(([name, method]) => [
      name,
      (take) => take.fix()[method](take.fix()) ?? 'refused',
    ]),
  ),
  constants: () => CONSTANTS.map((name) => Fix128[name]),
  static_compare: (take) => BigInt(Fix128.compare(take.fix(), take.fix())),
  compare(take) {
    const [a, b] = [take.fix(), take.fix()];
    return [
      BigInt(a.compare(b)),
      bytes([a.equals(b), a.lt(b), a.lte(b), a.gt(b), a.gte(b)].map(Number)),
    ];
  },
});

export const inputs = {
  static_compare: (any) => [any.fix(), any.fix()],
  sign: (any) => any.fix(),
  move_towards: (any) => [any.fix(), any.fix(), any.fix()],
  'move_towards by about the whole way': (any) => {
    const [a, b] = [any.integer(128), any.integer(128)];
    return [a, b, (a < b ? b - a : a - b) + BigInt(any.below(3) - 1)].map(raw);
  },
};

/** The lines of release 0.1.0, which are frozen as a whole. */
export function* firstRelease(any) {
  yield 'constants';
  for (let i = 0; i < 400; i++) {
    for (const name of UNARY) yield `${name} ${any.fix()}`;
    for (const name of [...BINARY, ...Object.keys(CHECKED), 'compare'])
      yield `${name} ${any.fix()} ${any.fix()}`;
    for (const name of ['clamp', 'lerp']) yield `${name} ${any.fix()} ${any.fix()} ${any.fix()}`;

    // A step from an exact root, an exact quotient, and the ends of the range.
    const nudge = () => BigInt(any.below(3) - 1);
    const root = any.integer(96);
    yield `sqrt ${raw(((root * root) >> 64n) + nudge())}`;
    const b = any.integer(128) || 1n;
    for (const name of ['div', 'mod'])
      yield `${name} ${raw(((b * any.integer(96)) >> 64n) + nudge())} ${raw(b)}`;
    const end = any.pick([1n, -1n]) << 127n;
    yield `checked_mul ${raw((end << 64n) / b + nudge())} ${raw(b)}`;
    yield `checked_div ${raw(((end * b) >> 64n) + nudge())} ${raw(b)}`;
    yield `compare ${raw(b)} ${raw(b + nudge())}`;
  }
}
