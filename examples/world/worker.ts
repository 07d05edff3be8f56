import { checksumOf, makeChunk, makeWorld, type World } from './chunk.js';
import { paint } from './paint.js';
import type { Job, Sheet } from './sheet.js';

let world: World | undefined;

self.onmessage = ({ data: { seed, place } }: MessageEvent<Job>) => {
  if (world?.seed !== seed) world = makeWorld(seed);
  const sheet: Sheet = { image: paint(world, place) };
  if (place.level === 0) {
    const chunk = makeChunk(world, place.column, place.row);
    sheet.chunk = { checksum: checksumOf(chunk), treeCount: chunk.trees.length, loot: chunk.loot };
  }
  postMessage(sheet, { transfer: [sheet.image] });
};
