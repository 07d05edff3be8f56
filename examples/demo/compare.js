// Runs the native program that is its argument beside draws.js, and gives the verdict.
import { execFileSync } from 'node:child_process';
import { Rng } from 'samebits';
import { draws } from './draws.js';

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @param {string} text */
function parseSeed(text) {
  const seed = /^([+-]?\d+|0x[\da-f]+)$/i.test(text) ? BigInt(text) : undefined;
  if (seed !== undefined && seed >= -(2n ** 63n) && seed < 2n ** 64n) return seed;
  return fail(
    `SEED must be a whole number in [-2^63, 2^64), got ${JSON.stringify(text)}. For text, use KEY.`,
  );
}

const key = process.env.DEMO_KEY;
const seedText = process.env.DEMO_SEED?.trim();
if (key && seedText) fail('Give SEED or KEY, not both.');
const seed = parseSeed(seedText || '42');

const native = execFileSync(process.argv[2], key ? ['key', key] : ['seed', String(seed)], {
  encoding: 'utf8',
});
const nativeValues = native.split('\n').map((line) => line.split('\t')[1]);
const rows = draws(key ? Rng.fromKey(key) : new Rng(seed)).map(([name, value], i) => [
  name,
  nativeValues[i] ?? '',
  value,
]);

console.log(key ? `\nRng.fromKey(${JSON.stringify(key)})\n` : `\nnew Rng(${seed}n)\n`);
for (const [name, c, js] of [['', 'native C', 'npm package (wasm)'], ...rows]) {
  console.log(name.padEnd(30) + c.padEnd(26) + js);
}
if (rows.some(([, c, js]) => c !== js)) fail('\nDIFFERENT: C and JS disagree.');
console.log("\nIdentical. Try make demo SEED=7, or make demo KEY='any text'.");
