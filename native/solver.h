/* The postflop solver. A stage is one street's betting after some cards. Its rows hold a number for
 * each of a player's columns: holdings, buckets of holdings, or bands on a class of rivers. */
#ifndef HOLDEM_SOLVER_H
#define HOLDEM_SOLVER_H

#include "evaluator.h"
#include "lanes.h"
#include "maths.h"

enum { MOST_COLUMNS = 1176, MOST_QUADS = MOST_COLUMNS / LANES, MOST_STREETS = 3, MOST_RANKS = 256 };
enum { LOSE, TIE, WIN };

/* Hands out the solver's memory. With no `base` it only adds up what would be needed. */
typedef struct {
  char *base;
  uint64_t used;
} arena;

static inline void *take(arena *from, uint64_t bytes) {
  uintptr_t start = ((uintptr_t)from->base + (uintptr_t)from->used + 15) & ~(uintptr_t)15;
  from->used += bytes + 16;
  return from->base ? (void *)start : 0;
}
#define TAKE(from, type, count) ((type *)take(from, sizeof(type) * (uint64_t)(count)))

/* What the stages of one street share. Its trees are played one at a time, and the rows of `reach`
 * and `values` are numbered from that tree's root. */
typedef struct {
  /* Each player's choices in all the trees, and the nodes of the largest. */
  int32_t choices[2], most_nodes;
  int32_t stride;
  /* Whether regrets and sums are kept in 16 bits. */
  int32_t is_narrow;
  quad *reach_rows, *values;
  /* The weights with which the other player gets to each node, or null if they never do. */
  const quad **reach;
} street;

typedef struct {
  /* Its column on the stage before; on the first stage, the holding. */
  uint16_t source;
  /* The other player's column with the same cards, or MOST_COLUMNS. */
  uint16_t twin;
  uint8_t low, high;
} column;

/* Both players' holdings on a board. On a river they are weakest first, in groups that tie. */
typedef struct {
  int32_t counts[2], groups;
  column *columns[2];
  uint16_t *group_ends[2];
  /* Null, or for each column the first one that differs from it only by a symmetry of the suits. */
  uint16_t *orbits[2];
} ladder;

/* The chances that a bucket lands in one band on each of four classes of river. */
typedef struct {
  quad *chances;
  uint16_t *places;
  uint16_t ends[HOLDEM_MAX_BUCKETS];
} transitions;

/* For each pair of columns: how often they meet, as a share of how often they would with no card
 * removal; and that times how much more often the player's wins than loses. */
typedef struct {
  quad *masses, *edges;
} meetings;

/* The holdings on some turns that are played alike, in buckets, by player. */
typedef struct {
  int32_t turns[SUITS], turn_count;
  /* For each turn and each column of the first stage. A blocked one has the bucket after the last.
   */
  uint8_t *bucket_of[SUITS][2];
  transitions rivers[2];
  /* Each has a row for each of the other's buckets. */
  meetings buckets[2];
  /* For each four classes of river, a row for each of the player's own bands. */
  meetings bands[2];
} bucketing;

typedef enum { HOLDINGS, BUCKETS, BANDS } column_kind;

typedef struct stage {
  column_kind kind;
  street *street;
  int32_t quads[2];
  /* A row for each of the player's choices on the street. */
  void *regrets[2], *sums[2];
  /* The card that led here, and how many it stands for by symmetry. */
  int32_t card, copies;
  ladder ladder;
  bucketing *bucketing;
  struct stage *next;
  int32_t next_count;
} stage;

/* A set of the 24 ways to rename the suits. */
typedef uint32_t symmetries;

struct holdem_solver {
  holdem_game game;
  int32_t iterations;
  street streets[MOST_STREETS];
  stage first;
  symmetries symmetries;
  /* For each decision, the stored row of its first choice. */
  int32_t *stored_rows;
  /* Each adds up to 1. */
  quad *ranges[2];
  /* A row for each node of the first street. */
  quad *locks;
  /* [holding][runout]: its place among the hands on that board, from 1, or 0 if it is blocked. */
  uint8_t *ranks;
  int32_t runout_stride;
  /* By player, in tiles of eight columns: on how many more runouts each wins than loses. */
  int16_t *edges[2];
  /* The same for the runouts that tie. Null where a tie pays the mean of a win and a loss. */
  int16_t *ties[2];
};

typedef enum { LEARN, FOLLOW, BEST_RESPONSE } pass_kind;

/* One player is valued, against the other's weights. */
typedef struct {
  const holdem_solver *s;
  int32_t player;
  pass_kind kind;
  /* What is kept of the regrets for and against a choice, and this iteration's part in the sums. */
  float keep_gains, keep_losses, weight;
  /* Whether a bucket's value is fitted to the weight that each of its holdings can meet. */
  int32_t is_fitted;
} pass;

/* One street's betting from one point: `count` nodes from `root`. */
typedef struct {
  const holdem_node *nodes;
  int32_t root, count;
  /* Taken off every payoff. */
  float baseline;
} tree;

INLINE quad *row_of(const street *on, quad *rows, int32_t row) { return rows + row * on->stride; }
INLINE int32_t is_decision(const holdem_node *node) { return node->kind < HOLDEM_TERMINAL; }

/* What a tie pays beyond the mean of a win and a loss. Prizes make that more than nothing. */
INLINE float tie_premium(const holdem_node *node, int32_t player) {
  const float *payoffs = node->payoffs[player];
  return payoffs[TIE] - (payoffs[WIN] + payoffs[LOSE]) / 2;
}

INLINE tree tree_after(const holdem_solver *s, const holdem_node *deal, float baseline) {
  return (tree){s->game.nodes + deal->first_child, deal->first_child, deal->children, baseline};
}

/* cfr.c: from the reach in the street's first row to the values in its first row. */
void play_tree(const pass *p, const stage *at, tree t);
float stored_sum(const stage *at, int32_t player, int32_t row, int32_t place);

/* Each fills the values of a tree's terminal nodes and deals. */
void settle_exactly(const pass *p, const stage *at, tree t);
void settle_by_abstraction(const pass *p, const stage *at, tree t);
void settle_buckets(const pass *p, const stage *at, tree t);
void settle_bands(const pass *p, const stage *at, tree t);

/* Up to four nodes, one in each lane. Spare lanes repeat the first. */
typedef struct {
  int32_t count;
  const holdem_node *nodes[LANES];
  const quad *reach[LANES];
  quad *values[LANES];
} batch;

static inline void add_to_batch(batch *b, const street *on, tree t, int32_t n) {
  for (int32_t lane = b->count; lane < (b->count ? b->count + 1 : LANES); lane++)
    b->nodes[lane] = t.nodes + n, b->reach[lane] = on->reach[n],
    b->values[lane] = row_of(on, on->values, n);
  b->count++;
}

/* showdowns.c */
void pay_terminals(const pass *p, const stage *at, tree t);
/* Each column's total of the other player's weights that it can meet. */
void weigh_opponent(const stage *at, int32_t player, const quad *reach, quad *masses);

/* suits.c */
symmetries symmetries_of(const holdem_game *game);
int32_t renamed(int32_t way, int32_t card);
symmetries keeping(symmetries all, int32_t card);
/* How many cards this one stands for, or 0 if a lower one stands for it. */
int32_t copies_of(symmetries all, int32_t card);
void find_orbits(const ladder *rungs, symmetries all);
void average_orbits(const ladder *rungs, int32_t player, quad *row);

/* runouts.c */
INLINE int32_t runout_of(const holdem_game *game, int32_t turn, int32_t river) {
  return game->board_count == 3 ? holding_of(turn, river) : game->board_count == 4 ? river : 0;
}
void rank_runouts(holdem_solver *s);
void count_edges(holdem_solver *s);
void count_ties(holdem_solver *s);
/* Adds scale[lane] times each column's share of runouts, by `edges` or `ties`, to the batch. */
void add_runouts(const holdem_solver *s, const int16_t *pairs, int32_t player, const batch *b,
                 quad scale);

/* stages.c */
void lay_out_stages(holdem_solver *s, arena *memory);
void take_storage(stage *at, arena *memory);
uint64_t board_mask(const holdem_game *game);

/* buckets.c */
void lay_out_buckets(holdem_solver *s, arena *memory);

/* clusters.c: weighted k-means on points of `quads` quads each. */
void cluster(const quad *points, const float *weights, int32_t count, int32_t quads,
             int32_t clusters, quad *centres, uint8_t *cluster_of);

#endif
