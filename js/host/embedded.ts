import { Digit, ranked, text } from '../generated/module.js';

/** Compiles the module that is embedded in the bundle; tools/embed.js describes its text. */
export function compile(): WebAssembly.Module {
  const bytes = new Uint8Array(text.length);
  let size = 0;
  for (let at = 0, end = bytes.length; at < end; ) {
    let rank = text.charCodeAt(at++) - Digit.Zero;
    if (rank >= Digit.Base)
      rank = (rank - Digit.Base + 1) * Digit.Base + text.charCodeAt(at++) - Digit.Zero;
    bytes[size++] = ranked[rank];
  }
  return new WebAssembly.Module(bytes.subarray(0, size));
}
