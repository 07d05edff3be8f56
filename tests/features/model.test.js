// Holds the models to the known answers, and then the library to the models.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findEach, importEach, linesOf, operationOf, workloads } from '../harness/features.js';
import { operations, runModel } from '../harness/model.js';
import { ANSWER_FILES, readAnswers } from '../harness/recorded.js';
import { assertOutputs, library, runC, runJs } from '../harness/run.js';

const isModelled = (line) => operationOf(line) in operations;

function assertLibraryFollowsModel(lines) {
  const expected = runModel(lines);
  assertOutputs(lines, runC(lines), expected);
  assertOutputs(lines, runJs(lines), expected);
}

for (const path of ANSWER_FILES) {
  const { lines, outputs } = readAnswers(path);
  const modelled = (items) => items.filter((_, i) => isModelled(lines[i]));
  if (!lines.some(isModelled)) continue;
  test(`the model gives the outputs in ${path}`, () => {
    assertOutputs(modelled(lines), runModel(modelled(lines)), modelled(outputs));
  });
}

for (const [feature] of findEach('model.js')) {
  test(`${feature}: C and JS follow the model`, () => {
    // Fills make the features with vector paths slow to model.
    for (const seed of workloads[feature].hasVectorPaths ? [0] : [0, 1])
      assertLibraryFollowsModel(linesOf(feature, seed).filter(isModelled));
  });
}

for (const [feature, { corners }] of Object.entries(await importEach('corners.js'))) {
  test(`${feature}: C and JS follow the model in its corners`, () => {
    assertLibraryFollowsModel([...corners()]);
  });
}

const answered = new Set(
  findEach('answers.txt').flatMap(([, path]) => readAnswers(path).lines.map(operationOf)),
);

for (const [feature, workload] of Object.entries(workloads)) {
  test(`${feature}: every operation has a model or known answers`, () => {
    const names = Object.keys(workload.operations(library));
    assert.deepEqual(
      names.filter((name) => !isModelled(name) && !answered.has(name)),
      [],
    );
  });
}
