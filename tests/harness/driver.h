// The C side of the tests: reads lines of `operation inputs...` and prints each one's outputs, in
// the tokens of tests/README.md. interpreter.js does the same through the JS wrapper.
#ifndef DRIVER_H
#define DRIVER_H

#include <samebits.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

// Each features/<name>/driver.c defines `bool run_<name>(void)`, which runs the line if the
// operation is one of its own, and says whether it was. tests.mk writes this, which tries them all.
bool run_features(void);

// Whether the line's operation has this name.
bool is(const char *name);

// Whether its name starts with this prefix, which is then taken off.
bool skip_prefix(const char *prefix);

// The next input. C leaves the order of arguments open, so take each in a statement of its own.
bool more(void);
const char *take_token(void);
uint64_t take_u64(void);
int64_t take_i64(void);
size_t take_size(void);
double take_double(void);
sb_fix128 take_fix128(void);
sb_vec2 take_vec2(void);
sb_vec3 take_vec3(void);
size_t take_bytes(uint8_t *out, size_t capacity);

// `@n` is live generator n. Any other token is a saved one, whose state ends the line's outputs.
sb_rng *take_rng(void);

// Makes the text before the next token's colon a token of its own.
const char *take_prefix(void);

void put_text(const char *text);
void put_u64(uint64_t value);
void put_double(double value); // every NaN gives the same token
void put_fix128(sb_fix128 value);
void put_vec2(sb_vec2 a);
void put_vec3(sb_vec3 a);
void put_bytes(const uint8_t *bytes, size_t count);
void put_rng(sb_rng rng);

// For tables of functions whose inputs and output are all Fix128. Each runs the entry that has the
// operation's name, and says whether there was one.
typedef struct {
  const char *name;
  sb_fix128 (*call)(sb_fix128);
} unary_operation;

typedef struct {
  const char *name;
  sb_fix128 (*call)(sb_fix128, sb_fix128);
} binary_operation;

bool run_unary(const unary_operation *table, size_t count);
bool run_binary(const binary_operation *table, size_t count);

// Whether the status is SB_OK; if not, puts `refused`.
bool accepted(sb_status status);

// Zeroed memory of exactly this size, so that ASan sees any overrun. Freed when the line ends.
void *allocate(size_t count, size_t size);

_Noreturn void fail(const char *message);

#endif
