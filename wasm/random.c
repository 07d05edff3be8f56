// `rng` is a generator's handle. wasm is little-endian, so an sb_rng is its own saved form.
#include "../src/random/hasher.h"
#include "exports.h"

EXPORT(void, hasher_new)(sb_hasher *io) { *io = sb_hasher_new(); }

EXPORT(void, hasher_add_bytes)(sb_hasher *io, const void *bytes, size_t size) {
  sbi_hash_bytes(io, bytes, size);
}

// The first `size` bytes of the words.
EXPORT(void, hasher_add_words)(sb_hasher *io, FIX_WORDS(a), size_t size) {
  sb_fix128 words = FIX(a);
  sbi_hash_bytes(io, &words, size);
}

// The last piece of a text.
EXPORT(void, hasher_add_str)(sb_hasher *io, const char *utf8, size_t size) {
  sb_hasher_add_str(io, utf8, size);
}

EXPORT(sb_status, hasher_add_f64)(sb_hasher *io, double value) {
  return sb_hasher_add_f64(io, value);
}

EXPORT(void, hasher_add_rng)(sb_hasher *io, const sb_rng *rng) { sb_hasher_add_rng(io, rng); }

// Whether any of `count` floats of 4 or 8 bytes is NaN.
EXPORT(bool, any_nan)(const void *values, size_t count, size_t size) {
  return size == 4 ? sbi_any_nan_f32(values, count) : sbi_any_nan_f64(values, count);
}

EXPORT(void, rng_new)(sb_rng *io, U64_WORDS(seed), U64_WORDS(stream)) {
  *io = sb_rng_new_with_stream(U64(seed), U64(stream));
}

EXPORT(void, rng_from_key)(sb_rng *io, U64_WORDS(hash)) {
  *io = sb_rng_from_key((sb_hasher){U64(hash)});
}

EXPORT(void, rng_for_particle)(sb_rng *io, U64_WORDS(seed), U64_WORDS(index), U64_WORDS(step)) {
  *io = sb_rng_for_particle(U64(seed), U64(index), U64(step));
}

EXPORT(sb_status, rng_parse)(sb_rng *io, const char *text, size_t size) {
  return sb_rng_parse(text, size, io);
}

EXPORT(sb_status, rng_from_bytes)(void *io) { return sb_rng_from_bytes(io, io); }

EXPORT(void, rng_format)(const sb_rng *rng, char *io) { sb_rng_format(rng, io); }

EXPORT(void, rng_copy)(sb_rng *to, const sb_rng *from) { *to = *from; }

EXPORT(bool, rng_equals)(const sb_rng *rng, const sb_rng *io) { return sb_rng_equals(rng, io); }

EXPORT(void, rng_split)(sb_rng *rng, sb_rng *io) { *io = sb_rng_split(rng); }

EXPORT(void, rng_advance)(sb_rng *rng, U64_WORDS(steps)) {
  sb_rng_advance(rng, (int64_t)U64(steps));
}

SB_HOT EXPORT(uint32_t, rng_next_u32)(sb_rng *rng) { return sb_rng_next_u32(rng); }

EXPORT(void, rng_next_u64)(sb_rng *rng, uint64_t *io) { *io = sb_rng_next_u64(rng); }

SB_HOT EXPORT(double, rng_next_float)(sb_rng *rng) { return sb_rng_next_float(rng); }

SB_HOT EXPORT(uint32_t, rng_next_bounded)(sb_rng *rng, uint32_t bound) {
  return sb_rng_next_bounded(rng, bound);
}

// The usual case of the next, which spares two conversions each way. It needs min <= max.
SB_HOT EXPORT(int32_t, rng_next_int32)(sb_rng *rng, int32_t min, int32_t max) {
  int64_t value;
  return sb_rng_next_int(rng, min, max, &value) ? 0 : (int32_t)value;
}

// These three give NaN for a refusal. Their integers are safe ones, which doubles hold exactly.
EXPORT(double, rng_next_int)(sb_rng *rng, double min, double max) {
  int64_t value;
  return sb_rng_next_int(rng, (int64_t)min, (int64_t)max, &value) ? __builtin_nan("")
                                                                  : (double)value;
}

EXPORT(double, rng_choose_index)(sb_rng *rng, double count) {
  uint64_t index;
  return sb_rng_choose_index(rng, (uint64_t)(int64_t)count, &index) ? __builtin_nan("")
                                                                    : (double)(int64_t)index;
}

EXPORT(double, rng_next_range)(sb_rng *rng, double start, double end) {
  double value;
  return sb_rng_next_range(rng, start, end, &value) ? __builtin_nan("") : value;
}

// The next `count` draws of a shuffle that has n items left. The items themselves stay in JS.
SB_HOT EXPORT(void, rng_fill_swaps)(sb_rng *rng, uint32_t *out, uint32_t count, uint32_t n) {
  sb_rng local = *rng;
  for (uint32_t i = 0; i < count; i++) out[i] = sb_rng_next_bounded(&local, n - i);
  *rng = local;
}

EXPORT(void, rng_next_unit_vector)(sb_rng *rng, double *io) { sb_rng_next_unit_vector(rng, io); }

EXPORT(void, rng_next_fix128)(sb_rng *rng, sb_fix128 *io) { *io = sb_rng_next_fix128(rng); }

EXPORT(void, rng_next_fix128_range)(sb_rng *rng, sb_fix128 *io) {
  *io = sb_rng_next_fix128_range(rng, io[0], io[1]);
}

EXPORT(void, rng_next_direction)(sb_rng *rng, sb_vec3 *io) { *io = sb_rng_next_direction(rng); }

EXPORT(void, rng_next_gaussian)(sb_rng *rng, sb_fix128 *io) { *io = sb_rng_next_gaussian(rng); }

EXPORT(void, rng_next_gaussian_with)(sb_rng *rng, sb_fix128 *io) {
  *io = sb_rng_next_gaussian_with(rng, io[0], io[1]);
}

EXPORT(void, rng_next_gaussian_pair)(sb_rng *rng, sb_fix128 *io) {
  sb_rng_next_gaussian_pair(rng, io);
}

EXPORT(void, rng_fill_u32)(sb_rng *rng, uint32_t *out, size_t count) {
  sb_rng_fill_u32(rng, out, count);
}

EXPORT(void, rng_fill_float)(sb_rng *rng, double *out, size_t count) {
  sb_rng_fill_float(rng, out, count);
}

EXPORT(void, rng_fill_fix128)(sb_rng *rng, sb_fix128 *out, size_t count) {
  sb_rng_fill_fix128(rng, out, count);
}

// `done` particles from `first` are filled already.
EXPORT(void, rng_fill_particles)
(double *out, size_t particles, size_t draws, double done, U64_WORDS(seed), U64_WORDS(first),
 U64_WORDS(step)) {
  sb_rng_fill_particles(U64(seed), U64(first) + (uint64_t)done, U64(step), draws, out, particles);
}
