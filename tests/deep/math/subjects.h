// The functions of samebits/math.h, each with its references and a source of seeded inputs.
#ifndef TESTS_MATH_SUBJECTS_H
#define TESTS_MATH_SUBJECTS_H

#include <stdint.h>
#include <stdio.h>

#include <mpfr.h>

#include "samebits.h"

#define MOST_ARGUMENTS 8

typedef struct {
  double value[MOST_ARGUMENTS];
  size_t count;
} input;

// Where the inputs of a function of one argument crowd. They have both signs.
typedef struct {
  double ordinary;   // the end of the range that games use
  double step;       // the spacing of a table, or of the zeros; 0 for none
  double seams[8];   // where the method or the kind of result changes; at least one, then 0
  bool positive;     // whether most inputs should be
  int last_exponent; // of the magnitudes that have interesting results
} domain;

typedef struct {
  const char *name;
  struct {
    double (*ours)(double);
    int (*mpfr)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);
    long double (*libm)(long double);
    domain domain;
  } unary;
  struct {
    double (*ours)(const input *);
    int (*mpfr)(mpfr_ptr, const input *);
    long double (*libm)(const input *);
    input (*draw)(sb_rng *, bool ordinary);
  } general;
  // The written bound on the precise path's error, as a power of two. It is relative to the larger
  // of the result and 1, or with `relative`, to the result. 0 if the path is exact.
  int precise_bound;
  bool relative;
} subject;

// Ends the program if there is none.
const subject *subject_named(const char *name);

input draw_input(const subject *s, sb_rng *rng, bool ordinary);
double our_result(const subject *s, const input *in);
long double libm_result(const subject *s, const input *in);

// Sets `truth`, rounded to odd so that rounding it again is safe, and returns the right result.
double mpfr_result(const subject *s, const input *in, mpfr_ptr truth);

uint64_t bits_of(double x);

// As a line of the workload.
void print_line(FILE *file, const subject *s, const input *in, double result);

// Ends the program, naming the input.
void fail(const subject *s, const input *in, double result, const char *why);

#endif
