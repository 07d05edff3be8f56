// The parts of examples/world, for its tests.
import assert from 'node:assert/strict';
import { buildSync } from 'esbuild';
import { run } from '../../harness/tools.js';

/** The exports of these modules as one script. */
export function bundle(modules, options) {
  const contents = modules.map((name) => `export * from './${name}.js';`).join('');
  const stdin = { contents, resolveDir: 'examples/world' };
  return buildSync({ stdin, bundle: true, write: false, ...options }).outputFiles[0].text;
}

export const load = (...modules) =>
  import(`data:text/javascript,${encodeURIComponent(bundle(modules, { format: 'esm' }))}`);

export async function checksumInC(seed, column, row) {
  const { stdout } = await run('build/world-chunk', [seed, `${column}`, `${row}`]);
  assert.match(stdout, /^[0-9a-f]{16}\n$/);
  return stdout.trim();
}
