/** Decodes a module that is embedded in the bundle. */
export function fromHex(hex: string): BufferSource {
  // Eight bytes a turn, as this runs once, in the interpreter, while the user waits.
  const size = hex.length / 2;
  const view = new DataView(new ArrayBuffer(size + 8));
  for (let at = 0; at < size; at += 8)
    view.setBigUint64(at, BigInt(`0x${hex.slice(2 * at, 2 * at + 16).padEnd(16, '0')}`));
  return view.buffer.slice(0, size);
}
