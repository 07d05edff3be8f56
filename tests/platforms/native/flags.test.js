// Users compile src/ in ways of their own: the same bits, or an error that names the cure.
import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { basename } from 'node:path';
import { test } from 'node:test';
import { DRIVER_ARGUMENTS } from '../../harness/run.js';
import {
  assertDriver,
  cFiles,
  HERE,
  hostPaths,
  needsHost,
  output,
  SMALL_STACK,
  words,
} from './builds.js';

// `cc -c` and Visual Studio put every object in one folder, on disks that may ignore letter case.
test('no two source files have the same name', () => {
  const names = cFiles('src').map((file) => basename(file).toLowerCase());
  assert.deepEqual(
    names.filter((name, i) => names.indexOf(name) !== i),
    [],
  );
});

for (const cc of ['gcc', 'clang']) {
  test(`${cc} with -Isrc/include and no other flag, so at -O0`, needsHost(cc), async () => {
    const driver = `build/${cc}-bare/driver`;
    mkdirSync(`build/${cc}-bare`, { recursive: true });
    const sources = cFiles('src').filter((file) => file !== 'src/base/processor.c');
    const harness = [...DRIVER_ARGUMENTS, ...words(SMALL_STACK), `${HERE}/forced_path.c`];
    await output([cc, '-Isrc/include', ...sources, ...harness, '-o', driver]);
    for (const path of hostPaths()) {
      assertDriver(['env', `VECTOR_PATH=${path}`, driver], path, { short: true });
    }
  });
}

test('the small stack stops a program that needs 64 KB', needsHost('gcc'), async () => {
  const run = async (bytes) => {
    const flags = `-DBYTES=${bytes} ${HERE}/uses_stack.c ${SMALL_STACK} -o build/uses-stack`;
    await output(words('gcc', flags));
    await output(['build/uses-stack']);
  };
  await run(48 * 1024);
  await assert.rejects(run(64 * 1024), { signal: 'SIGSEGV' });
});

const compile = (command) =>
  output(words(command, '-Isrc/include -c src/base/environment.c -o build/refused.o'));

const X87 = /x87 arithmetic: compile with -msse2 -mfpmath=sse/;
const REFUSED = [
  ['gcc -mfpmath=387', X87],
  ['gcc -mfpmath=both', X87],
  ['gcc -mfpmath=387 -DSB_PORTABLE', X87],
  ['i686-linux-gnu-gcc', X87],
  ['i686-linux-gnu-gcc -msse2', X87],
  ['clang --target=i686-linux-gnu -mno-sse2', X87],
  ['i386-tcc -I/usr/i686-linux-gnu/include', /x87 arithmetic: build for 64 bits/],
  ['gcc -fsingle-precision-constant', /remove -fsingle-precision-constant/],
];

for (const [command, message] of REFUSED) {
  test(`${command} is refused, with the cure`, needsHost(words(command)[0]), async () => {
    await assert.rejects(compile(command), ({ stderr }) => message.test(stderr));
    if (message === X87) await compile(`${command} -msse2 -mfpmath=sse`);
  });
}

test('AVX512-FP16, which changes FLT_EVAL_METHOD, is not taken for x87', needsHost('gcc'), () =>
  compile('gcc -march=sapphirerapids'),
);

// The first build has x87's 64-bit significand, and the second only its wide exponent.
for (const precision of ['-mpc80', '-mpc64']) {
  test(
    `the self-test sees x87 that was not refused, at ${precision}`,
    needsHost('gcc'),
    async () => {
      const disguise =
        '-D__SSE2_MATH__ -U__FLT_EVAL_METHOD__ -D__FLT_EVAL_METHOD__=0 -DSB_PORTABLE';
      const inputs = `-Isrc/include ${HERE}/environment.c src/base/environment.c build/libsamebits.a -lm`;
      await output(words('gcc -mfpmath=387', precision, disguise, inputs, '-o build/x87'));
      assert.match(await output(['build/x87']), /^doubles are rounded twice/);
    },
  );
}
