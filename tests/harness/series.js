// Summaries of arrays of samples.

export const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

export const mean = (values) => values.reduce((a, b) => a + b) / values.length;

/** The greatest magnitude, or NaN if there is one. */
export const greatest = (values) => values.reduce((most, x) => Math.max(most, Math.abs(x)), 0);

/** The median magnitude. */
export const median = (values) => values.map(Math.abs).sort((a, b) => a - b)[values.length >> 1];

function covariance(a, b) {
  const [meanA, meanB] = [mean(a), mean(b)];
  return a.reduce((sum, x, i) => sum + (x - meanA) * (b[i] - meanB), 0) / a.length;
}

export const deviation = (values) => Math.sqrt(covariance(values, values));

export const correlation = (a, b) => covariance(a, b) / deviation(a) / deviation(b);

/** The differences between neighbours, taken `order` times over. */
export function differences(values, order) {
  const first = values.slice(1).map((x, i) => x - values[i]);
  return order === 1 ? first : differences(first, order - 1);
}
