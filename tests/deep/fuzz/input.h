// Turns a fuzzer's bytes into arguments. Past their end, every byte reads as zero.
#ifndef FUZZ_INPUT_H
#define FUZZ_INPUT_H

#undef NDEBUG
#include <assert.h>
#include <float.h>
#include <math.h>
#include <samebits.h>
#include <stdlib.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

static const uint8_t *input;
static size_t input_size;

// Each target's body.
static void fuzz(void);

// NOLINTNEXTLINE(misc-definitions-in-headers)
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  input = data;
  input_size = size;
  fuzz();
  return 0;
}

static inline uint64_t take(int bytes) {
  uint64_t value = 0;
  for (int i = 0; i < bytes && input_size > 0; i++, input_size--)
    value |= (uint64_t)*input++ << 8 * i;
  return value;
}

// Small, near a power of two of either sign, or anything.
static inline uint64_t take_integer(void) {
  uint64_t form = take(1) % 4;
  if (form == 0) return take(1);
  if (form == 1) return take(8);
  uint64_t power = UINT64_C(1) << take(1) % 64;
  return (form == 2 ? power : 0 - power) + (uint64_t)(int8_t)take(1);
}

// Ordinary, within two steps of a limit that the headers state, or anything.
static inline double take_double(void) {
  static const double LIMITS[] = {0,      1,       0.5,     16,       30,   0x1p31, 0x1p32,
                                  0x1p53, 0x1p63,  1e-300,  1e-12,    1e12, 2e12,   1e-100,
                                  1e100,  DBL_MIN, DBL_MAX, INFINITY, NAN};
  uint64_t form = take(1) % 4, bits;
  double value;
  if (form == 0) return 1 + (int16_t)take(2) / 256.0;
  if (form == 1) {
    value = (int16_t)take(2);
    return ldexp(value, (int8_t)take(1) / 2 - 20);
  }
  if (form == 2) {
    memcpy(&bits, &LIMITS[take(1) % COUNT_OF(LIMITS)], sizeof bits);
    bits += (take(1) + 2) % 5 - 2;
    bits ^= take(1) >> 7 << 63;
  } else {
    bits = take(8);
  }
  memcpy(&value, &bits, sizeof value);
  return value;
}

static inline sb_rng take_rng(void) {
  uint64_t state = take_integer(), increment = take_integer();
  return (sb_rng){state, increment ? increment | 1 : 0};
}

// Memory for results, of exactly this size so that ASan sees any overrun, and marked as unwritten.
enum { UNWRITTEN = 0xa5 };

static inline void *allocate(size_t size) {
  void *memory = malloc(size); // NOLINT(clang-analyzer-optin.portability.UnixAPI): 0 is meant
  assert(memory);
  return memset(memory, UNWRITTEN, size);
}

// Whether the status is SB_OK. If it is not, no result may have been written.
static inline bool accepted(sb_status status, const void *result, size_t size) {
  if (status == SB_OK) return true;
  for (size_t i = 0; i < size; i++) assert(((const uint8_t *)result)[i] == UNWRITTEN);
  return false;
}

#endif
