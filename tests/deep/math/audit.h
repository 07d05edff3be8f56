// Sees inside a build of src/math with SB_MATH_AUDIT.
#ifndef TESTS_MATH_AUDIT_H
#define TESTS_MATH_AUDIT_H

#ifndef SB_MATH_AUDIT
#define SB_MATH_AUDIT // for the linter, which has no flags
#endif

#include "../../../src/math/estimate.h"
#include "../../../src/math/precise.h"
#include "subjects.h"

// What one call did. Each value is to be multiplied by 2 to the power of its scale.
typedef struct {
  double result;
  int estimate_count; // a coarse estimate may be followed by a fine one
  struct {
    estimate value;
    int scale;
  } estimates[2];
  bool has_precise;
  big precise;
  int precise_scale;
} trace;

// With `refuse`, no estimate is accepted.
trace trace_call(const subject *s, const input *in, bool refuse);

// Whether the call had estimates, and none settled it.
bool is_undecided(const trace *t);

#endif
