/* What enumeration would cost, from each range alone: cards that collide are ignored. */
#include "enumerate.h"

/* Measured, in evaluations of one hand. */
static const double DEAL_COST = 1.5, DEAL_COST_PER_SUIT = 1;
static const double COUNT_COST = 20, COUNT_COST_PER_CARD = 30;

/* For each player and pair of ranks, one bit for each mark that the range has in some suit. */
typedef struct {
  uint8_t seen[HOLDEM_MAX_PLAYERS][RANK_PAIRS];
} suit_marks;

static double choose(int32_t from, int32_t count) {
  double ways = 1;
  for (int32_t i = 0; i < count; i++) ways = ways * (from - i) / (i + 1);
  return ways;
}

static double rank_sets(int32_t cards) { return choose(RANKS + cards - 1, cards); }

static double count_cost(const holdem_matchup *matchup, double completions) {
  return COUNT_COST + COUNT_COST_PER_CARD * matchup->to_come + (1 << matchup->players) / 2 +
         completions * matchup->players;
}

static int32_t are_same(const suit_marks *a, const suit_marks *b) {
  for (int32_t p = 0; p < HOLDEM_MAX_PLAYERS; p++)
    for (int32_t pair = 0; pair < RANK_PAIRS; pair++)
      if (a->seen[p][pair] != b->seen[p][pair]) return 0;
  return 1;
}

/* The layouts, over all choices of ranks, in which nobody holds more than `held` of the suit. */
static double layouts_up_to(const suit_marks *marks, int32_t players, int32_t held) {
  static const uint32_t MARKS_UP_TO[] = {0x1, 0x7, 0xF};
  double layouts = 1;
  for (int32_t p = 0; p < players; p++) {
    int32_t own = 0;
    for (int32_t pair = 0; pair < RANK_PAIRS; pair++)
      own += __builtin_popcount(marks->seen[p][pair] & MARKS_UP_TO[held]);
    layouts *= own;
  }
  return layouts;
}

static double suit_cost(const holdem_matchup *matchup, const suit_marks *marks, int32_t suit) {
  int32_t ranks = __builtin_popcount(ranks_of_suit(cards_in_play(matchup), suit));
  double cost = 0, counted = 0;
  for (int32_t held = 0; held <= 2; held++) {
    double completions = 0, layouts = layouts_up_to(marks, matchup->players, held);
    int32_t fewest = short_of_flush(matchup->board.mask, suit, held);
    for (int32_t cards = matchup->to_come; cards >= fewest && cards >= 0; cards--)
      completions += choose(ranks - held, cards) * rank_sets(matchup->to_come - cards);
    cost += (layouts - counted) * count_cost(matchup, completions);
    counted = layouts;
  }
  return cost;
}

double holdem_enumerate_cost(const holdem_matchup *matchup) {
  suit_marks marks[SUITS] = {0};
  double deals = 1, rank_deals = 1;
  for (int32_t p = 0; p < matchup->players; p++) {
    const live_range *range = &matchup->ranges[p];
    int32_t groups = 0;
    for (int32_t i = 0; i < range->count; i++) {
      int32_t holding = range->holdings[i], pair = rank_pair_of(holding);
      groups += !marks[0].seen[p][pair];
      for (int32_t suit = 0; suit < SUITS; suit++)
        marks[suit].seen[p][pair] |= (uint8_t)(1 << mark_of(holding, suit));
    }
    deals *= range->count;
    rank_deals *= groups;
  }

  uint64_t board = matchup->board.mask, in_play = cards_in_play(matchup);
  double cost = deals * DEAL_COST + rank_deals * count_cost(matchup, rank_sets(matchup->to_come));
  for (int32_t suit = 0; suit < SUITS; suit++) {
    if (short_of_flush(board, suit, 2) > matchup->to_come) continue;
    int32_t is_repeat = 0;
    for (int32_t earlier = 0; earlier < suit; earlier++)
      is_repeat |= first_alike(board, in_play, earlier) == first_alike(board, in_play, suit) &&
                   are_same(&marks[earlier], &marks[suit]);
    cost += deals * DEAL_COST_PER_SUIT + (is_repeat ? 0 : suit_cost(matchup, &marks[suit], suit));
  }
  return cost;
}
