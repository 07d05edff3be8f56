#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "driver.h"

static char line[1 << 18], *rest;
static const char *operation;
static bool started; // whether the line has an output yet
static sb_rng live[4096], saved;
static bool has_saved;
static void *allocations[16];
static size_t allocation_count;

_Noreturn void fail(const char *message) {
  fprintf(stderr, "%s: %s\n", operation, message);
  exit(1);
}

void *allocate(size_t count, size_t size) {
  void *memory = count ? calloc(count, size) : calloc(1, 1);
  if (!memory || allocation_count == sizeof allocations / sizeof *allocations)
    fail("out of memory");
  return allocations[allocation_count++] = memory;
}

bool is(const char *name) { return strcmp(operation, name) == 0; }

bool skip_prefix(const char *prefix) {
  if (strncmp(operation, prefix, strlen(prefix)) != 0) return false;
  operation += strlen(prefix);
  return true;
}

bool more(void) { return *rest != 0; }

static const char *take_until(const char *ends) {
  char *token = rest;
  rest += strcspn(rest, ends);
  if (*rest) *rest++ = 0;
  return token;
}

const char *take_token(void) { return take_until(" "); }
const char *take_prefix(void) { return take_until(":"); }
uint64_t take_u64(void) { return strtoull(take_token(), NULL, 16); }
int64_t take_i64(void) { return (int64_t)take_u64(); }
size_t take_size(void) { return (size_t)take_u64(); }

double take_double(void) {
  uint64_t bits = take_u64();
  double value;
  memcpy(&value, &bits, sizeof value);
  return value;
}

sb_fix128 take_fix128(void) {
  uint64_t hi, lo;
  if (sscanf(take_token(), "%16" SCNx64 "%16" SCNx64, &hi, &lo) != 2) fail("not a Fix128");
  return SB_FIX128_VALUE(hi, lo);
}

size_t take_bytes(uint8_t *out, size_t capacity) {
  const char *hex = take_token();
  size_t count = strlen(hex) / 2;
  if (count > capacity) fail("too many bytes");
  for (size_t i = 0; i < count; i++) {
    out[i] = (uint8_t)strtoul((char[]){hex[2 * i], hex[2 * i + 1], 0}, NULL, 16);
  }
  return count;
}

sb_rng *take_rng(void) {
  const char *token = take_token();
  if (token[0] == '@') return &live[strtoul(token + 1, NULL, 10) % (sizeof live / sizeof *live)];
  if (sb_rng_parse(token, strlen(token), &saved)) fail("not a generator");
  has_saved = true;
  return &saved;
}

void put_text(const char *text) {
  printf(started ? " %s" : "%s", text);
  started = true;
}

void put_u64(uint64_t value) {
  put_text("");
  printf("%016" PRIx64, value);
}

void put_double(double value) {
  uint64_t bits;
  memcpy(&bits, &value, sizeof bits);
  bool is_nan = (bits & INT64_MAX) > 0x7ff0000000000000;
  put_u64(is_nan ? 0x7ff8000000000000 : bits);
}

void put_fix128(sb_fix128 value) {
  put_u64((uint64_t)value.hi);
  printf("%016" PRIx64, value.lo);
}

void put_bytes(const uint8_t *bytes, size_t count) {
  put_text("");
  for (size_t i = 0; i < count; i++) printf("%02x", bytes[i]);
}

void put_rng(sb_rng rng) {
  char text[SB_RNG_TEXT_SIZE];
  sb_rng_format(&rng, text);
  put_text(text);
}

sb_vec2 take_vec2(void) {
  sb_fix128 x = take_fix128();
  return (sb_vec2){x, take_fix128()};
}

sb_vec3 take_vec3(void) {
  sb_vec2 first = take_vec2();
  return (sb_vec3){first.x, first.y, take_fix128()};
}

void put_vec2(sb_vec2 a) {
  put_fix128(a.x);
  put_fix128(a.y);
}

void put_vec3(sb_vec3 a) {
  put_vec2((sb_vec2){a.x, a.y});
  put_fix128(a.z);
}

bool run_unary(const unary_operation *table, size_t count) {
  for (size_t i = 0; i < count; i++) {
    if (!is(table[i].name)) continue;
    put_fix128(table[i].call(take_fix128()));
    return true;
  }
  return false;
}

bool run_binary(const binary_operation *table, size_t count) {
  for (size_t i = 0; i < count; i++) {
    if (!is(table[i].name)) continue;
    sb_fix128 a = take_fix128();
    put_fix128(table[i].call(a, take_fix128()));
    return true;
  }
  return false;
}

bool accepted(sb_status status) {
  if (status == SB_OK) return true;
  // No status has the number 127, so it gets the message for one that is unknown.
  if (strcmp(sb_status_message(status), sb_status_message((sb_status)127)) == 0)
    fail("the status has no message");
  put_text("refused");
  return false;
}

static bool run_build_checks(void) {
  if (is("vector_path")) {
    put_text(sb_vector_path());
  } else if (is("self_test")) {
    sb_status status = sb_self_test();
    put_text(status == SB_OK ? "ok" : sb_status_message(status));
  } else {
    return false;
  }
  return true;
}

int main(void) {
  while (fgets(line, sizeof line, stdin)) {
    line[strcspn(line, "\n")] = 0;
    rest = line;
    operation = take_token();
    started = has_saved = false;
    if (!run_features() && !run_build_checks()) fail("unknown operation");
    if (more()) fail("too many inputs");
    if (has_saved) put_rng(saved);
    putchar('\n');
    while (allocation_count > 0) free(allocations[--allocation_count]);
  }
  return 0;
}
