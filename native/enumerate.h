/* How enumeration groups the deals, which its cost must follow too. */
#ifndef HOLDEM_ENUMERATE_H
#define HOLDEM_ENUMERATE_H

#include "completions.h"
#include "matchup.h"

enum { RANK_PAIRS = RANKS * (RANKS + 1) / 2 };

static inline int32_t rank_pair_of(int32_t holding) {
  int32_t low = holding_cards[holding][0] / SUITS, high = holding_cards[holding][1] / SUITS;
  return high * (high + 1) / 2 + low;
}

/* Which of a holding's cards are of one suit. Either card of a pair counts as the low one. */
enum { LOW_CARD = 1, HIGH_CARD = 2, MARK_BITS = 2 };

static inline uint32_t mark_of(int32_t holding, int32_t suit) {
  int32_t low = holding_cards[holding][0], high = holding_cards[holding][1];
  uint32_t high_mark = low / SUITS == high / SUITS ? LOW_CARD : HIGH_CARD;
  return (low % SUITS == suit ? LOW_CARD : 0) | (high % SUITS == suit ? high_mark : 0);
}

static inline uint32_t ranks_of_suit(uint64_t mask, int32_t suit) {
  return (uint16_t)(mask >> 16 * suit);
}

/* The cards that are neither on the board nor dead. */
static inline uint64_t cards_in_play(const holdem_matchup *matchup) {
  uint64_t mask = 0;
  for (int32_t i = 0; i < matchup->deck_count; i++) mask |= matchup->deck[i].mask;
  for (int32_t p = 0; p < matchup->players; p++)
    if (matchup->ranges[p].kind == CERTAIN)
      mask |= holding_set(matchup->ranges[p].holdings[0]).mask;
  return mask;
}

/* The first suit that the board and the dead cards leave just like this one. */
static inline int32_t first_alike(uint64_t board, uint64_t in_play, int32_t suit) {
  int32_t first = 0;
  while (ranks_of_suit(board, first) != ranks_of_suit(board, suit) ||
         ranks_of_suit(in_play, first) != ranks_of_suit(in_play, suit))
    first++;
  return first;
}

/* How many more cards of a suit the board needs before a player who holds `held` has a flush. */
static inline int32_t short_of_flush(uint64_t board, int32_t suit, int32_t held) {
  return FLUSH_CARDS - held - __builtin_popcount(ranks_of_suit(board, suit));
}

#endif
