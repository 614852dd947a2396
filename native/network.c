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

void holdem_holding_logits(const double *features, const double *hidden_weights,
                           const double *hidden_biases, int32_t hidden,
                           const double *output_weights, const double *output_biases,
                           int32_t actions, double *logits) {
  double units[HOLDEM_MAX_HIDDEN * BLOCK];
  for (int32_t h = 0; h < HOLDEM_HOLDINGS; h += BLOCK) {
    for (int32_t u = 0; u < hidden; u++)
      weigh_block(features + h, HOLDEM_HOLDINGS, HOLDEM_FEATURES, hidden_weights + u, hidden,
                  hidden_biases[u], units + u * BLOCK);
    for (int32_t i = 0; i < hidden * BLOCK; i++) units[i] = most(units[i], 0);
    for (int32_t a = 0; a < actions; a++)
      weigh_block(units, BLOCK, hidden, output_weights + a, actions, output_biases[a],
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
