import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { Rng } from 'samebits';

function job(id) {
  const rng = Rng.fromKey('world', id);
  const floats = Rng.fillParticles(new Float64Array(8), { seed: 5, step: 9, first: 8 * id });
  return [rng.nextU64(), rng.nextInt(1, 100), rng.nextGaussian().toRaw(), [...floats]];
}

async function share(ids, count) {
  const workers = Array.from(
    { length: count },
    (_, n) =>
      new Worker(new URL(import.meta.url), { workerData: ids.filter((_, i) => i % count === n) }),
  );
  const replies = await Promise.all(workers.map((worker) => once(worker, 'message')));
  return Object.fromEntries(replies.flat(2));
}

if (isMainThread) {
  test('keyed streams give the same numbers on 1 and 8 workers, in any order', async () => {
    const ids = [...Array(200).keys()];
    const expected = { ...ids.map(job) };
    assert.deepEqual(await share(ids.toReversed(), 1), expected);
    assert.deepEqual(await share(new Rng(1).shuffle(ids), 8), expected);
  });
} else {
  parentPort.postMessage(workerData.map((id) => [id, job(id)]));
}
