// What keeps examples/world fluid, with workers that answer when the test says so.
import assert from 'node:assert/strict';
import { beforeEach, test } from 'node:test';
import { load } from './example.js';

const { Atlas, draw, SPARE_SHEETS } = await load('atlas', 'view');

let jobs;
let openImages;

beforeEach(() => {
  jobs = [];
  openImages = 0;
});

globalThis.devicePixelRatio = 1;
globalThis.Worker = class {
  postMessage({ place }) {
    jobs.push({ worker: this, place });
  }
};

/** Answers until the workers are idle, and gives the places in the order that they were begun. */
function finishJobs() {
  const places = [];
  for (const { worker, place } of jobs) {
    places.push(place);
    openImages++;
    worker.onmessage({ data: { image: { close: () => openImages-- } } });
  }
  jobs = [];
  return places;
}

const inRow = (row, length) => Array.from({ length }, (_, column) => ({ level: 0, column, row }));

function wantedAt(camera) {
  const pen = { fillRect() {}, strokeRect() {} };
  const canvas = { clientWidth: 1920, clientHeight: 1080, getContext: () => pen };
  draw(canvas, camera, new Atlas('seed', 1, () => {}));
  return finishJobs();
}

test('a sheet is made once, and not at all if it is no longer wanted', () => {
  const atlas = new Atlas('seed', 2, () => {});
  atlas.want(inRow(0, 10));
  atlas.want([...inRow(0, 1), ...inRow(1, 3)]);
  assert.deepEqual(finishJobs(), [...inRow(0, 2), ...inRow(1, 3)]);
});

test('the cache is bounded, and keeps all that is wanted', () => {
  const atlas = new Atlas('seed', 3, () => {});
  const count = SPARE_SHEETS + 50;
  for (let row = 0; row < 4; row++) {
    atlas.want(inRow(row, count));
    assert.equal(finishJobs().length, count);
    assert.ok(inRow(row, count).every((place) => atlas.get(place)));
  }
  assert.equal(openImages, count + SPARE_SHEETS);
});

test('sheets are made nearest first', () => {
  const distances = wantedAt({ x: 1e12 + 32, y: 32, zoom: 4 })
    .filter(({ level }) => level === 0)
    .map(({ column, row }) => Math.hypot(column - 1e12 / 64, row));
  assert.equal(distances.length, 9 * 5);
  assert.deepEqual(
    distances,
    distances.toSorted((a, b) => a - b),
  );
});

test('a screenful is about as many sheets at any zoom', () => {
  for (let zoom = 1 / 4; zoom <= 8; zoom *= 1.1) {
    const { length } = wantedAt({ x: -1e12, y: 5, zoom });
    assert.ok(length > 20 && length < 100, `${length} sheets at a zoom of ${zoom}`);
  }
});
