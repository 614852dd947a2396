/* Ranges made ready for counting, and what sampling and enumeration share. */
#ifndef HOLDEM_MATCHUP_H
#define HOLDEM_MATCHUP_H

#include "evaluator.h"
#include "random.h"

typedef enum { CERTAIN, WEIGHTED, ANY_TWO } range_kind;

/* The holdings that a player can have, with Walker's alias table for drawing one. */
typedef struct {
  range_kind kind;
  int32_t count;
  uint16_t holdings[HOLDEM_HOLDINGS];
  uint16_t aliases[HOLDEM_HOLDINGS];
  uint32_t thresholds[HOLDEM_HOLDINGS];
  double weights[HOLDEM_HOLDINGS];
} live_range;

struct holdem_matchup {
  int32_t players;
  int32_t to_come;
  cardset board;
  /* The cards that are not on the board, dead or certain. */
  int32_t deck_count;
  cardset deck[HOLDEM_CARDS];
  /* The card at each place in that deck, and the place of each card. */
  uint8_t cards[HOLDEM_CARDS], places[HOLDEM_CARDS];
  live_range ranges[HOLDEM_MAX_PLAYERS];
};

static inline int32_t draw_holding(const live_range *range, generator *g) {
  uint32_t bits = next_random(g);
  uint32_t slot = take_below(&bits, (uint32_t)range->count);
  return bits < range->thresholds[slot] ? range->holdings[slot] : range->aliases[slot];
}

/* Adds showdowns with these winners to a tally. */
static inline void credit(double *tally, int32_t players, uint32_t winners, double weight) {
  int32_t ways = __builtin_popcount(winners);
  for (; winners; winners &= winners - 1)
    tally[__builtin_ctz(winners) * players + ways - 1] += weight;
  tally[players * players] += weight;
}

#endif
