// Prints sb_self_test's verdict in the floating-point environment that the program starts with,
// in the default one, and in each other rounding mode.
#include <fenv.h>
#include <samebits.h>
#include <stdio.h>

static void report(void) { puts(sb_status_message(sb_self_test())); }

int main(void) {
  report();
  if (fesetenv(FE_DFL_ENV)) return 1;
  report();
  const int modes[] = {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
  for (size_t i = 0; i < sizeof modes / sizeof *modes; i++) {
    if (fesetround(modes[i])) return 1;
    report();
  }
  return 0;
}
