// examples/tumble/rules.c, as `make tumble` compiles it.

export const BALLS = 500;
export const BALL_BYTES = 3 * 48 + 64;

/**
 * Starts the rules. `world` is a live view of the balls, and of the box that follows them.
 * @param {BufferSource} bytes
 */
export async function loadRules(bytes) {
  const { exports } = (await WebAssembly.instantiate(bytes)).instance;
  const [start, tick] = /** @type {(() => number)[]} */ ([
    exports.tumble_start,
    exports.tumble_tick,
  ]);
  const { buffer } = /** @type {WebAssembly.Memory} */ (exports.memory);
  return { tick, world: new Uint8Array(buffer, start(), BALLS * BALL_BYTES + 64) };
}
