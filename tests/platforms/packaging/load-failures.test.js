// A failed load names its real cause. The Content-Security-Policy is in packaging.test.js.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { run, unless } from '../../harness/tools.js';

const MINIFIED = readFileSync('dist/samebits.min.js', 'utf8');
mkdirSync('build/load-failures', { recursive: true });
let files = 0;

/** What a draw and then a noise give or throw, in a process started by `command`. */
async function outcomes({ command = 'node', setUp = '', bundle = MINIFIED, entry }) {
  const path = `./build/load-failures/${files++}.js`;
  writeFileSync(path, bundle);
  const script = `${setUp};
    const { Noise, Random } = await import('${entry ?? path}');
    for (const call of [() => new Random(1).nextU32(), () => new Noise({ seed: 1 }) && 'noise']) {
      try { console.log(call()); } catch (error) { console.log(error.message); }
    }`;
  const { stdout } = await run('sh', ['-c', `${command} --input-type=module -e "$0"`, script]);
  return stdout.trim().split('\n');
}

function assertNames(message, cause) {
  assert.match(message, cause);
  assert.match(message, /^samebits could not load .*'samebits\/js'/);
  assert.doesNotMatch(message, /Content-Security-Policy/);
}

const WORKING = ['3380776849', 'noise'];
const onX64Linux = unless(
  !(process.platform === 'linux' && process.arch === 'x64') && 'needs x86-64 Linux',
);

test('no WebAssembly', async () => {
  const command = 'node --jitless';
  assertNames((await outcomes({ command }))[0], /missing/);
  assert.deepEqual(await outcomes({ command, entry: 'samebits/js' }), WORKING);
});

test('too little address space', onX64Linux, async () => {
  const command = 'ulimit -v 4000000; node';
  for (const entry of [undefined, 'samebits'])
    assertNames((await outcomes({ command, entry }))[0], /address space/);
  assert.deepEqual(await outcomes({ command, entry: 'samebits/js' }), WORKING);
});

test('no SIMD, which only the noise needs', onX64Linux, async () => {
  const [draw, noise] = await outcomes({ command: 'node --no-enable-sse4-1' });
  assert.equal(draw, WORKING[0]);
  assertNames(noise, /needs SIMD/);
});

test("Chrome's limit on compiling, before version 115", async () => {
  const setUp = `
    const { Module } = WebAssembly;
    WebAssembly.Module = function (bytes) {
      if (bytes.byteLength <= 4096) return new Module(bytes);
      throw new RangeError('WebAssembly.Compile is disallowed on the main thread, if the buffer size is larger than 4KB.');
    }`;
  assertNames((await outcomes({ setUp }))[1], /4 KB/);
});

test('a damaged bundle', async () => {
  for (const damage of ['$&00', '$&<p>']) {
    const bundle = MINIFIED.replace(/0061736d01000000[0-9a-f]{40}/g, damage);
    for (const message of await outcomes({ bundle })) assertNames(message, /damaged/);
  }
});
