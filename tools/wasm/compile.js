// Compiles the C, and links a module from it. This calls Emscripten's clang and linker itself, as
// emcc would add start-up code and an entry point to each module, and take a second over each.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { addressOf, DATA_BYTES, MODULES, STACK_BYTES } from './layout.js';
import { cached, inParallel, run } from './toolchain.js';

const FLAGS = [
  '-std=c11',
  '-Isrc/include',
  '-Wall',
  '-Wextra',
  '-Oz', // users download the modules; SB_INLINE and SB_HOT mark what must be fast
  '-flto', // inlines a call into its export
  '-mbulk-memory', // memcpy as one instruction
  '-mnontrapping-fptoint', // converts a double without a range test
  '-fno-vectorize', // the auto-vectorisers make 64-bit code slower
  '-fno-slp-vectorize',
  '-fno-unroll-loops', // engines unroll, and bytes count
];

/** The sources and headers in a folder, sorted, as their order changes a module's bytes. */
export const sourcesIn = (/** @type {string} */ folder) =>
  readdirSync(folder, { recursive: true })
    .map((file) => `${folder}/${file}`)
    .filter((file) => /\.[ch]$/.test(file))
    .sort();

/** @type {Promise<string> | undefined} */
let targetFlags;

/** @param {string[]} args */
async function clang(args) {
  targetFlags ??= run('emcc', ['--cflags', '-sSUPPORT_LONGJMP=0']);
  return run('clang', [...(await targetFlags).trim().split(' '), ...FLAGS, ...args]);
}

/** @param {string} file */
export const preprocess = (file) => clang(['-E', '-P', file]);

/** The text of a file and of all of ours that it includes. @param {string} file */
function textsOf(file, texts = new Map()) {
  if (texts.has(file) || !existsSync(file)) return texts;
  const text = readFileSync(file, 'utf8');
  texts.set(file, text);
  for (const [, name] of text.matchAll(/^# *include ["<](.+)[">]/gm)) {
    for (const folder of [dirname(file), 'src/include']) textsOf(join(folder, name), texts);
  }
  return texts;
}

/** The path of a file's object. @param {string} file @param {boolean} simd */
export function compile(file, simd) {
  const args = [...(simd ? ['-msimd128'] : []), '-c', file];
  const inputs = [...FLAGS, ...args, ...textsOf(file).values()];
  return cached(inputs, (path) => clang([...args, '-o', path]));
}

/** The core's objects. With `simd`, the noise gets its vector path. @param {boolean} simd */
export function compileCore(simd) {
  const files = sourcesIn('src').filter((file) => file.endsWith('.c'));
  return inParallel(files, (file) => compile(file, simd && file.startsWith('src/noise/')));
}

/**
 * The path of a module with the exports of its own object, and what they use of the core.
 * @param {string} name
 * @param {string} object
 * @param {string[]} core
 */
export async function link(name, object, core) {
  const dataStart = addressOf('DATA') + DATA_BYTES * Math.max(MODULES.indexOf(name), 0);
  const args = [
    ...['--no-entry', '--import-memory', `--global-base=${dataStart}`],
    ...['--stack-first', '-z', `stack-size=${STACK_BYTES}`],
    '--export=__data_end',
    ...['-mllvm', '-disable-lsr'], // as emcc does: this pass makes wasm loops slower
    ...[object, '--start-lib', ...core, '--end-lib'],
  ];
  const path = await cached(args, (output) => run('wasm-ld', [...args, '-o', output]));
  return { path, dataStart };
}
