// Records whatever has no frozen output yet. It never rewrites one.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { digestsOf } from './digests.js';
import { linesOf } from './features.js';
import { runC } from './run.js';

const DIGESTS = 'tests/contract/release-0.1.0/digests.json';
const frozen = JSON.parse(readFileSync(DIGESTS, 'utf8'));
writeFileSync(DIGESTS, `${JSON.stringify({ ...digestsOf(runC), ...frozen }, null, 2)}\n`);

// The families that tests/vectors/ has no answers for, and the lines to keep of each operation.
const LISTED = {
  vectors: ['vectors', 8],
  arrays: ['arrays', 6],
  samplers: ['samplers', 30],
  poissonDisk: ['poisson-disk', 40],
  noise: ['noise', 36],
};

for (const [family, [name, count]] of Object.entries(LISTED)) {
  const path = `tests/frozen/${name}.txt`;
  if (existsSync(path)) continue;
  const lines = linesOf(family);
  const short = runC(lines)
    .map((outputs, i) => outputs && `${lines[i]} = ${outputs}\n`)
    .filter((line) => line && line.length < 2000 && !line.includes('@'));
  const kept = [...new Set(short.map((line) => line.split(' ')[0]))].flatMap((operation) => {
    const all = short.filter((line) => line.startsWith(`${operation} `));
    return all.filter((_, i) => (i * count) % all.length < count); // evenly spread
  });
  writeFileSync(path, kept.join(''));
}
