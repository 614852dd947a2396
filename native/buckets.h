/* What the abstraction of some turns is made from. */
#ifndef HOLDEM_BUCKETS_H
#define HOLDEM_BUCKETS_H

#include "solver.h"

enum { MOST_TYPES = 400, NO_TYPE = MOST_TYPES, RIVERS = 48, MOST_RIVERS = SUITS * RIVERS };

/* Holdings with the same ranks and the same flush draw are one type: equal on every river. Rivers
 * are numbered through all the turns, so river r follows turn r / RIVERS. */
typedef struct {
  int32_t types, rivers;
  uint16_t type_of[SUITS][2][MOST_COLUMNS];
  uint8_t cards[MOST_RIVERS], class_of[MOST_RIVERS], bucket_of[2][MOST_TYPES + 1];
  /* What each river leaves of each type in each player's range, and the sum over the rivers. */
  float left[2][MOST_TYPES][MOST_RIVERS], totals[2][MOST_TYPES];
  /* 0 where the river leaves none. */
  uint8_t ranks[MOST_TYPES][MOST_RIVERS];
  /* From 0 to 1, in even steps of a band. */
  float strengths[MOST_TYPES][MOST_RIVERS];
  /* 1 over the square root of each class's chance. */
  float class_scales[HOLDEM_MAX_RIVER_CLASSES];
  quad points[MOST_RIVERS * MOST_TYPES / LANES];
  quad centres[HOLDEM_MAX_BUCKETS * HOLDEM_MAX_RIVER_CLASSES / 2];
} survey;

INLINE int32_t band_of(const survey *v, int32_t type, int32_t river, int32_t bands) {
  return (int32_t)(v->strengths[type][river] * 0.9999f * (float)bands);
}

/* meetings.c */
void meet_buckets(const holdem_solver *s, const survey *v, bucketing *out);
void meet_bands(const holdem_solver *s, const survey *v, bucketing *out);

#endif
