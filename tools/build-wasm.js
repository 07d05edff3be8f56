// Builds wasm/samebits.wasm, and the small module that unpacks it, with Emscripten.
//   --if-stale  only if its sources have changed, by content
//   --check     build elsewhere with the pinned toolchain, and fail unless the bytes are the same
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import {
  buildModule,
  findEmscripten,
  flags,
  mainSources,
  sourceFiles,
  UNPACKER,
} from './emscripten.js';

const MODULES = Object.entries({
  'wasm/samebits.wasm': mainSources(),
  'wasm/unpack.wasm': [UNPACKER],
});
const STAMP = 'wasm/samebits.sha256';

const files = sourceFiles();
const hash = createHash('sha256').update(flags.join(' '));
for (const file of files) hash.update(`\0${file}\0`).update(readFileSync(file));
const stamp = `${hash.digest('hex')}\n`;
const current =
  MODULES.every(([path]) => existsSync(path)) &&
  existsSync(STAMP) &&
  readFileSync(STAMP, 'utf8') === stamp;

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

if (process.argv.includes('--check')) {
  if (!findEmscripten()?.pinned)
    fail('Cannot check the module: the pinned Emscripten needs micromamba.');
  for (const [path, sources] of MODULES) {
    if (!current || !buildModule(`build/${path}`, flags, sources).equals(readFileSync(path))) {
      fail(`${path} is not what its sources build: run "make wasm" and commit the result.`);
    }
    console.log(`${path} is current.`);
  }
} else if (!current || !process.argv.includes('--if-stale')) {
  if (!findEmscripten())
    fail('No Emscripten: install micromamba, or put emcc on the PATH (apt install emscripten).');
  for (const [path, sources] of MODULES) {
    console.log(`${path}: ${buildModule(path, flags, sources).length} bytes`);
  }
  writeFileSync(STAMP, stamp);
}
