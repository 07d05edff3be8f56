/**
 * A fixed number of slots in wasm memory, lent in turn. An object owns its state and keeps it in a
 * slot only until the slot is next needed, so there is nothing to free.
 */
export class HandlePool<Owner> {
  readonly #owners: Owner[] = [];
  readonly #start: number;
  readonly #slotBytes: number;
  readonly #count: number;
  readonly #takeBack: (owner: Owner) => void;
  #next = 0;

  /** `takeBack` tells an owner that its handle is no longer good. */
  constructor(start: number, bytes: number, slotBytes: number, takeBack: (owner: Owner) => void) {
    this.#start = start;
    this.#slotBytes = slotBytes;
    this.#count = Math.floor(bytes / slotBytes);
    this.#takeBack = takeBack;
  }

  /** A handle: the address of a slot, which the owner then fills. Never 0. */
  lend(owner: Owner): number {
    const index = this.#next;
    this.#next = index + 1 === this.#count ? 0 : index + 1;
    if (index < this.#owners.length) this.#takeBack(this.#owners[index]);
    this.#owners[index] = owner;
    return this.#start + index * this.#slotBytes;
  }
}
