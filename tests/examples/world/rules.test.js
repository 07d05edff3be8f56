// chunk.ts against chunk.c, on enough chunks to reach every rule.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Rng } from 'samebits';
import { run } from '../../harness/tools.js';
import { checksumInC, load } from './example.js';

const { Biome, checksumOf, ITEMS, makeChunk, makeWorld } = await load('chunk');

test('TypeScript and C agree on chunks with every biome and every item', async () => {
  const rng = new Rng(1);
  const world = makeWorld('rules');
  const [biomes, items] = [new Set(), new Set()];
  for (let i = 0; i < 300; i++) {
    const reach = i % 2 ? 9e10 : 100;
    const [column, row] = [rng.nextInt(-reach, reach), rng.nextInt(-reach, reach)];
    const chunk = makeChunk(world, column, row);
    assert.equal(checksumOf(chunk), await checksumInC('rules', column, row), `${column} ${row}`);
    for (const biome of chunk.biomes) biomes.add(biome);
    for (const { kind } of chunk.loot) items.add(kind);
  }
  assert.equal(biomes.size, Biome.Snow + 1);
  assert.equal(items.size, ITEMS.length);
});

test('the C program refuses what is not a chunk', async () => {
  await assert.rejects(run('build/world-chunk', ['seed', '0']), { code: 2, stderr: /usage/ });
  for (const row of ['', 'x', '1.5', '1e3', '90000000001', '-99999999999999999999']) {
    await assert.rejects(checksumInC('seed', 0, row), { code: 2, stderr: /ROW must be a whole/ });
  }
  await checksumInC('seed', -9e10, 9e10);
});
