// Each call takes the hash so far, and writes the new one to `io`.
#include "../src/random/hasher.h"
#include "exports.h"

EXPORT(void, hasher_new)(sb_hasher *io) { *io = sb_hasher_new(); }

// The first `size` bytes of the words.
EXPORT(void, hasher_add_words)(sb_hasher *io, U64_WORDS(hash), FIX_WORDS(word), size_t size) {
  sb_fix128 words = FIX(word);
  io->state = U64(hash);
  sbi_hash_bytes(io, &words, size);
}

EXPORT(sb_status, hasher_add_f64)(sb_hasher *io, U64_WORDS(hash), double value) {
  io->state = U64(hash);
  return sb_hasher_add_f64(io, value);
}

// A text comes in pieces.
EXPORT(void, hasher_add_text)
(sb_hasher *io, U64_WORDS(hash), const char *utf8, size_t size, bool is_last) {
  io->state = U64(hash);
  if (is_last)
    sb_hasher_add_str(io, utf8, size);
  else
    sbi_hash_bytes(io, utf8, size);
}

// So does an array. Its count is a safe integer.
EXPORT(void, hasher_begin_array)(sb_hasher *io, U64_WORDS(hash), double count) {
  io->state = U64(hash);
  sbi_hash_count(io, (uint64_t)count);
}

// `float_size` is 0 for integers.
EXPORT(sb_status, hasher_add_elements)
(sb_hasher *io, U64_WORDS(hash), const void *bytes, size_t size, size_t float_size) {
  if (float_size == 4 && sbi_any_nan_f32(bytes, size / 4)) return SB_ERROR_NAN;
  if (float_size == 8 && sbi_any_nan_f64(bytes, size / 8)) return SB_ERROR_NAN;
  io->state = U64(hash);
  sbi_hash_bytes(io, bytes, size);
  return SB_OK;
}

// FNV-1a of "a", from its authors' test vectors.
SELF_TEST {
  sb_hasher hasher = sb_hasher_new();
  const char letter = (char)at_run_time('a');
  sbi_hash_bytes(&hasher, &letter, 1);
  return hasher.state == 0xaf63dc4c8601ec8c;
}
