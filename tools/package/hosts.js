// The builds of the package. They differ only in the form of the modules, and the host that runs it.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { MODULES } from '../wasm/layout.js';
import { readDescription } from './views.js';

/**
 * @typedef {object} Build
 * @property {string} folder
 * @property {string} host A file in js/runtime/hosts/.
 * @property {(module: string) => string} code The JS whose default export that host takes.
 * @property {boolean} [isEdge] It imports wasm files, so it has neither CommonJS nor a minified form.
 */

/** @param {string} module */
function embed(module) {
  const hex = readFileSync(`wasm/built/${module}.wasm`, 'hex');
  return `export default { hex: '${hex}'${readDescription(module).simd ? ', simd: true' : ''} };\n`;
}

/** @param {string} name @param {string} query @returns {Build} */
const edge = (name, query) => ({
  folder: `dist/${name}`,
  host: 'compiled',
  code: (module) => `export { default } from '../../../../wasm/${module}.wasm${query}';\n`,
  isEdge: true,
});

/** @type {Build[]} */
export const BUILDS = [
  { folder: 'dist', host: 'embedded', code: embed },
  {
    folder: 'dist/js',
    host: 'translated',
    code: (module) => readFileSync(`wasm/built/${module}.js`, 'utf8'),
  },
  edge('workerd', ''),
  edge('edge-light', '?module'),
];

/** Adds to a build's compiled files its host and its modules. @param {Build} build */
export function addModules({ folder, host, code, isEdge }) {
  const generated = `${folder}/files/generated`;
  writeFileSync(`${generated}/host.js`, `export { host } from '../runtime/hosts/${host}.js';\n`);
  mkdirSync(`${generated}/code`, { recursive: true });
  if (isEdge) mkdirSync('dist/wasm', { recursive: true });
  for (const module of MODULES) {
    writeFileSync(`${generated}/code/${module}.js`, code(module));
    if (isEdge) copyFileSync(`wasm/built/${module}.wasm`, `dist/wasm/${module}.wasm`);
  }
}
