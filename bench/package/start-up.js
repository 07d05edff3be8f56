// What the library costs before it does any work. Each time is a median over fresh processes.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { printTable } from '../tables.js';

const PROCESSES = 31;
const PROGRAM = 'build/bench/cold.js';

/**
 * The milliseconds that `timed` takes as a module's code, after `before`.
 * @param {string} before @param {string} timed
 */
function coldTime(before, timed) {
  const program = `${before};
    const start = performance.now();
    ${timed};
    const end = performance.now();
    console.log(end - start);`;
  mkdirSync('build/bench', { recursive: true });
  writeFileSync(PROGRAM, program);
  const times = Array.from({ length: PROCESSES }, () =>
    Number(execFileSync(process.execPath, [PROGRAM])),
  );
  return times.sort((a, b) => a - b)[PROCESSES >> 1];
}

const firstNumber = "const { Rng, selfTest } = await import('samebits'); new Rng(1).nextU32()";
printTable(
  ['in Node', 'ms'],
  [
    ['from import to first number', coldTime('', firstNumber).toFixed(1)],
    ['the first `selfTest()`, after that', coldTime(firstNumber, 'selfTest()').toFixed(1)],
  ],
);
