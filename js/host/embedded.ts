import { common, text, unpacker } from '../generated/module.js';

// Addresses in the unpacker's own memory, above its stack.
const RANKED = 65536;
const TEXT = RANKED + 1024;

/** Compiles the module that is embedded in the bundle. */
export function compile(): WebAssembly.Module {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(unpacker)));
  const [memory, unpack] = Object.values(exports) as [
    WebAssembly.Memory,
    (...addresses: number[]) => number,
  ];
  const end = TEXT + text.length;
  memory.grow(Math.ceil((3 * text.length + 1024) / 65536));
  const bytes = new Uint8Array(memory.buffer);
  // The 288 symbols of tools/embed.js, by rank: the common ones, then the rest in order.
  new Uint16Array(memory.buffer).set([...new Set([...common, ...Array(288).keys()])], RANKED / 2);
  new TextEncoder().encodeInto(text, bytes.subarray(TEXT));
  return new WebAssembly.Module(bytes.subarray(end, unpack(RANKED, TEXT, end)));
}
