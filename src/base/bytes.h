// Little-endian bytes, on processors of either order.
#ifndef SB_BASE_BYTES_H
#define SB_BASE_BYTES_H

#include "platform.h"

SB_INLINE uint64_t load_u64(const uint8_t bytes[8]) {
  uint64_t value = 0;
  SB_UNROLL
  for (int i = 0; i < 8; i++) value |= (uint64_t)bytes[i] << 8 * i;
  return value;
}

SB_INLINE void store_u64(uint8_t bytes[8], uint64_t value) {
  SB_UNROLL
  for (int i = 0; i < 8; i++) bytes[i] = (uint8_t)(value >> 8 * i);
}

#endif
