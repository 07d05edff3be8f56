#include "../../harness/driver.h"

static bool run_lifecycle(void) {
  sb_rng loaded;
  uint8_t bytes[2 * SB_MAX_TEXT];
  if (is("new")) {
    put_rng(sb_rng_new(take_u64()));
  } else if (is("new_with_stream")) {
    uint64_t seed = take_u64();
    put_rng(sb_rng_new_with_stream(seed, take_u64()));
  } else if (is("for_particle")) {
    uint64_t seed = take_u64(), index = take_u64();
    put_rng(sb_rng_for_particle(seed, index, take_u64()));
  } else if (is("split")) {
    put_rng(sb_rng_split(take_rng()));
  } else if (is("advance")) {
    sb_rng *rng = take_rng();
    sb_rng_advance(rng, take_i64());
  } else if (is("rng_parse_hex")) {
    size_t size = take_bytes(bytes, sizeof bytes);
    if (accepted(sb_rng_parse((char *)bytes, size, &loaded))) put_rng(loaded);
  } else if (is("rng_to_bytes")) {
    sb_rng_to_bytes(take_rng(), bytes);
    put_bytes(bytes, 16);
  } else if (is("rng_from_bytes")) {
    take_bytes(bytes, 16);
    if (accepted(sb_rng_from_bytes(bytes, &loaded))) put_rng(loaded);
  } else if (is("clone") || is("copy_from")) {
    sb_rng *to = take_rng();
    *to = *take_rng();
  } else if (is("rng_equals")) {
    sb_rng *a = take_rng();
    put_u64(sb_rng_equals(a, take_rng()));
  } else {
    return false;
  }
  return true;
}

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
  } else if (is("next_float")) {
    put_double(sb_rng_next_float(take_rng()));
  } else if (is("next_bounded")) {
    sb_rng *rng = take_rng();
    put_u64(sb_rng_next_bounded(rng, (uint32_t)take_u64()));
  } else if (is("choose_index")) {
    sb_rng *rng = take_rng();
    uint64_t index;
    if (accepted(sb_rng_choose_index(rng, take_u64(), &index))) put_u64(index);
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

// These give the hash of many results. A fill's array starts `skip` elements into its memory.
static bool run_bulk(void) {
  sb_hasher hash = sb_hasher_new();
  if (is("run_direction") || is("run_gaussian_pair") || is("run_unit_vector")) {
    sb_rng *rng = take_rng();
    for (size_t count = take_size(); count > 0; count--) hash_draw(&hash, rng);
  } else if (is("fill_u32")) {
    sb_rng *rng = take_rng();
    size_t count = take_size(), skip = take_size();
    uint32_t *out = (uint32_t *)allocate(skip + count, sizeof *out) + skip;
    sb_rng_fill_u32(rng, out, count);
    sb_hasher_add_u32_array(&hash, out, count);
  } else if (is("fill_float")) {
    sb_rng *rng = take_rng();
    size_t count = take_size(), skip = take_size();
    double *out = (double *)allocate(skip + count, sizeof *out) + skip;
    sb_rng_fill_float(rng, out, count);
    accepted(sb_hasher_add_f64_array(&hash, out, count));
  } else if (is("fill_fix128")) {
    sb_rng *rng = take_rng();
    size_t count = take_size(), skip = take_size();
    sb_fix128 *out = (sb_fix128 *)allocate(skip + count, sizeof *out) + skip;
    sb_rng_fill_fix128(rng, out, count);
    sb_hasher_add_fix128_array(&hash, out, count);
  } else if (is("fill_particles")) {
    uint64_t seed = take_u64(), first = take_u64(), step = take_u64();
    size_t draws = take_size(), particles = take_size(), skip = take_size();
    double *out = (double *)allocate(skip + draws * particles, sizeof *out) + skip;
    sb_rng_fill_particles(seed, first, step, draws, out, particles);
    accepted(sb_hasher_add_f64_array(&hash, out, draws * particles));
  } else {
    return false;
  }
  put_u64(sb_hasher_finish(hash));
  return true;
}

bool run_generators(void) {
  return run_lifecycle() || run_number_draws() || run_fixed_draws() || run_bulk();
}
