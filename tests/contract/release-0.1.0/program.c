// A program written for release 0.1.0. Never edit it: it must compile as it is, and print the first
// lines of program.txt.
#include <inttypes.h>
#include <samebits.h>
#include <stdio.h>
#include <stdlib.h>

static void must(sb_status status) {
  if (status == SB_OK) return;
  fprintf(stderr, "%s\n", sb_status_message(status));
  exit(1);
}

static void roll(sb_rng *rng) {
  sb_weighted_slot slots[4];
  sb_weighted_table loot;
  must(sb_weighted_table_new((const double[]){5, 0, 2.5, 1}, 4, slots, &loot));
  int64_t die;
  uint64_t crowd;
  must(sb_rng_next_int(rng, 1, 6, &die));
  uint32_t percent = sb_rng_next_bounded(rng, 100);
  size_t item = sb_weighted_table_pick(&loot, rng);
  must(sb_rng_next_poisson(rng, 40, &crowd));
  printf("rolls %" PRId64 " %" PRIu32 " %zu %" PRIu64 "\n", die, percent, item, crowd);
}

static sb_vec3 fly(sb_rng *rng) {
  static const sb_fix128 SPEED = SB_FIX128(20, 0);
  sb_fix128 dt = sb_fix128_from_ratio(1, 60), gravity;
  must(sb_fix128_parse("-9.81", 5, &gravity));
  sb_vec3 position = SB_VEC3_ZERO, velocity = sb_vec3_scale(sb_rng_next_direction(rng), SPEED);
  for (int tick = 0; tick < 90; tick++) {
    sb_vec3 push = {SB_FIX128_ZERO, gravity, sb_rng_next_gaussian(rng)};
    velocity = sb_vec3_add(velocity, sb_vec3_scale(push, dt));
    position = sb_vec3_add(position, sb_vec3_scale(velocity, dt));
  }
  char distance[SB_FIX128_TEXT_SIZE], heading[SB_FIX128_TEXT_SIZE];
  sb_fix128_format(sb_vec3_length(position), distance);
  must(sb_fix128_to_fixed(sb_vec2_angle((sb_vec2){position.x, position.z}), 6, heading));
  printf("flight %s %s\n", distance, heading);
  return position;
}

// Adds the terrain and its trees to a checksum, and gives the count of trees.
static size_t grow(uint64_t seed, sb_hasher *checksum) {
  sb_noise_options terrain = sb_noise_defaults(seed);
  terrain.octaves = 4;
  terrain.fractal = SB_FRACTAL_RIDGED;
  terrain.period[0] = terrain.period[1] = 64;
  terrain.warp = 3;
  sb_noise noise;
  sb_noise_region region = {-8, 1000000000, 0, 24, 10, 0, 1};
  float heights[240];
  must(sb_noise_new(&terrain, &noise));
  must(sb_noise_fill(&noise, &region, heights, 240));
  must(sb_hasher_add_f32_array(checksum, heights, 240));

  sb_poisson_disk_options forest = {seed, 2.5, 0, 0, 24, 10};
  double trees[2 * 100];
  size_t count;
  must(sb_poisson_disk(&forest, trees, 100, &count));
  must(sb_hasher_add_f64_array(checksum, trees, 2 * count));
  return count;
}

int main(void) {
  must(sb_self_test());
  sb_hasher key = sb_hasher_new(), checksum = sb_hasher_new();
  sb_hasher_add_cstr(&key, "island");
  sb_hasher_add_int(&key, 7);
  sb_hasher_add_u8(&key, 3);
  sb_rng rng = sb_rng_from_key(key);

  roll(&rng);
  sb_vec3 position = fly(&rng);
  size_t trees = grow(sb_hasher_finish(key), &checksum);
  sb_hasher_add_vec3(&checksum, position);
  sb_hasher_add_rng(&checksum, &rng);
  printf("world %zu %016" PRIx64 "\n", trees, sb_hasher_finish(checksum));

  char saved[SB_RNG_TEXT_SIZE];
  sb_rng_format(&rng, saved);
  printf("saved %s\n", saved);
  return 0;
}
