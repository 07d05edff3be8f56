// One simulation on doubles, in JS and in C.
import assert from 'node:assert/strict';
import { before, describe, test } from 'node:test';
import { needs, run } from '../../harness/tools.js';
import { FOLDER } from './bundle.js';

const { stdout: expected } = await run(process.execPath, [`${FOLDER}/twin/boats.js`]);

/** What the C twin prints, when it is built beside that library and run by `emulator`. */
async function printedBy(compiler, folder, flag, emulator = []) {
  const program = `${folder}/boats${flag}`;
  const inputs = [`${FOLDER}/twin/boats.c`, `${folder}/libsamebits.a`];
  const linking = emulator.length > 0 ? ['-static'] : [];
  await run(compiler, ['-O2', flag, ...linking, '-Isrc/include', ...inputs, '-o', program]);
  const [command, ...args] = [...emulator, program];
  return (await run(command, args)).stdout;
}

test(`the C twin on ${process.arch} has the checksums of JS`, async () => {
  assert.match(expected, /^3000 [0-9a-f]{16}$/m);
  assert.equal(await printedBy('cc', 'build', '-ffp-contract=off'), expected);
});

const [COMPILER, EMULATOR] = ['aarch64-linux-gnu-gcc', 'qemu-aarch64'];

describe('the C twin on arm64', needs(COMPILER, EMULATOR), () => {
  const folder = 'build/existing-games/arm64';
  const printed = (flag) => printedBy(COMPILER, folder, flag, [EMULATOR]);
  // No flag changes the library's results, and it builds fastest unoptimised.
  before(() => run('make', ['-s', 'lib', 'CFLAGS=-O0', `BUILD=${folder}`, `CC=${COMPILER}`]));

  test('has the checksums of JS', async () => {
    assert.equal(await printed('-ffp-contract=off'), expected);
  });

  test('parts if gcc may fuse its operations, as it does by default', async () => {
    assert.notEqual(await printed('-ffp-contract=fast'), expected);
  });
});
