import { common, text, unpacker } from '../generated/module.js';

// Addresses in the unpacker's own memory, above its stack.
const RANKED = 65536;
const TEXT = RANKED + 256;

/** Compiles the module that is embedded in the bundle. */
export function compile(): WebAssembly.Module {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(unpacker)));
  const [memory, unpack] = Object.values(exports) as [
    WebAssembly.Memory,
    (...addresses: number[]) => number,
  ];
  memory.grow(Math.ceil((256 + text.length) / 65536));
  const bytes = new Uint8Array(memory.buffer);
  bytes.set([...new Set([...common, ...Array(256).keys()])], RANKED);
  new TextEncoder().encodeInto(text, bytes.subarray(TEXT));
  return new WebAssembly.Module(bytes.subarray(TEXT, unpack(RANKED, TEXT, TEXT + text.length)));
}
