#include "exports.h"

// Emscripten wants this entry point, which libc would supply. Nothing needs setting up.
void _initialize(void) {} // NOLINT(bugprone-reserved-identifier)

EXPORT(sb_status, self_test)(void) { return sb_self_test(); }
