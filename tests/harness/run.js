// Runs lines in native C and through the wrapper, and holds a platform to the same bits.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { digest } from './digest.js';
import { batchesOf, shortForm, workloads } from './features.js';
import { interpreter } from './interpreter.js';
import { ANSWER_FILES, fitsJs, frozenDigests, readAnswers } from './recorded.js';

/** What a compiler needs, beside the library and its headers, to build the driver in one command. */
export const DRIVER_ARGUMENTS = [
  'tests/harness/driver.c',
  'build/features.c',
  ...readdirSync('tests/features', { recursive: true })
    .filter((name) => /driver[^/]*\.c$/.test(name))
    .map((name) => `tests/features/${name}`),
];

/** The outputs of a C driver: by default, the one that `make test` builds. */
export function runC(lines, [command, ...args] = ['build/driver']) {
  const input = lines.map((line) => `${line}\n`).join('');
  return execFileSync(command, args, { input, encoding: 'utf8', maxBuffer: 1 << 30 })
    .split(/\r?\n/)
    .slice(0, -1);
}

/** The exports of `samebits` or `samebits/js`, with those of its math entry as `math`. */
export async function importLibrary(entry) {
  return { ...(await import(entry)), math: await import(`${entry}/math`) };
}

export const library = await importLibrary('samebits');

/** The outputs of a copy of the library: by default, the one that `make` builds. */
export const runJs = (lines, copy = library) =>
  lines.map(interpreter(copy, Object.values(workloads)));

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

const checked = new Map();

/** A feature's batches with the outputs of build/driver, which must match every frozen digest. */
export function checkedBatches(feature) {
  if (checked.has(feature)) return checked.get(feature);
  const named = Object.entries(batchesOf(feature));
  const all = runC(named.flatMap(([, lines]) => lines));
  const batches = named.map(([name, lines]) => {
    const outputs = all.splice(0, lines.length);
    return { name, lines, outputs, digest: digest(outputs.join('\n')) };
  });
  for (const [name, frozen] of Object.entries(frozenDigests(feature))) {
    const found = batches.find((batch) => batch.name === name)?.digest;
    assert.equal(found, frozen, `the frozen outputs of ${name} in ${feature} have changed`);
  }
  checked.set(feature, batches);
  return batches;
}

/**
 * What every platform is held to: the known answers and the workload, as `lines` and their right
 * `outputs`. `all` adds the few lines that only C takes. `short` gives the short form, which still
 * calls everything; with `vectorPaths`, the features that have those stay whole.
 */
export function expectations({ all = false, short = false, vectorPaths = false } = {}) {
  const parts = [
    ...ANSWER_FILES.map((path) => [readAnswers(path), short]),
    ...Object.entries(workloads).flatMap(([feature, { hasVectorPaths }]) =>
      checkedBatches(feature).map((batch) => [batch, short && !(vectorPaths && hasVectorPaths)]),
    ),
  ];
  const pairs = parts.flatMap(([{ lines, outputs }, shorten]) =>
    (shorten ? shortForm(lines) : [...lines.keys()])
      .filter((i) => all || fitsJs(lines[i]))
      .map((i) => [lines[i], outputs[i]]),
  );
  return { lines: pairs.map(([line]) => line), outputs: pairs.map(([, output]) => output) };
}

/** Holds a platform to `expectations(options)`. `runLines` is called once, with all the lines. */
export function assertSameBits(runLines, options) {
  const { lines, outputs } = expectations(options);
  assertOutputs(lines, runLines(lines), outputs);
}
