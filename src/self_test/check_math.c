// The bits of arguments and of MPFR's results. Where a function has a second row, its fast estimate
// cannot decide that one, so the precise path runs too.
#include "../base/doubles.h"
#include "checks.h"

static const struct {
  double (*function)(double);
  uint64_t x, result;
} UNARY[] = {
    {sb_math_sin, 0xc11fffffffff5908, 0xbfc5746d59286ebe},
    {sb_math_sin, 0xc043c9249d3fce28, 0xbfee8e6c6df4fc10},
    {sb_math_cos, 0xbf62a417afc6e9ad, 0x3feffffa920e1b01},
    {sb_math_cos, 0xc01d66a570ccd659, 0x3fdee4a4f748af67},
    {sb_math_tan, 0x65effffffffffff8, 0xbfe4545833d54fe7},
    {sb_math_tan, 0xc0564f870751aa13, 0xc00a8a227e5e85ca},
    {sb_math_asin, 0x3fee25a633d218b7, 0x3ff3a945c034194d},
    {sb_math_asin, 0x3fd6a339f7e1fbc2, 0x3fd7236d419f9520},
    {sb_math_acos, 0x3fafc538b0521c00, 0x3ff823a7baf515a5},
    {sb_math_acos, 0x3fe6de4dd5bdef14, 0x3fe8ca463e6d4242},
    {sb_math_atan, 0xbf70000000007a38, 0xbf6ffff5555cb026},
    {sb_math_atan, 0x3f7c5500d9e7e400, 0x3f7c54e33d5e3d41},
    {sb_math_sinh, 0xbfe2b70887231fc2, 0xbfe3ccdd443b3241},
    {sb_math_sinh, 0xc014e9a4aa9db80d, 0xc0574e40bd2c4d02},
    {sb_math_cosh, 0x4077efec350c570e, 0x62675918d45055ee},
    {sb_math_cosh, 0xc01c2e10080933f0, 0x4081ec5c683094c2},
    {sb_math_tanh, 0xbfc6a67baa3399a0, 0xbfc66ab55b76b580},
    {sb_math_tanh, 0x401b3da70afcb376, 0x3feffffae6f25ccb},
    {sb_math_asinh, 0xc04d175db8dbae01, 0xc01306f8461c4865},
    {sb_math_asinh, 0xc041867ca87a316c, 0xc01100262b496b59},
    {sb_math_acosh, 0x402ae6f11d04adc9, 0x400a53999ef30bf7},
    {sb_math_acosh, 0x4027d68e9d25e410, 0x40095b2df8b467b1},
    {sb_math_atanh, 0x4000000000000000, 0x7ff8000000000000},
    {sb_math_atanh, 0xbfe330a7b0300a7e, 0xbfe62a494e20fb3f},
    {sb_math_exp, 0xbcf0200000000000, 0x3fefffffffffffe0},
    {sb_math_exp, 0xc021592c638f94c7, 0x3f2667f92a942a14},
    {sb_math_expm1, 0xbf8767907143dacc, 0xbf8745755e335fa0},
    {sb_math_expm1, 0x3fd048d9b20b24c8, 0x3fd28b38f1269377},
    {sb_math_log, 0x405238bb42aecc01, 0x401127d60c812afb},
    {sb_math_log, 0x404d9b98ff3e3d5c, 0x4010532231fdbf29},
    {sb_math_log1p, 0x449b8f6f0cfc81bc, 0x4049eb18485474f9},
    {sb_math_log1p, 0xbfd4f6edd03864b0, 0xbfd966246851eb54},
    {sb_math_log2, 0x403564b367492029, 0x4011ad26485d41d8},
    {sb_math_log2, 0x404d4a67ddc74133, 0x40177d4e152eb00e},
    {sb_math_log10, 0x401cafffffffffff, 0x3feb6157da304e2d},
    {sb_math_log10, 0x4052f802e1dc0d03, 0x3ffe14e36f40481c},
    {sb_math_cbrt, 0x41df9641ffffffda, 0x40941255ff0d3d81},
    {sb_math_cbrt, 0xc05e3595bb1fd29c, 0xc013c6859d441738},
};

static const struct {
  double (*function)(double, double);
  uint64_t x, y, result;
} BINARY[] = {
    {sb_math_atan2, 0x404f9a0407220385, 0xc054fecbbaf13571, 0x4003f8b40b94700e},
    {sb_math_atan2, 0x4042c79439eb194a, 0x40416d7336177c93, 0x3fea53bfe99ccc46},
    {sb_math_pow, 0x3854400000000000, 0x4021000000000000, 0x000000ecff3bcc41},
    {sb_math_pow, 0x40404021a9cc25a1, 0xc016740e36c5e18b, 0x3e2c00c38076e968},
    {sb_math_hypot, 0x4050d887efb45496, 0xc03fd5d37718c472, 0x4052a19b703b6e28},
};

bool sbi_check_math(void) {
  for (size_t i = 0; i < sizeof UNARY / sizeof *UNARY; i++) {
    if (f64_bits(UNARY[i].function(f64_from_bits(UNARY[i].x))) != UNARY[i].result) return false;
  }
  for (size_t i = 0; i < sizeof BINARY / sizeof *BINARY; i++) {
    double result = BINARY[i].function(f64_from_bits(BINARY[i].x), f64_from_bits(BINARY[i].y));
    if (f64_bits(result) != BINARY[i].result) return false;
  }
  return true;
}
