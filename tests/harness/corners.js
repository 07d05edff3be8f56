// What corners.js and noise-corners.js share.
import { runModel } from './model.js';

export const pairs = (items) => items.flatMap((a) => items.map((b) => [a, b]));
export const signed = (values) => [...new Set(values.flatMap((value) => [value, -value]))];

/**
 * The lines for two neighbouring integers between lo and hi at which `watch` of the model's output
 * changes, if it differs at the ends. A count hides most errors in its formula, but not there.
 */
export function edge(lineAt, [lo, hi], watch = result) {
  const seen = (at) => watch(runModel([lineAt(at)])[0]);
  const first = seen(lo);
  if (seen(hi) === first) return [];
  while (hi - lo > 1n) {
    const middle = (lo + hi) / 2n;
    if (seen(middle) === first) lo = middle;
    else hi = middle;
  }
  return [lineAt(lo), lineAt(hi)];
}

const result = (output) => output.split(' ')[0];
