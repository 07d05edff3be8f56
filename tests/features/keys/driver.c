#include <string.h>

#include "../../harness/driver.h"

static uint8_t bytes[1 << 17];

// The little-endian elements in `bytes`, in this processor's order.
static const void *elements(size_t size, size_t width) {
  const uint16_t one = 1;
  size_t flip = *(const uint8_t *)&one ? 0 : width - 1;
  uint8_t *out = allocate(size, 1);
  for (size_t i = 0; i < size; i++) out[i ^ flip] = bytes[i];
  return out;
}

#define KIND(name) (strcmp(kind, name) == 0)

// The parts that are given as bytes in order.
static sb_status add_bytes_part(sb_hasher *key, const char *kind) {
  size_t size = take_bytes(bytes, sizeof bytes);
  if (KIND("str") && size % 2 == 1 && !memchr(bytes, 0, size))
    sb_hasher_add_cstr(key, memcpy(allocate(size + 1, 1), bytes, size));
  else if (KIND("str"))
    sb_hasher_add_str(key, (const char *)bytes, size);
  else if (KIND("bytes"))
    sb_hasher_add_bytes(key, bytes, size);
  else if (KIND("u16s"))
    sb_hasher_add_u16_array(key, elements(size, 2), size / 2);
  else if (KIND("i16s"))
    sb_hasher_add_i16_array(key, elements(size, 2), size / 2);
  else if (KIND("u32s"))
    sb_hasher_add_u32_array(key, elements(size, 4), size / 4);
  else if (KIND("i32s"))
    sb_hasher_add_i32_array(key, elements(size, 4), size / 4);
  else if (KIND("u64s"))
    sb_hasher_add_u64_array(key, elements(size, 8), size / 8);
  else if (KIND("i64s"))
    sb_hasher_add_i64_array(key, elements(size, 8), size / 8);
  else if (KIND("f32s"))
    return sb_hasher_add_f32_array(key, elements(size, 4), size / 4);
  else if (KIND("f64s"))
    return sb_hasher_add_f64_array(key, elements(size, 8), size / 8);
  else if (KIND("fix128s"))
    sb_hasher_add_fix128_array(key, elements(size, 8), size / 16);
  else if (KIND("vec2"))
    sb_hasher_add_vec2(key, sb_vec2_from_bytes(bytes));
  else if (KIND("vec3"))
    sb_hasher_add_vec3(key, sb_vec3_from_bytes(bytes));
  else if (KIND("rng"))
    sb_hasher_add_rng(key, elements(size, 8));
  else
    fail("unknown key part");
  return SB_OK;
}

static sb_status add_part(sb_hasher *key) {
  const char *kind = take_prefix();
  if (KIND("bool"))
    sb_hasher_add_bool(key, take_u64());
  else if (KIND("int"))
    sb_hasher_add_int(key, take_i64());
  else if (KIND("u8"))
    sb_hasher_add_u8(key, (uint8_t)take_u64());
  else if (KIND("i8"))
    sb_hasher_add_i8(key, (int8_t)take_u64());
  else if (KIND("u16"))
    sb_hasher_add_u16(key, (uint16_t)take_u64());
  else if (KIND("i16"))
    sb_hasher_add_i16(key, (int16_t)take_u64());
  else if (KIND("u32"))
    sb_hasher_add_u32(key, (uint32_t)take_u64());
  else if (KIND("i32"))
    sb_hasher_add_i32(key, (int32_t)take_u64());
  else if (KIND("u64"))
    sb_hasher_add_u64(key, take_u64());
  else if (KIND("i64"))
    sb_hasher_add_i64(key, take_i64());
  else if (KIND("f64"))
    return sb_hasher_add_f64(key, take_double());
  else if (KIND("fix128"))
    sb_hasher_add_fix128(key, take_fix128());
  else if (KIND("u128") || KIND("i128")) {
    sb_fix128 words = take_fix128();
    if (KIND("i128"))
      sb_hasher_add_i128(key, words.hi, words.lo);
    else
      sb_hasher_add_u128(key, (uint64_t)words.hi, words.lo);
  } else
    return add_bytes_part(key, kind);
  return SB_OK;
}

bool run_keys(void) {
  if (!is("from_key") && !is("checksum") && !is("hasher_forms")) return false;
  // A refused part leaves the hash as it was, and the line goes on.
  sb_hasher key = sb_hasher_new();
  while (more()) accepted(add_part(&key));
  if (!is("from_key")) put_u64(sb_hasher_finish(key));
  if (!is("checksum")) put_rng(sb_rng_from_key(key));
  return true;
}
