// Other processors, and each vector path as the processor's own features choose it.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { buildModule, findEmscripten, flags } from '../../../tools/emscripten.js';
import { linesOf } from '../../harness/features.js';
import {
  assertOutputs,
  assertSameBits,
  DRIVER_ARGUMENTS,
  library,
  runC,
  runJs,
} from '../../harness/run.js';
import { buildDriver, run, unless } from '../../harness/tools.js';
import { runInBochs } from './bochs/bochs.js';
import { assertBuild, assertDriver, hostPath, needsHost, words } from './builds.js';

// Outside its ISO modes, gcc fuses by default; the Makefile's -std=c11 would hide that.
const TARGETS = {
  'arm64-gcc': { cc: 'aarch64-linux-gnu-gcc', flags: '-O2 -std=gnu11', qemu: 'qemu-aarch64' },
  'arm64-clang': {
    cc: 'clang --target=aarch64-linux-gnu',
    flags: '-O2 -ffast-math',
    qemu: 'qemu-aarch64',
  },
  x86: { cc: 'i686-linux-gnu-gcc', flags: '-O2 -msse2 -mfpmath=sse', qemu: 'qemu-i386' },
  s390x: {
    cc: 's390x-linux-gnu-gcc',
    flags: '-O2 -ffp-contract=fast',
    qemu: 'qemu-s390x',
    flushes: false,
  },
};

for (const [name, target] of Object.entries(TARGETS)) {
  const { cc, flags, qemu } = target;
  test(`${cc} ${flags}`, needsHost(words(cc)[0], qemu), () => assertBuild(name, target));
}

for (const [cpu, path] of [
  ['Nehalem', 'plain'],
  ['max,-avx512f', 'avx2'],
]) {
  test(`x86-64 chooses the ${path} path on qemu's ${cpu}`, needsHost('qemu-x86_64'), () =>
    assertDriver(['qemu-x86_64', '-cpu', cpu, 'build/driver'], path),
  );
}

// The families that have vector kernels. Bochs is too slow for the rest to be worth its time.
// BOCHS=1 uses it even where the processor has AVX-512.
const VECTOR_FAMILIES = ['fills', 'noise'];

// cc's build is the one that `make` has made already.
const STATIC_DRIVERS = {
  async cc() {
    await run('cc', [
      '-static',
      '-Isrc/include',
      ...DRIVER_ARGUMENTS,
      'build/libsamebits.a',
      '-o',
      'build/driver-static',
    ]);
    return 'build/driver-static';
  },
  clang: () => buildDriver('clang-static', { CC: 'clang', CFLAGS: '-O2 -Werror -static' }),
};

for (const [cc, makeDriver] of Object.entries(STATIC_DRIVERS)) {
  const emulated = hostPath() !== 'avx512' || 'BOCHS' in process.env;
  const title = `${cc}'s AVX-512 code, on ${emulated ? 'Bochs' : 'this processor'}`;
  test(title, emulated ? needsHost(cc, 'gcc', 'bochs') : needsHost(cc), async () => {
    const driver = await makeDriver();
    if (!emulated) return assertDriver([driver], 'avx512');
    const lines = VECTOR_FAMILIES.flatMap((name) => linesOf(name));
    const [path, selfTest, ...outputs] = runInBochs(['vector_path', 'self_test', ...lines], driver);
    assert.deepEqual([path, selfTest], ['avx512', 'ok']);
    // known-answers.test.js holds runC's driver to the frozen digests.
    assertOutputs(lines, outputs, runC(lines));
  });
}

test(
  'the committed module is what the pinned toolchain builds',
  unless(!findEmscripten()?.pinned && 'needs micromamba'),
  () => run(process.execPath, ['tools/build-wasm.js', '--check']),
);

test('wasm without SIMD', unless(!findEmscripten() && 'needs Emscripten'), async () => {
  const options = [...flags.filter((flag) => flag !== '-msimd128'), '-Wl,--export=sb_vector_path'];
  const bytes = buildModule('build/wasm-plain/samebits.wasm', options);
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes));
  assert.equal(String(Buffer.from(exports.memory.buffer, exports.sb_vector_path(), 6)), 'plain\0');

  // The wrapper, with this module in place of its own.
  const [host, bundle] = ['host.js', 'samebits.js'].map((name) =>
    resolve('build/wasm-plain', name),
  );
  writeFileSync(
    host,
    `export const compile = () => new WebAssembly.Module(new Uint8Array([${bytes.join()}]));`,
  );
  await build({
    entryPoints: ['js/index.ts'],
    outfile: bundle,
    bundle: true,
    format: 'esm',
    alias: { 'samebits-host': host },
  });
  const samebits = await import(pathToFileURL(bundle));
  assert.equal(samebits.selfTest(), true);
  assertSameBits((lines) => runJs(lines, { ...library, ...samebits }));
});
