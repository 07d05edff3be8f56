import { STRUCT_SLOT_BYTES } from '../generated/constants.js';
import { type Address, STRUCT_SLOTS, STRUCT_SLOTS_BYTES } from '../generated/layout.js';
import { handlePool, NO_SLOT } from './handles.js';
import { readBytes, writeBytes } from './memory.js';

const lend = handlePool<ResidentStruct>(
  STRUCT_SLOTS,
  STRUCT_SLOTS_BYTES,
  STRUCT_SLOT_BYTES,
  (struct, slot) => {
    if (struct.slot === slot) struct.slot = NO_SLOT;
  },
);

/** A C struct that never changes, such as a noise, with a copy in wasm memory while it is in use. */
export class ResidentStruct {
  readonly bytes: Uint8Array;
  slot = NO_SLOT;

  /** Takes the struct that the core has just made at `address`. */
  constructor(address: Address, size: number) {
    this.bytes = new Uint8Array(size);
    readBytes(address, this.bytes);
  }

  /** The struct's address, good until the next handle is taken or user code runs. */
  handle(): Address {
    return this.slot || this.borrow();
  }

  private borrow(): Address {
    const slot = lend(this);
    writeBytes(slot, this.bytes);
    this.slot = slot;
    return slot;
  }
}
