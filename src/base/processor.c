// Asks an x86-64 processor which vector instructions it has. __builtin_cpu_supports would need the
// compiler's run-time library, which Rust and cross links for macOS leave out.
#include "path.h"

#if SB_HAS_AVX2
#include <cpuid.h>

// The registers that the operating system saves for a thread, as bits of XCR0. macOS sets those of
// AVX-512 only once a thread has used it, so a Mac usually gets AVX2.
enum { SAVES_AVX = 0x06, SAVES_AVX512 = 0xe6 };

static bool has_all(unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; }

static int ask_processor(void) {
  unsigned eax, ebx, ecx, edx, saved;
  if (!__get_cpuid(1, &eax, &ebx, &ecx, &edx) || !has_all(ecx, bit_OSXSAVE | bit_AVX))
    return SB_PATH_PLAIN;
  // Volatile, or it could be moved above the test of OSXSAVE, without which it faults.
  __asm__ volatile("xgetbv" : "=a"(saved), "=d"(edx) : "c"(0));
  if (!has_all(saved, SAVES_AVX) || !__get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx) ||
      !has_all(ebx, bit_AVX2))
    return SB_PATH_PLAIN;
  return has_all(saved, SAVES_AVX512) && has_all(ebx, bit_AVX512F | bit_AVX512DQ | bit_AVX512BW)
             ? SB_PATH_AVX512
             : SB_PATH_AVX2;
}

// Asking takes microseconds, so the answer is kept. Threads that race here store the same one.
int sbi_widest_path(void) {
  static int known = -1;
  int path = __atomic_load_n(&known, __ATOMIC_RELAXED);
  if (SB_UNLIKELY(path < 0)) {
    path = ask_processor();
    __atomic_store_n(&known, path, __ATOMIC_RELAXED);
  }
  return path;
}
#endif
