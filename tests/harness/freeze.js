// node tests/harness/freeze.js <feature>...
// Records a digest for each entry of the features' `inputs` that has none. It never rewrites one.
import { writeFileSync } from 'node:fs';
import { workloads } from './features.js';
import { digestsPath, frozenDigests, ownDigests } from './recorded.js';
import { assertOutputs, checkedBatches, runJs } from './run.js';

const features = process.argv.slice(2);
if (features.length === 0 || !features.every((feature) => feature in workloads)) {
  console.error(`Name one or more of: ${Object.keys(workloads).join(' ')}`);
  process.exit(1);
}

for (const feature of features) {
  const [frozen, digests] = [frozenDigests(feature), ownDigests(feature)];
  const fresh = checkedBatches(feature).filter(({ name }) => !(name in frozen));
  for (const { name, lines, outputs, digest } of fresh) {
    assertOutputs(lines, runJs(lines), outputs);
    digests[name] = digest;
    const refused = outputs.filter((output) => output.startsWith('refused')).length;
    console.log(`${feature}: froze ${name}, ${lines.length} lines of which ${refused} are refused`);
  }
  if (fresh.length > 0)
    writeFileSync(digestsPath(feature), `${JSON.stringify(digests, null, 2)}\n`);
}
