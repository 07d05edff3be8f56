// That ids do not collide is in tests/deep/cells.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Noise } from 'samebits';
import { law } from '../../harness/law.js';
import { times } from '../../harness/series.js';

const cellular = (options) => new Noise({ seed: 1, kind: 'cellular', frequency: 0.02, ...options });
const siteOf = ({ x, y, z }) => (z === undefined ? [x, y] : [x, y, z]);
const anyPoint = (any) => times(any.pick([2, 3]), () => any.below(2e6) / 8 - 1e5);
const [flat, distances, edges] = ['cell', 'distance', 'edge'].map((form) =>
  cellular({ cellular: form }),
);

law('a cell agrees with each form of at', 2000, (any) => {
  const point = anyPoint(any);
  const cell = flat.cellAt(...point);
  const site = siteOf(cell);
  assert.deepEqual(edges.cellAt(...point), cell);
  assert.equal(flat.at(...site), flat.at(...point));
  assert.ok(distances.at(...site) < -0.999);
  assert.ok(Math.abs(Math.hypot(...site.map((x, a) => x - point[a])) - cell.distance) < 1e-6);
  // Until they ease off towards 1, these two values are in proportion to the lengths.
  const [perDistance, perEdge] = point.length === 2 ? [2.25, 4] : [2, 5];
  for (const [value, expected] of [
    [distances.at(...point), perDistance * 0.02 * cell.distance - 1],
    [edges.at(...point), perEdge * 0.02 * cell.edge - 1],
  ])
    assert.ok(value > 0.5 || Math.abs(value - expected) < 1e-3, `${value} is not ${expected}`);
});

law('every point within the edge distance has the same id and site', 2000, (any) => {
  const point = anyPoint(any);
  const cell = flat.cellAt(...point);
  const heading = point.map(() => any.fraction() - 0.5);
  const reach = Math.max(0.999 * cell.edge - 0.01, 0) / Math.hypot(...heading);
  const other = flat.cellAt(...point.map((x, a) => x + reach * heading[a]));
  assert.deepEqual([other.id, siteOf(other)], [cell.id, siteOf(cell)]);
});

law('ids repeat with a period, and sites move by it', 500, (any) => {
  const period = [300, 0, 170];
  const [noise, point] = [cellular({ period, warp: any.pick([0, 20]) }), anyPoint(any)];
  const [here, there] = [0, 3].map((k) => noise.cellAt(...point.map((x, a) => x + k * period[a])));
  assert.deepEqual([there.id, there.distance, there.edge], [here.id, here.distance, here.edge]);
  for (const [a, x] of siteOf(there).entries())
    assert.ok(Math.abs(x - siteOf(here)[a] - 3 * period[a]) < 1e-9);
});

test('other kinds, and points too far out, are refused', () => {
  assert.throws(() => new Noise({ seed: 1 }).cellAt(0, 0), /kind must be cellular, got "simplex"/);
  assert.throws(() => flat.cellAt(0, NaN), /^RangeError: Noise.cellAt: y must be finite/);
  assert.throws(() => flat.cellAt(0, 1e19), /^RangeError.* within 2\^62 units/);
});
