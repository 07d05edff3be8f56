#ifndef WORLD_CHUNK_H
#define WORLD_CHUNK_H

#include <samebits.h>

enum {
  SIDE = 64, // tiles along a chunk's side
  TILES = SIDE * SIDE,
  MAX_TREES = 600, // at least sb_poisson_disk_capacity of a chunk
  MAX_LOOT = 2,
  ITEM_COUNT = 4
};

enum { SEA, BEACH, DESERT, MEADOW, FOREST, TAIGA, ROCK, SNOW };

// In tiles from the chunk's corner. A tree's kind is its biome, and loot's is its item.
typedef struct {
  double x, y;
  int kind;
} Thing;

// Tiles go row by row. Sea level is a height of 0.
typedef struct {
  int32_t heights[TILES];
  uint8_t biomes[TILES];
  Thing trees[MAX_TREES], loot[MAX_LOOT];
  size_t tree_count, loot_count;
} Chunk;

// Not to be copied, as `items` points into it.
typedef struct {
  const char *seed;
  sb_noise land, rain, ridges;
  sb_weighted_table items;
  sb_weighted_slot item_slots[ITEM_COUNT];
} World;

// The seed is UTF-8, and must outlive the world.
void make_world(const char *seed, World *world);

// The column and the row must be within MAX_CHUNK of 0. Threads may share a world.
#define MAX_CHUNK INT64_C(90000000000)
void make_chunk(const World *world, int64_t column, int64_t row, Chunk *chunk);

uint64_t checksum_of(const Chunk *chunk);

#endif
