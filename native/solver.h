/* The solver's rows hold a number for each column: a holding in the order of a ladder, or a bucket
 * of similar holdings. They are floats, taken four at a time. */
#ifndef HOLDEM_SOLVER_H
#define HOLDEM_SOLVER_H

#include "board.h"

enum { LANES = 4, MOST_QUADS = MOST_LIVE / LANES, MOST_BUCKETS = 96, LEFT_OUT = -1 };
/* Of the 48 cards off a turn, those that two holdings leave. */
enum { RIVERS_LEFT = 44 };

typedef float quad __attribute__((vector_size(16), aligned(4)));
typedef int32_t quad_bits __attribute__((vector_size(16), aligned(4)));

#define EACH_QUAD(i, s) for (int32_t i = 0, i##_end = (s)->quads; i < i##_end; i++)

/* By player: a row over their own buckets for each bucket of the other's. */
typedef struct {
  quad shares[2][MOST_BUCKETS][MOST_BUCKETS / LANES];
  quad premiums[2][MOST_BUCKETS][MOST_BUCKETS / LANES];
} prospects;

struct holdem_solver {
  const holdem_node *nodes;
  int32_t count, street_count, quads, rivers, iterations;
  int16_t columns[2][HOLDEM_HOLDINGS];
  /* The first street's, and then each river's. An entry's `holding` is its first street's column. */
  ladder *ladders;
  /* Null unless the streets to come are estimated. */
  prospects *estimate;
  /* Each adds up to 1. */
  quad *ranges[2];
  /* A row for each node. The last two have the river's nodes again for each river. */
  quad *lock, *reach_rows, *values, *regrets, *sums;
  /* For each node, the weights with which the player who is not being valued gets there. */
  const quad **reach;
};

static inline quad spread(float x) { return (quad){x, x, x, x}; }
static inline quad where(quad_bits is_true, quad x) { return (quad)(is_true & (quad_bits)x); }
static inline quad larger(quad a, quad b) { return where(a > b, a) + where(a <= b, b); }

static inline quad *row_of(const holdem_solver *s, quad *rows, int32_t row) {
  return rows + row * s->quads;
}

/* A player's values at up to four ends, given the other's reach at each. */
typedef struct {
  int32_t count;
  const holdem_node *nodes[LANES];
  const quad *reach[LANES];
  quad *values[LANES];
} terminals;

void pay_by_ladder(const holdem_solver *s, const ladder *rungs, int32_t player, const terminals *batch);
void pay_by_estimate(const holdem_solver *s, int32_t player, const terminals *batch);

/* Sets the columns, and returns how many there are. */
int32_t sort_into_buckets(holdem_solver *s, const holdem_game *game);
void estimate_prospects(holdem_solver *s, const holdem_game *game);

/* Both choose by their regrets, or the valued player best answers the other's average strategy. */
typedef enum { LEARNING, EXPLOITING } pass_kind;

/* Fills `reach` and `values` for every node of the first street. */
void value_tree(holdem_solver *s, int32_t player, pass_kind how);
/* Each column's total of the other player's weights that it can meet. */
void weigh_opponent(const holdem_solver *s, int32_t player, const quad *reach, quad *masses);
/* The stored rows of a node, in `regrets` or `sums`. The first street is river -1. */
static inline int32_t stored_row(const holdem_solver *s, int32_t node, int32_t river) {
  return node + (river > 0 ? river * (s->count - s->street_count) : 0);
}

#endif
