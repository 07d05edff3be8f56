// Runs lines in native C and through the wrapper, under Node.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import * as samebits from 'samebits';
import { interpreter } from './interpreter.js';

/** The outputs of a C driver: by default, the one that `make test` builds. */
export function runC(lines, [command, ...args] = ['build/driver']) {
  const input = lines.map((line) => `${line}\n`).join('');
  return execFileSync(command, args, { input, encoding: 'utf8', maxBuffer: 1 << 30 })
    .split('\n')
    .slice(0, -1);
}

export const runJs = (lines) => lines.map(interpreter(samebits));

/** The lines and expected outputs of a file of `operation inputs... = outputs...`. */
export function readAnswers(path) {
  const pairs = readFileSync(path, 'utf8')
    .split('\n')
    .filter((line) => line && !line.startsWith('#'))
    .map((line) => line.split(' = '));
  return { lines: pairs.map(([line]) => line), expected: pairs.map(([, outputs]) => outputs) };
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
