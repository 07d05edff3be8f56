// What every platform is held to. This runs in any engine; `runLines` maps lines to their outputs.
import { families, linesOf } from './features.js';

/** 64 bits that owe nothing to the library under test. */
function digest(text) {
  let [a, b] = [1, 2];
  for (let i = 0; i < text.length; i++) {
    a = Math.imul(a ^ text.charCodeAt(i), 0x01000193);
    b = Math.imul(b ^ (b >>> 15) ^ a, 0x2c1b3c6d);
  }
  return [a, b].map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}

let workloads;

/** The digest of each family's outputs, as in tests/contract/release-0.1.0/digests.json. */
export function digestsOf(runLines) {
  workloads ??= Object.keys(families).map((name) => [name, linesOf(name)]);
  return Object.fromEntries(
    workloads.map(([name, lines]) => [name, digest(runLines(lines).join('\n'))]),
  );
}

/** JS takes these two calls' integers as numbers. */
function fitsJs(line) {
  const [name, , ...inputs] = line.split(' ');
  const read = name === 'next_int' ? BigInt.asIntN : BigInt.asUintN;
  return (
    !['next_int', 'choose_index'].includes(name) ||
    inputs.every((hex) => Number.isSafeInteger(Number(read(64, BigInt(`0x${hex}`)))))
  );
}

/**
 * A message for each line of a known-answers file that gives other outputs. The few lines that only
 * C takes are left out unless `all` is set.
 */
export function wrongAnswers(text, runLines, { all = false } = {}) {
  const answers = text
    .split('\n')
    .filter((line) => line && !line.startsWith('#'))
    .map((line) => line.split(' = '))
    .filter(([line]) => all || fitsJs(line));
  if (answers.length === 0) return ['the file has no lines'];
  const outputs = runLines(answers.map(([line]) => line));
  return answers.flatMap(([line, expected], i) =>
    outputs[i] === expected ? [] : `${line}: got ${outputs[i]}, expected ${expected}`,
  );
}
