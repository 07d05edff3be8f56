#include "../../harness/driver.h"

static void run_shuffle(sb_rng *rng, size_t count, size_t size) {
  uint8_t *items = allocate(count, size);
  for (size_t i = 0; i < count * size; i++) items[i] = (uint8_t)i;
  if (accepted(sb_rng_shuffle(rng, items, count, size))) put_bytes(items, count * size);
}

static bool run_number_draws(void) {
  if (is("next_u32")) {
    put_u64(sb_rng_next_u32(take_rng()));
  } else if (is("next_u64")) {
    put_u64(sb_rng_next_u64(take_rng()));
  } else if (is("next_float") || is("as_function")) {
    put_double(sb_rng_next_float(take_rng()));
  } else if (is("next_bounded")) {
    sb_rng *rng = take_rng();
    put_u64(sb_rng_next_bounded(rng, (uint32_t)take_u64()));
  } else if (is("choose_index")) {
    sb_rng *rng = take_rng();
    uint64_t index;
    if (accepted(sb_rng_choose_index(rng, take_u64(), &index))) put_u64(index);
  } else if (is("choose")) {
    sb_rng *rng = take_rng();
    uint64_t index;
    if (sb_rng_choose_index(rng, take_u64(), &index) == SB_OK) put_u64(index);
  } else if (is("next_int")) {
    sb_rng *rng = take_rng();
    int64_t min = take_i64(), value;
    if (accepted(sb_rng_next_int(rng, min, take_i64(), &value))) put_u64((uint64_t)value);
  } else if (is("next_range")) {
    sb_rng *rng = take_rng();
    double start = take_double(), value;
    if (accepted(sb_rng_next_range(rng, start, take_double(), &value))) put_double(value);
  } else if (is("next_unit_vector")) {
    double pair[2];
    sb_rng_next_unit_vector(take_rng(), pair);
    put_double(pair[0]);
    put_double(pair[1]);
  } else if (is("shuffle")) {
    sb_rng *rng = take_rng();
    size_t count = take_size();
    run_shuffle(rng, count, more() ? take_size() : 1);
  } else {
    return false;
  }
  return true;
}

static bool run_fixed_draws(void) {
  if (is("next_fix128")) {
    put_fix128(sb_rng_next_fix128(take_rng()));
  } else if (is("next_fix128_range") || is("next_gaussian_with")) {
    sb_rng *rng = take_rng();
    sb_fix128 a = take_fix128(), b = take_fix128();
    put_fix128((is("next_fix128_range") ? sb_rng_next_fix128_range
                                        : sb_rng_next_gaussian_with)(rng, a, b));
  } else if (is("next_direction")) {
    sb_vec3 direction = sb_rng_next_direction(take_rng());
    put_fix128(direction.x);
    put_fix128(direction.y);
    put_fix128(direction.z);
  } else if (is("next_gaussian")) {
    put_fix128(sb_rng_next_gaussian(take_rng()));
  } else if (is("next_gaussian_pair")) {
    sb_fix128 pair[2];
    sb_rng_next_gaussian_pair(take_rng(), pair);
    put_fix128(pair[0]);
    put_fix128(pair[1]);
  } else {
    return false;
  }
  return true;
}

static void hash_draw(sb_hasher *hash, sb_rng *rng) {
  if (is("run_direction")) {
    sb_hasher_add_vec3(hash, sb_rng_next_direction(rng));
  } else if (is("run_gaussian_pair")) {
    sb_fix128 pair[2];
    sb_rng_next_gaussian_pair(rng, pair);
    sb_hasher_add_vec2(hash, (sb_vec2){pair[0], pair[1]});
  } else {
    double pair[2];
    sb_rng_next_unit_vector(rng, pair);
    for (int i = 0; i < 2; i++) accepted(sb_hasher_add_f64(hash, pair[i]));
  }
}

// These give the hash of many results.
static bool run_many(void) {
  if (!is("run_direction") && !is("run_gaussian_pair") && !is("run_unit_vector")) return false;
  sb_hasher hash = sb_hasher_new();
  sb_rng *rng = take_rng();
  for (size_t count = take_size(); count > 0; count--) hash_draw(&hash, rng);
  put_u64(sb_hasher_finish(hash));
  return true;
}

bool run_draws(void) { return run_number_draws() || run_fixed_draws() || run_many(); }
