#include "audit.h"

static trace current;
static bool refusing;

bool sbi_audit_estimate(estimate e, int scale) {
  current.has_estimate = true;
  current.estimate = e;
  current.estimate_scale = scale;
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
  return t->has_precise || (t->has_estimate && !ends_round_alike(t->estimate, &result));
}
