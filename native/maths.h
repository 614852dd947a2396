/* What the kernel would otherwise take from libm, good to about 11 digits. */
#ifndef HOLDEM_MATHS_H
#define HOLDEM_MATHS_H

#include "holdem.h"

#define LN_2 0.6931471805599453
#define EACH_HOLDING(h) for (int32_t h = 0; h < HOLDEM_HOLDINGS; h++)

typedef union {
  double value;
  uint64_t bits;
} number;

static inline double least(double a, double b) { return a < b ? a : b; }
static inline double most(double a, double b) { return a > b ? a : b; }
static inline double clamp(double x, double low, double high) { return least(most(x, low), high); }

/* For x from -700 to 700. */
static inline double exponential(double x) {
  /* Adding this leaves the nearest whole number in the low bits. */
  const double rounder = 6755399441055744.0;
  number power = {x * (1 / LN_2) + rounder};
  double r = x - (power.value - rounder) * LN_2, sum = 1;
#pragma clang loop unroll(full)
  for (int32_t n = 9; n > 0; n--) sum = 1 + sum * (r * (1.0 / n));
  power.bits = (power.bits + 1023) << 52;
  return sum * power.value;
}

/* For x above 0. */
static inline double logarithm(double x) {
  number mantissa = {x};
  int64_t power = (int64_t)(mantissa.bits - UINT64_C(0x3fe6a09e667f3bcd)) >> 52;
  mantissa.bits -= (uint64_t)power << 52;
  double s = (mantissa.value - 1) / (mantissa.value + 1), sum = 0;
#pragma clang loop unroll(full)
  for (int32_t n = 13; n > 0; n -= 2) sum = 1.0 / n + sum * (s * s);
  return (double)power * LN_2 + 2 * s * sum;
}

/* Log-odds, kept within about -5.3 to 5.3. */
static inline double log_odds(double share) { return logarithm((share + 0.005) / (1.005 - share)); }

#endif
