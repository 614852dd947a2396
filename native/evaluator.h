/* Hands that add: a set of cards is the sum of its cards, so a board is summed once for all. */
#ifndef HOLDEM_EVALUATOR_H
#define HOLDEM_EVALUATOR_H

#include "holdem.h"

enum {
  RANKS = 13,
  SUITS = 4,
  BOARD_CARDS = 5,
  /* Ranks are counted in base 5, in two halves so that each half can index a table. */
  LOW_RANKS = 7,
  LOW_BITS = 17,
  LOW_KEYS = 78125,
  HIGH_KEYS = 15625,
  /* The ways to hold up to seven cards when suits are ignored. */
  RANK_PATTERNS = 76155,
};

typedef struct {
  /* Low half: the rank counts. High half: four bits of count for each suit. */
  uint64_t key;
  /* Sixteen bits for each suit, one for each rank held. */
  uint64_t mask;
} cardset;

/* Suit counts start at 3, so that the fifth card of a suit sets the count's top bit. Exactly one
 * term of a sum must come from NO_CARDS. */
#define NO_CARDS ((cardset){UINT64_C(0x3333) << 32, 0})
#define FLUSH_BITS (UINT64_C(0x8888) << 32)

extern cardset card_sets[HOLDEM_CARDS];
extern uint8_t holding_cards[HOLDEM_HOLDINGS][2];
extern uint16_t low_offsets[LOW_KEYS];
extern uint32_t high_offsets[HIGH_KEYS];
extern uint16_t pattern_values[RANK_PATTERNS];
extern uint16_t flush_values[1 << RANKS];

static inline cardset join(cardset a, cardset b) {
  return (cardset){a.key + b.key, a.mask | b.mask};
}

static inline cardset join_cards(cardset set, const uint8_t *cards, int32_t count) {
  for (int32_t i = 0; i < count; i++) set = join(set, card_sets[cards[i]]);
  return set;
}

static inline cardset holding_set(int32_t holding) {
  return join(card_sets[holding_cards[holding][0]], card_sets[holding_cards[holding][1]]);
}

static inline int32_t holding_of(int32_t a, int32_t b) {
  return a < b ? b * (b - 1) / 2 + a : a * (a - 1) / 2 + b;
}

/* One bit for each straight among these ranks, the wheel lowest. */
static inline uint32_t straights(uint32_t ranks) {
  uint32_t r = ranks << 1 | ranks >> (RANKS - 1);
  return r & r >> 1 & r >> 2 & r >> 3 & r >> 4;
}

/* What one card of this rank adds to the rank counts. */
static inline uint32_t rank_key(int32_t rank) { return (uint32_t)card_sets[rank * SUITS].key; }

/* The value of a hand with these rank counts and no flush. */
static inline uint16_t value_of_ranks(uint32_t key) {
  return pattern_values[high_offsets[key >> LOW_BITS] + low_offsets[key & ((1u << LOW_BITS) - 1)]];
}

static inline uint16_t value_of(cardset set) {
  if (__builtin_expect((set.key & FLUSH_BITS) != 0, 0)) {
    int32_t suit = (__builtin_ctzll(set.key & FLUSH_BITS) - 32) >> 2;
    return flush_values[(uint16_t)(set.mask >> (16 * suit))];
  }
  return value_of_ranks((uint32_t)set.key);
}

#endif
