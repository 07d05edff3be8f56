// The rules of examples/tumble, their native program, and the benchmark's two copies of them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { loadRules } from '../../../bench/js/tick/wasm.js';
import { needsExample, replay } from './example.js';

describe('tumble', needsExample, () => {
  const start = () => loadRules(readFileSync('build/tumble/rules.wasm'));
  const onFix128 = () => import('../../../bench/js/tick/fix128.js');
  const onDoubles = () => import('../../../bench/js/tick/doubles.js');

  test('the balls stay in the box, keep moving, and make about 1,100 contacts', async () => {
    const [inC, { read }] = [await start(), await onFix128()];
    for (let second = 1; second <= 20; second++) {
      const contacts = Array.from({ length: 60 }, inC.tick).at(-1);
      const { balls, box } = read(inC.world);
      const inBox = balls.flatMap(({ position }) =>
        Object.values(box.conjugate().rotate(position).toNumbers()),
      );
      assert.ok(Math.max(...inBox.map(Math.abs)) < 5.000001);
      const speed = balls.reduce((sum, ball) => sum + ball.velocity.length().toNumber(), 0) / 500;
      assert.ok(speed > 0.5 && speed < 10, `a mean speed of ${speed}`);
      assert.ok(second < 3 || (contacts > 800 && contacts < 1500), `${contacts} contacts`);
    }
  });

  test("the benchmark's tick in TypeScript gives the bits of the C", async () => {
    const [inC, { read, tick }] = [await start(), await onFix128()];
    let world = read(inC.world);
    for (let i = 0; i < 90; i++) {
      world = tick(world);
      assert.equal(world.contacts, inC.tick());
    }
    assert.ok(world.contacts > 800);
    assert.deepEqual({ ...world, contacts: 0 }, read(inC.world));
  });

  test("the benchmark's tick on doubles does the same work", async () => {
    const [inC, { read, tick }] = [await start(), await onDoubles()];
    for (let i = 0; i < 90; i++) inC.tick();
    const world = tick(read(inC.world));
    assert.equal(world.contacts, inC.tick());
    const numbers = ({ balls }) => balls.flatMap(Object.values).flatMap(Object.values);
    const expected = numbers(read(inC.world));
    assert.ok(numbers(world).every((value, i) => Math.abs(value - expected[i]) < 1e-9));
  });

  test('a click that hits changes the checksum, and one that misses does not', async () => {
    const untouched = await replay(2);
    assert.notEqual(await replay(2, '0,600,600,20000,0,0,-1000'), untouched);
    assert.equal(await replay(2, '0,600,600,20000,0,0,1000', '1,0,0,20000,0,0,0'), untouched);
  });

  test('the native program names an argument that it cannot use', async () => {
    for (const [args, reason] of [
      [[], /"" is not a number of ticks/],
      [[-1], /"-1" is not a number of ticks/],
      [[216001], /"216001" is not a number of ticks/],
      [[5, '1,2,3'], /"1,2,3" is not seven/],
      [[5, '1,0,0,0,0,0,4294967296'], /is not seven/],
      [[5, '5,0,0,0,0,0,1'], /not before the last tick/],
      [[5, '2,0,0,0,0,0,1', '1,0,0,0,0,0,1'], /"1,0,0,0,0,0,1" is out of order/],
    ]) {
      await assert.rejects(replay(...args), { code: 2, stdout: '', stderr: reason });
    }
  });
});
