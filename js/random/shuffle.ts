import { type Address, SCRATCH } from '../generated/layout.js';
import { core } from '../generated/random.js';
import { lengthOf } from '../runtime/check.js';
import { wrongType } from '../runtime/errors.js';
import { readBytes, readFourWords, writeWords } from '../runtime/memory.js';

const CHUNK = 1024;

type Items = Record<number, unknown>;

// The swaps leave wasm memory before any is made, as moving an item may run user code. That code
// may even shuffle, so the buffer is lent to one call at a time.
let spare: { swaps: Uint32Array; bytes: Uint8Array } | undefined;

/** The body of `shuffle`. If an item cannot be moved, it puts the items and the generator back. */
export function shuffleItems(call: string, items: Items, handle: () => Address): void {
  const length = lengthOf(call, 'items', items);
  if (Array.isArray(items) && Object.isFrozen(items))
    wrongType(call, 'items', items, 'an array that is not frozen');
  const start = readFourWords(handle());
  const buffer = spare ?? allocate();
  spare = undefined;
  const { swaps, bytes } = buffer;
  let left = length;
  try {
    while (left >= 2) {
      const count = Math.min(CHUNK, left - 1);
      core.rng_fill_swaps(handle(), SCRATCH, count, left);
      readBytes(SCRATCH, bytes);
      for (let i = 0; i < count; i++, left--) swap(items, left - 1, swaps[i]);
    }
  } catch (error) {
    // Draws again the swaps that were made, to undo them from the last.
    writeWords(handle(), ...start);
    const made: number[] = [];
    for (let n = length; n > left; n--) made.push(core.rng_next_bounded(handle(), n) >>> 0);
    writeWords(handle(), ...start);
    for (const other of made.reverse()) swap(items, left++, other);
    throw error;
  }
  spare = buffer;
}

/** Changes both places or neither. */
function swap(items: Items, i: number, j: number): void {
  const item = items[i];
  items[i] = items[j];
  try {
    items[j] = item;
  } catch (error) {
    items[i] = item;
    throw error;
  }
}

function allocate() {
  const swaps = new Uint32Array(CHUNK);
  return { swaps, bytes: new Uint8Array(swaps.buffer) };
}
