// The one file that touches wasm memory. Above the core's own data and stack lie fixed areas, and
// above those a work area that grows.
//
// Nothing in these areas, and no handle, may be held across user code (a getter, valueOf, a write
// to a user's array), which may call the library. Read every argument first, then call.
import { compile } from 'samebits-host';
import { CORE_BYTES, type Exports } from './generated/exports.js';

/** The areas' addresses, each aligned to 64 bytes. An enum, so that they are inlined. */
export enum Area {
  /** Operands and results that do not fit in one number: 256 bytes. */
  Io = 65536,
  /** The slots behind the generators' handles. */
  RngSlots = Io + 256,
  /** The slots behind the noises' handles. */
  NoiseSlots = RngSlots + 16384,
  /** Bulk calls stream through here. */
  Scratch = NoiseSlots + 65536,
  /** For the few calls that need everything at once; see `reserveWork`. */
  Work = Scratch + 32768,
}

export const RNG_SLOTS_BYTES = Area.NoiseSlots - Area.RngSlots;
export const NOISE_SLOTS_BYTES = Area.Scratch - Area.NoiseSlots;
export const SCRATCH_BYTES = Area.Work - Area.Scratch;

const PAGE_BYTES = 65536;

let bytes: Uint8Array;
let words: Int32Array;
let view: DataView;
let encoder: TextEncoder | undefined;

/**
 * The module's exports. The first use of one compiles the module and makes them this object's
 * prototype, where engines take them for constants: later calls test nothing.
 */
export const core: Exports = Object.create(
  new Proxy({}, { get: (_, name: keyof Exports) => load()[name] }),
);

function load(): Exports {
  CORE_BYTES satisfies Area.Io;
  // Bulk calls copy typed arrays byte for byte, and wasm is little-endian.
  if (new Uint8Array(Uint16Array.of(1).buffer)[0] !== 1) {
    throw new Error('samebits needs a little-endian JS engine; on this machine, use the C library');
  }
  let exports: WebAssembly.Exports;
  try {
    exports = new WebAssembly.Instance(compile()).exports;
  } catch (cause) {
    const cure =
      typeof WebAssembly === 'undefined'
        ? 'WebAssembly is missing here: turn it on (lockdown and JIT-less modes turn it off)'
        : typeof TextEncoder === 'undefined'
          ? "TextEncoder is missing here: in jsdom, set it to that of 'node:util'"
          : "allow 'wasm-unsafe-eval' in the Content-Security-Policy's script-src, and use an engine with WebAssembly SIMD";
    throw new Error(`samebits could not load its WebAssembly module; ${cure}`, { cause });
  }
  const loaded = exports as unknown as Exports;
  growTo(loaded.memory, Area.Work);
  Object.setPrototypeOf(core, loaded);
  return loaded;
}

function growTo(memory: WebAssembly.Memory, end: number): void {
  memory.grow(Math.ceil((end - memory.buffer.byteLength) / PAGE_BYTES));
  bytes = new Uint8Array(memory.buffer);
  words = new Int32Array(memory.buffer);
  view = new DataView(memory.buffer);
}

/** Makes the work area at least `size` bytes. It never shrinks, so callers state a limit. */
export function reserveWork(size: number): void {
  const { memory } = core;
  if (Area.Work + size > bytes.length) growTo(memory, Area.Work + size);
}

export function readWord(address: number): number {
  return words[address >> 2];
}

/** What `maker` makes of the four words at `address`. */
export function readWords<T>(
  address: number,
  maker: { ofWords(w0: number, w1: number, w2: number, w3: number): T },
): T {
  const at = address >> 2;
  return maker.ofWords(words[at], words[at + 1], words[at + 2], words[at + 3]);
}

export function readDouble(address: number): number {
  return view.getFloat64(address, true);
}

export function readU64(address: number): bigint {
  return view.getBigUint64(address, true);
}

export function writeWords(address: number, w0: number, w1: number, w2: number, w3: number): void {
  if (bytes === undefined) load();
  words[address >> 2] = w0;
  words[(address >> 2) + 1] = w1;
  words[(address >> 2) + 2] = w2;
  words[(address >> 2) + 3] = w3;
}

/** Fills `target`, which must be the library's own view (see `bytesOf`), from `address`. */
export function readBytes(address: number, target: Uint8Array): void {
  target.set(bytes.subarray(address, address + target.length));
}

/** Copies `source`, which must be the library's own view, to `address`. */
export function writeBytes(address: number, source: Uint8Array): void {
  if (bytes === undefined) load();
  bytes.set(source, address);
}

/** The ASCII text at `address`, up to its NUL. */
export function readText(address: number): string {
  let text = '';
  for (let at = address; bytes[at] !== 0; at++) text += String.fromCharCode(bytes[at]);
  return text;
}

let scratch: Uint8Array | undefined;

/** Writes to the scratch area as much of the text's UTF-8, from code unit `start`, as fits. */
export function writeText(text: string, start = 0): { read: number; written: number } {
  if (bytes === undefined) load();
  encoder ??= new TextEncoder();
  if (scratch?.length !== SCRATCH_BYTES) scratch = bytes.subarray(Area.Scratch, Area.Work);
  // The slice's last code unit never fits, so it does not matter if it is half of a pair.
  return encoder.encodeInto(text.slice(start, start + SCRATCH_BYTES + 1), scratch);
}

/**
 * Fills `out` with elements of `size` bytes, a scratch area at a time. `produce` writes `count` of
 * them to the scratch area, `done` having come before.
 */
export function streamOut(
  out: Uint8Array,
  size: number,
  produce: (count: number, done: number) => void,
): void {
  const stride = SCRATCH_BYTES - (SCRATCH_BYTES % size);
  for (let at = 0; at < out.length; at += stride) {
    const length = Math.min(stride, out.length - at);
    produce(length / size, at / size);
    out.set(bytes.subarray(Area.Scratch, Area.Scratch + length), at);
  }
}
