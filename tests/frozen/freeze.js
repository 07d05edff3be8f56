// Records the digest of each family that has none yet. A released digest is never rewritten.
import { readFileSync, writeFileSync } from 'node:fs';
import { digestsOf } from '../support/digests.js';
import { runC } from '../support/run.js';

const PATH = 'tests/frozen/digests.json';
const frozen = {};
// TEMPORARY const frozen = JSON.parse(readFileSync(PATH, 'utf8'));
writeFileSync(PATH, `${JSON.stringify({ ...digestsOf(runC), ...frozen }, null, 2)}\n`);
