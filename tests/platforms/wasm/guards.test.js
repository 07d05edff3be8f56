// The build of the modules refuses what would give wrong bits, and types what it accepts.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { findEmscripten } from '../../../tools/emscripten.js';
import { compile, link } from '../../../tools/wasm/compile.js';
import { toWasm } from '../../../tools/wasm/finish.js';
import { run, unless } from '../../harness/tools.js';

const FOLDER = 'build/guards';
mkdirSync(FOLDER, { recursive: true });
const pinned = unless(!findEmscripten()?.pinned && 'needs micromamba');

/** Builds a module of this C, as the real ones are built. */
async function build(name, source) {
  const head = '#include <wasm_simd128.h>\n#include "../../wasm/exports.h"\n';
  writeFileSync(`${FOLDER}/${name}.c`, head + source);
  return toWasm(name, await link(name, await compile(`${FOLDER}/${name}.c`, true), []), true);
}

for (const [name, refusal, source] of [
  [
    'any_true',
    /has v128.any_true/,
    'EXPORT(bool, f)(const v128_t *a) { return wasm_v128_any_true(*a); }',
  ],
  [
    'select',
    /has a select on v128/,
    `EXPORT(void, f)(v128_t *a, int pick) {
      v128_t sum = wasm_i32x4_add(a[0], a[1]), product = wasm_i32x4_mul(a[0], a[1]);
      a[1] = sum;
      a[2] = product;
      a[0] = pick ? sum : product;
    }`,
  ],
  [
    'stack',
    /needs 8\d{4} bytes of stack/,
    `SB_NOINLINE int inner(int i) { volatile char a[40000]; a[i] = 1; return a[7]; }
    EXPORT(int, f)(int i) { volatile char a[40000]; a[i] = (char)inner(i); return a[7]; }`,
  ],
  [
    'data',
    /bytes of data/,
    'static const char TABLE[40000] = {1, 2};\nEXPORT(int, f)(int i) { return TABLE[i]; }',
  ],
]) {
  test(`the build refuses a module for its ${name}`, pinned, () =>
    assert.rejects(build(name, source), refusal),
  );
}

test('a call that runs out of stack traps, and the next starts from the top', pinned, async () => {
  const bytes = await build(
    'recursion',
    `SB_NOINLINE int down(int n) { volatile int a[256]; a[n & 255] = n; return n ? down(n - 1) + a[n & 255] : 0; }
    EXPORT(int, sum)(int n) { return down(n); }`,
  );
  const memory = new WebAssembly.Memory({ initial: 64 });
  const { sum } = (await WebAssembly.instantiate(bytes, { env: { memory } })).instance.exports;
  assert.throws(() => sum(100), /out of bounds/);
  assert.ok(new Uint8Array(memory.buffer, 65536).every((byte) => byte === 0));
  assert.equal(sum(50), 1275);
});

test("tsc refuses an export's address and value swapped", async () => {
  const check = (call) => {
    const imports = `import { IO } from '../../js/generated/layout.js';
      import { core } from '../../js/generated/random.js';`;
    writeFileSync(`${FOLDER}/call.ts`, `${imports} ${call};`);
    const options = '--ignoreConfig --strict --noEmit --target es2022 --module nodenext'.split(' ');
    return run('node_modules/.bin/tsc', [...options, `${FOLDER}/call.ts`]);
  };
  await check('core.rng_next_bounded(IO, 6)');
  await assert.rejects(check('core.rng_next_bounded(6, IO)'), ({ stdout }) =>
    /'Address'/.test(stdout),
  );
});
