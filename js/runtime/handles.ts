import type { Address } from '../generated/layout.js';
import { offset } from './memory.js';

/** In place of a handle, for an object that has none. No slot lies at address 0. */
export const NO_SLOT = 0 as Address;

/**
 * A fixed number of slots in wasm memory, lent in turn. An object owns its state and keeps it in a
 * slot only until the slot is next needed, so there is nothing to free.
 *
 * The function returned gives an owner a slot's address. The owner fills the slot, and only then
 * records it. An exception may come between, so `takeBack` must check that the owner has that slot.
 */
export function handlePool<Owner>(
  start: Address,
  bytes: number,
  slotBytes: number,
  takeBack: (owner: Owner, slot: Address) => void,
): (owner: Owner) => Address {
  const owners: Owner[] = [];
  let next = 0;
  return (owner) => {
    const slot = offset(start, next * slotBytes);
    if (next < owners.length) takeBack(owners[next], slot);
    owners[next++] = owner;
    if ((next + 1) * slotBytes > bytes) next = 0;
    return slot;
  };
}
