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
    {sb_math_cos, 0xc0aa9735d46b4f56, 0xbfd38df14d53f081},
    {sb_math_cos, 0xc01d66a570ccd659, 0x3fdee4a4f748af67},
    {sb_math_tan, 0xc0539798cd806a6d, 0x3fc61e788c0170b7},
    {sb_math_tan, 0xc0564f870751aa13, 0xc00a8a227e5e85ca},
    {sb_math_asin, 0x03ad557cf1c3376d, 0x03ad557cf1c3376d},
    {sb_math_asin, 0xbf9df8a77e91f420, 0xbf9df9c00bdc1452},
    {sb_math_acos, 0x3fd3dff96526ec5e, 0x3ff4149a01cefa19},
    {sb_math_acos, 0xbfc24a2b6633b718, 0x3ffb6d4357f56220},
    {sb_math_atan, 0x4168dc7b3a36f85a, 0x3ff921fb3fac0972},
    {sb_math_atan, 0x3f7c5500d9e7e400, 0x3f7c54e33d5e3d41},
    {sb_math_sinh, 0x3fa2b708870e7552, 0x3fa2b819aaeb5434},
    {sb_math_sinh, 0xc014e9a4aa9db80d, 0xc0574e40bd2c4d02},
    {sb_math_cosh, 0x40330f5c2aa0d3ab, 0x419697a991d67a6d},
    {sb_math_cosh, 0xc01c2e10080933f0, 0x4081ec5c683094c2},
    {sb_math_tanh, 0xc0331f553700aaad, 0xbff0000000000000},
    {sb_math_tanh, 0x401b3da70afcb376, 0x3feffffae6f25ccb},
    {sb_math_asinh, 0x4143989ae5b0c501, 0x402ee769fd395890},
    {sb_math_asinh, 0xc041867ca87a316c, 0xc01100262b496b59},
    {sb_math_acosh, 0x3ff000000000c259, 0x3ed3b721a787156c},
    {sb_math_acosh, 0x4027d68e9d25e410, 0x40095b2df8b467b1},
    {sb_math_atanh, 0x3ffc1ba208b4825d, 0x7ff8000000000000},
    {sb_math_atanh, 0xbfe330a7b0300a7e, 0xbfe62a494e20fb3f},
    {sb_math_exp, 0x407fffffffffffe1, 0x6e19476504ba5434},
    {sb_math_exp, 0xc021592c638f94c7, 0x3f2667f92a942a14},
    {sb_math_expm1, 0x400ce54338f20f80, 0x404204dd706d46ad},
    {sb_math_expm1, 0x3fd048d9b20b24c8, 0x3fd28b38f1269377},
    {sb_math_log, 0x4174637400000000, 0x4030e0befa187a23},
    {sb_math_log, 0x4034880ad404abd8, 0x40082cf75a555d96},
    {sb_math_log1p, 0x4340000e615f134c, 0x40425e4fee31fce2},
    {sb_math_log1p, 0xbfd4f6edd03864b0, 0xbfd966246851eb54},
    {sb_math_log2, 0x5ece225714355a36, 0x407ede9cfcd1edff},
    {sb_math_log2, 0x40540a7fbae211f1, 0x40194cae3d4a771b},
    {sb_math_log10, 0x4057d6af80462ad4, 0x3fffab617d007719},
    {sb_math_log10, 0x402f451003aba87a, 0x3ff31b031dda845b},
    {sb_math_cbrt, 0x4097ffffffffffda, 0x4027137449123eea},
    {sb_math_cbrt, 0xc05e3595bb1fd29c, 0xc013c6859d441738},
};

static const struct {
  double (*function)(double, double);
  uint64_t x, y, result;
} BINARY[] = {
    {sb_math_atan2, 0x40461fb63f709b09, 0x403c5fb13353c27c, 0x3ff002730edd503e},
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
