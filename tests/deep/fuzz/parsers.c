// The text and byte forms: any input is read or refused, and whatever is read survives a round
// trip.
#include <ctype.h>

#include "input.h"

static bool parses_to(const char *text, sb_fix128 value) {
  sb_fix128 parsed;
  return !sb_fix128_parse(text, strlen(text), &parsed) && sb_fix128_equals(parsed, value);
}

static void write_fix128(sb_fix128 value, int digits) {
  char *text = allocate(SB_FIX128_TEXT_SIZE);
  bool written = accepted(sb_fix128_to_fixed(value, digits, text), text, SB_FIX128_TEXT_SIZE);
  assert(written == (digits >= 0 && digits <= SB_FIX128_MAX_DIGITS));
  // 10^-20 is under half a step.
  if (written && digits >= 20) assert(parses_to(text, value));
  size_t length = sb_fix128_format(value, text);
  assert(length == strlen(text) && parses_to(text, value));
  free(text);
}

static void write_rng(sb_rng rng) {
  char text[SB_RNG_TEXT_SIZE];
  uint8_t bytes[16];
  sb_rng read;
  size_t length = sb_rng_format(&rng, text);
  assert(length == strlen(text) && !sb_rng_parse(text, length, &read) &&
         sb_rng_equals(&read, &rng));
  sb_rng_to_bytes(&rng, bytes);
  assert(!sb_rng_from_bytes(bytes, &read) && sb_rng_equals(&read, &rng));
}

// libc's strtod is a second opinion, to a double's precision.
static void read_fix128(const char *text, size_t size) {
  sb_fix128 *value = allocate(sizeof *value);
  if (accepted(sb_fix128_parse(text, size, value), value, sizeof *value)) {
    char copy[SB_MAX_TEXT + 1] = {0}, *end;
    double expected = strtod(memcpy(copy, text, size), &end);
    while (isspace((unsigned char)*end)) end++;
    assert(end == copy + size);
    assert(fabs(sb_fix128_to_double(*value) - expected) <= 0x1p-64 + fabs(expected) * 0x1p-52);
    write_fix128(*value, SB_FIX128_MAX_DIGITS);
  }
  free(value);
}

// A generator has one text, but for letter case and the space around it.
static void read_rng(const char *text, size_t size) {
  sb_rng *rng = allocate(sizeof *rng);
  if (accepted(sb_rng_parse(text, size, rng), rng, sizeof *rng)) {
    char clean[SB_RNG_TEXT_SIZE];
    size_t length = sb_rng_format(rng, clean), matched = 0;
    for (size_t i = 0; i < size; i++) {
      int letter = tolower((unsigned char)text[i]);
      assert(isspace(letter) ? matched % length == 0
                             : matched < length && letter == clean[matched++]);
    }
    assert(matched == length);
    write_rng(*rng);
  }
  free(rng);
}

static void read_bytes(const uint8_t bytes[16], int digits) {
  uint8_t again[16];
  sb_fix128 value = sb_fix128_from_bytes(bytes);
  sb_fix128_to_bytes(value, again);
  assert(memcmp(bytes, again, sizeof again) == 0);
  write_fix128(value, digits);

  sb_rng *rng = allocate(sizeof *rng);
  if (accepted(sb_rng_from_bytes(bytes, rng), rng, sizeof *rng)) write_rng(*rng);
  free(rng);
}

static void fuzz(void) {
  read_fix128((const char *)input, input_size);
  read_rng((const char *)input, input_size);
  if (input_size > 16) read_bytes(input, (int8_t)input[16]);
}
