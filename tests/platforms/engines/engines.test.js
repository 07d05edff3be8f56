import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { BROWSERS, launch, serve } from '../../harness/browsers.js';
import { bundleWorkload } from '../../harness/bundle.js';
import { needs, onPath, run } from '../../harness/tools.js';

const SCRIPT = 'build/engines/workload.js';
const assertReport = await bundleWorkload(SCRIPT, { esbuild: { format: 'esm' } });

async function assertCommand(t, command, args = []) {
  const env = { ...process.env, DENO_NO_UPDATE_CHECK: '1', DO_NOT_TRACK: '1' };
  const output = async (...all) => (await run(command, all, { env })).stdout;
  t.diagnostic((await output('--version')).split('\n')[0]);
  assertReport(await output(...args, SCRIPT));
}

/** A conda-forge package's command. Each gets a folder of its own, as their libraries conflict. */
async function fetchPinned(pin, command) {
  const prefix = resolve('.toolchain', pin.replace('=', '-'));
  if (!existsSync(`${prefix}/bin/${command}`)) {
    const channel = ['--override-channels', '-c', 'conda-forge'];
    await run('micromamba', ['create', '-y', '-p', prefix, ...channel, pin]);
  }
  return `${prefix}/bin/${command}`;
}

test('the Node that runs the tests', (t) => assertCommand(t, process.execPath));

test('a current Node', needs('micromamba'), async (t) => {
  await assertCommand(t, await fetchPinned('nodejs=26.10.0', 'node'));
});

for (const [name, command, pin, args] of [
  ['JavaScriptCore, in Bun', 'bun', 'bun=1.3.11', ['--no-install']],
  ['Deno', 'deno', 'deno=2.8.0', ['run', '--allow-read=tests', '--cached-only', '--no-lock']],
]) {
  const pinned = onPath('micromamba');
  test(name, pinned ? {} : needs(command), async (t) => {
    await assertCommand(t, pinned ? await fetchPinned(pin, command) : command, args);
  });
}

for (const name of BROWSERS) {
  test(name, needs(name), async (t) => {
    const browser = await launch(name);
    t.after(() => browser.close());
    t.diagnostic(await browser.version());
    const page = await browser.newPage();
    await page.goto(`${await serve(t, '.')}/tests/platforms/engines/`, { timeout: 180_000 });
    const load = (url) =>
      new Promise((report, reject) => {
        globalThis.report = report;
        import(url).catch(reject);
      });
    assertReport(await page.evaluate(load, `/${SCRIPT}`));
  });
}
