// C and JS on every feature's lines. For one feature, add --test-name-pattern=<feature>.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { linesOf, operationOf, workloads } from '../harness/features.js';
import {
  ANSWER_FILES,
  FIRST_DIGESTS,
  fitsJs,
  frozenDigests,
  readAnswers,
} from '../harness/recorded.js';
import { assertOutputs, checkedBatches, library, runC, runJs } from '../harness/run.js';

for (const path of ANSWER_FILES) {
  test(`C and JS give the outputs in ${path}`, () => {
    const { lines, outputs } = readAnswers(path);
    assertOutputs(lines, runC(lines), outputs);
    const forJs = (items) => items.filter((_, i) => fitsJs(lines[i]));
    assertOutputs(forJs(lines), runJs(forJs(lines)), forJs(outputs));
  });
}

for (const [feature, { operations }] of Object.entries(workloads)) {
  test(`${feature}: C and JS give the frozen outputs`, () => {
    for (const { lines, outputs } of checkedBatches(feature))
      assertOutputs(lines, runJs(lines), outputs);
  });

  test(`${feature}: C and JS agree on other inputs`, () => {
    const lines = linesOf(feature, 1);
    assertOutputs(lines, runJs(lines), runC(lines));
  });

  test(`${feature}: every operation has lines, and all are frozen`, () => {
    const batches = checkedBatches(feature);
    const used = new Set(batches.flatMap(({ lines }) => lines.map(operationOf)));
    const unused = Object.keys(operations(library)).filter((name) => !used.has(name));
    assert.deepEqual(unused, []);
    const fresh = batches
      .map(({ name }) => name)
      .filter((name) => !(name in frozenDigests(feature)));
    assert.equal(
      fresh.join(),
      '',
      `when final, freeze ${fresh}: node tests/harness/freeze.js ${feature}`,
    );
  });
}

test('every feature of the first release is still there', () => {
  assert.deepEqual(
    Object.keys(FIRST_DIGESTS).filter((feature) => !(feature in workloads)),
    [],
  );
});
