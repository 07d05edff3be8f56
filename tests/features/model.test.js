// Holds the model in model/ to the known answers, and then the library to the model.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as samebits from 'samebits';
import { wrongAnswers } from '../harness/digests.js';
import { families, linesOf } from '../harness/features.js';
import { operations, runModel } from '../harness/model.js';
import { ANSWER_FILES, assertOutputs, runC, runJs } from '../harness/run.js';
import { corners } from './corners.js';

function assertLibraryFollowsModel(lines) {
  const expected = runModel(lines);
  assertOutputs(lines, runC(lines), expected);
  assertOutputs(lines, runJs(lines), expected);
}

for (const path of ANSWER_FILES) {
  test(`the model gives the answers in ${path}`, () => {
    assert.deepEqual(wrongAnswers(readFileSync(path, 'utf8'), runModel, { all: true }), []);
  });
}

test('the model has every operation of every family', () => {
  const names = Object.values(families).flatMap((family) =>
    Object.keys(family.operations(samebits)),
  );
  assert.deepEqual(Object.keys(operations).sort(), names.sort());
});

// Seed 0 gives the lines whose digests are frozen. The cheaper families get further seeds.
const SEEDS = { arithmetic: 2, conversions: 2, functions: 2, vectors: 2, generators: 2, draws: 2 };

for (const name of Object.keys(families)) {
  test(`C and JS follow the model: ${name}`, () => {
    for (let seed = 0; seed < (SEEDS[name] ?? 1); seed++)
      assertLibraryFollowsModel(linesOf(name, seed));
  });
}

test('C and JS follow the model in its corners', () => assertLibraryFollowsModel(corners));
