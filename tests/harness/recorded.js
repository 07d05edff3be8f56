// The outputs that are kept in files: known answers, frozen lines and frozen digests.
import { existsSync, readFileSync } from 'node:fs';
import { findEach } from './features.js';

const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {});

export const digestsPath = (feature) => `tests/features/${feature}/digests.json`;

/** The digests of a feature's `inputs`, by the name of the entry. */
export const ownDigests = (feature) => readJson(digestsPath(feature));

/** The digests of the first release's lines, by the name of the feature. */
export const FIRST_DIGESTS = Object.fromEntries(
  Object.entries(readJson('tests/contract/release-0.1.0/digests.json')).map(([name, value]) => [
    name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`),
    value,
  ]),
);

/** All of a feature's frozen digests, by the name of the batch. */
export const frozenDigests = (feature) => ({
  ...ownDigests(feature),
  ...(feature in FIRST_DIGESTS && { firstRelease: FIRST_DIGESTS[feature] }),
});

export const ANSWER_FILES = ['answers.txt', 'frozen.txt'].flatMap(findEach).map(([, path]) => path);

/** JS takes these two calls' integers as numbers, so a few of their known answers are only for C. */
export function fitsJs(line) {
  const [name, , ...inputs] = line.split(' ');
  const read = name === 'next_int' ? BigInt.asIntN : BigInt.asUintN;
  return (
    !['next_int', 'choose_index'].includes(name) ||
    inputs.every((hex) => Number.isSafeInteger(Number(read(64, BigInt(`0x${hex}`)))))
  );
}

/** The lines of a file of answers, and the outputs that it gives for them. */
export function readAnswers(path) {
  const pairs = readFileSync(path, 'utf8')
    .split('\n')
    .filter((line) => line && !line.startsWith('#'))
    .map((line) => line.split(' = '));
  return { lines: pairs.map(([line]) => line), outputs: pairs.map(([, outputs]) => outputs) };
}
