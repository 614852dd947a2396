/* From logits to the chance of each action, and from an action back to a range. */
#include "board.h"

static inline double curve_at(const double *curve, double strength) {
  return curve[0] + (curve[1] - curve[0]) * least(strength * 2, 1) +
         (curve[2] - curve[1]) * clamp((strength - 0.5) * (1 / 0.3), 0, 1) +
         (curve[3] - curve[2]) * most((strength - 0.8) * 5, 0);
}

void holdem_choices(const double *logits, int32_t actions, uint32_t offered, double inverse_temperature,
                    const double *curves, const double *strength, double *restrict choices) {
  double best[HOLDEM_HOLDINGS], total[HOLDEM_HOLDINGS] = {0};
  EACH_HOLDING(h) best[h] = -1e300;
  for (int32_t a = 0; a < actions; a++) {
    double *row = choices + a * HOLDEM_HOLDINGS;
    if (offered >> a & 1) EACH_HOLDING(h) {
      row[h] = inverse_temperature * logits[a * HOLDEM_HOLDINGS + h] +
               curve_at(curves + a * HOLDEM_KNOTS, strength[h]);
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

static double fold_share(const double *weights, const double *odds, double shift, int32_t count) {
  double scale = exponential(-shift), folds = 0, total = 0;
  for (int32_t i = 0; i < count; i++) {
    folds += weights[i] * odds[i] * scale / (1 + odds[i] * scale);
    total += weights[i];
  }
  return folds / total;
}

void holdem_limit_folds(const holdem_board *board, const double *range, double most_folding,
                        int32_t actions, uint32_t offered, double *logits) {
  enum { HALVINGS = 20 };
  double weights[MOST_LIVE], odds[MOST_LIVE], low = 0, high = 6;
  int32_t count = board->now.count;
  for (int32_t i = 0; i < count; i++) {
    const double *own = logits + board->now.entries[i].holding;
    double against = 0;
    for (int32_t a = 1; a < actions; a++)
      if (offered >> a & 1) against += exponential(clamp(own[a * HOLDEM_HOLDINGS] - own[0], -60, 60));
    weights[i] = range[board->now.entries[i].holding];
    odds[i] = 1 / against;
  }
  if (fold_share(weights, odds, 0, count) <= most_folding) return;
  for (int32_t step = 0; step < HALVINGS; step++) {
    double middle = (low + high) / 2;
    if (fold_share(weights, odds, middle, count) > most_folding) low = middle;
    else high = middle;
  }
  for (int32_t i = 0; i < count; i++) {
    double *own = logits + board->now.entries[i].holding;
    own[0] -= low;
    /* Or the hands that no longer fold would bluff-raise as readily as call. */
    for (int32_t a = 2; a < actions; a++) own[a * HOLDEM_HOLDINGS] -= low * odds[i] / (1 + odds[i]);
  }
}

void holdem_mix_rows(const double *table, const double *weights, int32_t rows,
                     double *restrict out) {
  EACH_HOLDING(h) out[h] = 0;
  for (int32_t r = 0; r < rows; r++)
    if (weights[r] != 0) EACH_HOLDING(h) out[h] += weights[r] * table[r * HOLDEM_HOLDINGS + h];
}

void holdem_narrow(const double *range, const double *likelihood, const double *curve,
                   const double *strength, double floor, double *restrict out) {
  double before = 0, after = 0, largest = 0;
  EACH_HOLDING(h) {
    out[h] = likelihood[h] * most(curve_at(curve, strength[h]), floor);
    before += range[h];
    after += range[h] * out[h];
  }
  double lift = floor * after / before + 1e-30;
  EACH_HOLDING(h) {
    out[h] = range[h] * (out[h] + lift);
    largest = most(largest, out[h]);
  }
  /* No holding is ever ruled out, however long the hand. */
  EACH_HOLDING(h) out[h] = range[h] > 0 ? most(out[h] / largest, 1e-9) : 0;
}
