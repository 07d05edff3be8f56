// The functions against MPFR. For a quick run: MPFR_COUNT=20000 node --test tests/deep/mpfr/mpfr.test.js
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { before, describe, test } from 'node:test';
import { run, unless } from '../../harness/tools.js';

const COUNT = Number(process.env.MPFR_COUNT ?? 1_000_000);
const CHECK = 'build/mpfr-check';
const FUNCTIONS = [
  'exp',
  'ln',
  'log2',
  'log10',
  'pow',
  'sin',
  'cos',
  'tan',
  'asin',
  'acos',
  'atan',
  'atan2',
];

const hasMpfr =
  spawnSync('cc', ['-fsyntax-only', '-xc', '-'], { input: '#include <mpfr.h>' }).status === 0;

describe(`${COUNT} inputs a function`, unless(!hasMpfr && 'needs libmpfr-dev'), () => {
  before(() => run('make', ['-s', CHECK]));

  for (const name of FUNCTIONS) {
    test(`${name} agrees with MPFR and keeps its bounds`, async (t) => {
      // The program fails on a wrong result or a broken bound, and names the input.
      const seen = JSON.parse((await run(CHECK, [name, String(COUNT)])).stdout);
      t.diagnostic(
        `worst estimate ${seen.estimateError} of its bound; ` +
          `worst of ${seen.fallbacks} fallbacks 2^${Math.log2(seen.fallbackError).toFixed(0)}; ` +
          `undecided: ${seen.undecided} of these inputs, ${seen.undecidedOrdinary} ordinary ones`,
      );
      assert.ok(seen.undecidedOrdinary < COUNT / 1000, 'ordinary inputs fall back too often');
      assert.ok(seen.estimateError > 0 && seen.fallbackError > 0, 'no error was measured');
      assert.ok(seen.undecided > 0, 'no input was hard enough for the fallback');
      assert.equal(seen.ties > 0, name === 'pow', 'pow has ties, and no other function');
    });
  }
});
