// Builds the npm package in dist/ from js/ and the committed module. It needs no C toolchain.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { embed, shortenNames } from './embed.js';

const module = readFileSync('wasm/samebits.wasm');
const shipped = shortenNames(module);

/** Writes what the wrapper knows of the C side: the module, its exports and the status codes. */
function generate() {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(module));
  const members = Object.entries(exports).flatMap(([name, value]) => {
    if (typeof value !== 'function') return [];
    return `  ${name}(${Array.from({ length: value.length }, (_, i) => `a${i}: number`).join(', ')}): number;`;
  });
  const header = readFileSync('src/include/samebits/core.h', 'utf8');
  const statuses = [...header.matchAll(/SB_(?:ERROR_)?(\w+ = \d+)/g)].map(
    (match) => `  ${match[1]},`,
  );
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  const files = {
    'module.ts': [
      ...embed(shipped.bytes),
      `export const unpacker: number[] = [${shortenNames(readFileSync('wasm/unpack.wasm')).bytes.join()}];`,
    ],
    'exports.ts': [
      `export const CORE_BYTES = ${memory.buffer.byteLength};`,
      ...['export interface Exports {', '  memory: WebAssembly.Memory;', ...members, '}'],
      ...['export const enum Status {', ...statuses, '}'],
    ],
  };
  rmSync('js/generated', { recursive: true, force: true });
  mkdirSync('js/generated', { recursive: true });
  for (const [name, lines] of Object.entries(files)) {
    writeFileSync(
      `js/generated/${name}`,
      ['// Written by tools/build-js.js.', ...lines, ''].join('\n'),
    );
  }
}

/** @param {string} name @param {import('esbuild').BuildOptions} options */
async function bundle(name, options = {}) {
  const { outputFiles } = await build({
    entryPoints: ['js/index.ts'],
    outfile: `dist/${name}`,
    bundle: true,
    format: 'esm',
    target: 'es2022',
    minifySyntax: true, // inlines the addresses of the memory areas
    mangleProps: new RegExp(`^(${Object.keys(shipped.names).join('|')})$`),
    mangleCache: shipped.names,
    ...options,
    write: false,
  });
  // esbuild writes `Rng = class _Rng`, a name that would show in errors and debuggers.
  const named = outputFiles[0].text.replace(/\b_(Rng|Key|Vec\d|Fix128|Fix128Array)\b/g, '$1');
  writeFileSync(`dist/${name}`, named);
}

/** One set of declarations serves `import` and `require`, so that both see the same classes. */
function declare() {
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'js'], {
    stdio: 'inherit',
  });
  for (const unused of ['generated', 'host']) rmSync(`dist/types/${unused}`, { recursive: true });
  writeFileSync('dist/types/package.json', '{ "type": "commonjs" }\n');
  for (const name of ['samebits.d.ts', 'samebits.d.cts']) {
    writeFileSync(`dist/${name}`, "export * from './types/index.js';\n");
  }
}

rmSync('dist', { recursive: true, force: true });
generate();
declare();
await bundle('samebits.js');
await bundle('samebits.cjs', { format: 'cjs', platform: 'node' });
await bundle('samebits.min.js', { minify: true });
await bundle('workerd.js', {
  alias: { 'samebits-host': './js/host/workerd.js' },
  external: ['*.wasm'],
});
writeFileSync('dist/samebits.wasm', shipped.bytes);
