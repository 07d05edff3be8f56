// What the library costs before it does any work. Each time is a median over fresh processes.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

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

/** @param {string} name @param {number} value @param {number} budget @param {string} unit */
function note(name, value, budget, unit) {
  const verdict = value > budget ? ', **missed**' : '';
  console.log(
    `${name}: ${unit === 'ms' ? value.toFixed(1) : value} ${unit} (at most ${budget}${verdict})`,
  );
}

const size = gzipSync(readFileSync('dist/samebits.min.js'), { level: 9 }).length;
note('The whole library, minified and gzipped', size, 50_000, 'bytes');

const firstNumber = "const { Rng, selfTest } = await import('samebits'); new Rng(1).nextU32()";
note('Import to first number', coldTime('', firstNumber), 10, 'ms');
note('The first `selfTest()`, after that', coldTime(firstNumber, 'selfTest()'), 5, 'ms');
