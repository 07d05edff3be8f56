// Reads from the C what the wrapper has to know: each export's signature, the enums and the limits.
import { readFileSync } from 'node:fs';
import { preprocess } from './compile.js';

/**
 * Types are C's, with each pointer as `*`.
 * @typedef {Record<string, { parameters: Record<string, string>, result: string }>} Signatures
 * @typedef {Record<string, Record<string, number>>} Enums
 */

const EXPORT = /export_name\("(\w+)"\)\)\) (\w+) export_\w+\s*\(([^)]*)\)/g;
const ENUM = /typedef enum \{([^}]*)\} (sb_\w+);/g;

/** @param {string} declaration */
function parameter(declaration) {
  const words = declaration.match(/\w+/g) ?? [];
  return [words.at(-1), declaration.includes('*') ? '*' : words.at(-2)];
}

/** @param {string} file @returns {Promise<Signatures>} */
export async function signaturesOf(file) {
  const exports = [...(await preprocess(file)).matchAll(EXPORT)].map(([, name, result, list]) => {
    const parameters = list === 'void' ? [] : list.split(',').map(parameter);
    return [name, { parameters: Object.fromEntries(parameters), result }];
  });
  return Object.fromEntries(exports);
}

/** @param {string} file @returns {Promise<Enums>} */
export async function enumsOf(file) {
  const enums = [...(await preprocess(file)).matchAll(ENUM)].map(([, list, name]) => {
    let next = 0;
    const members = [...list.matchAll(/(\w+)(?: *= *(\d+))?/g)].map(([, member, value]) => {
      next = Number(value ?? next) + 1;
      return [member, next - 1];
    });
    return [name, Object.fromEntries(members)];
  });
  return Object.fromEntries(enums);
}

/** Runs the module built from wasm/constants.c. @param {string} path @returns {Record<string, number>} */
export function constantsOf(path) {
  const imports = { env: { memory: new WebAssembly.Memory({ initial: 256 }) } };
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(path)), imports);
  return Object.fromEntries(
    Object.entries(exports).flatMap(([name, get]) =>
      typeof get === 'function' ? [[name, get()]] : [],
    ),
  );
}
