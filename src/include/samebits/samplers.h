/* Distributions, sampling and weighted choice. Include <samebits.h>, not this file.
 *
 * Each takes bounded expected time, caches nothing, and draws even when the result is certain.
 * Every double argument must be finite. docs/spec.md gives each sampler's error and tail. */
#ifndef SAMEBITS_SAMPLERS_H
#define SAMEBITS_SAMPLERS_H

#include "rng.h"

SB_BEGIN_API

/* Distributions */

/* Whether sb_rng_next_float is below p. Draws one u64. Refuses p outside [0, 1]. */
SB_MUST_CHECK sb_status sb_rng_next_bool(sb_rng *rng, double p, bool *out);

/* mean + deviation * z, for a standard normal z with |z| < 14. Draws one u64 98.5% of the time,
 * else more. Refuses a negative deviation, and one for which |mean| + 14 * deviation overflows. */
SB_MUST_CHECK sb_status sb_rng_next_normal(sb_rng *rng, double mean, double deviation, double *out);

/* Equals `count` calls of sb_rng_next_normal, and refuses what that does. */
SB_MUST_CHECK sb_status sb_rng_fill_normal(sb_rng *rng, double mean, double deviation, double *out,
                                           size_t count);

/* From 0 to 36.8 / rate, with mean 1 / rate. Draws one u64. Refuses a rate below 1e-300. */
SB_MUST_CHECK sb_status sb_rng_next_exponential(sb_rng *rng, double rate, double *out);

/* Draws one u64 if the mean is below 30, else two a try; over 75% of tries succeed. Refuses a mean
 * outside [0, 10^12]. */
SB_MUST_CHECK sb_status sb_rng_next_poisson(sb_rng *rng, double mean, uint64_t *out);

#define SB_MAX_TRIALS INT64_C(1000000000000)

/* The successes in n trials of probability p. Draws as sb_rng_next_poisson does for a mean of
 * n * min(p, 1 - p). Refuses n above 10^12 and p outside [0, 1]. */
SB_MUST_CHECK sb_status sb_rng_next_binomial(sb_rng *rng, uint64_t n, double p, uint64_t *out);

/* A point within 2^-64 of the unit circle. Draws one u64. */
sb_vec2 sb_rng_next_on_circle(sb_rng *rng);

/* A point strictly inside the unit circle. Draws two u64 a try; 79% of tries succeed. */
sb_vec2 sb_rng_next_in_disk(sb_rng *rng);

/* Sampling without replacement */

#define SB_MAX_SAMPLE 16777216

/* The words of working memory that sb_rng_sample needs: at most 4 * k, and 0 if it would refuse. */
size_t sb_sample_work_count(size_t count, size_t k);

/* k different indices below `count`, in random order, in O(k). Makes k bounded draws. Refuses a
 * count of 2^32 or more, k above count or SB_MAX_SAMPLE, and too small a work_count. */
SB_MUST_CHECK sb_status sb_rng_sample(sb_rng *rng, size_t count, size_t k, uint32_t *work,
                                      size_t work_count, uint32_t *indices);

/* Weighted choice
 *
 * Weights may have any scale, and a zero weight is never picked. Refused: a weight that is negative
 * or not finite, no weight above zero, and a count above SB_MAX_WEIGHTS. */

#define SB_MAX_WEIGHTS 16777216

/* The index that a table of these weights would pick, in O(count). Draws one u64. */
SB_MUST_CHECK sb_status sb_rng_choose_weighted(sb_rng *rng, const double *weights, size_t count,
                                               size_t *index);

/* A table's memory, one for each weight. The fields are not for callers. */
typedef struct {
  double end;
  uint32_t first, last;
} sb_weighted_slot;

/* Must come from a call of sb_weighted_table_new that succeeded. A zeroed one has no slots to read.
 */
typedef struct {
  const sb_weighted_slot *slots;
  size_t count;
} sb_weighted_table;

/* Builds a table in `count` slots, in O(count). The slots must outlive it; the weights need not. */
SB_MUST_CHECK sb_status sb_weighted_table_new(const double *weights, size_t count,
                                              sb_weighted_slot *slots, sb_weighted_table *out);

/* An index, in O(1): at most one comparison on average, whatever the weights. Draws one u64. */
size_t sb_weighted_table_pick(const sb_weighted_table *table, sb_rng *rng);

SB_END_API

#endif
