// The workload as one script, for engines that cannot read the features' folders.
import assert from 'node:assert/strict';
import { build } from 'esbuild';
import { findEach } from './features.js';
import { expectations } from './run.js';

/**
 * Writes a script to `path` that runs the `expected` lines `rounds` times on `entry` and its
 * math entry. It hands a report, as JSON, to the global `report` if there is one, and else prints
 * it. `required` loads the package with `require`, and `esbuild` has options for that tool. Gives a
 * function that asserts that a report is right.
 */
export async function bundleWorkload(
  path,
  { entry = 'samebits', rounds = 1, expected = expectations(), required = false, esbuild } = {},
) {
  const paths = findEach('workload.js').map(([, file]) => file);
  const load = (name, from) =>
    required ? `const ${name} = require('${from}');` : `import * as ${name} from '${from}';`;
  const contents = `
    ${load('samebits', entry)}
    ${load('math', `${entry}/math`)}
    import { repeat } from './tests/harness/repeat.js';
    ${paths.map((file, i) => `import * as workload${i} from './${file}';`).join('\n')}
    const workloads = [${paths.map((_, i) => `workload${i}`)}];
    const plan = JSON.parse(${JSON.stringify(JSON.stringify({ ...expected, rounds }))});
    const result = JSON.stringify(repeat({ ...samebits, math }, workloads, plan));
    (globalThis.report ?? globalThis.console?.log ?? print)(result);`;
  const stdin = { contents, resolveDir: '.' };
  await build({
    stdin,
    outfile: path,
    bundle: true,
    format: 'iife',
    logLevel: 'error',
    ...esbuild,
  });
  return (report) => {
    const { selfTest, right, wrong } = JSON.parse(report);
    assert.deepEqual(wrong, []);
    assert.deepEqual(
      { selfTest, right },
      { selfTest: true, right: rounds * expected.lines.length },
    );
  };
}
