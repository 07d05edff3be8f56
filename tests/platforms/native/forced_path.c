// Takes the place of src/base/processor.c in the archive, so that one build can run each of its
// vector paths. The environment's VECTOR_PATH names it.
#include <stdlib.h>
#include <string.h>

#include "../../../src/base/path.h"

int sbi_widest_path(void) {
  const char *name = getenv("VECTOR_PATH");
  if (name && strcmp(name, "avx512") == 0) return SB_PATH_AVX512;
  return name && strcmp(name, "avx2") == 0 ? SB_PATH_AVX2 : SB_PATH_PLAIN;
}
