/* Further distributions, weighted samples, big integers, bytes and UUIDs. Include <samebits.h>, not
 * this file.
 *
 * Each takes bounded expected time, caches nothing, and draws even when the result is certain.
 * docs/distributions.md describes them, and docs/spec.md gives each one's error and tail. */
#ifndef SAMEBITS_DISTRIBUTIONS_H
#define SAMEBITS_DISTRIBUTIONS_H

#include "samplers.h"

SB_BEGIN_API

/* Distributions
 *
 * Every argument must be finite unless a comment says otherwise, and a shape or a scale must be
 * above 0. Every result is finite: a value too large for a double is DBL_MAX with its sign, and a
 * value too small for one is +0.
 *
 * A "normal draw" is what sb_rng_next_normal draws. An "exponential draw" is one u64 97.8% of the
 * time, else more. */

/* exp(mu + sigma * z), for a standard normal z. Makes one normal draw. Refuses a mu and a sigma
 * that sb_rng_next_normal would refuse as its mean and deviation. */
SB_MUST_CHECK sb_status sb_rng_next_log_normal(sb_rng *rng, double mu, double sigma, double *out);

/* At least 0, with mean shape * scale. Makes a normal draw and draws one u64 a try; over 95% of
 * tries succeed. A shape below 1 then makes an exponential draw, and a shape of 1 makes only that.
 */
SB_MUST_CHECK sb_status sb_rng_next_gamma(sb_rng *rng, double shape, double scale, double *out);

/* From 0 to 1, with mean a / (a + b). Draws as sb_rng_next_gamma does for the shape a, and then for
 * the shape b. */
SB_MUST_CHECK sb_status sb_rng_next_beta(sb_rng *rng, double a, double b, double *out);

/* From min to max, and most often near the mode. Draws one u64. Refused unless
 * min <= mode <= max. */
SB_MUST_CHECK sb_status sb_rng_next_triangular(sb_rng *rng, double min, double mode, double max,
                                               double *out);

/* A normal value, given that it is from min to max. min may be -INFINITY and max may be INFINITY.
 * A deviation of 0 gives the value in the range that is nearest to the mean. A try makes one or two
 * draws; over 47% of tries succeed. Refuses min > max, and what sb_rng_next_normal refuses. */
SB_MUST_CHECK sb_status sb_rng_next_truncated_normal(sb_rng *rng, double mean, double deviation,
                                                     double min, double max, double *out);

/* The number of trials up to and including the first success, so at least 1, with mean 1 / p. Makes
 * one exponential draw. Refuses p outside [10^-12, 1]. */
SB_MUST_CHECK sb_status sb_rng_next_geometric(sb_rng *rng, double p, uint64_t *out);

/* At least `scale`, and above x with probability (scale / x)^shape. Makes one exponential draw. */
SB_MUST_CHECK sb_status sb_rng_next_pareto(sb_rng *rng, double shape, double scale, double *out);

/* At least 0, and above x with probability exp(-(x / scale)^shape). Makes one exponential draw. */
SB_MUST_CHECK sb_status sb_rng_next_weibull(sb_rng *rng, double shape, double scale, double *out);

/* Within `scale` of the location half of the time. Makes two normal draws. */
SB_MUST_CHECK sb_status sb_rng_next_cauchy(sb_rng *rng, double location, double scale, double *out);

/* Below x with probability 1 / (1 + exp((location - x) / scale)). Draws one u64. */
SB_MUST_CHECK sb_status sb_rng_next_logistic(sb_rng *rng, double location, double scale,
                                             double *out);

/* Weighted sampling without replacement */

/* k different indices, each chosen by weight from those that are left, in O(count log k). A zero
 * weight is never picked. `work` is k words of working memory. Makes one exponential draw for each
 * weight, whatever k is. Refuses a weight that is negative or not finite, a count above
 * SB_MAX_WEIGHTS, a k above the number of weights that are above 0, and a work_count below k. */
SB_MUST_CHECK sb_status sb_rng_sample_weighted(sb_rng *rng, const double *weights, size_t count,
                                               size_t k, uint64_t *work, size_t work_count,
                                               uint32_t *indices);

/* Big integers, bytes and UUIDs. Others can predict all of these, so none can be a secret. */

#define SB_MAX_BIG_INT_WORDS 4096

/* Uniform from min to max, both included. Each of the three is a two's complement integer of
 * `words` words, lowest first, and `out` may not overlap the others. For up to 2^64 values it draws
 * as sb_rng_next_int does. For more, a try draws up to one u64 for each word of max - min; over
 * half of tries succeed. Refuses min > max, no words, and more than SB_MAX_BIG_INT_WORDS. */
SB_MUST_CHECK sb_status sb_rng_next_big_int(sb_rng *rng, const uint64_t *min, const uint64_t *max,
                                            size_t words, uint64_t *out);

/* Draws one u64 for each 8 bytes or part of 8, and stores it lowest byte first. */
void sb_rng_fill_bytes(sb_rng *rng, uint8_t *out, size_t count);

#define SB_UUID_TEXT_SIZE 37

/* A version 4 UUID in lower case, which ends in NUL. Draws two u64. */
void sb_rng_next_uuid(sb_rng *rng, char out[SB_UUID_TEXT_SIZE]);

SB_END_API

#endif
