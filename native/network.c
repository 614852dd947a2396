/* Runs the policy's networks. */
#include "evaluator.h"
#include "maths.h"

void holdem_layer(const double *weights, const double *in, int32_t inputs, int32_t outputs,
                  int32_t is_rectified, double *restrict out) {
  for (int32_t o = 0; o < outputs; o++) out[o] = weights[inputs * outputs + o];
  for (int32_t i = 0; i < inputs; i++)
    for (int32_t o = 0; o < outputs; o++) out[o] += in[i] * weights[i * outputs + o];
  for (int32_t o = 0; o < outputs && is_rectified; o++) out[o] = most(out[o], 0);
}

/* 1,326 is 221 blocks, and a block's sums stay in registers. */
enum { BLOCK = 6 };

static inline void weigh_block(const double *in, int32_t in_stride, int32_t inputs,
                               const double *weights, int32_t weight_stride, double bias,
                               double *restrict out) {
  typedef double pair __attribute__((vector_size(16), aligned(8)));
  pair sums[BLOCK / 2];
  for (int32_t k = 0; k < BLOCK / 2; k++) sums[k] = (pair){bias, bias};
  for (int32_t i = 0; i < inputs; i++)
    for (int32_t k = 0; k < BLOCK / 2; k++)
      sums[k] += ((const pair *)(in + i * in_stride))[k] * weights[i * weight_stride];
  for (int32_t k = 0; k < BLOCK / 2; k++) ((pair *)out)[k] = sums[k];
}

void holdem_holding_logits(const double *features, const double *const *weights,
                           const int32_t *widths, const double *biases, double *logits) {
  const int32_t first = widths[0], second = widths[1], actions = widths[2];
  double lower[HOLDEM_MAX_HIDDEN * BLOCK], upper[HOLDEM_MAX_HIDDEN * BLOCK];
  for (int32_t h = 0; h < HOLDEM_HOLDINGS; h += BLOCK) {
    for (int32_t u = 0; u < first; u++)
      weigh_block(features + h, HOLDEM_HOLDINGS, HOLDEM_FEATURES, weights[0] + u, first, biases[u],
                  lower + u * BLOCK);
    for (int32_t i = 0; i < first * BLOCK; i++) lower[i] = most(lower[i], 0);
    for (int32_t u = 0; u < second; u++)
      weigh_block(lower, BLOCK, first, weights[1] + u, second, biases[first + u],
                  upper + u * BLOCK);
    for (int32_t i = 0; i < second * BLOCK; i++) upper[i] = most(upper[i], 0);
    for (int32_t a = 0; a < actions; a++)
      weigh_block(upper, BLOCK, second, weights[2] + a, actions, biases[first + second + a],
                  logits + a * HOLDEM_HOLDINGS + h);
  }
}

void holdem_class_rows(const double *mix, const double *patterns, int32_t pattern_count,
                       int32_t rows, double *out) {
  for (int32_t r = 0; r < rows; r++, out += HOLDEM_HOLDINGS) {
    double by_class[HOLDEM_CLASSES] = {0};
    for (int32_t p = 0; p < pattern_count; p++)
      for (int32_t c = 0; c < HOLDEM_CLASSES; c++)
        by_class[c] += mix[r * pattern_count + p] * patterns[p * HOLDEM_CLASSES + c];
    EACH_HOLDING(h) {
      int32_t low = holding_cards[h][0], high = holding_cards[h][1];
      out[h] = by_class[low % SUITS == high % SUITS ? high / SUITS * RANKS + low / SUITS
                                                    : low / SUITS * RANKS + high / SUITS];
    }
  }
}
