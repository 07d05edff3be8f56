// A module of its own, which turns the text that tools/embed.js writes back into the main module.
// In JS this loop would run in the interpreter, and take half of the start-up time.
#include "exports.h"

enum { ZERO = 35, BASE = 89 };

void _initialize(void) {} // NOLINT(bugprone-reserved-identifier): see start.c

// Works in place, and returns the end of the bytes.
EXPORT(uint8_t *, unpack)(const uint8_t ranked[256], uint8_t *text, const uint8_t *end) {
  uint8_t *out = text;
  while (text < end) {
    int rank = *text++ - ZERO;
    if (rank >= BASE) rank = (rank - BASE + 1) * BASE + *text++ - ZERO;
    *out++ = ranked[rank];
  }
  return out;
}
