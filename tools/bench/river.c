/* Two ways to every holding's equity against a range on a river, each from the five cards. */
#include "board.c"

/* The kernel's own ranking and sweep, without the other rows that holdem_standing adds. */
HOLDEM_API void equity_by_sorting(const uint8_t *cards, const double *range, double *equity) {
  static holdem_board board;
  rank_holdings(&board.now, join_cards(NO_CARDS, cards, BOARD_CARDS));
  shares_now(&board, range, equity);
}

/* Each holding is evaluated once and each pair is met once, in a SIMD loop with no branch. */
HOLDEM_API void equity_by_pairs(const uint8_t *cards, const double *range, double *equity) {
  cardset board = join_cards(NO_CARDS, cards, BOARD_CARDS);
  int32_t count = 0, holdings[MOST_LIVE];
  uint64_t masks[MOST_LIVE];
  double values[MOST_LIVE], weights[MOST_LIVE], masses[MOST_LIVE], wins[MOST_LIVE];
  EACH_HOLDING(h) {
    cardset hole = holding_set(h);
    if (hole.mask & board.mask) continue;
    values[count] = value_of(join(board, hole));
    weights[count] = range[h];
    masks[count] = hole.mask;
    holdings[count++] = h;
  }
  for (int32_t i = 0; i < count; i++) {
    double mass = 0, won = 0;
#pragma clang loop vectorize(enable) interleave_count(2)
    for (int32_t j = 0; j < i; j++) {
      double met = masks[i] & masks[j] ? 0 : 1;
      double share = clamp(values[i] - values[j] + 0.5, 0, met);
      mass += met * weights[j];
      won += share * weights[j];
      masses[j] += met * weights[i];
      wins[j] += (met - share) * weights[i];
    }
    masses[i] = mass, wins[i] = won;
  }
  for (int32_t i = 0; i < count; i++) equity[holdings[i]] = wins[i] / masses[i];
}
