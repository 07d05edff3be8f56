// sb_self_test is shown failing in tests/platforms/native/.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { selfTest } from 'samebits';
import { runC } from '../../harness/run.js';
import { run, unless } from '../../harness/tools.js';

const selfTestAfter = (script) =>
  run(process.execPath, ['-e', `${script}; require('samebits').selfTest()`]);

test('the self-test passes in C and in JS', () => {
  assert.deepEqual(runC(['self_test']), ['ok']);
  assert.equal(selfTest(), true);
});

test('selfTest catches a module with one wrong bit', async () => {
  const spoil = `
    const { Module } = WebAssembly;
    WebAssembly.Module = function (bytes) {
      const thirdCordicAngle = Buffer.from('3eb6ebf25901ba', 'hex').reverse();
      const at = Buffer.from(bytes).indexOf(thirdCordicAngle);
      if (at >= 0) bytes[at + 6] ^= 1; // the unpacker has none
      return new Module(bytes);
    }`;
  await assert.rejects(selfTestAfter(spoil), /selfTest: this engine gives wrong bits/);
});

const X86_LINUX = process.arch === 'x64' && process.platform === 'linux';

for (const [name, bits, message] of [
  ['flush-to-zero', 0x8040, /turned on flush-to-zero/],
  ['rounding upward', 0x4000, /changed the rounding mode/],
]) {
  test(
    `selfTest catches a native add-on that sets ${name}`,
    unless(!X86_LINUX && 'needs x86-64 Linux'),
    async () => {
      const addOn = resolve(`build/mode-${bits}.node`);
      execFileSync('cc', ['-shared', '-fPIC', '-xc', '-', '-o', addOn], {
        input: `#include <xmmintrin.h>
          void *napi_register_module_v1(void *env, void *exports) {
            _mm_setcsr(_mm_getcsr() | ${bits});
            return exports;
          }`,
      });
      await assert.rejects(selfTestAfter(`require(${JSON.stringify(addOn)})`), message);
    },
  );
}
