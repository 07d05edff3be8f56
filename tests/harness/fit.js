// Tests of fit. Each fails an ideal sampler for about one seed in 10,000.
import assert from 'node:assert/strict';

/** How often each of `bins` indices comes up in that many draws. */
export function tally(bins, draws, draw) {
  const counts = new Float64Array(bins);
  for (let i = 0; i < draws; i++) {
    const bin = draw();
    if (counts[bin] === undefined) assert.fail(`${bin} is not one of the ${bins} bins`);
    counts[bin]++;
  }
  return counts;
}

const sum = (values) => values.reduce((a, b) => a + b, 0);

/** Pearson's chi-square against weights of any scale. Neighbours are pooled until 20 are expected. */
export function assertChiSquare(counts, weights) {
  const total = sum(counts);
  const scale = total / sum(weights);
  const pools = [{ seen: 0, expected: 0 }];
  let left = total;
  for (const [i, weight] of weights.entries()) {
    if (pools.at(-1).expected >= 20 && left >= 20) pools.push({ seen: 0, expected: 0 });
    pools.at(-1).seen += counts[i];
    pools.at(-1).expected += weight * scale;
    left -= weight * scale;
  }
  const freedom = pools.length - 1;
  assert.ok(freedom > 0, 'too few draws to test');
  const chiSquare = sum(pools.map(({ seen, expected }) => (seen - expected) ** 2 / expected));
  // Wilson and Hilferty: the cube root is nearly normal.
  const variance = 2 / (9 * freedom);
  const z = (Math.cbrt(chiSquare / freedom) - 1 + variance) / Math.sqrt(variance);
  assert.ok(z < 3.72, `chi-square is ${chiSquare} for ${freedom} degrees of freedom`);
}

/** Kolmogorov–Smirnov: that many draws are uniform on [0, 1]. */
export function assertUniform(draws, draw) {
  const values = Float64Array.from({ length: draws }, draw).sort();
  const gap = values.reduce((most, x, i) => Math.max(most, x - i / draws, (i + 1) / draws - x), 0);
  assert.ok(gap * Math.sqrt(draws) < 2.23, `the distribution function is off by ${gap}`);
}
