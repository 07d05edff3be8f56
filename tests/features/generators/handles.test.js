import { test } from 'node:test';
import { Arbitrary } from '../../harness/arbitrary.js';
import { assertOutputs, runC, runJs } from '../../harness/run.js';
import { int } from '../../harness/tokens.js';
import { everyDraw } from '../draws/workload.js';

test('C and JS agree on calls interleaved over more live generators than there are handles', () => {
  const any = new Arbitrary(2);
  const LIVE = 3000;
  // Some are busy and some are idle, so handles are both kept and taken back.
  const one = () => `@${any.below(any.pick([8, LIVE]))}`;
  const lines = Array.from({ length: LIVE }, (_, i) => `clone @${i} ${any.rng()}`);
  for (let i = 0; i < 1500; i++) {
    lines.push(...everyDraw(any, one));
    for (const name of ['clone', 'copy_from', 'rng_equals'])
      lines.push(`${name} ${one()} ${one()}`);
    for (const name of ['fill_u32', 'fill_float'])
      lines.push(`${name} ${one()} ${int(any.below(100))} ${int(0)}`);
    lines.push(`split ${one()}`, `advance ${one()} ${int(any.integer(64))}`);
  }
  for (let i = 0; i < LIVE; i++) lines.push(`rng_to_bytes @${i}`);
  assertOutputs(lines, runJs(lines), runC(lines));
});
