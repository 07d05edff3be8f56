// node tests/harness/print.js <feature>...
// Prints the features' lines with the outputs of C, to look at or to check a port against.
import { checkedBatches } from './run.js';

for (const { lines, outputs } of process.argv.slice(2).flatMap(checkedBatches))
  console.log(lines.map((line, i) => `${line} = ${outputs[i]}`).join('\n'));
