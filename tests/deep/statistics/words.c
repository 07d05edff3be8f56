// Writes the named source's 32-bit words to stdout, until nothing reads them.
#include <samebits.h>
#include <stdio.h>
#include <string.h>

enum { SEED = 42 };

static sb_rng pcg, splitmix;

static sb_rng keyed(uint64_t i) {
  sb_hasher key = sb_hasher_new();
  sb_hasher_add_str(&key, "chunk", 5);
  sb_hasher_add_int(&key, (int64_t)i);
  return sb_rng_from_key(key);
}

static uint32_t first(sb_rng rng) { return sb_rng_next_u32(&rng); }

#define SOURCE(name, word)                                                                         \
  if (strcmp(source, name) == 0) {                                                                 \
    for (uint64_t i = start; i < start + count; i++) *out++ = (word);                              \
    return true;                                                                                   \
  }

static bool fill(const char *source, uint64_t start, uint32_t *out, size_t count) {
  SOURCE("pcg32", sb_rng_next_u32(&pcg))
  SOURCE("splitmix64", sb_rng_next_u32(&splitmix))
  SOURCE("keys", first(keyed(i)))
  SOURCE("particles", first(sb_rng_for_particle(SEED, i, 0)))
  SOURCE("pcg32-splits", first(sb_rng_split(&pcg)))
  SOURCE("splitmix64-splits", first(sb_rng_split(&splitmix)))
  SOURCE("pcg32-seeds", first(sb_rng_new(i)))
  SOURCE("pcg32-streams", first(sb_rng_new_with_stream(SEED, i)))
  return false;
}

int main(int argc, char **argv) {
  enum { COUNT = 16384 };
  static uint32_t words[COUNT];
  pcg = sb_rng_new(SEED);
  splitmix = keyed(SEED);
  for (uint64_t start = 0; argc == 2 && fill(argv[1], start, words, COUNT); start += COUNT) {
    if (fwrite(words, sizeof words, 1, stdout) != 1) return 0;
  }
  fputs("usage: words <a source named in tests/deep/statistics/words.c>\n", stderr);
  return 2;
}
