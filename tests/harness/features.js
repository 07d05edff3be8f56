// Finds the features, and makes their workloads into lines. tests/README.md describes both.
import { existsSync, readdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { Arbitrary } from './arbitrary.js';
import { digest } from './digest.js';

/** Pairs of a feature's name and the path of this file in it, for the features that have one. */
export const findEach = (file) =>
  readdirSync('tests/features')
    .sort()
    .map((feature) => [feature, `tests/features/${feature}/${file}`])
    .filter(([, path]) => existsSync(path));

/** This module of each feature that has one, by the feature's name. */
export async function importEach(file) {
  const modules = {};
  for (const [feature, path] of findEach(file))
    modules[feature] = await import(pathToFileURL(path));
  return modules;
}

export const workloads = await importEach('workload.js');

const LINES_BY_DEFAULT = 200;

/** The lines of an entry of `inputs`. Its name seeds them, so no other entry can change them. */
function linesOfEntry(name, make, seed) {
  const any = new Arbitrary(BigInt(`0x${digest(name)}`) + BigInt(seed));
  const first = make(any);
  const all = first?.next
    ? [...first]
    : [first, ...Array.from({ length: LINES_BY_DEFAULT - 1 }, () => make(any))];
  if (all.length === 0) throw new Error(`the inputs of ${name} have no lines`);
  return all.map((inputs) => [name.split(' ')[0], inputs].flat(Infinity).join(' '));
}

/** A feature's lines, in the batches that have a digest each. Seed 0 gives the frozen ones. */
export function batchesOf(feature, seed = 0) {
  const { firstRelease, inputs = {} } = workloads[feature];
  const batches = Object.entries(inputs).map(([name, make]) => [
    name,
    linesOfEntry(name, make, seed),
  ]);
  if (firstRelease) batches.unshift(['firstRelease', [...firstRelease(new Arbitrary(seed))]]);
  return Object.fromEntries(batches);
}

export const linesOf = (feature, seed = 0) => Object.values(batchesOf(feature, seed)).flat();

export const operationOf = (line) => line.split(' ', 1)[0];

const SHORT_LINES = 16;

/**
 * The indices of the lines in a batch's short form. It has a few lines, evenly spread, for each
 * operation and each kind of key part. Lines on live generators depend on each other, so all stay.
 */
export function shortForm(lines) {
  const groups = new Map();
  for (const [i, line] of lines.entries()) {
    for (const kind of new Set(['', ...(line.match(/ \w+:/g) ?? [])])) {
      const name = operationOf(line) + kind;
      if (!groups.has(name)) groups.set(name, { count: kind ? 4 : SHORT_LINES, members: [] });
      groups.get(name).members.push(i);
    }
  }
  const kept = new Set(
    [...groups.values()].flatMap(({ count, members }) =>
      members.filter((_, i) => (i * count) % members.length < count),
    ),
  );
  return [...lines.keys()].filter((i) => kept.has(i) || lines[i].includes('@'));
}
