// What samebits/math owes beyond the workload: Math's special cases and conversions, exact results,
// and hypot of many values.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import * as withoutWasm from 'samebits/js/math';
import * as withWasm from 'samebits/math';
import { Arbitrary } from '../../harness/arbitrary.js';
import { NAMES } from './workload.js';

const SPECIAL = [0, -0, 1, -1, Infinity, -Infinity, Number.NaN];
const OTHERS = [0.5, -0.5, 2, -2, 3, -3, 2 ** 53, 1 - 2 ** 53, Number.MIN_VALUE, Number.MAX_VALUE];

const arityOf = (name) => Math[name].length;

/** The double nearest to the root of an integer of over 120 bits. */
function nearestRoot(square) {
  let root = 1n << BigInt(square.toString(2).length);
  while (root * root > square) root = (root + square / root) / 2n;
  return Number(root * root === square ? root : root | 1n);
}

for (const [entry, math] of Object.entries({
  'samebits/math': withWasm,
  'samebits/js/math': withoutWasm,
})) {
  describe(entry, () => {
    test('has the 22 functions, and none is a constructor', () => {
      assert.deepEqual(Object.keys(math).sort(), NAMES.toSorted());
      for (const name of NAMES) assert.throws(() => new math[name](1), TypeError);
    });

    test('gives the special results that ECMAScript fixes, as the engine does', () => {
      const values = [...SPECIAL, ...OTHERS];
      const pairs = values.flatMap((x) => values.map((y) => [x, y]));
      for (const name of NAMES) {
        for (const pair of pairs) {
          const args = pair.slice(0, arityOf(name));
          const expected = Math[name](...args);
          if (!args.some((x) => SPECIAL.includes(x)) || !SPECIAL.includes(expected)) continue;
          assert.equal(math[name](...args), expected, `${name}(${args})`);
        }
      }
      assert.equal(math.pow(1, Infinity), Number.NaN);
      assert.equal(math.hypot(Number.NaN, 1, 2, -Infinity), Infinity);
      assert.equal(math.hypot(), 0);
      assert.equal(math.hypot(-0), 0);
      assert.equal(math.hypot(-3), 3);
    });

    test('converts arguments as Math does', () => {
      const odd = [undefined, null, true, '', ' 0.5\n', '0x2', 'x', [], ['2'], {}, new Date(3)];
      for (const name of NAMES) {
        for (const value of odd) {
          assert.equal(math[name](value, 0.5), math[name](Number(value), 0.5));
          assert.equal(math[name](0.5, value), math[name](0.5, Number(value)));
        }
        if (name !== 'hypot') assert.equal(math[name](), Number.NaN);
        for (const value of [1n, Object(1n), Symbol(), Object.create(null)])
          assert.throws(() => math[name](value, 1), TypeError);
      }
      assert.equal(math.hypot('1', [2], { valueOf: () => 2 }, '4'), 5);
      assert.equal(math.hypot(undefined), Number.NaN);
      assert.throws(() => math.hypot(Infinity, 1, 2, 3n), TypeError);
    });

    test('converts each argument that Math would, once and in order', () => {
      function conversions(call, count) {
        const seen = [];
        const watched = (_, i) => ({ valueOf: () => [Infinity, Number.NaN][seen.push(i) % 2] });
        call(...Array.from({ length: count }, watched));
        return seen;
      }
      for (const name of NAMES) {
        for (let count = 0; count < 6; count++)
          assert.deepEqual(conversions(math[name], count), conversions(Math[name], count), name);
      }
    });

    test('a conversion may call the library', () => {
      const four = { valueOf: () => math.hypot(...new Array(65536).fill(1 / 64)) };
      assert.equal(math.hypot(1, 2, 2, four), 5);
      assert.equal(math.hypot(3, four), 5);
    });

    test('exact results are exact', () => {
      for (let n = 0; n <= 22; n++) assert.equal(math.log10(Number(`1e${n}`)), n);
      for (let n = -1074, x = Number.MIN_VALUE; n < 1024; n++, x *= 2) {
        assert.equal(math.log2(x), n);
        assert.equal(math.pow(2, n), x);
      }
      for (let n = -200000; n <= 200000; n += 97) assert.equal(math.cbrt(n * n * n), n);
      assert.equal(math.cbrt(64), 4);
    });

    test('whole powers round as integers do, ties to even', () => {
      for (let n = -323; n <= 308; n++) assert.equal(math.pow(10, n), Number(`1e${n}`));
      for (let base = -99n; base < 100n; base++) {
        for (let n = 0n; n < 40n; n++)
          assert.equal(math.pow(Number(base), Number(n)), Number(base ** n));
      }
      assert.equal(math.pow(2, -1075), 0);
      assert.equal(math.pow(81, 8.5), Number(3n ** 34n));
    });

    test('hypot of many values rounds once', () => {
      const any = new Arbitrary(11);
      for (const count of [3, 4, 5, 64, 4096, 4097, 100000]) {
        const values = Array.from({ length: count }, () => any.bits(53) << any.bits(4));
        const square = values.reduce((sum, value) => sum + value * value, 0n);
        assert.equal(math.hypot(...values.map(Number)), nearestRoot(square << 64n) / 2 ** 32);
      }
    });

    test('in hypot, the least value breaks a tie', () => {
      const [m, n] = [90_000_001n, 40_000_000n];
      const legs = [m * m - n * n, 2n * m * n].map(Number);
      const midpoint = m * m + n * n;
      assert.equal(math.hypot(...legs, 0), Number(midpoint - 1n));
      assert.equal(math.hypot(...legs, Number.MIN_VALUE), Number(midpoint + 1n));
    });
  });
}
