// The C side of the demo, line for line like draws.js. Usage: demo seed NUMBER, or demo key TEXT.
#include <inttypes.h>
#include <samebits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void must(sb_status status) {
  if (status == SB_OK) return;
  fprintf(stderr, "%s\n", sb_status_message(status));
  exit(1);
}

static int64_t roll(sb_rng *rng) {
  int64_t face;
  must(sb_rng_next_int(rng, 1, 6, &face));
  return face;
}

static void show(const char *name, sb_fix128 value) {
  char text[SB_FIX128_TEXT_SIZE];
  sb_fix128_format(value, text);
  printf("%s\t%s\n", name, text);
}

// Ten draws, of eight kinds.
static void add_draws(sb_hasher *sum, sb_rng *rng) {
  double unit[2];
  sb_hasher_add_int(sum, sb_rng_next_u32(rng));
  sb_hasher_add_u64(sum, sb_rng_next_u64(rng));
  must(sb_hasher_add_f64(sum, sb_rng_next_float(rng)));
  for (int i = 0; i < 3; i++) sb_hasher_add_int(sum, roll(rng));
  sb_hasher_add_fix128(sum, sb_rng_next_fix128(rng));
  sb_hasher_add_fix128(sum, sb_rng_next_gaussian(rng));
  sb_hasher_add_vec3(sum, sb_rng_next_direction(rng));
  sb_rng_next_unit_vector(rng, unit);
  must(sb_hasher_add_f64_array(sum, unit, 2));
}

int main(int argc, char **argv) {
  if (argc != 3) return 2;
  must(sb_self_test());
  sb_hasher key = sb_hasher_new(), sum = sb_hasher_new();
  sb_hasher_add_cstr(&key, argv[2]);
  sb_rng rng =
      strcmp(argv[1], "key") == 0 ? sb_rng_from_key(key) : sb_rng_new(strtoull(argv[2], NULL, 10));

  printf("nextU32\t%" PRIu32 "\n", sb_rng_next_u32(&rng));
  printf("nextU64\t%" PRIu64 "\n", sb_rng_next_u64(&rng));
  printf("nextInt(1, 6)\t%" PRId64 "\n", roll(&rng));
  show("nextFix128", sb_rng_next_fix128(&rng));
  show("nextGaussian", sb_rng_next_gaussian(&rng));
  show("nextFix128().exp()", sb_fix128_exp(sb_rng_next_fix128(&rng)));
  for (int i = 0; i < 100000; i++) add_draws(&sum, &rng);
  printf("checksum of 1,000,000 draws\t%016" PRIx64 "\n", sb_hasher_finish(sum));
  return 0;
}
