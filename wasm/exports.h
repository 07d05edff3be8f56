// The module's exports are flat: numbers and addresses in, one number out, no maths. Anything wider
// is written to `io`, an area that the wrapper passes. They trust the wrapper's addresses and
// counts.
#ifndef SB_WASM_EXPORTS_H
#define SB_WASM_EXPORTS_H

#include "../src/base/platform.h"
#include "samebits.h"

#define EXPORT(type, name) __attribute__((export_name(#name))) type export_##name

// Wide values arrive as 32-bit words, least significant first: a BigInt argument is slow.
#define U64_WORDS(a) uint32_t a##0, uint32_t a##1
#define U64(a) ((uint64_t)a##1 << 32 | a##0)
#define FIX_WORDS(a) U64_WORDS(a), uint32_t a##2, uint32_t a##3
#define FIX(a) SB_FIX128_VALUE((uint64_t)a##3 << 32 | a##2, U64(a))

#endif
