#include "audit.h"

#include <stdlib.h>

static trace current;
static bool refusing;

bool sbi_audit_estimate(estimate e, int scale) {
  if (current.estimate_count == 2) abort();
  current.estimates[current.estimate_count].value = e;
  current.estimates[current.estimate_count++].scale = scale;
  return !refusing;
}

void sbi_audit_precise(const big *a, int scale) {
  current.has_precise = true;
  current.precise = *a;
  current.precise_scale = scale;
}

trace trace_call(const subject *s, const input *in, bool refuse) {
  current = (trace){0};
  refusing = refuse;
  current.result = our_result(s, in);
  return current;
}

bool is_undecided(const trace *t) {
  double result;
  if (t->estimate_count == 0) return false;
  return t->has_precise || !ends_round_alike(t->estimates[t->estimate_count - 1].value, &result);
}
