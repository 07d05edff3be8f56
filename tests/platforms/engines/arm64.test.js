// JS engines on arm64, under qemu. They are slow there, so they run the short form.
import { test } from 'node:test';
import { bundleWorkload } from '../../harness/bundle.js';
import { needsNodeOnArm64, nodeOnArm64, outputOf } from '../../harness/engines.js';
import { expectations } from '../../harness/run.js';
import { needs } from '../../harness/tools.js';
import { BUN_VARIABLES, V8_FLAG } from './eager.js';

const SCRIPT = 'build/engines/arm64.js';
const assertReport = await bundleWorkload(SCRIPT, {
  rounds: 2,
  expected: expectations({ short: true }),
  esbuild: { target: 'es2022' },
});

test('Node on arm64', needsNodeOnArm64(), async () => {
  assertReport(await outputOf([...(await nodeOnArm64()), V8_FLAG, SCRIPT]));
});

// These have the JavaScriptCore of about Safari 16.4 to 17.1. Each miscompiles an instruction, and
// gives wrong noise with release 0.1.0, which used both.
for (const [version, fault] of [
  ['0.5.6', 'select keeps only 64 bits of a vector'],
  ['0.8.1', 'v128.any_true overwrites its operand'],
]) {
  test(
    `Bun ${version}, where ${fault}`,
    needs('qemu-aarch64', 'aarch64-linux-gnu-gcc'),
    async () => {
      const qemu = ['qemu-aarch64', '-L', '/usr/aarch64-linux-gnu'];
      const bun = `tests/platforms/engines/node_modules/bun-${version}/bin/bun`;
      assertReport(await outputOf([...qemu, bun, SCRIPT], BUN_VARIABLES));
    },
  );
}
