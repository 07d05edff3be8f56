/* Little-endian integers of `size` bytes, for snapshots and messages. */
#ifndef ARENA_BYTES_H
#define ARENA_BYTES_H

#include <stdint.h>

/* Returns the end of what it wrote. */
static inline uint8_t *put_uint(uint8_t *out, uint64_t value, int size) {
  for (int i = 0; i < size; i++) *out++ = (uint8_t)(value >> 8 * i);
  return out;
}

static inline uint64_t get_uint(const uint8_t *bytes, int size) {
  uint64_t value = 0;
  for (int i = 0; i < size; i++) value |= (uint64_t)bytes[i] << 8 * i;
  return value;
}

#endif
