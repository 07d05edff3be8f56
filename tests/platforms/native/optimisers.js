// Each optimisation level, and the flags that loosen floating-point arithmetic. flags.test.js has
// -O0. Every build runs on a small stack, on each vector path that it has and this processor runs.
import { test } from 'node:test';
import { assertBuild, hostPaths, needsHost } from './builds.js';

/** Declares the tests of one compiler, given the optimisation level that only it has. */
export function testOptimiser(cc, ownLevel) {
  const forcedPaths = hostPaths();
  // -march=native is what gives a compiler fused multiply-adds to use.
  const builds = {
    own: { flags: ownLevel, forcedPaths, short: true },
    O1: { flags: '-O1', forcedPaths, short: true },
    fused: { flags: '-O2 -march=native -ffp-contract=fast', forcedPaths },
    unsafe: {
      flags: '-Os -march=native -funsafe-math-optimizations -DSB_MAX_PATH=SB_PATH_AVX2',
      path: forcedPaths.includes('avx2') ? 'avx2' : 'plain',
    },
    fast: { flags: '-O3 -march=native -ffast-math -flto', forcedPaths },
  };
  for (const [name, build] of Object.entries(builds)) {
    test(`${cc} ${build.flags}`, needsHost(cc), () =>
      assertBuild(`${cc}-${name}`, { cc, ...build }),
    );
  }
}
