// The usual host, which compiles wasm that is embedded in the bundle as hex.
import type { Host } from '../host.js';

const EMPTY_MODULE = '0061736d01000000';
const MODULE_WITH_V128 = `${EMPTY_MODULE}0105016000017b`;

/** A letter's code has bit 6 set, and its low bits count from 1 where its value counts from 10. */
const digit = (code: number) => (code & 15) + 9 * (code >> 6);

function compile(hex: string): WebAssembly.Module {
  const bytes = new Uint8Array(hex.length >> 1);
  for (let i = 0; i < bytes.length; i++)
    bytes[i] = 16 * digit(hex.charCodeAt(2 * i)) + digit(hex.charCodeAt(2 * i + 1));
  return new WebAssembly.Module(bytes);
}

function compiles(hex: string): boolean {
  try {
    return !!compile(hex);
  } catch {
    return false;
  }
}

function diagnose(error: string, simd?: boolean): string {
  if (typeof WebAssembly === 'undefined') return 'WebAssembly is missing here';
  if (!compiles(EMPTY_MODULE)) return "the Content-Security-Policy must allow 'wasm-unsafe-eval'";
  if (/main thread/.test(error)) return 'only 4 KB may be compiled on the main thread';
  if (!/^(Compile|Link)Error/.test(error)) return 'there is too little memory or address space';
  if (simd && !compiles(MODULE_WITH_V128)) return 'the noise needs SIMD';
  return 'a build step has damaged the bundle';
}

function explainingFailure<T>(load: () => T, simd?: boolean): T {
  try {
    return load();
  } catch (cause) {
    // Running out of stack is the caller's doing, and the next call loads afresh.
    if (/call stack|recursion/.test(`${cause}`)) throw cause;
    throw new Error(
      `samebits could not load its WebAssembly: ${diagnose(`${cause}`, simd)}. 'samebits/js' needs none`,
      { cause },
    );
  }
}

export const host: Host<{ hex: string; simd?: boolean }> = {
  createMemory: (initial) => explainingFailure(() => new WebAssembly.Memory({ initial })),
  instantiate: ({ hex, simd }, memory) =>
    explainingFailure(
      () => new WebAssembly.Instance(compile(hex), { env: { memory: memory as never } }).exports,
      simd,
    ),
};
