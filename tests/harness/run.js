// Runs lines in native C and through the wrapper, under Node.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import * as samebits from 'samebits';
import { digestsOf, wrongAnswers } from './digests.js';
import { interpreter } from './interpreter.js';

/** What a compiler needs, beside the library and its headers, to build the driver in one command. */
export const DRIVER_ARGUMENTS = [
  'tests/harness/driver.c',
  ...readdirSync('tests/features', { recursive: true })
    .filter((name) => name.endsWith('driver.c'))
    .map((name) => `tests/features/${name}`),
];

/** The outputs of a C driver: by default, the one that `make test` builds. */
export function runC(lines, [command, ...args] = ['build/driver']) {
  const input = lines.map((line) => `${line}\n`).join('');
  return execFileSync(command, args, { input, encoding: 'utf8', maxBuffer: 1 << 30 })
    .split('\n')
    .slice(0, -1);
}

export const runJs = (lines) => lines.map(interpreter(samebits));

export const ANSWER_FILES = readdirSync('tests/features', { recursive: true })
  .filter((name) => name.endsWith('.txt'))
  .map((name) => `tests/features/${name}`);

/** Holds a platform to the known answers and the frozen digests. See `wrongAnswers` for `options`. */
export function assertSameBits(runLines, options) {
  for (const path of ANSWER_FILES) {
    assert.deepEqual(wrongAnswers(readFileSync(path, 'utf8'), runLines, options), []);
  }
  const frozen = JSON.parse(readFileSync('tests/contract/release-0.1.0/digests.json', 'utf8'));
  assert.deepEqual(digestsOf(runLines), frozen);
}

/** Fails at the first line whose outputs differ, and shows it. */
export function assertOutputs(lines, actual, expected) {
  assert.ok(lines.length > 0, 'no lines');
  assert.equal(actual.length, lines.length);
  for (const [i, line] of lines.entries()) {
    if (actual[i] !== expected[i])
      assert.fail(
        `${line.slice(0, 2000)}\n     got ${actual[i].slice(0, 2000)}\nexpected ${expected[i]?.slice(0, 2000)}`,
      );
  }
}
