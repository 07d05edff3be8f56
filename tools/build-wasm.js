// Builds wasm/samebits.wasm with Emscripten.
//   --if-stale  only if its sources have changed, by content
//   --check     build elsewhere with the pinned toolchain, and fail unless the bytes are the same
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { buildModule, findEmscripten, flags, sourceFiles } from './emscripten.js';

const MODULE = 'wasm/samebits.wasm';
const STAMP = 'wasm/samebits.sha256';

const files = sourceFiles();
const hash = createHash('sha256').update(flags.join(' '));
for (const file of files) hash.update(`\0${file}\0`).update(readFileSync(file));
const stamp = `${hash.digest('hex')}\n`;
const current = existsSync(MODULE) && existsSync(STAMP) && readFileSync(STAMP, 'utf8') === stamp;

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

if (process.argv.includes('--check')) {
  if (!findEmscripten()?.pinned)
    fail('Cannot check the module: the pinned Emscripten needs micromamba.');
  if (!current || !buildModule('build/wasm/check.wasm').equals(readFileSync(MODULE))) {
    fail(`${MODULE} is not what its sources build: run "make wasm" and commit the result.`);
  }
  console.log(`${MODULE} is current.`);
} else if (!current || !process.argv.includes('--if-stale')) {
  if (!findEmscripten())
    fail('No Emscripten: install micromamba, or put emcc on the PATH (apt install emscripten).');
  console.log(`${MODULE}: ${buildModule(MODULE).length} bytes`);
  writeFileSync(STAMP, stamp);
}
