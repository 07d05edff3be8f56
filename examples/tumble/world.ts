// rules.c as a wasm module, and a view of the world in its memory.

import rulesBytes from 'rules.wasm';
import { Fix128Array, Quat } from 'samebits';

/** An origin and a direction, in thousandths. */
export type Ray = [x: number, y: number, z: number, dx: number, dy: number, dz: number];

interface Rules {
  memory: WebAssembly.Memory;
  tumble_start(): number;
  tumble_click(...ray: Ray): void;
  tumble_tick(): number;
  tumble_checksum(): bigint;
}

// The layout of tumble_world in rules.h. A ball's fields are counted in Fix128s, the rest in bytes.
export const BALLS = 500;
export const BALL = { position: 0, rotation: 9, length: 13 };
const BOX = BALLS * BALL.length * 16;
const TICK = BOX + 64;
const KNOCKED = TICK + 4;
const SIZE = KNOCKED + 4;

const instance = new WebAssembly.Instance(new WebAssembly.Module(rulesBytes));
const rules = instance.exports as unknown as Rules;

// This module's memory never grows, so these views last.
const address = rules.tumble_start();
const bytes = new Uint8Array(rules.memory.buffer, address, SIZE);
const fields = new DataView(rules.memory.buffer, address, SIZE);

export const world = {
  balls: new Fix128Array(rules.memory.buffer, address, BALLS * BALL.length),
  box: () => Quat.fromBytes(bytes, BOX),
  tick: () => fields.getInt32(TICK, true),
  knocked: () => fields.getInt32(KNOCKED, true),

  click: rules.tumble_click,
  advance: rules.tumble_tick,
  // A uint64_t arrives as a signed bigint.
  checksum: () => BigInt.asUintN(64, rules.tumble_checksum()).toString(16).padStart(16, '0'),
  save: () => bytes.slice(),
  restore: (snapshot: Uint8Array) => bytes.set(snapshot),
};
