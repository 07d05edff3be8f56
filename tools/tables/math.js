// The tables, series and constants of src/math. Each subject has files of its own, so that a wasm
// module links only what it uses. Values are rounded to nearest.
import assert from 'node:assert/strict';
import { Decimal } from 'decimal.js';
import { hex64, writeTable } from './write.js';

Decimal.set({ precision: 50 });
const Long = Decimal.clone({ precision: 500 });
const PI = Long.acos(-1);
const LN_2 = Long.ln(2);

/** @template T @param {number} count @param {(i: number) => T} item */
const times = (count, item) => Array.from({ length: count }, (_, i) => item(i));

/** @param {number} n @returns {number} */
const factorial = (n) => (n < 2 ? 1 : n * factorial(n - 1));

/** The nearest double, in C's hexadecimal. @param {Decimal.Value} value */
function literal(value) {
  const number = new Decimal(value).toNumber();
  if (number === 0) return '0';
  const bits = new BigUint64Array(new Float64Array([Math.abs(number)]).buffer)[0];
  const fraction = `.${hex64(bits).slice(5)}`.replace(/\.?0*$/, '');
  return `${number < 0 ? '-' : ''}0x1${fraction}p${(bits >> 52n) - 1023n}`;
}

/** The nearest multiple of 2^-bits. @param {Decimal.Value} value @param {number} bits */
const toBits = (value, bits) => Long.pow(2, bits).mul(value).round().div(Long.pow(2, bits));

/**
 * A head of so many fraction bits, and the rest. Zeros at the end of the rest compress.
 * @param {Decimal} value @param {number} headBits @param {number} keptBits
 */
function pair(value, headBits, keptBits = 200) {
  const head = toBits(value, headBits);
  return `{${literal(head)}, ${literal(toBits(value, keptBits).sub(head))}}`;
}

/** @param {Decimal} value @param {number} bits */
const scaled = (value, bits) => BigInt(Long.pow(2, bits).mul(value).toFixed(0));

/**
 * What goes in the header and, for a large table, in the .c file.
 * @typedef {{ header: string, source?: string }} Item
 */

/** @param {string} meaning @param {string} declaration @param {string} value @returns {Item} */
const constant = (meaning, declaration, value) => ({
  header: `// ${meaning}.\nstatic const ${declaration} = ${value};\n`,
});

/** @param {string} meaning @param {string} name @param {Decimal.Value[]} terms */
const series = (meaning, name, terms) =>
  constant(meaning, `double ${name}[${terms.length}]`, `{${terms.map(literal).join(', ')}}`);

/** @param {string} meaning @param {string} name @param {Decimal} value */
function big(meaning, name, value) {
  const words = times(5, (i) => hex64(scaled(value, 256) >> BigInt(64 * i)));
  return constant(meaning, `big ${name}`, `{{${words.join(', ')}}}`);
}

/** @param {string} meaning @param {string} declaration @param {string[]} entries @returns {Item} */
const table = (meaning, declaration, entries) => ({
  header: `// ${meaning}.\nextern const ${declaration}[${entries.length}];\n`,
  source: `const ${declaration}[${entries.length}] = {${entries.join(', ')}};\n`,
});

/** @param {string} subject @param {string} include @param {Item[]} items */
function write(subject, include, items) {
  const path = `src/math/tables/${subject}_table`;
  const guard = `SB_MATH_TABLES_${subject.toUpperCase()}_TABLE_H`;
  const headers = items.map((item) => item.header).join('\n');
  writeTable(
    `${path}.h`,
    `#ifndef ${guard}\n#define ${guard}\n\n#include "../${include}"\n\n${headers}\n#endif\n`,
  );
  const sources = items.flatMap((item) => item.source ?? []).join('\n');
  if (sources) writeTable(`${path}.c`, `#include "${subject}_table.h"\n\n${sources}`);
}

/** (-1)^i / n. @param {number} i @param {Decimal.Value} n */
const alternating = (i, n) => Decimal.div(i % 2 ? -1 : 1, n);

/** The coefficient of x^n in asin x, for odd n. @param {number} n */
const asinTerm = (n) =>
  Decimal.div(factorial(n - 1), 2 ** (n - 1) * factorial((n - 1) / 2) ** 2 * n);

/** Of x^3, x^5 and so on. @param {number} count @param {(n: number, i: number) => Decimal} term */
const oddTerms = (count, term) => times(count, (i) => term(2 * i + 3, i + 1));

/** The series of tanh x to x^(count - 1), from tanh' = 1 - tanh^2. @param {number} count */
function tanhSeries(count) {
  const terms = [new Decimal(0), new Decimal(1)];
  for (let n = 1; terms.length < count; n++) {
    terms.push(Decimal.sum(...times(n + 1, (i) => terms[i].mul(terms[n - i]))).div(-n - 1));
  }
  return terms;
}

/** A head for 2^power, and ln(2^power / head). @param {number} power @param {number} bits */
function expEntry(power, bits) {
  const head = toBits(Decimal.pow(2, power), bits);
  return `{${literal(head)}, ${literal(toBits(LN_2.mul(power).sub(Decimal.ln(head)), 73))}}`;
}

write('exp', 'pair.h', [
  constant('2^16 / ln 2', 'double EXP_STEPS_PER_UNIT', literal(Long.div(65536, LN_2))),
  constant(
    '-ln 2 / 2^16. The head is a multiple of 2^-43',
    'pair EXP_STEP_BACK',
    pair(LN_2.div(-65536), 43),
  ),
  series('Of x^2 and x^3 in e^x', 'EXP_TERMS', [1 / 2, 1 / 6]),
  series(
    'Of x^3 to x^10 in e^x',
    'EXPM1_TERMS',
    times(8, (i) => Decimal.div(1, factorial(i + 3))),
  ),
  {
    header: `// The value head e^shortfall. The shortfall is under 2^-26, and is kept to 2^-74.
      typedef struct { double head, shortfall; } exp_entry;\n`,
  },
  table(
    '2^(i / 2^8), with heads of 26 bits',
    'exp_entry sbi_exp_coarse_table',
    times(256, (i) => expEntry(i / 256, 25)),
  ),
  table(
    '2^(i / 2^16), with heads of 27 bits',
    'exp_entry sbi_exp_fine_table',
    times(256, (i) => expEntry(i / 65536, 26)),
  ),
]);

/** The entry for significands near 1 + i / 256, checked as log.h needs. @param {number} i */
function logEntry(i) {
  const factor = Math.round(512 / (1 + i / 256)) / 512;
  const ends = [Math.max(i - 0.5, 0), Math.min(i + 0.5, 256)];
  const reach = Math.max(...ends.map((end) => Math.abs((1 + end / 256) * factor - 1)));
  assert(reach < 2 ** -8.4);
  for (const known of [factor, 2 * factor])
    assert(known === 1 || reach < Math.abs(Math.log(known)));
  return `{${pair(Decimal.ln(factor).neg(), 42, 84)}, ${512 * factor}}`;
}

write('log', 'pair.h', [
  constant('ln 2, exactly as in the last entry below', 'pair LN_2', pair(LN_2, 42, 84)),
  constant('1 / ln 2. The head has 26 bits', 'pair LOG2_E', pair(Long.div(1, LN_2), 25)),
  constant('1 / ln 10. The head has 26 bits', 'pair LOG10_E', pair(Long.div(1, Long.ln(10)), 27)),
  series(
    'Of x^2 to x^8 in ln(1 + x)',
    'LOG_TERMS',
    times(7, (i) => alternating(i + 1, i + 2)),
  ),
  { header: 'typedef struct { pair log; uint32_t factor; } log_entry;\n' },
  table(
    'For significands near 1 + i / 256, a factor in 512ths that brings them within 2^-8.4 of 1, ' +
      'and the logarithm of its inverse, to 2^-85. Heads are multiples of 2^-42',
    'log_entry sbi_log_table',
    times(257, logEntry),
  ),
]);

const SINE_STEP = PI.div(512);
const [STEP_TO_33, STEP_TO_60] = [33, 60].map((bits) => toBits(SINE_STEP, bits));

write('sin', 'pair.h', [
  constant('512 / pi', 'double SINE_STEPS_PER_RADIAN', literal(Long.div(1, SINE_STEP))),
  constant('pi / 512. The head has 26 bits', 'pair SINE_STEP', pair(SINE_STEP, 33)),
  series('-pi / 512 as a sum. The first two are multiples of 2^-33 and 2^-60', 'SINE_STEP_BACK', [
    STEP_TO_33.neg(),
    STEP_TO_33.sub(STEP_TO_60),
    STEP_TO_60.sub(SINE_STEP),
  ]),
  series(
    'Of x^3, x^5 and x^7 in sin x',
    'SIN_TERMS',
    oddTerms(3, (n, i) => alternating(i, factorial(n))),
  ),
  series(
    'Of x^2, x^4 and x^6 in cos x',
    'COS_TERMS',
    oddTerms(3, (n, i) => alternating(i, factorial(n - 1))),
  ),
  table(
    'sin(i pi / 512), to 2^-78. Heads are multiples of 2^-25',
    'pair sbi_sin_table',
    times(257, (i) => pair(Decimal.sin(SINE_STEP.mul(i).toSignificantDigits(50)), 25, 77)),
  ),
]);

write('angle', 'pair.h', [
  constant('The double nearest to pi', 'double PI', literal(PI)),
  constant(
    'i pi / 2. Heads are multiples of 2^-50',
    'pair RIGHT_ANGLES[3]',
    `{${times(3, (i) => pair(PI.mul(i / 2), 50)).join(', ')}}`,
  ),
]);

/** The series of asin about c, whose slope y has (1 - x^2) y' = x y. @param {number} c */
function asinEntry(c) {
  const slope = [Decimal.sqrt(1 - c * c).pow(-1)];
  for (let n = 0; n < 8; n++) {
    const sum = slope[n].mul((2 * n + 1) * c).add(Decimal.mul(n, slope[n - 1] ?? 0));
    slope.push(sum.div((n + 1) * (1 - c * c)));
  }
  const terms = times(7, (i) => toBits(slope[i + 1].div(i + 2), 62 - 8 * i));
  const value = Decimal.asin(c);
  const leftOut = slope[8].div(9).mul(1.02 * 2 ** -72);
  assert(leftOut.lt(Decimal.max(value.sub(2 ** -8), 2 ** -8).mul(2 ** -68)));
  return `{${pair(value, 50, 78)}, ${pair(slope[0], 25, 70)}, {${terms.map(literal).join(', ')}}}`;
}

write('asin', 'pair.h', [
  { header: 'typedef struct { pair value, slope; double terms[7]; } asin_entry;\n' },
  table(
    'The series of asin(i / 128 + h) up to h^8. The head of a value is a multiple of 2^-50, and ' +
      'that of a slope has 26 bits. For |h| <= 2^-8, each coefficient is kept to 2^-71 of the sum',
    'asin_entry sbi_asin_table',
    times(65, (i) => asinEntry(i / 128)),
  ),
]);

write('atan', 'pair.h', [
  series(
    'Of x^3, x^5 and so on in atan x',
    'ATAN_TERMS',
    oddTerms(4, (n, i) => alternating(i, n)),
  ),
  table(
    'atan(i / 128), to 2^-83. Heads are multiples of 2^-50',
    'pair sbi_atan_table',
    times(129, (i) => pair(Decimal.atan(i / 128), 50, 82)),
  ),
]);

write('hyperbolic', 'pair.h', [
  series(
    'Of x^3, x^5 and so on in sinh x',
    'SINH_TERMS',
    oddTerms(4, (n) => Decimal.div(1, factorial(n))),
  ),
  series(
    'The same in tanh x',
    'TANH_TERMS',
    oddTerms(6, (n) => tanhSeries(14)[n]),
  ),
  series(
    'The same in asinh x',
    'ASINH_TERMS',
    oddTerms(6, (n, i) => asinTerm(n).mul(alternating(i, 1))),
  ),
  series(
    'The same in atanh x',
    'ATANH_TERMS',
    oddTerms(6, (n) => Decimal.div(1, n)),
  ),
]);

/** The polynomial that equals cbrt x at the Chebyshev nodes of [1, 2]. @param {number} count */
function cubeRootGuess(count) {
  const nodes = times(count, (i) =>
    Decimal.acos(-1)
      .mul(i + 0.5)
      .div(count)
      .cos()
      .add(3)
      .div(2),
  );
  const lagrange = nodes.map((node) =>
    nodes
      .filter((other) => other !== node)
      .reduce(
        (terms, other) =>
          times(terms.length + 1, (i) =>
            Decimal.sub(terms[i - 1] ?? 0, other.mul(terms[i] ?? 0)).div(node.sub(other)),
          ),
        [node.cbrt()],
      ),
  );
  const terms = times(count, (i) => Decimal.sum(...lagrange.map((basis) => basis[i])));
  for (let x = 1; x <= 2; x += 1 / 1024) {
    const guess = terms.reduceRight((sum, term) => sum * x + term.toNumber(), 0);
    assert(Math.abs(guess / Math.cbrt(x) - 1) < 2 ** -19);
  }
  return terms;
}

write('cbrt', 'pair.h', [
  series('A polynomial within a 2^19th part of cbrt x on [1, 2]', 'CBRT_GUESS', cubeRootGuess(6)),
  series(
    'cbrt(2^i)',
    'CBRT_OF_POWERS',
    times(3, (i) => Decimal.cbrt(2 ** i)),
  ),
  series('Of x to x^4 in 1 / cbrt(1 - x)', 'CBRT_TERMS', [1 / 3, 2 / 9, 14 / 81, 35 / 243]),
]);

const TURN_WORDS = 24;
const TURNS = scaled(Long.div(0.5, PI), 64 * (TURN_WORDS - 2));

write('precise', 'precise.h', [
  big('ln 2', 'PRECISE_LN_2', LN_2),
  big('1 / ln 2', 'PRECISE_LOG2_E', Long.div(1, LN_2)),
  big('1 / ln 10', 'PRECISE_LOG10_E', Long.div(1, Long.ln(10))),
  big('2 pi', 'PRECISE_TURN', PI.mul(2)),
  table(
    '1 / 2 pi, most significant word first. Two words stand before the point',
    'uint64_t sbi_turns_per_radian',
    times(TURN_WORDS, (i) => hex64(TURNS >> BigInt(64 * (TURN_WORDS - 1 - i)))),
  ),
]);
