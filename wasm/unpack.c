// A module of its own, which turns the text that tools/embed.js writes back into the main module.
// In JS this loop would run in the interpreter, and take half of the start-up time.
#include "exports.h"

enum { ZERO = 35, BASE = 89, LOCAL_GET = 32 };

void _initialize(void) {} // NOLINT(bugprone-reserved-identifier): see start.c

// Writes the bytes from `end` on, at most two for each digit, and returns where they stop.
EXPORT(uint8_t *, unpack)(const uint16_t *ranked, const uint8_t *text, uint8_t *end) {
  uint8_t *out = end;
  while (text < end) {
    int rank = *text++ - ZERO;
    if (rank >= BASE) rank = (rank - BASE + 1) * BASE + *text++ - ZERO;
    *out = LOCAL_GET; // kept only for a pair, without a branch
    out += ranked[rank] >> 8;
    *out++ = (uint8_t)ranked[rank];
  }
  return out;
}
