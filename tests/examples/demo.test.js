import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { test } from 'node:test';
import { Rng } from 'samebits';
import { run } from '../harness/tools.js';

const demo = (...settings) => run('make', ['-s', 'demo', ...settings]);

function assertShows(stdout, rng) {
  const first = rng.nextU32();
  assert.match(stdout, new RegExp(`nextU32 +${first} +${first}\n`));
  assert.match(stdout, /Identical/);
}

test('make demo draws from the seed given', async () => {
  assertShows((await demo('SEED= -7 ')).stdout, new Rng(-7));
  await assert.rejects(demo('SEED=1.5'), /SEED must be a whole number/);
});

test('make demo keeps a key as text', async () => {
  const key = `é "a" 'b' $HOME $(shell touch build/ran) \`touch build/ran\` #;\\`;
  assertShows((await demo(`KEY=${key}`)).stdout, Rng.fromKey(key));
  assert.ok(!existsSync('build/ran'));
});
