// Finds Emscripten and compiles the module. Paths are relative to the repository's root.
import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, dirname, resolve } from 'node:path';

const PINNED = ['emscripten=3.1.58', 'clang=19.1.7'];
const PREFIX = resolve('.toolchain/emscripten');

export const flags = [
  '-std=c11',
  '-Isrc/include',
  '-Oz', // the library has 50 KB; SB_INLINE and SB_HOT mark what must be fast
  '-flto', // inlines a call into its export
  '-msimd128',
  '-mbulk-memory', // memcpy as one instruction
  '-mnontrapping-fptoint', // converts a double without a range test
  '-fno-vectorize', // the auto-vectorisers make 64-bit code slower
  '-fno-slp-vectorize',
  '-fno-unroll-loops', // engines unroll, and bytes count
  '-sBINARYEN_EXTRA_PASSES=--flatten,--rereloop,-Oz,-Oz', // rebuilds the control flow smaller
  '-nostdlib', // the core needs none of libc, which a new toolchain takes minutes to build
  '-sSUPPORT_LONGJMP=0', // which would need libc
  '--no-entry',
  '-sSTANDALONE_WASM', // no imports and no JS glue
  '-sTOTAL_STACK=49152',
  '-sINITIAL_MEMORY=65536', // data and stack; the wrapper adds its own areas above
  '-sALLOW_MEMORY_GROWTH',
];

/** The module's sources and headers, sorted, as their order changes its bytes. */
export function sourceFiles() {
  return ['src', 'wasm']
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`),
    )
    .filter((file) => /\.[ch]$/.test(file))
    .sort();
}

export const UNPACKER = 'wasm/unpack.c';

export const mainSources = () =>
  sourceFiles().filter((file) => file.endsWith('.c') && file !== UNPACKER);

/** @param {string} command */
const exists = (command) => spawnSync(command, ['--version']).status === 0;

/**
 * The pinned toolchain, fetched if micromamba is there to do it; else the emcc on the PATH.
 * @returns {{ pinned: boolean, env: NodeJS.ProcessEnv } | undefined}
 */
export function findEmscripten() {
  const installed = () => existsSync(`${PREFIX}/bin/emcc`);
  if (!installed() && exists('micromamba')) {
    console.log(`Fetching ${PINNED.join(' and ')} into .toolchain/`);
    const create = ['create', '-yq', '-p', PREFIX, '--override-channels', '-c', 'conda-forge'];
    execFileSync('micromamba', [...create, ...PINNED], { stdio: 'inherit' });
  }
  if (!installed()) return exists('emcc') ? { pinned: false, env: process.env } : undefined;
  // The toolchain brings a Node of its own, so only emcc gets this PATH.
  return {
    pinned: true,
    env: { ...process.env, PATH: `${PREFIX}/bin${delimiter}${process.env.PATH}` },
  };
}

/**
 * Compiles the module to `output`, and returns its bytes.
 * @param {string} output
 * @param {string[]} options
 * @param {string[]} sources
 */
export function buildModule(output, options = flags, sources = mainSources()) {
  mkdirSync(dirname(output), { recursive: true });
  execFileSync('emcc', [...options, ...sources, '-o', output], {
    env: findEmscripten()?.env,
    stdio: 'inherit',
  });
  chmodSync(output, 0o644);
  return readFileSync(output);
}
