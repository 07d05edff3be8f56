// The builds of the package. They differ only in the form of the modules, and the host that runs it.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { MODULES } from '../wasm/layout.js';
import { readDescription } from './views.js';

/**
 * @typedef {object} Build
 * @property {string} folder
 * @property {string} host A file in js/runtime/hosts/.
 * @property {(module: string) => string} code The JS whose default export that host takes.
 * @property {('files' | 'es' | 'cjs' | 'min')[]} forms What ships: see build-js.js.
 */

/** @param {string} module @param {string} bytes */
const forBytesHost = (module, bytes) =>
  `export default { bytes: () => ${bytes}${readDescription(module).simd ? ', simd: true' : ''} };\n`;

/** @param {string} name @param {string} query @returns {Build} */
const edge = (name, query) => ({
  folder: `dist/${name}`,
  host: 'compiled',
  code: (module) => `export { default } from '../../../../wasm/${module}.wasm${query}';\n`,
  forms: ['files'],
});

/** @type {Build[]} */
export const BUILDS = [
  {
    folder: 'dist',
    host: 'bytes',
    code(module) {
      const bytes = `fromHex('${readFileSync(`wasm/built/${module}.wasm`, 'hex')}')`;
      return `import { fromHex } from '../../runtime/hosts/hex.js';\n${forBytesHost(module, bytes)}`;
    },
    forms: ['files', 'es', 'cjs', 'min'],
  },
  {
    folder: 'dist/js',
    host: 'translated',
    code: (module) => readFileSync(`wasm/built/${module}.js`, 'utf8'),
    forms: ['files', 'es', 'cjs', 'min'],
  },
  // Node alone takes this one, by the module-sync condition. With no bundler to drop the modules that
  // a program does not use, it would start a third slower if it had to read them all as hex.
  {
    folder: 'dist/node',
    host: 'bytes',
    code(module) {
      const url = `new URL('../wasm/${module}.wasm', import.meta.url)`;
      return forBytesHost(module, `process.getBuiltinModule('fs').readFileSync(${url})`);
    },
    forms: ['es'],
  },
  edge('workerd', ''),
  edge('edge-light', '?module'),
];

/** Adds to a build's compiled files its host and its modules. @param {Build} build */
export function addModules({ folder, host, code }) {
  const generated = `${folder}/files/generated`;
  writeFileSync(`${generated}/host.js`, `export { host } from '../runtime/hosts/${host}.js';\n`);
  mkdirSync(`${generated}/code`, { recursive: true });
  for (const module of MODULES) writeFileSync(`${generated}/code/${module}.js`, code(module));
}
