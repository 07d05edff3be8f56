// The time from importing the library to its first result, as a median over fresh processes.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { median, table } from '../tables.js';

const PROCESSES = 15;
const PROGRAM = 'build/bench/start-up.js';

/** The entry, and a first call on what it exports. */
const FIRST_CALLS = [
  ['', 'new Random(1).nextU32()'],
  ['', 'new Rng(1).nextU32()'],
  ['', 'new Rng(1).nextGaussian()'],
  ['', 'new Noise({ seed: 1 }).at(0.5, 0.5)'],
  ['/math', 'sin(1)'],
];

/** @param {string} entry @param {string} call */
function milliseconds(entry, call) {
  const name = call.replace('new ', '').split('(')[0];
  writeFileSync(
    PROGRAM,
    `const start = performance.now();
    const { ${name} } = await import('${entry}');
    ${call};
    const end = performance.now();
    console.log(end - start);`,
  );
  const times = Array.from({ length: PROCESSES }, () =>
    Number(execFileSync(process.execPath, [PROGRAM])),
  );
  return median(times, Number).toFixed(1);
}

mkdirSync('build/bench', { recursive: true });
process.stdout.write(
  table(
    ['from import to the result of', 'ms', 'ms with `samebits/js`'],
    FIRST_CALLS.map(([entry, call]) => [
      `\`${call}\``,
      milliseconds(`samebits${entry}`, call),
      milliseconds(`samebits/js${entry}`, call),
    ]),
  ),
);
