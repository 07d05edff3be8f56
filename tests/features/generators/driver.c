#include "../../harness/driver.h"

bool run_generators(void) {
  sb_rng loaded;
  uint8_t bytes[2 * SB_MAX_TEXT];
  if (is("new")) {
    put_rng(sb_rng_new(take_u64()));
  } else if (is("new_with_stream")) {
    uint64_t seed = take_u64();
    put_rng(sb_rng_new_with_stream(seed, take_u64()));
  } else if (is("for_particle")) {
    uint64_t seed = take_u64(), index = take_u64();
    put_rng(sb_rng_for_particle(seed, index, take_u64()));
  } else if (is("split")) {
    put_rng(sb_rng_split(take_rng()));
  } else if (is("advance")) {
    sb_rng *rng = take_rng();
    sb_rng_advance(rng, take_i64());
  } else if (is("rng_parse_hex")) {
    size_t size = take_bytes(bytes, sizeof bytes);
    if (accepted(sb_rng_parse((char *)bytes, size, &loaded))) put_rng(loaded);
  } else if (is("rng_to_bytes")) {
    sb_rng_to_bytes(take_rng(), bytes);
    put_bytes(bytes, 16);
  } else if (is("rng_from_bytes")) {
    take_bytes(bytes, 16);
    if (accepted(sb_rng_from_bytes(bytes, &loaded))) put_rng(loaded);
  } else if (is("clone") || is("copy_from")) {
    sb_rng *to = take_rng();
    *to = *take_rng();
  } else if (is("rng_equals")) {
    sb_rng *a = take_rng();
    put_u64(sb_rng_equals(a, take_rng()));
  } else {
    return false;
  }
  return true;
}
