import assert from 'node:assert/strict';
import { test } from 'node:test';
import { run } from '../../harness/tools.js';

test('ids do not collide among ten million neighbouring cells', async () => {
  await run('make', ['-s', 'build/cell-ids']);
  const { stdout } = await run('build/cell-ids');
  assert.equal(stdout, 'in any box: 0\nwith a poor weight: some\non a map: 0\n');
});
