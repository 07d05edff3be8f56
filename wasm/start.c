// Emscripten wants this entry point, which libc would supply. Nothing needs setting up.
void _initialize(void) {} // NOLINT(bugprone-reserved-identifier)
