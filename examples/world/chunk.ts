// The world's rules. chunk.c is the same, step for step.
import { Hasher, Key, Noise, poissonDisk, Rng, WeightedTable } from 'samebits';

/** Tiles along a chunk's side. */
export const SIDE = 64;

/** Noise of 1 as an integer. The rules use integers, as C compilers may fuse `a * b + c`. */
export const ONE = 1 << 15;

export enum Biome {
  Sea,
  Beach,
  Desert,
  Meadow,
  Forest,
  Taiga,
  Rock,
  Snow,
}

/** The percentage of each biome's Poisson-disk points that grow a tree. */
const TREE_COVER = [0, 0, 2, 6, 92, 80, 2, 0];
const TREE_SPACING = 3;

export const ITEMS = ['coins', 'potion', 'sword', 'crown'];
const ITEM_WEIGHTS = [60, 25, 12, 3];
const MAX_LOOT = 2;

/** Squares of samples, row by row. Sea level is a height of 0. */
export type Terrain = { heights: Int32Array; biomes: Uint8Array };

/** In tiles from the chunk's corner. A tree's kind is its biome, and loot's an index of ITEMS. */
export type Thing = { x: number; y: number; kind: number };

export type Chunk = Terrain & { trees: Thing[]; loot: Thing[] };

export type World = ReturnType<typeof makeWorld>;

export function makeWorld(seed: string) {
  return {
    seed,
    land: new Noise({ seed: [seed, 'land'], frequency: 1 / 700, octaves: 8, gain: 0.55 }),
    rain: new Noise({ seed: [seed, 'rain'], frequency: 1 / 300, octaves: 7, gain: 0.6 }),
    ridges: new Noise({
      seed: [seed, 'ridges'],
      frequency: 1 / 90,
      octaves: 5,
      gain: 0.42,
      kind: 'perlin',
      fractal: 'ridged',
    }),
    items: new WeightedTable(ITEM_WEIGHTS),
  };
}

/** Of two numbers from 0 to ONE. */
const times = (a: number, b: number) => (a * b) >> 15;

/** Plains along the coast, and mountains that grow inland. */
function heightOf(land: number, ridge: number): number {
  const inland = land < 2000 ? 0 : land > 18000 ? 32000 : 2 * (land - 2000);
  const crest = (ridge + ONE) >> 1;
  return land + 4 * times(times(inland, inland), times(crest, times(crest, crest)));
}

function biomeOf(height: number, rain: number): Biome {
  if (height < 0) return Biome.Sea;
  if (height < 600) return Biome.Beach;
  if (height + rain > 76000) return Biome.Snow;
  if (height > 38000) return Biome.Rock;
  if (rain < -9000) return Biome.Desert;
  if (rain < 1000) return Biome.Meadow;
  return height > 12000 ? Biome.Taiga : Biome.Forest;
}

/** Samples lie `step` tiles apart, and x and y count samples. */
export function makeTerrain(world: World, x: number, y: number, side: number, step: number) {
  const region = { x, y, width: side, height: side, step };
  const count = side * side;
  const land = world.land.fill(new Float32Array(count), region);
  const rain = world.rain.fill(new Float32Array(count), region);
  const ridges = world.ridges.fill(new Float32Array(count), region);

  const terrain: Terrain = { heights: new Int32Array(count), biomes: new Uint8Array(count) };
  for (let i = 0; i < count; i++) {
    terrain.heights[i] = heightOf((land[i] * ONE) | 0, (ridges[i] * ONE) | 0);
    terrain.biomes[i] = biomeOf(terrain.heights[i], (rain[i] * ONE) | 0);
  }
  return terrain;
}

const biomeAt = ({ biomes }: Terrain, x: number, y: number) => biomes[(y | 0) * SIDE + (x | 0)];

/** Every chunk is a window on one endless set of points, so forests cross borders. */
function growTrees(world: World, column: number, row: number, terrain: Terrain): Thing[] {
  const area = { x: column * SIDE, y: row * SIDE, width: SIDE, height: SIDE };
  const points = poissonDisk({ seed: [world.seed, 'points'], radius: TREE_SPACING, ...area });
  const rng = Rng.fromKey(world.seed, 'trees', column, row);
  const trees = [];
  for (let i = 0; i < points.length; i += 2) {
    const x = points[i] - area.x;
    const y = points[i + 1] - area.y;
    const kind = biomeAt(terrain, x, y);
    if (rng.nextBounded(100) < TREE_COVER[kind]) trees.push({ x, y, kind });
  }
  return trees;
}

/** The key names the chunk, so its loot does not depend on which chunks were made before. */
function dropLoot(world: World, column: number, row: number, terrain: Terrain): Thing[] {
  const rng = Rng.fromKey(world.seed, 'loot', column, row);
  const loot = [];
  for (let left = rng.nextBounded(MAX_LOOT + 1); left > 0; left--) {
    const x = rng.nextBounded(SIDE);
    const y = rng.nextBounded(SIDE);
    const kind = world.items.pick(rng);
    if (biomeAt(terrain, x, y) !== Biome.Sea) loot.push({ x, y, kind });
  }
  return loot;
}

export function makeChunk(world: World, column: number, row: number): Chunk {
  const terrain = makeTerrain(world, column * SIDE, row * SIDE, SIDE, 1);
  const trees = growTrees(world, column, row, terrain);
  const loot = dropLoot(world, column, row, terrain);
  return { ...terrain, trees, loot };
}

export function checksumOf(chunk: Chunk): string {
  const hasher = new Hasher().add(chunk.heights, chunk.biomes);
  for (const things of [chunk.trees, chunk.loot]) {
    hasher.add(things.length);
    for (const { x, y, kind } of things) hasher.add(Key.f64(x), Key.f64(y), kind);
  }
  return hasher.toString();
}
