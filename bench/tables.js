// Markdown for docs/performance.md.

/** @typedef {import('./js/harness.js').Result} Result */

/** @param {number} value */
export const rounded = (value, digits = 3) =>
  Number(value.toPrecision(digits)).toLocaleString('en', { maximumFractionDigits: 6 });

/** @template T @param {T[]} values @param {(value: T) => number} size */
export const median = (values, size) =>
  [...values].sort((a, b) => size(a) - size(b))[values.length >> 1];

/** Prints a table, with its columns of figures aligned right. @param {string[]} head @param {string[][]} rows */
export function printTable(head, rows) {
  const rule = head.map((_, i) =>
    rows.every((row) => /^[\d,. /]*$/.test(row[i])) ? '---:' : '---',
  );
  console.log(`${[head, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')}\n`);
}

/** The figure that a row shows. @param {Result} result */
export const figure = ({ kind, times: [ours, peer] }) =>
  ({ speed: peer / ours, cost: ours / peer, time: ours })[kind];

/**
 * Prints a table for each kind of row, with a column for each engine.
 * @param {Map<string, Result[]>} columns Each engine's results, for the same rows in the same order.
 */
export function printResults(columns) {
  const engines = [...columns.keys()];
  const all = [...columns.values()];
  const heads = {
    speed: ['ours', 'ns', 'peer', ...engines],
    cost: ['ours', 'ns', 'as a multiple of', ...engines],
    time: ['ours', ...engines.map((engine) => (engines.length > 1 ? `${engine}, ns` : 'ns'))],
  };
  for (const [kind, head] of Object.entries(heads)) {
    const rows = all[0].flatMap(({ kind: own, names: [ours, peer] }, i) => {
      if (own !== kind) return [];
      const times = all.map((results) => rounded(results[i].times[0]));
      const ratios = all.map((results) => rounded(figure(results[i]), 2));
      return [kind === 'time' ? [ours, ...times] : [ours, times.join(' / '), peer, ...ratios]];
    });
    if (rows.length > 0) printTable(head, rows);
  }
}
