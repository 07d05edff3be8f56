// Runs a file of bench/js/ in a fresh process of Node, or in a fresh page of a browser.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { builtinModules } from 'node:module';
import { build } from 'esbuild';
import sirv from 'sirv';

/**
 * @typedef {object} Engine
 * @property {string} version
 * @property {(file: string, parts: string[]) => Promise<import('./js/harness.js').Result[]>} measure
 * @property {() => Promise<void>} close
 */

const PAGES = 'build/bench/pages';

/** @returns {Engine} */
export function startNode() {
  return {
    version: process.versions.node,
    async measure(file, parts) {
      const program = `import { measureFile } from './bench/js/harness.js';
        console.log(JSON.stringify(await measureFile(...${JSON.stringify([file, parts])})));`;
      const output = execFileSync(process.execPath, ['--input-type=module', '-e', program], {
        encoding: 'utf8',
        stdio: ['ignore', 'pipe', 'inherit'],
      });
      return JSON.parse(output);
    },
    async close() {},
  };
}

/**
 * Writes a page whose import map has the packages that `file` imports, and gives its path. The file
 * itself is not bundled: a bundler would turn its constants into variables, and slow its loops.
 * @param {string} file
 */
async function writePage(file) {
  const options = /** @type {const} */ ({ bundle: true, format: 'esm', logLevel: 'error' });
  const { metafile } = await build({
    ...options,
    entryPoints: [`bench/js/${file}`],
    packages: 'external',
    ignoreAnnotations: true,
    metafile: true,
    write: false,
  });
  const imported = Object.values(metafile.outputs).flatMap((output) => output.imports);
  const names = [...new Set(imported.map(({ path }) => path))].filter(
    (name) => !name.startsWith('node:'),
  );
  await build({
    ...options,
    entryPoints: names.map((name) => ({ in: name, out: name })),
    nodePaths: ['bench/node_modules'],
    external: [...builtinModules], // random-js names one that it does not load
    splitting: true,
    outdir: PAGES,
  });
  const imports = Object.fromEntries(names.map((name) => [name, `./${name}.js`]));
  const page = `${PAGES}/index.html`;
  writeFileSync(
    page,
    `<!doctype html><script type="importmap">${JSON.stringify({ imports })}</script>`,
  );
  return page;
}

/** @param {string} name 'chromium' or 'firefox' @returns {Promise<Engine>} */
export async function startBrowser(name) {
  const launcher = '../tests/harness/browsers.js'; // as a variable, since tests have no types
  const browser = await (await import(launcher)).launch(name);
  const files = sirv('.', {
    dev: true,
    setHeaders(response) {
      // Only a page isolated in this way gets a fine clock.
      response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
      response.setHeader('Cross-Origin-Embedder-Policy', 'require-corp');
    },
  });
  const server = createServer(files).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    version: (await browser.version()).replace(/.*\/(\d+).*/, '$1'),
    async measure(file, parts) {
      const path = await writePage(file);
      const page = await browser.newPage();
      await page.goto(`http://127.0.0.1:${port}/${path}`);
      const results = await page.evaluate(
        `import('/bench/js/harness.js').then(({ measureFile }) => measureFile(...${JSON.stringify([file, parts])}))`,
      );
      await page.close();
      return results;
    },
    async close() {
      await browser.close();
      server.close().closeAllConnections();
    },
  };
}
