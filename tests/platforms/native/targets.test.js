// The wasm build.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { buildModule, findEmscripten, flags } from '../../../tools/emscripten.js';
import { assertSameBits, library, runJs } from '../../harness/run.js';
import { run, unless } from '../../harness/tools.js';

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
