#include <cmath>
#include <pcg_random.hpp>
#include <samebits.h>
#include <string>

#include "harness.h"

// Each path's own entry points, to time the narrower ones too.
#define _Static_assert static_assert
extern "C" {
#include "../../src/random/fill.h"
}

static const size_t SIZE = 4096;
alignas(64) static uint32_t words[SIZE];
alignas(64) static double floats[SIZE];
static volatile uint64_t seed = 42; // unknown to the compiler, as is the kind of generator below

static sb_rng pcg() { return sb_rng_new_with_stream(seed, seed); }
static sb_rng splitmix() { return sb_rng_for_particle(seed, 0, 0); }

// Makes the compiler believe that the array is read.
static void keep(const void *array) { __asm__ volatile("" : : "r"(array) : "memory"); }

static uint64_t our_u32(size_t count) {
  sb_rng rng = pcg();
  uint64_t sum = 0;
  for (size_t i = 0; i < count; i++) sum += sb_rng_next_u32(&rng);
  return sum;
}

static uint64_t peer_u32(size_t count) {
  pcg32 rng(seed, seed);
  uint64_t sum = 0;
  for (size_t i = 0; i < count; i++) sum += rng();
  return sum;
}

template <u32_fill *fill, sb_rng make()> static uint64_t our_fill(size_t count) {
  sb_rng rng = make();
  for (size_t done = 0; done < count; done += SIZE) fill(&rng, words, SIZE);
  return words[0];
}

static uint64_t peer_fill(size_t count) {
  pcg32 rng(seed, seed);
  for (size_t done = 0; done < count; done += SIZE, keep(words)) {
    for (uint32_t &word : words) word = rng();
  }
  return words[0];
}

template <float_fill *fill, sb_rng make()> static uint64_t fill_floats(size_t count) {
  sb_rng rng = make();
  for (size_t done = 0; done < count; done += SIZE) fill(&rng, floats, SIZE);
  return rng.state;
}

template <particle_fill *fill> static uint64_t fill_particles(size_t count) {
  for (size_t done = 0; done < count; done += SIZE) fill(seed, done, 1, floats, SIZE);
  return floats[0] < 0.5;
}

static uint64_t our_gaussian(size_t count) {
  sb_rng rng = pcg();
  uint64_t sum = 0;
  for (size_t i = 0; i < count; i++) {
    sb_fix128 pair[2];
    sb_rng_next_gaussian_pair(&rng, pair);
    sum += pair[0].lo + pair[1].lo;
  }
  return sum;
}

static uint64_t peer_gaussian(size_t count) {
  sb_rng rng = pcg();
  auto next = [&] { return (double)(int64_t)(sb_rng_next_u64(&rng) >> 11) * 0x1p-53; };
  double sum = 0;
  for (size_t i = 0; i < count; i++) {
    double radius = std::sqrt(-2 * std::log(1 - next())), sine, cosine;
    sincos(2 * M_PI * next(), &sine, &cosine);
    sum += radius * sine + radius * cosine;
  }
  return sum > 0;
}

int main() {
  std::string path = sb_vector_path();
  compare("`next_u32`", our_u32, "libpcg-cpp's pcg32", peer_u32);
  if (path == "plain")
    puts("C `fill_u32` with AVX2: not measured, as this processor lacks it");
  else
    compare("`fill_u32`, AVX2", our_fill<sbi_fill_u32_avx2, pcg>, "pcg32 in a loop", peer_fill);
  if (path != "avx512")
    puts("C `fill_u32` with AVX-512: not measured, as this processor lacks it");
  else
    compare("`fill_u32`, AVX-512", our_fill<sbi_fill_u32_avx512, pcg>, "pcg32 in a loop",
            peer_fill);
  const char *plain = "our plain path";
  compare("`fill_u32`, SplitMix64", our_fill<sb_rng_fill_u32, splitmix>, plain,
          our_fill<sbi_fill_u32_plain, splitmix>);
  compare("`fill_float`, PCG32", fill_floats<sb_rng_fill_float, pcg>, plain,
          fill_floats<sbi_fill_float_plain, pcg>);
  compare("`fill_float`, SplitMix64", fill_floats<sb_rng_fill_float, splitmix>, plain,
          fill_floats<sbi_fill_float_plain, splitmix>);
  if (path != "plain")
    compare("`fill_particles`, AVX2", fill_particles<sbi_fill_particles_avx2>, plain,
            fill_particles<sbi_fill_particles_plain>);
  compare("Gaussian pair", our_gaussian, "Box–Muller in doubles, glibc", peer_gaussian);
}
