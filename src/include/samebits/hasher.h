/* Keys and checksums: 64-bit FNV-1a over typed parts. Include <samebits.h>, not this file. */
#ifndef SAMEBITS_HASHER_H
#define SAMEBITS_HASHER_H

#include "vec.h"

SB_BEGIN_API

/* Must come from sb_hasher_new. A zeroed one is not refused, and gives other hashes than JS. */
typedef struct {
  uint64_t state;
} sb_hasher;

/* A hasher with no parts yet. */
sb_hasher sb_hasher_new(void);

/* The hash of the parts so far. More may be added afterwards. */
uint64_t sb_hasher_finish(sb_hasher hasher);

/* Text: its bytes, then 0xff. */
void sb_hasher_add_str(sb_hasher *hasher, const char *utf8, size_t size);

/* The same, for text that ends in NUL. */
void sb_hasher_add_cstr(sb_hasher *hasher, const char *utf8);

/* What a plain JS number or bigint adds: 64 bits. */
void sb_hasher_add_int(sb_hasher *hasher, int64_t value);

/* One byte, 0 or 1. */
void sb_hasher_add_bool(sb_hasher *hasher, bool value);

/* Integers of a stated width. The width is part of the key; the signedness is not. */
void sb_hasher_add_u8(sb_hasher *hasher, uint8_t value);
void sb_hasher_add_i8(sb_hasher *hasher, int8_t value);
void sb_hasher_add_u16(sb_hasher *hasher, uint16_t value);
void sb_hasher_add_i16(sb_hasher *hasher, int16_t value);
void sb_hasher_add_u32(sb_hasher *hasher, uint32_t value);
void sb_hasher_add_i32(sb_hasher *hasher, int32_t value);
void sb_hasher_add_u64(sb_hasher *hasher, uint64_t value);
void sb_hasher_add_i64(sb_hasher *hasher, int64_t value);
void sb_hasher_add_u128(sb_hasher *hasher, uint64_t hi, uint64_t lo);
void sb_hasher_add_i128(sb_hasher *hasher, int64_t hi, uint64_t lo);

/* The bits of a double, so -0 is not 0. Refuses NaN, whose bits vary by processor. */
SB_MUST_CHECK sb_status sb_hasher_add_f64(sb_hasher *hasher, double value);

/* Their saved bytes. sb_hasher_add_rng is with the generators. */
void sb_hasher_add_fix128(sb_hasher *hasher, sb_fix128 value);
void sb_hasher_add_vec2(sb_hasher *hasher, sb_vec2 value);
void sb_hasher_add_vec3(sb_hasher *hasher, sb_vec3 value);

/* Arrays, as JS adds typed arrays: the count as 64 bits, then the elements. NaN is refused. */
void sb_hasher_add_bytes(sb_hasher *hasher, const void *bytes, size_t count);
void sb_hasher_add_u16_array(sb_hasher *hasher, const uint16_t *values, size_t count);
void sb_hasher_add_i16_array(sb_hasher *hasher, const int16_t *values, size_t count);
void sb_hasher_add_u32_array(sb_hasher *hasher, const uint32_t *values, size_t count);
void sb_hasher_add_i32_array(sb_hasher *hasher, const int32_t *values, size_t count);
void sb_hasher_add_u64_array(sb_hasher *hasher, const uint64_t *values, size_t count);
void sb_hasher_add_i64_array(sb_hasher *hasher, const int64_t *values, size_t count);
void sb_hasher_add_fix128_array(sb_hasher *hasher, const sb_fix128 *values, size_t count);
SB_MUST_CHECK sb_status sb_hasher_add_f32_array(sb_hasher *hasher, const float *values,
                                                size_t count);
SB_MUST_CHECK sb_status sb_hasher_add_f64_array(sb_hasher *hasher, const double *values,
                                                size_t count);

SB_END_API

#endif
