import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runC, runJs } from '../../harness/run.js';
import { int } from '../../harness/tokens.js';

for (const [language, run] of [
  ['C', runC],
  ['JS', runJs],
]) {
  test(`PCG's published answers for seed 42, stream 54 in ${language}`, () => {
    const repeat = (count, line) => Array(count).fill(line);
    const outputs = run([
      `clone @0 ${run([`new_with_stream ${int(42)} ${int(54)}`])}`,
      ...repeat(6, 'next_u32 @0'),
      `advance @0 ${int(-6)}`,
      ...repeat(6, 'next_u32 @0'),
      ...repeat(65, `next_bounded @0 ${int(2)}`),
      ...repeat(33, `next_int @0 ${int(1)} ${int(6)}`),
      `shuffle @0 ${int(52)}`,
    ])
      .slice(1)
      .filter(Boolean);
    const take = (count) => outputs.splice(0, count).map((hex) => Number.parseInt(hex, 16));
    const words = [0xa15c02b7, 0x7b47f409, 0xba1d3330, 0x83d2f293, 0xbfa4784b, 0xcbed606e];
    assert.deepEqual(take(12), [...words, ...words]);
    assert.equal(
      take(65)
        .map((coin) => 'TH'[coin])
        .join(''),
      'HHTTTHTHHHTHTTTHHHHHTTTHHHTHTHTHTTHTTTHHHHHHTTTTHHTTTTTHTTTTTTTHT',
    );
    assert.equal(take(33).join(''), '341122324324335231315141564662633');
    const cards = Array.from(
      Buffer.from(outputs[0], 'hex'),
      (card) => 'A23456789TJQK'[card >> 2] + 'hcds'[card % 4],
    );
    assert.match(cards.join(' '), /^Qd Ks 6d 3s 3d 4c .* Qc 7c Tc$/);
  });
}
