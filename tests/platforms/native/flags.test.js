// Users compile src/ with flags of their own: the same bits, or an error that names the flag.
import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { test } from 'node:test';
import { DRIVER_ARGUMENTS } from '../../harness/run.js';
import { assertBuild, assertDriver, cFiles, hostPath, needsHost, output, words } from './builds.js';

// -march=native is what gives a compiler fused multiply-adds to use. The last two also force the
// narrower vector paths.
const BUILDS = {
  fused: ['-O3 -march=native -ffp-contract=fast -flto', hostPath()],
  fast: ['-O3 -march=native -ffast-math -flto -DSB_MAX_PATH=SB_PATH_AVX2', hostPath('avx2')],
  unsafe: ['-O2 -march=native -funsafe-math-optimizations -DSB_MAX_PATH=SB_PATH_PLAIN', 'plain'],
};

for (const cc of ['gcc', 'clang']) {
  test(`${cc} with -Isrc/include and no other flag, so at -O0`, needsHost(cc), async () => {
    const driver = `build/${cc}-bare/driver`;
    mkdirSync(`build/${cc}-bare`, { recursive: true });
    await output([cc, '-Isrc/include', ...cFiles('src'), ...DRIVER_ARGUMENTS, '-o', driver]);
    assertDriver([driver], hostPath());
  });

  for (const [name, [flags, path]] of Object.entries(BUILDS)) {
    test(`${cc} ${flags}`, needsHost(cc), () => assertBuild(`${cc}-${name}`, { cc, flags, path }));
  }
}

const compile = (command) => output(words(command, '-Isrc/include -fsyntax-only src/self_test.c'));

const X87 = /x87 arithmetic: compile with -msse2 -mfpmath=sse/;
const REFUSED = [
  ['gcc -mfpmath=387', X87],
  ['gcc -mfpmath=both', X87],
  ['gcc -mfpmath=387 -DSB_PORTABLE', X87],
  ['i686-linux-gnu-gcc', X87],
  ['i686-linux-gnu-gcc -msse2', X87],
  ['clang --target=i686-linux-gnu -mno-sse2', X87],
  ['gcc -fsingle-precision-constant', /remove -fsingle-precision-constant/],
];

for (const [command, message] of REFUSED) {
  test(`${command} is refused, with a cure that works`, needsHost(words(command)[0]), async () => {
    await assert.rejects(compile(command), ({ stderr }) => message.test(stderr));
    if (message === X87) await compile(`${command} -msse2 -mfpmath=sse`);
  });
}

test('AVX512-FP16, which changes FLT_EVAL_METHOD, is not taken for x87', needsHost('gcc'), () =>
  compile('gcc -march=sapphirerapids'),
);
