// The arena's rules give what they gave on release 0.1.0, whatever calls they are written with now.
// arena.test.js holds the C rules to these.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { buildSync } from 'esbuild';

const contents = `export * from './rules.js'; export * from './snapshot.js'; export { Rng } from 'samebits';`;
const [{ text }] = buildSync({
  stdin: { contents, resolveDir: 'examples/arena' },
  bundle: true,
  format: 'esm',
  write: false,
}).outputFiles;
const { checksum, emptyShip, Rng, SEATED, SEATS, step } = await import(
  `data:text/javascript,${encodeURIComponent(text)}`
);

test('a fight of eight ends with the released checksum', () => {
  const player = Rng.fromKey('buttons');
  const ships = Array.from({ length: SEATS }, emptyShip);
  const world = { tick: 0, rng: Rng.fromKey('arena'), ships, bodies: [] };
  let inputs = new Uint8Array(SEATS);
  while (world.tick < 3000) {
    if (world.tick % 40 === 0) inputs = inputs.map(() => SEATED + player.nextBounded(16));
    step(world, inputs);
  }
  assert.equal(checksum(world), 13646886712606919080n);
});
