// Each trouble that docs/existing-games.md names is real, and its cure works. twin.test.js has C's.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Hasher } from 'samebits';
import { pow, sin } from 'samebits/math';
import { outputOf } from '../../harness/engines.js';
import { bundle, INSTALL } from './bundle.js';

/** What Node prints as JSON when it loads these bundles in order. */
async function printed(...paths) {
  const earlier = paths.slice(0, -1).flatMap((path) => ['--import', `./${path}`]);
  return JSON.parse(await outputOf([process.execPath, ...earlier, paths.at(-1)]));
}

/** An argument for which this engine's own function is not correctly rounded. */
function misrounded(own, correct) {
  const found = Array.from({ length: 100_000 }, (_, i) => 1 + i / 64).find(
    (x) => own(x) !== correct(x),
  );
  assert.ok(found, 'this engine rounds too well to show the trouble');
  return found;
}

const angle = misrounded(Math.sin, sin);

test('the import must come before planck, which keeps Math.sin when it loads', async () => {
  const planck = "import { Rot } from 'planck';";
  const print = `console.log(new Rot(${angle}).s);`;
  assert.equal(await printed(await bundle('late', planck + INSTALL + print)), Math.sin(angle));
  assert.equal(await printed(await bundle('first', INSTALL + planck + print)), sin(angle));
});

test('a worker needs an import of its own', async () => {
  const printedByWorker = async (imports) => {
    const worker = await bundle('worker', `${imports} console.log(Math.sin(${angle}));`);
    const main = `${INSTALL} import { Worker } from 'node:worker_threads'; new Worker('./${worker}');`;
    return printed(await bundle('main', main, { platform: 'node' }));
  };
  assert.equal(await printedByWorker(''), Math.sin(angle));
  assert.equal(await printedByWorker(INSTALL), sin(angle));
});

test('** is cured by esbuild, with the import in an earlier script', async () => {
  const base = misrounded(
    (x) => x ** 1.7,
    (x) => pow(x, 1.7),
  );
  // The game may use samebits too, whose own code must survive the same build.
  const game = `import * as samebits from 'samebits';
    samebits.nextBigInt(new samebits.Rng(1), 0n, samebits.Fix128.MAX.toRaw());
    console.log(Number('${base}') ** 1.7);`;
  const lowered = { supported: { 'exponent-operator': false } };
  const install = await bundle('install', INSTALL, lowered);
  assert.equal(await printed(install, await bundle('operator', game)), base ** 1.7);
  // esbuild reads Math.pow at the top of a bundle, before any import in it has run.
  assert.equal(await printed(await bundle('together', INSTALL + game, lowered)), base ** 1.7);
  assert.equal(await printed(install, await bundle('lowered', game, lowered)), pow(base, 1.7));
});

test('that build breaks ** on bigints', async () => {
  const game = await bundle('bigint', 'console.log(2n ** 64n > 0n);', {
    supported: { 'exponent-operator': false },
  });
  await assert.rejects(printed(game), /Cannot convert a BigInt/);
});

test('Math.random needs a generator, from which three.js also draws for each new object', async () => {
  const game = (setUp) =>
    bundle(
      'random',
      `${INSTALL} import { Random } from 'samebits'; import { Object3D, Vector3 } from 'three';
      ${setUp}; console.log(JSON.stringify(new Vector3().randomDirection()));`,
    );
  const play = async (setUp) => printed(await game(setUp));
  const seeded = "Math.random = Random.fromKey('match').asFunction()";
  assert.notDeepEqual(await play(''), await play(''));
  assert.deepEqual(await play(seeded), await play(seeded));
  assert.notDeepEqual(await play(seeded), await play(`${seeded}; new Object3D()`));
});

test('a checksum tells -0 from 0 until 0 is added, and refuses NaN', () => {
  const checksum = (value) => new Hasher().add(Float64Array.of(value)).finish();
  const restored = JSON.parse(JSON.stringify(-0));
  assert.notEqual(checksum(-0), checksum(restored));
  assert.equal(checksum(-0 + 0), checksum(restored + 0));
  assert.throws(() => checksum(Number.NaN), /NaN/);
});
