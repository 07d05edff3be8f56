// Linked with -Wl,--wrap=main, this runs a program on a thread with 64 KB of stack. Some systems
// refuse a stack so small, so the thread gets a large one of which only the top can be used.
#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier)
#include <pthread.h>
#include <stdio.h>
#include <sys/mman.h>

enum { USABLE = 64 << 10, WHOLE = 4 << 20 };

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names.
int __real_main(void);

static void *run_main(void *status) {
  *(int *)status = __real_main();
  return NULL;
}

int __wrap_main(void) {
  char *stack = mmap(NULL, WHOLE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  pthread_attr_t attributes;
  pthread_t thread;
  int status = 1;
  if (stack == MAP_FAILED || mprotect(stack + WHOLE - USABLE, USABLE, PROT_READ | PROT_WRITE) ||
      pthread_attr_init(&attributes) || pthread_attr_setstack(&attributes, stack, WHOLE) ||
      pthread_create(&thread, &attributes, run_main, &status) || pthread_join(thread, NULL))
    fputs("cannot start a thread with a small stack\n", stderr);
  return status;
}
// NOLINTEND(bugprone-reserved-identifier)
