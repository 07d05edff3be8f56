import { base64 } from '../generated/base64.js';

/** Compiles the module that is embedded in the bundle. */
export function compile(): WebAssembly.Module {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new WebAssembly.Module(bytes);
}
