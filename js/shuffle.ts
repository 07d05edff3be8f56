import { lengthOf } from './check.js';
import { wrongType } from './errors.js';
import { Area, core, readBytes } from './memory.js';
import { handleOf, type Rng } from './rng.js';

const CHUNK = 1024;

// The swaps leave wasm memory before any is made, as moving an item may run user code. That code
// may even shuffle, so the buffer is lent to one call at a time.
let spare: { swaps: Uint32Array; bytes: Uint8Array } | undefined;

/** The body of `Rng.shuffle`. */
export function shuffleItems(rng: Rng, items: Record<number, unknown>): void {
  const length = lengthOf('Rng.shuffle', 'items', items);
  if (Array.isArray(items) && Object.isFrozen(items)) {
    wrongType('Rng.shuffle', 'items', items, 'an array that is not frozen');
  }
  const buffer = spare ?? allocate();
  spare = undefined;
  const { swaps, bytes } = buffer;
  for (let n = length; n >= 2; ) {
    const count = Math.min(CHUNK, n - 1);
    core.rng_fill_swaps(handleOf(rng), Area.Scratch, count, n);
    readBytes(Area.Scratch, bytes);
    for (let i = 0; i < count; i++) {
      const other = swaps[i];
      const item = items[--n];
      items[n] = items[other];
      items[other] = item;
    }
  }
  spare = buffer;
}

function allocate() {
  const swaps = new Uint32Array(CHUNK);
  return { swaps, bytes: new Uint8Array(swaps.buffer) };
}
