// A generator's saved forms.
#include "../base/bytes.h"
#include "../base/text.h"
#include "samebits/rng.h"

static const char PCG_NAME[] = "pcg32", SPLITMIX_NAME[] = "splitmix64";

static size_t write_word(char *out, size_t at, uint64_t word) {
  out[at++] = ':';
  for (int shift = 60; shift >= 0; shift -= 4) out[at++] = "0123456789abcdef"[word >> shift & 15];
  return at;
}

size_t sb_rng_format(const sb_rng *rng, char out[SB_RNG_TEXT_SIZE]) {
  size_t length = 0;
  for (const char *name = rng->increment ? PCG_NAME : SPLITMIX_NAME; *name; name++) {
    out[length++] = *name;
  }
  length = write_word(out, length, rng->state);
  if (rng->increment) length = write_word(out, length, rng->increment);
  out[length] = 0;
  return length;
}

static bool read_name(reader *in, const char *name) {
  while (*name && reader_take(in, *name)) name++;
  return *name == 0;
}

static bool read_word(reader *in, uint64_t *word) {
  if (!reader_take(in, ':')) return false;
  for (int i = 0; i < 16; i++, in->at++) {
    char c = reader_peek(in);
    bool letter = c >= 'a' && c <= 'f';
    if (!letter && (c < '0' || c > '9')) return false;
    *word = *word << 4 | (uint64_t)(letter ? c - 'a' + 10 : c - '0');
  }
  return true;
}

sb_status sb_rng_parse(const char *text, size_t size, sb_rng *out) {
  if (size > SB_MAX_TEXT) return SB_ERROR_TEXT_TOO_LONG;
  reader in = reader_trimmed(text, size);
  sb_rng rng = {0, 0};
  bool pcg = reader_peek(&in) == PCG_NAME[0];
  bool read = read_name(&in, pcg ? PCG_NAME : SPLITMIX_NAME) && read_word(&in, &rng.state) &&
              (!pcg || read_word(&in, &rng.increment));
  if (!read || in.at != in.end) return SB_ERROR_RNG_SYNTAX;
  if (pcg && rng.increment % 2 == 0) return SB_ERROR_RNG_INCREMENT;
  *out = rng;
  return SB_OK;
}

void sb_rng_to_bytes(const sb_rng *rng, uint8_t out[16]) {
  store_u64(out, rng->state);
  store_u64(out + 8, rng->increment);
}

sb_status sb_rng_from_bytes(const uint8_t bytes[16], sb_rng *out) {
  sb_rng rng = {load_u64(bytes), load_u64(bytes + 8)};
  if (rng.increment != 0 && rng.increment % 2 == 0) return SB_ERROR_RNG_INCREMENT;
  *out = rng;
  return SB_OK;
}

void sb_hasher_add_rng(sb_hasher *hasher, const sb_rng *rng) {
  sb_hasher_add_u128(hasher, rng->increment, rng->state);
}
