// The world's rules. chunk.ts is the same, step for step.
#include "chunk.h"

#include <stdio.h>
#include <stdlib.h>

// Noise of 1 as an integer. The rules use integers, as C compilers may fuse `a * b + c`.
#define ONE (1 << 15)

// The percentage of each biome's Poisson-disk points that grow a tree.
static const uint32_t TREE_COVER[] = {0, 0, 2, 6, 92, 80, 2, 0};
static const double TREE_SPACING = 3;

// Coins, potion, sword, crown.
static const double ITEM_WEIGHTS[ITEM_COUNT] = {60, 25, 12, 3};

// Where JS would throw. Only a mistake in the constants can cause it.
static void must(sb_status status) {
  if (status == SB_OK) return;
  fprintf(stderr, "%s\n", sb_status_message(status));
  abort();
}

// JS's [seed, name].
static sb_hasher key_of(const char *seed, const char *name) {
  sb_hasher key = sb_hasher_new();
  sb_hasher_add_cstr(&key, seed);
  sb_hasher_add_cstr(&key, name);
  return key;
}

// JS's Rng.fromKey(seed, name, column, row).
static sb_rng rng_of(const char *seed, const char *name, int64_t column, int64_t row) {
  sb_hasher key = key_of(seed, name);
  sb_hasher_add_int(&key, column);
  sb_hasher_add_int(&key, row);
  return sb_rng_from_key(key);
}

static sb_noise_options layer(sb_hasher key, double frequency, int32_t octaves, double gain) {
  sb_noise_options options = sb_noise_defaults(sb_hasher_finish(key));
  options.frequency = frequency;
  options.octaves = octaves;
  options.gain = gain;
  return options;
}

void make_world(const char *seed, World *world) {
  sb_noise_options land = layer(key_of(seed, "land"), 1.0 / 700, 8, 0.55);
  sb_noise_options rain = layer(key_of(seed, "rain"), 1.0 / 300, 7, 0.6);
  sb_noise_options ridges = layer(key_of(seed, "ridges"), 1.0 / 90, 5, 0.42);
  ridges.kind = SB_NOISE_PERLIN;
  ridges.fractal = SB_FRACTAL_RIDGED;

  world->seed = seed;
  must(sb_noise_new(&land, &world->land));
  must(sb_noise_new(&rain, &world->rain));
  must(sb_noise_new(&ridges, &world->ridges));
  must(sb_weighted_table_new(ITEM_WEIGHTS, ITEM_COUNT, world->item_slots, &world->items));
}

// Of two numbers from 0 to ONE.
static int32_t times(int32_t a, int32_t b) { return (a * b) >> 15; }

// Plains along the coast, and mountains that grow inland.
static int32_t height_of(int32_t land, int32_t ridge) {
  int32_t inland = land < 2000 ? 0 : land > 18000 ? 32000 : 2 * (land - 2000);
  int32_t crest = (ridge + ONE) >> 1;
  return land + 4 * times(times(inland, inland), times(crest, times(crest, crest)));
}

static uint8_t biome_of(int32_t height, int32_t rain) {
  if (height < 0) return SEA;
  if (height < 600) return BEACH;
  if (height + rain > 76000) return SNOW;
  if (height > 38000) return ROCK;
  if (rain < -9000) return DESERT;
  if (rain < 1000) return MEADOW;
  return height > 12000 ? TAIGA : FOREST;
}

static void make_terrain(const World *world, int64_t x, int64_t y, Chunk *chunk) {
  sb_noise_region region = {.x = x, .y = y, .width = SIDE, .height = SIDE, .step = 1};
  float land[TILES], rain[TILES], ridges[TILES];
  must(sb_noise_fill(&world->land, &region, land, TILES));
  must(sb_noise_fill(&world->rain, &region, rain, TILES));
  must(sb_noise_fill(&world->ridges, &region, ridges, TILES));

  // Scaling by a power of two is exact.
  for (int i = 0; i < TILES; i++) {
    chunk->heights[i] = height_of((int32_t)(land[i] * ONE), (int32_t)(ridges[i] * ONE));
    chunk->biomes[i] = biome_of(chunk->heights[i], (int32_t)(rain[i] * ONE));
  }
}

static int biome_at(const Chunk *chunk, double x, double y) {
  return chunk->biomes[(int)y * SIDE + (int)x];
}

// Every chunk is a window on one endless set of points, so forests cross borders.
static void grow_trees(const World *world, int64_t column, int64_t row, Chunk *chunk) {
  sb_poisson_disk_options area = {.seed = sb_hasher_finish(key_of(world->seed, "points")),
                                  .radius = TREE_SPACING,
                                  .x = (double)(column * SIDE),
                                  .y = (double)(row * SIDE),
                                  .width = SIDE,
                                  .height = SIDE};
  double points[2 * MAX_TREES];
  size_t count;
  must(sb_poisson_disk(&area, points, MAX_TREES, &count));
  sb_rng rng = rng_of(world->seed, "trees", column, row);
  chunk->tree_count = 0;
  for (size_t i = 0; i < 2 * count; i += 2) {
    double x = points[i] - area.x;
    double y = points[i + 1] - area.y;
    int kind = biome_at(chunk, x, y);
    if (sb_rng_next_bounded(&rng, 100) < TREE_COVER[kind])
      chunk->trees[chunk->tree_count++] = (Thing){x, y, kind};
  }
}

// The key names the chunk, so its loot does not depend on which chunks were made before.
static void drop_loot(const World *world, int64_t column, int64_t row, Chunk *chunk) {
  sb_rng rng = rng_of(world->seed, "loot", column, row);
  chunk->loot_count = 0;
  for (uint32_t left = sb_rng_next_bounded(&rng, MAX_LOOT + 1); left > 0; left--) {
    // One draw a statement: C may evaluate arguments and initialisers in any order.
    double x = sb_rng_next_bounded(&rng, SIDE);
    double y = sb_rng_next_bounded(&rng, SIDE);
    int kind = (int)sb_weighted_table_pick(&world->items, &rng);
    if (biome_at(chunk, x, y) != SEA) chunk->loot[chunk->loot_count++] = (Thing){x, y, kind};
  }
}

void make_chunk(const World *world, int64_t column, int64_t row, Chunk *chunk) {
  make_terrain(world, column * SIDE, row * SIDE, chunk);
  grow_trees(world, column, row, chunk);
  drop_loot(world, column, row, chunk);
}

static void add_things(sb_hasher *hasher, const Thing *things, size_t count) {
  sb_hasher_add_int(hasher, (int64_t)count);
  for (size_t i = 0; i < count; i++) {
    must(sb_hasher_add_f64(hasher, things[i].x));
    must(sb_hasher_add_f64(hasher, things[i].y));
    sb_hasher_add_int(hasher, things[i].kind);
  }
}

uint64_t checksum_of(const Chunk *chunk) {
  sb_hasher hasher = sb_hasher_new();
  sb_hasher_add_i32_array(&hasher, chunk->heights, TILES);
  sb_hasher_add_bytes(&hasher, chunk->biomes, TILES);
  add_things(&hasher, chunk->trees, chunk->tree_count);
  add_things(&hasher, chunk->loot, chunk->loot_count);
  return sb_hasher_finish(hasher);
}
