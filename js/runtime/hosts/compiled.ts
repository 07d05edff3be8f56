// For Cloudflare's and Vercel's edge, which refuse to compile bytes but import wasm files compiled.
import type { Host } from '../host.js';

export const host: Host<WebAssembly.Module> = {
  createMemory: (initial) => new WebAssembly.Memory({ initial }),
  instantiate: (module, memory) =>
    new WebAssembly.Instance(module, { env: { memory: memory as never } }).exports,
};
