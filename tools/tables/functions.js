// The tables, series and constants of exp, ln, sin and atan. Rounded to nearest, unless noted.
import { Decimal } from 'decimal.js';
import { hex64, writeTable } from './write.js';

Decimal.set({ precision: 200 });
const PI = Decimal.acos(-1);
const LN_2 = Decimal.ln(2);

/** @param {Decimal} value @param {number} bits */
const scaled = (value, bits) => BigInt(value.mul(Decimal.pow(2, bits)).toFixed(0));

/** @param {bigint} raw @param {number} count */
const words = (raw, count) => `{${list(count, (i) => hex64(raw >> BigInt(64 * i)))}}`;

/** @param {number} count @param {(i: number) => string} item */
const list = (count, item) => Array.from({ length: count }, (_, i) => item(i)).join(', ');

/** @param {string} name @param {string} meaning @param {Decimal} value */
const big = (name, meaning, value) =>
  `// ${meaning}.\nstatic const big ${name} = {${words(scaled(value, 512), 10)}};\n`;

/** @param {string} meaning @param {number} bits */
const comment = (meaning, bits) => `// ${meaning}, Q${128 - bits}.${bits}.`;

/** @param {string} name @param {string} meaning @param {number} bits @param {Decimal} value */
const constant = (name, meaning, bits, value) =>
  `${comment(meaning, bits)}\nstatic const u128 ${name} = ${words(scaled(value, bits), 2)};\n`;

/**
 * @param {string} name
 * @param {string} meaning
 * @param {number} bits
 * @param {number} count
 * @param {(i: number) => Decimal} entry
 * @param {number} kept the fraction bits that the estimate needs; zeros after them compress
 */
function table(name, meaning, bits, count, entry, kept = bits) {
  const entries = list(count, (i) => words(scaled(entry(i), kept) << BigInt(bits - kept), 2));
  return `${comment(kept < bits ? `${meaning} to ${kept} bits` : meaning, bits)}
static const u128 ${name}[${count}] = {${entries}};
`;
}

/** @param {number} n @returns {number} */
const factorial = (n) => (n < 2 ? 1 : n * factorial(n - 1));

/** @param {number} n */
const inverse = (n) => Decimal.div(1, n);

/** An entry of LN_FACTORS. @param {number} i */
function factor(i) {
  const parts = i < 64 ? 64 : 4096;
  return Decimal.div(2 ** 31 * parts, parts + (i % 64)).ceil();
}

const sections = [
  constant('LOG2_E_LESS_ONE', '1 / ln 2 - 1', 128, Decimal.div(1, LN_2).sub(1)),
  table('EXP2_COARSE', '2^(i / 64)', 126, 64, (i) => Decimal.pow(2, i / 64), 118),
  table('EXP2_FINE', '2^(i / 4096) - 1', 128, 64, (i) => Decimal.pow(2, i / 4096).sub(1), 120),
  table('EXP2_TERMS', '(ln 2)^(i + 1) / (i + 1)!', 128, 7, (i) =>
    LN_2.pow(i + 1).div(factorial(i + 1)),
  ),

  constant('LN_2', 'ln 2', 120, LN_2),
  `// 1 / (1 + i / 64) for 64 entries, then 1 / (1 + i / 4096); rounded up, Q1.31.
static const uint32_t LN_FACTORS[128] = {${list(128, (i) => factor(i).toHex())}};
`,
  table(
    'LN_OF_FACTORS',
    '-ln LN_FACTORS[i]',
    128,
    128,
    (i) => Decimal.div(2 ** 31, factor(i)).ln(),
    120,
  ),
  table('LN_TERMS', '1 / (i + 2)', 128, 7, (i) => inverse(i + 2)),
  big('LOG2_E', '1 / ln 2', Decimal.div(1, LN_2)),
  big('LOG10_E', '1 / ln 10', Decimal.div(1, Decimal.ln(10))),

  big('TURNS_PER_RADIAN', '1 / 2 pi, times 2^64', Decimal.pow(2, 63).div(PI)),
  big('RADIANS_PER_TURN', '2 pi', PI.mul(2)),
  constant('SINE_SPACING', 'pi / 128', 128, PI.div(128)),
  table('SINES', 'sin(i pi / 128)', 126, 65, (i) => PI.mul(i).div(128).sin(), 102),
  table('SINE_TERMS', '1 / (2i + 3)! for five entries, then 1 / (2i + 2)!', 128, 10, (i) =>
    inverse(factorial(2 * (i % 5) + (i < 5 ? 3 : 2))),
  ),
  constant('RADIANS_IN_32_DEGREES', '32 pi / 180', 128, PI.mul(32).div(180)),
  constant('DEGREES_PER_RADIAN', '180 / pi', 122, Decimal.div(180, PI)),

  table('RIGHT_ANGLES', 'i pi / 2', 126, 3, (i) => PI.mul(i).div(2)),
  table('ARCTANGENTS', 'atan(i / 64)', 126, 65, (i) => Decimal.atan(i / 64), 86),
  table('ATAN_TERMS', '1 / (2i + 3)', 128, 5, (i) => inverse(2 * i + 3)),
];

writeTable(
  'src/fixed/functions/tables.h',
  `#ifndef SB_FIXED_FUNCTIONS_TABLES_H
#define SB_FIXED_FUNCTIONS_TABLES_H

#include "big.h"

${sections.join('\n')}
#endif
`,
);
