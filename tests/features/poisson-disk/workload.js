import { double, int } from '../../harness/tokens.js';

export const operations = ({ Hasher, poissonDisk }) => ({
  // The seed is one integer key part. Gives the count of points, and the hash of their array.
  poisson_disk(take) {
    const options = { seed: take.i64() };
    for (const name of ['radius', 'x', 'y', 'width', 'height']) options[name] = take.double();
    const points = poissonDisk(options);
    return [int(points.length / 2), new Hasher().add(points).finish()];
  },
});

/** The lines of release 0.1.0, which are frozen as a whole. */
export function* firstRelease(any) {
  const line = (...numbers) => `poisson_disk ${int(any.bits(64))} ${numbers.map(double).join(' ')}`;
  for (const radius of [1e-100, 0.1, 1, 1.9999999999999998, 3, 1e100, 50 * any.fraction()]) {
    for (const reach of [10, 1e6, 1.9e12]) {
      const place = () => (2 * any.fraction() - 1) * reach * radius;
      const size = () => 9 * any.fraction() * radius;
      yield line(radius, place(), place(), size(), size());
    }
  }
  yield line(1, -12, -12, 24, 24);
  yield line(1, 0, 0, 100, 0.5);
  yield line(1, 0, 0, 0.5, 100);
  yield line(1, 0, 0, 0, 5);
  yield line(1, -0, -0, 5, -0);
  yield line(1, -2e12, 2e12 - 5, 5, 5);
  // Refused.
  for (const radius of [0, -1, 9e-101, 1.1e100, Infinity]) yield line(radius, 0, 0, 0, 0);
  for (const bad of [-2.1e12, 2.1e12, -Infinity, Infinity]) {
    for (let at = 0; at < 4; at++) yield line(1, ...[0, 1, 2, 3].map((i) => (i === at ? bad : 1)));
  }
  yield line(1, 0, 0, -5e-324, 1);
  yield line(1, 0, 0, 4472, 4472);
}
