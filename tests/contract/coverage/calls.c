// Linked into a driver that is built with -finstrument-functions. The first time that a function
// is entered, this prints its distance from main to stderr.
#include <stdint.h>
#include <stdio.h>

enum { SLOTS = 1 << 14 };

int main(void);

// NOLINTBEGIN(bugprone-reserved-identifier): the compiler chooses these names.
void __cyg_profile_func_enter(void *function, void *caller) {
  static void *seen[SLOTS];
  void **slot = &seen[(uintptr_t)function % SLOTS];
  (void)caller;
  if (*slot == function) return;
  *slot = function;
  fprintf(stderr, "%lld\n", (long long)((intptr_t)function - (intptr_t)main));
}

void __cyg_profile_func_exit(void *function, void *caller) {
  (void)function;
  (void)caller;
}
// NOLINTEND(bugprone-reserved-identifier)
