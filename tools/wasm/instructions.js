// Refuses the instructions that some engine is known to get wrong.
//
// JavaScriptCore on arm64, as in Safari 16.4 to 17.1, miscompiles two once its JIT optimises:
// v128.any_true overwrites its operand, and select keeps only 64 bits of a v128.
import { run } from './toolchain.js';

/** @param {string} name @param {string} path */
export async function checkInstructions(name, path) {
  // With this variable, Binaryen prints each expression's type.
  const text = await run('env', ['BINARYEN_PRINT_FULL=1', 'wasm-dis', path]);
  if (text.includes('(v128.any_true'))
    throw new Error(`${name} has v128.any_true, which older Safari miscompiles: use a bitmask`);
  if (/\[v128\] \(select/.test(text))
    throw new Error(`${name} has a select on v128, which older Safari miscompiles: use bitselect`);
}
