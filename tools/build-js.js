// Builds the npm package in dist/ from js/ and wasm/built/. It needs no C toolchain.
//
// Each build has a folder, files/, with a file for each source file: bundlers drop whole files
// reliably. Node and pages load one file faster than fifty, so they get bundles beside it.
import { execFileSync } from 'node:child_process';
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { build as esbuild, transform } from 'esbuild';
import { rollup } from 'rollup';
import { checkDollars, RESERVE_DOLLAR } from './package/dollar.js';
import { addModules, BUILDS } from './package/hosts.js';
import { writeViews } from './package/views.js';
import { MODULES } from './wasm/layout.js';

/** Each bundle's name, and its source in js/. */
const ENTRIES = Object.entries({
  samebits: 'index',
  math: 'math/index',
  'math-install': 'math/install',
});

/** One set of declarations serves `import` and `require`, so that both see the same classes. */
function compile() {
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'js'], {
    stdio: 'inherit',
  });
  writeFileSync('dist/types/package.json', '{ "type": "commonjs" }\n');
  for (const [name, source] of ENTRIES) {
    for (const extension of ['d.ts', 'd.cts'])
      writeFileSync(`dist/${name}.${extension}`, `export * from './types/${source}.js';\n`);
  }
}

/**
 * The entries share chunks, and so one memory. This is Rollup, as esbuild would rename classes.
 * @param {string} folder
 * @param {'es' | 'cjs'} format
 */
async function bundle(folder, format) {
  const input = ENTRIES.map(([name, source]) => [name, `${folder}/files/${source}.js`]);
  const graph = await rollup({ input: Object.fromEntries(input), treeshake: false });
  const extension = format === 'es' ? 'js' : 'cjs';
  await graph.write({
    dir: folder,
    format,
    entryFileNames: `[name].${extension}`,
    chunkFileNames: `shared-[name].${extension}`,
    esModule: true,
    // Drops the comments, which Node would have to read at every start.
    plugins: [{ name: 'tidy', renderChunk: async (code) => (await transform(code)).code }],
  });
}

/** Each of these stands alone, for a page with no bundler. @param {string} folder */
async function minify(folder) {
  for (const [name, source] of ENTRIES) {
    const contents = `${RESERVE_DOLLAR} export * from './${source}.js';`;
    const { outputFiles } = await esbuild({
      stdin: { contents, resolveDir: `${folder}/files` },
      bundle: true,
      minify: true,
      format: 'esm',
      target: 'es2022',
      write: false,
    });
    checkDollars(`${folder}/${name}.min.js`, outputFiles[0].text);
    writeFileSync(`${folder}/${name}.min.js`, outputFiles[0].contents);
  }
}

rmSync('dist', { recursive: true, force: true });
writeViews();
compile();
for (const { folder } of BUILDS.slice(1))
  cpSync('dist/files', `${folder}/files`, { recursive: true });
for (const module of MODULES) cpSync(`wasm/built/${module}.wasm`, `dist/wasm/${module}.wasm`);
for (const build of BUILDS) {
  const { folder, forms } = build;
  addModules(build);
  for (const form of forms) {
    if (form === 'min') await minify(folder);
    else if (form !== 'files') await bundle(folder, form);
  }
  if (!forms.includes('files')) rmSync(`${folder}/files`, { recursive: true });
}
