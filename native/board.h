#ifndef HOLDEM_BOARD_H
#define HOLDEM_BOARD_H

#include "evaluator.h"
#include "maths.h"

enum { MOST_LIVE = 1176, MOST_RUNOUTS = 98 };
enum { EQUITY, SQUARE, NUTS, MADE, BLOCKS };

typedef struct {
  uint16_t holding;
  uint8_t low, high;
} entry;

/* The holdings that some board leaves, weakest first, in groups that tie. */
typedef struct {
  uint64_t board_mask;
  int32_t count, groups;
  entry entries[MOST_LIVE];
  uint16_t group_ends[MOST_LIVE];
} ladder;

struct holdem_board {
  cardset cards;
  int32_t count, runouts;
  ladder now, later[MOST_RUNOUTS];
  /* Each holding's share against any two cards if no card were to come. */
  double absolute[HOLDEM_HOLDINGS];
};

#endif
