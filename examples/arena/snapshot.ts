// The world as bytes, as in snapshot.c, and back again.
import { Fix128, Hasher, Rng, Vec2 } from 'samebits';
import {
  type Body,
  emptyBody,
  emptyShip,
  MAX_BODIES,
  SEATS,
  type Ship,
  type World,
} from './rules.js';

const BODY_INTS = ['kind', 'id', 'radius', 'life', 'tag'] as const;
const SHIP_INTS = [
  'input',
  'gun',
  'reload',
  'shield',
  'respawn',
  'score',
  'shots',
  'hits',
  'loot',
] as const;

const BODY_SIZE = 2 * Vec2.BYTES + 4 * BODY_INTS.length;
const SHIP_SIZE = BODY_SIZE + Fix128.BYTES + 4 * SHIP_INTS.length;
const scratch = new Uint8Array(Rng.BYTES + 4 + SEATS * SHIP_SIZE + MAX_BODIES * BODY_SIZE);

/** Walks through a snapshot: `take` gives the offset of the next `size` bytes. */
class Cursor {
  at = 0;
  readonly view: DataView;

  constructor(bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  take(size: number): number {
    this.at += size;
    return this.at - size;
  }
}

/** The snapshot, good until the next call. */
function save(world: World): Uint8Array {
  const cursor = new Cursor(scratch);
  const putBody = (body: Body) => {
    body.position.toBytes(scratch, cursor.take(Vec2.BYTES));
    body.velocity.toBytes(scratch, cursor.take(Vec2.BYTES));
    for (const name of BODY_INTS) cursor.view.setInt32(cursor.take(4), body[name], true);
  };
  const putShip = (ship: Ship) => {
    putBody(ship.body);
    ship.heading.toBytes(scratch, cursor.take(Fix128.BYTES));
    for (const name of SHIP_INTS) cursor.view.setInt32(cursor.take(4), ship[name], true);
  };
  world.rng.toBytes(scratch, cursor.take(Rng.BYTES));
  cursor.view.setUint32(cursor.take(4), world.tick, true);
  world.ships.forEach(putShip);
  world.bodies.forEach(putBody);
  return scratch.subarray(0, cursor.at);
}

export function load(bytes: Uint8Array): World {
  const cursor = new Cursor(bytes);
  const getBody = () => {
    const body = emptyBody();
    body.position = Vec2.fromBytes(bytes, cursor.take(Vec2.BYTES));
    body.velocity = Vec2.fromBytes(bytes, cursor.take(Vec2.BYTES));
    for (const name of BODY_INTS) body[name] = cursor.view.getInt32(cursor.take(4), true);
    return body;
  };
  const getShip = () => {
    const ship = { ...emptyShip(), body: getBody() };
    ship.heading = Fix128.fromBytes(bytes, cursor.take(Fix128.BYTES));
    for (const name of SHIP_INTS) ship[name] = cursor.view.getInt32(cursor.take(4), true);
    return ship;
  };
  const rng = Rng.fromBytes(bytes, cursor.take(Rng.BYTES));
  const tick = cursor.view.getUint32(cursor.take(4), true);
  const ships = Array.from({ length: SEATS }, getShip);
  const bodies = Array.from({ length: (bytes.length - cursor.at) / BODY_SIZE }, getBody);
  return { tick, rng, ships, bodies };
}

/** Hashing the snapshot leaves no second list of fields to keep complete. */
export function checksum(world: World): bigint {
  return new Hasher().add(save(world)).finish();
}

/** Fix128 and Vec2 are immutable, so copies share them. A generator needs `clone`. */
export function copy(world: World): World {
  return {
    tick: world.tick,
    rng: world.rng.clone(),
    ships: world.ships.map((ship) => ({ ...ship, body: { ...ship.body } })),
    bodies: world.bodies.map((body) => ({ ...body })),
  };
}
