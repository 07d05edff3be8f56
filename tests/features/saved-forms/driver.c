// C has no JSON, so this writes it as a server would. workload.js describes the lines.
#include <stdio.h>

#include "../../harness/driver.h"

enum { MOST_VALUES = 4 };

static void print_value(sb_fix128 value) {
  char text[SB_FIX128_TEXT_SIZE];
  sb_fix128_format(value, text);
  fputs(text, stdout);
}

static void print_quoted(sb_fix128 value) {
  putchar('"');
  print_value(value);
  putchar('"');
}

static size_t take_values(sb_fix128 values[MOST_VALUES]) {
  size_t count = 0;
  while (more() && count < MOST_VALUES) values[count++] = take_fix128();
  return count;
}

static void run_vector(void) {
  sb_fix128 components[MOST_VALUES];
  size_t count = take_values(components);
  for (size_t i = 0; i < count; i++) {
    put_text(i == 0 ? "(" : "");
    print_value(components[i]);
    putchar(i + 1 == count ? ')' : ',');
  }
  put_text("{");
  for (size_t i = 0; i < count; i++) {
    printf("\"%c\":", "xyzw"[i]);
    print_quoted(components[i]);
    putchar(i + 1 == count ? '}' : ',');
  }
  for (size_t i = 0; i < count; i++) put_fix128(components[i]);
}

static void run_array(void) {
  sb_fix128 values[MOST_VALUES];
  uint8_t bytes[MOST_VALUES * SB_FIX128_BYTES];
  size_t count = take_values(values);
  put_text("[");
  for (size_t i = 0; i < count; i++) {
    if (i > 0) putchar(',');
    print_quoted(values[i]);
    sb_fix128_to_bytes(values[i], bytes + i * SB_FIX128_BYTES);
  }
  putchar(']');
  put_bytes(bytes, count * SB_FIX128_BYTES);
}

bool run_saved_forms(void) {
  if (is("saved_fix128")) {
    put_u64(SB_FIX128_BYTES);
    put_text("");
    print_quoted(take_fix128());
  } else if (is("saved_vec2")) {
    put_u64(SB_VEC2_BYTES);
    put_vec2(SB_VEC2_ZERO);
    run_vector();
  } else if (is("saved_vec3")) {
    put_u64(SB_VEC3_BYTES);
    put_vec3(SB_VEC3_ZERO);
    run_vector();
  } else if (is("saved_quat")) {
    sb_quat identity = SB_QUAT_IDENTITY;
    put_u64(SB_QUAT_BYTES);
    put_vec3((sb_vec3){identity.x, identity.y, identity.z});
    put_fix128(identity.w);
    run_vector();
  } else if (is("saved_array")) {
    run_array();
  } else if (is("saved_rng")) {
    char text[SB_RNG_TEXT_SIZE];
    sb_rng_format(take_rng(), text);
    put_u64(SB_RNG_BYTES);
    printf(" \"%s\"", text);
  } else {
    return false;
  }
  return true;
}
