/* What the postflop network is told about each holding. Each feature is scaled to about -1 to 1. */
#include "board.h"

enum {
  MARGIN, EQUITY_SHARE, STRENGTH_ODDS, MADE_SHARE, PERCENTILE, PERCENTILE_ODDS, SWING, NUT_CHANCE,
  ABSOLUTE_ODDS, FLUSH_DRAW, STRAIGHT_DRAW, BLOCKER, OVERCARDS, POCKET_PAIR, FIELD_COST,
};
enum { RANK_BITS = (1 << RANKS) - 1 };
#define BINS 128

typedef double row[HOLDEM_HOLDINGS];

/* Beating one opponent makes beating the next likelier, since both depend on the runout. Polya's
 * urn gives the joint chance from how much the share swings between runouts. */
static void face_field(const double *const *standings, int32_t opponents, double price, int32_t h,
                       row *features, double *strength) {
  double equity = 1, made = 0, mean = 0, swing = 0, nuts = 0, blocks = 0;
  for (int32_t j = 0; j < opponents; j++) {
    const row *rows = (const row *)standings[j];
    double share = rows[EQUITY][h], variance = most(rows[SQUARE][h] - share * share, 0);
    double linked = least(variance / (share * (1 - share) + 1e-6), 0.99);
    equity *= (share * (1 - linked) + j * linked) / (1 - linked + j * linked);
    made += rows[MADE][h];
    mean += share, swing += variance, nuts += rows[NUTS][h], blocks += rows[BLOCKS][h];
  }
  *strength = mean / opponents;
  features[MARGIN][h] = price > 0 ? (log_odds(*strength) - log_odds(price)) / 2 : 0;
  features[EQUITY_SHARE][h] = 3 * *strength - 1.5;
  features[FIELD_COST][h] = 4 * (*strength - equity);
  features[STRENGTH_ODDS][h] = log_odds(*strength) / 2;
  features[MADE_SHARE][h] = 3 * made / opponents - 1.5;
  features[SWING][h] = 5 * __builtin_sqrt(swing / opponents + 1e-4) - 1;
  features[NUT_CHANCE][h] = 3 * __builtin_sqrt(nuts / opponents + 1e-4) - 1;
  features[BLOCKER][h] = clamp(12 * blocks / opponents, -2, 2);
}

static uint32_t ranks_in(uint64_t mask) {
  return (uint32_t)(mask | mask >> 16 | mask >> 32 | mask >> 48) & RANK_BITS;
}

/* 1 for four to a flush and 0.3 for a backdoor, and more the higher the holding's own card. */
static double flush_draw(const holdem_board *board, uint64_t hole) {
  double best = 0;
  for (int32_t shift = 0; shift < 16 * SUITS; shift += 16) {
    uint32_t own = hole >> shift & RANK_BITS;
    int32_t missing = 5 - __builtin_popcount(own | (board->cards.mask >> shift & RANK_BITS));
    if (missing <= 0) return 0;
    if (own && missing <= BOARD_CARDS - board->count)
      best = most(best, (missing == 1 ? 1 : 0.3) * (0.7 + (31 - __builtin_clz(own)) / 20.0));
  }
  return best;
}

/* Half for each rank that would give a better straight than the board's own. */
static double straight_draw(uint32_t board, uint32_t hole) {
  int32_t outs = 0;
  for (uint32_t rank = 1; rank < RANK_BITS && !straights(board | hole); rank <<= 1)
    outs += straights(board | hole | rank) > straights(board | rank);
  return least(outs / 2.0, 1);
}

static void find_shapes(const holdem_board *board, row *features, double *best_draws) {
  uint32_t ranks = ranks_in(board->cards.mask);
  int32_t top = 31 - __builtin_clz(ranks);
  double draws[RANKS][RANKS] = {0};
  for (int32_t high = 0; high < RANKS && board->runouts; high++)
    for (int32_t low = 0; low <= high; low++)
      draws[high][low] = straight_draw(ranks, 1u << high | 1u << low);
  for (const entry *e = board->now.entries; e < board->now.entries + board->now.count; e++) {
    int32_t h = e->holding, high = e->high / SUITS, low = e->low / SUITS;
    features[ABSOLUTE_ODDS][h] = log_odds(board->absolute[h]) / 2;
    features[FLUSH_DRAW][h] = 1.5 * flush_draw(board, holding_set(h).mask);
    features[STRAIGHT_DRAW][h] = 1.5 * draws[high][low];
    features[OVERCARDS][h] = high == low ? 0 : 0.7 * ((high > top) + (low > top));
    features[POCKET_PAIR][h] = high == low;
    best_draws[h] = least(most(features[FLUSH_DRAW][h], features[STRAIGHT_DRAW][h]), 1);
  }
}

/* Each weight is shared between its two nearest bins, so that percentiles move smoothly. */
static void place_in_range(const holdem_board *board, const double *own, const double *strength,
                           row *features) {
  double bins[BINS + 2] = {0}, total = 0;
  const entry *first = board->now.entries, *end = first + board->now.count;
  for (const entry *e = first; e < end; e++) {
    double weight = own[e->holding], at = strength[e->holding] * BINS;
    int32_t bin = (int32_t)at;
    bins[bin] += weight * (bin + 1 - at);
    bins[bin + 1] += weight * (at - bin);
    total += weight;
  }
  double below = 0;
  for (int32_t bin = 0; bin < BINS + 2; bin++) {
    double weight = bins[bin];
    bins[bin] = (below + weight / 2) / total;
    below += weight;
  }
  for (const entry *e = first; e < end; e++) {
    double at = strength[e->holding] * BINS;
    int32_t bin = (int32_t)at;
    double percentile = bins[bin] + (bins[bin + 1] - bins[bin]) * (at - bin);
    features[PERCENTILE][e->holding] = 3 * percentile - 1.5;
    features[PERCENTILE_ODDS][e->holding] = log_odds(percentile) / 2;
  }
}

void holdem_features(const holdem_board *board, const double *own, const double *const *standings,
                     int32_t opponents, double price, double *features, double *strength,
                     double *draws) {
  row *rows = (row *)features;
  for (int32_t i = 0; i < HOLDEM_FEATURES * HOLDEM_HOLDINGS; i++) features[i] = 0;
  EACH_HOLDING(h) strength[h] = draws[h] = 0;
  for (const entry *e = board->now.entries; e < board->now.entries + board->now.count; e++)
    face_field(standings, opponents, price, e->holding, rows, &strength[e->holding]);
  find_shapes(board, rows, draws);
  place_in_range(board, own, strength, rows);
}

void holdem_profile(const holdem_board *board, const double *range, const double *standing,
                    double *profile) {
  /* Each share is counted along a ramp between two of these, so that it moves smoothly. */
  static const double levels[] = {0, 0.15, 0.3, 0.45, 0.6, 0.75, 0.87, 0.95, 1};
  enum { MEANS = 3 };
  const row *rows = (const row *)standing;
  double total = 0;
  for (int32_t i = 0; i < HOLDEM_PROFILE_FIELDS; i++) profile[i] = 0;
  for (const entry *e = board->now.entries; e < board->now.entries + board->now.count; e++) {
    double weight = range[e->holding], equity = rows[EQUITY][e->holding];
    total += weight;
    profile[0] += weight * equity;
    profile[1] += weight * rows[NUTS][e->holding];
    profile[2] += weight * most(rows[SQUARE][e->holding] - equity * equity, 0);
    for (int32_t i = 0; i < HOLDEM_PROFILE_FIELDS - MEANS; i++)
      profile[MEANS + i] += weight * clamp((equity - levels[i]) / (levels[i + 1] - levels[i]), 0, 1);
  }
  for (int32_t i = 0; i < HOLDEM_PROFILE_FIELDS; i++) profile[i] /= total;
}
