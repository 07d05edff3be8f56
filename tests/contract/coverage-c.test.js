// Every public C function is called by the workload, and is described in its header.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { before, test } from 'node:test';
import { DRIVER_ARGUMENTS, expectations } from '../harness/run.js';
import { buildDriver, run } from '../harness/tools.js';
import { functionsIn, HEADERS } from './coverage/headers.js';

const FUNCTIONS = Object.values(HEADERS).flatMap(functionsIn);
const NAMES = FUNCTIONS.map(({ name }) => name);

/** The global symbols in these files. One that is only referred to has the kind `U`. */
const symbolsOf = (...paths) =>
  Array.from(
    execFileSync('nm', ['-g', ...paths], { encoding: 'utf8' }).matchAll(/^(\w*) +(\w) _?(\w+)$/gm),
    ([, address, kind, name]) => ({ address: Number.parseInt(address, 16), kind, name }),
  );

let driver;

before(async () => {
  mkdirSync('build/calls', { recursive: true });
  await run('cc', ['-c', 'tests/contract/coverage/calls.c', '-o', 'build/calls/calls.o']);
  driver = await buildDriver('calls', {
    CFLAGS: '-O0 -DSB_PORTABLE -finstrument-functions',
    LDFLAGS: 'build/calls/calls.o',
  });
});

/** A function counts as called if a driver names it, and it runs on one of these lines. */
function neverCalled(lines) {
  const input = ['vector_path', 'self_test', ...lines, ''].join('\n');
  const { status, stderr } = spawnSync(driver, { input, encoding: 'utf8', maxBuffer: 1 << 30 });
  assert.equal(status, 0, stderr.slice(-200));
  const entered = new Set(stderr.trim().split('\n').map(Number));
  const addresses = new Map(symbolsOf(driver).map(({ name, address }) => [name, address]));
  const objects = DRIVER_ARGUMENTS.filter((path) => path.startsWith('tests/')).map(
    (path) => `build/calls/${path.replace(/c$/, 'o')}`,
  );
  const named = new Set(symbolsOf(...objects).map(({ name }) => name));
  return NAMES.filter(
    (name) => !named.has(name) || !entered.has(addresses.get(name) - addresses.get('main')),
  );
}

// The short form is the one that counts, as slow platforms run no more.
const { lines } = expectations({ all: true, short: true });

test('the headers declare exactly the public functions that the library has', () => {
  const defined = symbolsOf('build/libsamebits.a')
    .filter(({ kind, name }) => kind === 'T' && name.startsWith('sb_'))
    .map(({ name }) => name);
  assert.deepEqual(NAMES.toSorted(), defined.sort());
});

test('the workload calls every public C function', () => assert.deepEqual(neverCalled(lines), []));

test('that check notices a function that no line reaches', () => {
  const fewer = lines.filter((line) => !line.startsWith('checked_div '));
  assert.ok(neverCalled(fewer).includes('sb_fix128_checked_div'));
});

test('every public C function has a comment in its header', () => {
  // A function of 3D vectors can share the comment of its 2D twin.
  const described = new Set(FUNCTIONS.filter((each) => each.described).map(({ name }) => name));
  const isDescribed = (name) => described.has(name) || described.has(name.replace('vec3', 'vec2'));
  assert.deepEqual(
    NAMES.filter((name) => !isDescribed(name)),
    [],
  );
});

test('that check notices a function with no comment', () => {
  const header = '/* Twice sb_half(x). */\nint sb_twice(int x);\n\nint sb_idle(void);\n';
  assert.deepEqual(functionsIn(header), [
    { name: 'sb_twice', described: true },
    { name: 'sb_idle', described: false },
  ]);
});

test('docs/c.md links to every header that has a public function', () => {
  const page = readFileSync('docs/c.md', 'utf8');
  const paths = Object.keys(HEADERS).filter((path) => functionsIn(HEADERS[path]).length > 0);
  assert.deepEqual(
    paths.filter((path) => !page.includes(`(../${path})`)),
    [],
  );
});
