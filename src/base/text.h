// What the parsers share.
#ifndef SB_BASE_TEXT_H
#define SB_BASE_TEXT_H

#include "platform.h"

// The part of a text that is still to be read.
typedef struct {
  const char *text;
  size_t at, end;
} reader;

SB_INLINE bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

// A reader of the text less the ASCII white space around it.
SB_INLINE reader reader_trimmed(const char *text, size_t size) {
  reader in = {text, 0, size};
  while (in.at < in.end && is_space(text[in.at])) in.at++;
  while (in.at < in.end && is_space(text[in.end - 1])) in.end--;
  return in;
}

// The next character, in lower case; NUL at the end.
static inline char reader_peek(const reader *in) {
  if (in->at == in->end) return 0;
  char c = in->text[in->at];
  return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

// Steps over the next character if it is `wanted`.
static inline bool reader_take(reader *in, char wanted) {
  if (reader_peek(in) != wanted) return false;
  in->at++;
  return true;
}

#endif
