// The list of modules, and the one memory that they share. From address 0 it holds the stack, the
// wrapper's fixed areas, a range of constant data for each module, and a work area that grows.
import { readdirSync } from 'node:fs';

/** Every C file in wasm/ is a module, except this one, which only the build runs. */
export const CONSTANTS = 'constants';

export const MODULES = readdirSync('wasm')
  .filter((file) => file.endsWith('.c'))
  .map((file) => file.slice(0, -2))
  .filter((name) => name !== CONSTANTS)
  .sort();

export const PAGE_BYTES = 65536;

/** The stack grows down toward address 0, so running out of it traps and overwrites nothing. */
export const STACK_BYTES = 65536;

/** The most constant data that one module may have. */
export const DATA_BYTES = 32768;

/** The wrapper's areas and their sizes, in the order of their addresses. */
export const AREAS = {
  IO: { bytes: 512, about: 'Results that do not fit in one number.' },
  OPERANDS: { bytes: 512, about: 'Operands that are too many to pass as arguments.' },
  RNG_SLOTS: { bytes: 16384, about: "The slots behind the generators' handles." },
  STRUCT_SLOTS: { bytes: 131072, about: "The slots behind other objects' handles." },
  SCRATCH: { bytes: 32768, about: 'Bulk calls stream through here.' },
  DATA: { bytes: DATA_BYTES * MODULES.length, about: "The modules' own tables." },
  WORK: { bytes: 0, about: 'For the calls that need everything at once; see `reserveWork`.' },
};

/** @param {string} area */
export function addressOf(area) {
  const before = Object.values(AREAS).slice(0, Object.keys(AREAS).indexOf(area));
  return before.reduce((address, { bytes }) => address + bytes, STACK_BYTES);
}
