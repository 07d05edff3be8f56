#include <string.h>

#include "../../harness/driver.h"

bool run_conversions(void) {
  sb_fix128 value;
  char text[SB_FIX128_TEXT_SIZE];
  uint8_t bytes[2 * SB_MAX_TEXT];
  if (is("from_int")) {
    put_fix128(sb_fix128_from_int(take_i64()));
  } else if (is("to_int")) {
    put_u64((uint64_t)sb_fix128_to_int(take_fix128()));
  } else if (is("from_ratio")) {
    int64_t numerator = take_i64();
    put_fix128(sb_fix128_from_ratio(numerator, take_i64()));
  } else if (is("from_double")) {
    if (accepted(sb_fix128_from_double(take_double(), &value))) put_fix128(value);
  } else if (is("to_double")) {
    put_double(sb_fix128_to_double(take_fix128()));
  } else if (is("parse")) {
    const char *token = take_token();
    if (accepted(sb_fix128_parse(token, strlen(token), &value))) put_fix128(value);
  } else if (is("parse_hex")) {
    size_t size = take_bytes(bytes, sizeof bytes);
    if (accepted(sb_fix128_parse((char *)bytes, size, &value))) put_fix128(value);
  } else if (is("format")) {
    if (sb_fix128_format(take_fix128(), text) != strlen(text)) fail("wrong length");
    put_text(text);
  } else if (is("to_fixed")) {
    value = take_fix128();
    if (accepted(sb_fix128_to_fixed(value, (int)take_i64(), text))) put_text(text);
  } else if (is("to_bytes")) {
    sb_fix128_to_bytes(take_fix128(), bytes);
    put_bytes(bytes, 16);
  } else if (is("from_bytes")) {
    take_bytes(bytes, 16);
    put_fix128(sb_fix128_from_bytes(bytes));
  } else {
    return false;
  }
  return true;
}
