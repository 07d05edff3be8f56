// The functions of doubles against MPFR. For a quick run:
//   MPFR_COUNT=50000 node --test tests/deep/math/math.test.js
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { before, describe, test } from 'node:test';
import { NAMES } from '../../features/math/workload.js';
import { run, unless } from '../../harness/tools.js';

const COUNT = Number(process.env.MPFR_COUNT ?? 1_000_000);

const hasMpfr =
  spawnSync('cc', ['-fsyntax-only', '-xc', '-'], { input: '#include <mpfr.h>' }).status === 0;

describe(`${COUNT} inputs a function`, unless(!hasMpfr && 'needs libmpfr-dev'), () => {
  before(() => run('make', ['-s', 'build/math-check', 'build/math-sweep', 'build/math-answers']));

  for (const name of [...NAMES, 'hypot_array']) {
    test(`${name} agrees with MPFR and keeps its bounds`, async (t) => {
      // Each program fails on a wrong result or a broken bound, and names the input.
      const seen = JSON.parse((await run('build/math-check', [name, String(COUNT)])).stdout);
      t.diagnostic(
        `worst estimate ${seen.estimateShare} of its bound; ` +
          `worst of ${seen.forced} precise results ${seen.preciseShare} of its bound; ` +
          `undecided: ${seen.undecided} of these inputs, ${seen.undecidedOrdinary} ordinary ones`,
      );
      assert.ok(seen.undecidedOrdinary < COUNT / 2000, 'ordinary inputs fall back too often');
      assert.ok(seen.estimateShare > 0.05, 'the estimates were not measured');
      assert.ok(seen.forced > COUNT / 100, 'the precise path was not forced');
      assert.equal(seen.preciseShare > 0, !name.startsWith('hypot'), 'only hypot is exact');

      // That build has hooks, so the ordinary one gets inputs too.
      await run('build/math-sweep', [name, String(COUNT / 10)]);
    });
  }
});
