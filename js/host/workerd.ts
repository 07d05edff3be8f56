// @ts-expect-error The file lies beside the bundle, and workerd imports it as a compiled module.
import compiled from './samebits.wasm';

/** Cloudflare's workerd refuses to compile bytes at run time. */
export function compile(): WebAssembly.Module {
  return compiled;
}
