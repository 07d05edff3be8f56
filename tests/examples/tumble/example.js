// What the tests of examples/tumble share. `make test-all` has built it.
import { existsSync } from 'node:fs';
import { run, unless } from '../../harness/tools.js';

/** Options for a `test` that needs the example. */
export const needsExample = unless(!existsSync('build/tumble/rules.wasm') && 'needs Emscripten');

/** The checksum that the native program prints. */
export const replay = async (...args) =>
  (await run('build/tumble/replay', args.map(String))).stdout.trim();
