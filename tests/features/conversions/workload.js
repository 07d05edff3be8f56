import { bytes, int, raw, text } from '../../harness/tokens.js';

export const operations = ({ Fix128 }) => ({
  from_int: (take) => Fix128.from(take.i64()),
  to_int: (take) => int(take.fix().toInt()),
  from_ratio: (take) => Fix128.fromRatio(take.i64(), take.i64()),
  from_double: (take) => Fix128.fromNumber(take.double()),
  to_double: (take) => take.fix().toNumber(),
  parse: (take) => Fix128.parse(take.token()),
  parse_hex: (take) => Fix128.parse(take.text()),
  format: (take) => take.fix().toString(),
  to_fixed: (take) => take.fix().toFixed(take.number()),
  to_bytes: (take) => bytes(take.fix().toBytes()),
  from_bytes: (take) => Fix128.fromBytes(take.bytes()),
});

const ODD_TEXTS = [
  ...[
    '',
    ' ',
    '.',
    '-',
    '+-1',
    '1e',
    '1e+',
    'e5',
    '.e5',
    '1.2.3',
    '1,5',
    '1 000',
    '0x10',
    'NaN',
    '1_0',
    '1\0',
    '\u00a01',
    '\u22121',
  ],
  ...[
    ' \t1.5\r\n',
    '\v\f-2',
    '1e99999999999999999999',
    '0e99999999999999999999',
    '1e-99999999999999999999',
  ],
  ...[
    '9223372036854775808',
    '9223372036854775807.99999999999999999997',
    '9223372036854775807.99999999999999999998',
  ],
  ...[
    '-9223372036854775808.00000000000000000002',
    '-9223372036854775808.00000000000000000003',
    '18446744073709551616',
  ],
  ...[
    `${'0'.repeat(1023)}1`,
    `${'0'.repeat(1024)}1`,
    `0.${'0'.repeat(1000)}5e1001`,
    `5${'0'.repeat(1000)}e-1001`,
  ],
];

/** The lines of release 0.1.0, which are frozen as a whole. */
export function* firstRelease(any) {
  for (const odd of ODD_TEXTS) yield `parse_hex ${text(odd)}`;
  const digits = (most) =>
    Array.from({ length: any.below(most + 1) }, () => any.below(10)).join('');
  for (let i = 0; i < 400; i++) {
    for (const name of ['to_double', 'format', 'to_bytes', 'from_bytes'])
      yield `${name} ${any.fix()}`;
    yield `from_int ${int(any.integer(64))}`;
    yield `to_int ${raw(any.integer(128) >> 11n)}`;
    yield `from_ratio ${int(any.integer(64))} ${int(any.integer(64))}`;
    yield `from_double ${any.double()}`;
    yield `to_fixed ${any.fix()} ${int(any.pick([any.below(4), any.below(67) - 1]))}`;
    const exponent = any.pick(['', `e${any.below(60) - 40}`, `E+${any.below(10)}`]);
    yield `parse ${any.pick(['', '-', '+'])}${digits(20)}.${digits(80)}${exponent}`;
    // A midpoint between two values, and a hair to either side.
    const midpoint = (2n * any.integer(128) + 1n) * 5n ** 65n * 1000n + BigInt(any.below(3) - 1);
    yield `parse ${midpoint}e-68`;
    yield `format ${raw((BigInt(any.below(2000000) - 1000000) << 64n) / 1000n + BigInt(any.below(2)))}`;
  }
}
