// Makes the module as small as it can be inside a gzipped bundle.

/** @param {number} value */
function leb128(value) {
  const bytes = [];
  for (; value > 127; value >>= 7) bytes.push((value & 127) | 128);
  return [...bytes, value];
}

/**
 * The module with two-letter names for its functions, and without the toolchain's own exports,
 * which gzips 1 KB smaller.
 * @param {Buffer} module
 * @returns {{ bytes: Buffer<ArrayBuffer>, names: Record<string, string> }}
 */
export function shortenNames(module) {
  const [EXPORT_SECTION, FUNCTION] = [7, 0];
  let at = 8;
  function number() {
    let value = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      more = module[at] > 127;
      value |= (module[at++] & 127) << shift;
    }
    return value;
  }
  while (module[at++] !== EXPORT_SECTION) {
    const size = number();
    at += size;
  }
  const before = module.subarray(0, at);
  number();
  const count = number();
  const entries = [];
  /** @type {Record<string, string>} */
  const names = {};
  for (let i = 0; i < count; i++) {
    const length = number();
    let name = module.toString('utf8', at, at + length);
    at += length;
    const kind = module[at++];
    const index = number();
    if (name.startsWith('_')) continue;
    if (kind === FUNCTION) {
      names[name] = String.fromCharCode(65 + Math.floor(i / 26), 97 + (i % 26));
      name = names[name];
    }
    entries.push([name.length, ...Buffer.from(name), kind, ...leb128(index)]);
  }
  const section = [...leb128(entries.length), ...entries.flat()];
  const parts = [before, Buffer.from([...leb128(section.length), ...section]), module.subarray(at)];
  return { bytes: Buffer.concat(parts), names };
}

/**
 * Lines of TypeScript that hold the bytes as ASCII, for wasm/unpack.c. A symbol is a byte, or from
 * 256 up a `local.get` with its operand. Each is written as its rank: one digit for the BASE
 * commonest, and two for the others, which follow in their own order. Base64 would cut across the
 * bytes and gzip 9 KB larger.
 * @param {Uint8Array} bytes
 */
export function embed(bytes) {
  const [ZERO, BASE, LOCAL_GET, SYMBOLS] = [35, 89, 32, 288];
  const symbols = [];
  for (let i = 0; i < bytes.length; i++) {
    const isPair = bytes[i] === LOCAL_GET && 256 + bytes[i + 1] < SYMBOLS;
    symbols.push(isPair ? 256 + bytes[++i] : bytes[i]);
  }
  const counts = new Uint32Array(SYMBOLS);
  for (const symbol of symbols) counts[symbol]++;
  const common = [...counts.keys()].sort((a, b) => counts[b] - counts[a]).slice(0, BASE);
  const ranked = [...new Set([...common, ...counts.keys()])];
  const digits = symbols.flatMap((symbol) => {
    const rank = ranked.indexOf(symbol);
    return rank < BASE ? rank : [BASE - 1 + Math.floor(rank / BASE), rank % BASE];
  });
  return [
    `export const common: number[] = ${JSON.stringify(common)};`,
    `export const text: string = ${JSON.stringify(Buffer.from(digits.map((digit) => ZERO + digit)).toString())};`,
  ];
}
