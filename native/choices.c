/* From logits to the chance of each action, and from an action back to a range. */
#include "maths.h"

static inline double curve_at(const double *curve, double strength) {
  return curve[0] + (curve[1] - curve[0]) * least(strength * 2, 1) +
         (curve[2] - curve[1]) * clamp((strength - 0.5) * (1 / 0.3), 0, 1) +
         (curve[3] - curve[2]) * most((strength - 0.8) * 5, 0);
}

void holdem_choices(const double *logits, int32_t actions, uint32_t offered, const double *curves,
                    const double *strength, double *restrict choices) {
  double best[HOLDEM_HOLDINGS], total[HOLDEM_HOLDINGS] = {0};
  EACH_HOLDING(h) best[h] = -1e300;
  for (int32_t a = 0; a < actions; a++) {
    double *row = choices + a * HOLDEM_HOLDINGS;
    if (offered >> a & 1) EACH_HOLDING(h) {
      row[h] = logits[a * HOLDEM_HOLDINGS + h] + curve_at(curves + a * HOLDEM_KNOTS, strength[h]);
      best[h] = most(best[h], row[h]);
    }
  }
  for (int32_t a = 0; a < actions; a++) {
    double *row = choices + a * HOLDEM_HOLDINGS;
    if (offered >> a & 1) EACH_HOLDING(h) total[h] += row[h] = exponential(most(row[h] - best[h], -60));
    else EACH_HOLDING(h) row[h] = 0;
  }
  EACH_HOLDING(h) total[h] = 1 / total[h];
  for (int32_t a = 0; a < actions; a++) EACH_HOLDING(h) choices[a * HOLDEM_HOLDINGS + h] *= total[h];
}

void holdem_drop_rare_choices(double *choices, int32_t actions, double least_chance) {
  double total[HOLDEM_HOLDINGS] = {0};
  for (int32_t a = 0; a < actions; a++) {
    double *row = choices + a * HOLDEM_HOLDINGS;
    EACH_HOLDING(h) total[h] += row[h] = row[h] < least_chance ? 0 : row[h];
  }
  for (int32_t a = 0; a < actions; a++)
    EACH_HOLDING(h) choices[a * HOLDEM_HOLDINGS + h] /= most(total[h], 1e-30);
}

void holdem_mix_rows(const double *table, const double *weights, int32_t rows,
                     double *restrict out) {
  EACH_HOLDING(h) out[h] = 0;
  for (int32_t r = 0; r < rows; r++)
    if (weights[r] != 0) EACH_HOLDING(h) out[h] += weights[r] * table[r * HOLDEM_HOLDINGS + h];
}

void holdem_narrow(const double *range, const double *likelihood, double floor,
                   double *restrict out) {
  double before = 0, after = 0, largest = 0;
  EACH_HOLDING(h) before += range[h], after += range[h] * likelihood[h];
  double lift = floor * after / before + 1e-30;
  EACH_HOLDING(h) {
    out[h] = range[h] * (likelihood[h] + lift);
    largest = most(largest, out[h]);
  }
  /* No holding is ever ruled out, however long the hand. */
  EACH_HOLDING(h) out[h] = range[h] > 0 ? most(out[h] / largest, 1e-9) : 0;
}
