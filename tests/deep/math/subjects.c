#include "subjects.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "inputs.h"

// ECMAScript differs from C and MPFR only here.
static bool is_undefined_power(const input *in) {
  return fabs(in->value[0]) == 1 && !isfinite(in->value[1]);
}

static int mpfr_of_two(int (*function)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t),
                       mpfr_ptr truth, const input *in) {
  MPFR_DECL_INIT(first, 53);
  MPFR_DECL_INIT(second, 53);
  mpfr_set_d(first, in->value[0], MPFR_RNDN);
  mpfr_set_d(second, in->value[1], MPFR_RNDN);
  return function(truth, first, second, MPFR_RNDZ);
}

static double our_pow(const input *in) { return sb_math_pow(in->value[0], in->value[1]); }
static long double libm_pow(const input *in) {
  return is_undefined_power(in) ? NAN : powl(in->value[0], in->value[1]);
}
static int true_pow(mpfr_ptr truth, const input *in) {
  if (is_undefined_power(in)) return mpfr_set_d(truth, NAN, MPFR_RNDZ);
  return mpfr_of_two(mpfr_pow, truth, in);
}

static double our_atan2(const input *in) { return sb_math_atan2(in->value[0], in->value[1]); }
static long double libm_atan2(const input *in) { return atan2l(in->value[0], in->value[1]); }
static int true_atan2(mpfr_ptr truth, const input *in) {
  return mpfr_of_two(mpfr_atan2, truth, in);
}

static double our_hypot(const input *in) { return sb_math_hypot(in->value[0], in->value[1]); }
static double our_hypot_array(const input *in) { return sb_math_hypot_array(in->value, in->count); }
static int true_hypot(mpfr_ptr truth, const input *in) {
  return mpfr_of_two(mpfr_hypot, truth, in);
}

static bool has_infinity(const input *in) {
  for (size_t i = 0; i < in->count; i++) {
    if (isinf(in->value[i])) return true;
  }
  return false;
}

static long double libm_hypot(const input *in) {
  long double sum = 0;
  for (size_t i = 0; i < in->count; i++) sum += (long double)in->value[i] * in->value[i];
  return has_infinity(in) ? INFINITY : sqrtl(sum);
}

static int true_hypot_array(mpfr_ptr truth, const input *in) {
  MPFR_DECL_INIT(sum, 4300); // enough to be exact
  MPFR_DECL_INIT(square, 106);
  mpfr_set_zero(sum, 1);
  for (size_t i = 0; i < in->count; i++) {
    mpfr_set_d(square, in->value[i], MPFR_RNDN);
    mpfr_sqr(square, square, MPFR_RNDN);
    mpfr_add(sum, sum, square, MPFR_RNDN);
  }
  if (has_infinity(in)) mpfr_set_inf(sum, 1);
  return mpfr_sqrt(truth, sum, MPFR_RNDZ);
}

#define PI 3.141592653589793
#define EXP_STEP (0.6931471805599453 / 65536)
#define OVERFLOW 709.782712893384

// clang-format off
#define CIRCULAR {100, PI / 512, {0x1p-27, PI / 1024, PI / 2, PI, 0x1p19, 0x1.6ac5b262ca1ffp849}, false, 1023}
#define ARCSINE {1, 0x1p-7, {0x1p-27, 0x1p-8, 0x1p-5, 0.5, 1}, false, 0}
#define HYPERBOLIC {8, EXP_STEP, {0x1p-27, 0x1p-5, 19.06, 32, 710.4758600739439}, false, 10}
#define LOGARITHM {100, 0x1p-8, {1, 1, 0.9375, 1.0625, 2, 0x1p-1022, 1000}, true, 1023}
#define UNARY(name, ...) #name, .unary = {sb_math_##name, mpfr_##name, name##l, __VA_ARGS__}

static const subject SUBJECTS[] = {
    {UNARY(sin, CIRCULAR), .precise_bound = -249},
    {UNARY(cos, CIRCULAR), .precise_bound = -249},
    {UNARY(tan, CIRCULAR), .precise_bound = -186, .relative = true},
    {UNARY(asin, ARCSINE), .precise_bound = -228},
    {UNARY(acos, ARCSINE), .precise_bound = -228},
    {UNARY(atan, {8, 0x1p-7, {0x1p-27, 0x1p-8, 1, 256, 0x1p53, 0x1p61}, false, 64}), .precise_bound = -246},
    {UNARY(sinh, HYPERBOLIC), .precise_bound = -239},
    {UNARY(cosh, HYPERBOLIC), .precise_bound = -239},
    {UNARY(tanh, HYPERBOLIC), .precise_bound = -239},
    {UNARY(asinh, {100, 0x1p-8, {0x1p-27, 0x1p-5, 0.0625, 1, 0x1p40}, false, 1023}), .precise_bound = -239},
    {UNARY(acosh, {100, 0x1p-8, {1, 1, 1.002, 1.4142135623730951, 0x1p40}, true, 1023}), .precise_bound = -228},
    {UNARY(atanh, ARCSINE), .precise_bound = -239},
    {UNARY(exp, {20, EXP_STEP, {0x1p-54, 512, OVERFLOW, 708.3964185322641, 730, 745.1332191019411}, false, 10}), .precise_bound = -240, .relative = true},
    {UNARY(expm1, {4, EXP_STEP, {0x1p-54, 0x1p-5, 37.42994775023705, 40, 69.3, OVERFLOW}, false, 10}), .precise_bound = -240},
    {UNARY(log, LOGARITHM), .precise_bound = -240},
    {UNARY(log1p, {4, 0x1p-9, {0x1p-54, 0x1p-9, 0.0625, 1, 0x1p53}, false, 1023}), .precise_bound = -240},
    {UNARY(log2, LOGARITHM), .precise_bound = -239},
    {UNARY(log10, LOGARITHM), .precise_bound = -239},
    {UNARY(cbrt, {1000, 2, {1, 2, 4, 8, 27, 0x1p-1022}, false, 1023}), .precise_bound = -190, .relative = true},
    {"pow", .general = {our_pow, true_pow, libm_pow, pow_input}, .precise_bound = -176, .relative = true},
    {"atan2", .general = {our_atan2, true_atan2, libm_atan2, atan2_input}, .precise_bound = -246},
    {"hypot", .general = {our_hypot, true_hypot, libm_hypot, hypot_input}},
    {"hypot_array", .general = {our_hypot_array, true_hypot_array, libm_hypot, hypot_array_input}},
};
// clang-format on

const subject *subject_named(const char *name) {
  for (size_t i = 0; i < sizeof SUBJECTS / sizeof *SUBJECTS; i++) {
    if (strcmp(SUBJECTS[i].name, name) == 0) return &SUBJECTS[i];
  }
  fprintf(stderr, "There is no function named %s.\n", name);
  exit(2);
}

input draw_input(const subject *s, sb_rng *rng, bool ordinary) {
  if (s->general.draw) return s->general.draw(rng, ordinary);
  return (input){{unary_input(rng, &s->unary.domain, ordinary)}, 1};
}

double our_result(const subject *s, const input *in) {
  return s->general.ours ? s->general.ours(in) : s->unary.ours(in->value[0]);
}

long double libm_result(const subject *s, const input *in) {
  return s->general.libm ? s->general.libm(in) : s->unary.libm(in->value[0]);
}

double mpfr_result(const subject *s, const input *in, mpfr_ptr truth) {
  MPFR_DECL_INIT(x, 53);
  mpfr_set_d(x, in->value[0], MPFR_RNDN);
  int direction = s->general.mpfr ? s->general.mpfr(truth, in) : s->unary.mpfr(truth, x, MPFR_RNDZ);
  if (direction != 0 && mpfr_min_prec(truth) < mpfr_get_prec(truth)) {
    (direction < 0 ? mpfr_nextabove : mpfr_nextbelow)(truth);
  }
  return mpfr_nan_p(truth) ? NAN : mpfr_get_d(truth, MPFR_RNDN);
}

uint64_t bits_of(double x) {
  uint64_t bits;
  memcpy(&bits, &x, sizeof bits);
  return bits;
}

void print_line(FILE *file, const subject *s, const input *in, double result) {
  fprintf(file, "math_%s", s->name);
  for (size_t i = 0; i < in->count; i++) fprintf(file, " %016" PRIx64, bits_of(in->value[i]));
  fprintf(file, " = %016" PRIx64 "\n", bits_of(result));
}

void fail(const subject *s, const input *in, double result, const char *why) {
  fprintf(stderr, "%s: ", why);
  print_line(stderr, s, in, result);
  exit(1);
}
