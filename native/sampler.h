/* Deals trials in batches, a column of cards at a time, so that dealing is SIMD and no trial waits
 * on another. The TypeScript twin draws the same cards in the same order. */
#ifndef HOLDEM_SAMPLER_H
#define HOLDEM_SAMPLER_H

#include "matchup.h"

enum {
  BATCH = 128,
  LANES = 16,
  GROUPS = BATCH / LANES,
  MOST_COLUMNS = 2 * HOLDEM_MAX_PLAYERS + BOARD_CARDS,
};

typedef uint32_t u32x4 __attribute__((vector_size(16)));
typedef uint64_t u64x2 __attribute__((vector_size(16)));
typedef uint16_t u16x8 __attribute__((vector_size(16)));
typedef int8_t i8x16 __attribute__((vector_size(16)));

/* One card of each trial, as a place in the matchup's deck. */
typedef union {
  i8x16 groups[GROUPS];
  uint8_t of[BATCH];
} column;

typedef union {
  u16x8 groups[BATCH / 8];
  uint16_t of[BATCH];
} scores;

typedef struct {
  const holdem_matchup *matchup;
  generator g;
  struct {
    u32x4 a, b, c, counter;
  } lanes;
  uint32_t seed;
  int32_t trials, chunk, end_chunk;
  /* In the present chunk. */
  int32_t trials_left, collisions_left;
  /* Weighted ranges' cards come first, then random hands', then the board's. */
  int32_t weighted_columns, hole_columns;
  int32_t first_column[HOLDEM_MAX_PLAYERS];
  column cards[MOST_COLUMNS];
  union {
    u64x2 vector;
    cardset set;
  } boards[BATCH];
  scores values[HOLDEM_MAX_PLAYERS];
} sampler;

/* `s` must start zeroed. */
void start_sampler(sampler *s, const holdem_matchup *matchup, uint32_t seed, int32_t trials,
                   int32_t first_chunk, int32_t end_chunk);

/* Fills `cards` and `values`. Returns how many trials were dealt, and 0 once all have been. */
int32_t next_batch(sampler *s);

#endif
