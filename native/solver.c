/* Lays a game out for the solver, and reads the results back by holding. */
#include "solver.h"

/* Opposing weight below this is rounding error: the holding can meet nothing. */
#define LEAST_MASS 1e-6f

static int32_t number_holdings(holdem_solver *s, const holdem_game *game) {
  const ladder *now = &game->board->now;
  int16_t used = 0;
  for (const entry *e = now->entries; e < now->entries + now->count; e++)
    if (game->ranges[0][e->holding] > 0 || game->ranges[1][e->holding] > 0)
      s->columns[0][e->holding] = s->columns[1][e->holding] = used++;
  return used;
}

static void *take(holdem_solver *s, uint64_t *used, uint64_t bytes) {
  uintptr_t start = ((uintptr_t)s + (uintptr_t)*used + 63) & ~(uintptr_t)63;
  *used += bytes + 64;
  return (void *)start;
}

/* Returns the bytes that the solver needs, and points its rows into them. */
static uint64_t lay_out(holdem_solver *s, const holdem_game *game) {
  const int32_t is_estimated = game->standings[0] != 0;
  s->nodes = game->nodes, s->count = game->count, s->street_count = game->street_count;
  EACH_HOLDING(h) s->columns[0][h] = s->columns[1][h] = LEFT_OUT;
  s->quads = ((is_estimated ? sort_into_buckets : number_holdings)(s, game) + LANES - 1) / LANES;
  s->rivers = game->count > game->street_count ? game->board->runouts : 0;

  uint64_t used = sizeof *s, row = (uint64_t)s->quads * sizeof(quad), count = (uint64_t)s->count;
  uint64_t stored = (uint64_t)stored_row(s, s->count, s->rivers - 1);
  s->estimate = is_estimated ? take(s, &used, sizeof(prospects)) : 0;
  s->ladders = take(s, &used, (uint64_t)(s->rivers + 1) * sizeof(ladder));
  for (int32_t player = 0; player < 2; player++) s->ranges[player] = take(s, &used, row);
  s->lock = take(s, &used, (uint64_t)s->street_count * row);
  s->reach_rows = take(s, &used, count * row);
  s->values = take(s, &used, count * row);
  s->regrets = take(s, &used, stored * row);
  s->sums = take(s, &used, stored * row);
  s->reach = take(s, &used, count * sizeof(quad *));
  return used;
}

double holdem_solver_size(const holdem_game *game) {
  holdem_solver trial;
  return (double)lay_out(&trial, game);
}

static void keep_columns(const holdem_solver *s, const ladder *from, ladder *to) {
  to->board_mask = from->board_mask;
  for (int32_t group = 0, i = 0; group < from->groups; group++) {
    int32_t before = to->count;
    for (; i < from->group_ends[group]; i++) {
      entry e = from->entries[i];
      int16_t column = s->columns[0][e.holding];
      if (column != LEFT_OUT) to->entries[to->count++] = (entry){(uint16_t)column, e.low, e.high};
    }
    if (to->count > before) to->group_ends[to->groups++] = (uint16_t)to->count;
  }
}

/* Each column's total weight. With `row`, each weight is first multiplied by its number there. */
static void gather(const holdem_solver *s, const holdem_game *game, int32_t player,
                   const double *row, quad *out) {
  const double *range = game->ranges[player];
  const int16_t *columns = s->columns[player];
  double total = 0;
  EACH_HOLDING(h) total += columns[h] == LEFT_OUT ? 0 : range[h];
  EACH_HOLDING(h) if (columns[h] != LEFT_OUT && range[h] > 0) {
    ((float *)out)[columns[h]] += (float)(range[h] / total * (row ? row[h] : 1));
  }
}

static void gather_lock(holdem_solver *s, const holdem_game *game, const holdem_node *node) {
  const quad *range = s->ranges[node->kind];
  for (int32_t choice = 0; choice < node->children; choice++) {
    quad *lock = row_of(s, s->lock, node->first_child + choice);
    gather(s, game, node->kind, node->lock + choice * HOLDEM_HOLDINGS, lock);
    EACH_QUAD(i, s) lock[i] /= range[i] + 1e-30f;
  }
}

static double weighed(const holdem_solver *s, int32_t player, const quad *row) {
  double total = 0;
  for (int32_t i = 0; i < s->quads * LANES; i++)
    total += (double)((const float *)s->ranges[player])[i] * ((const float *)row)[i];
  return total;
}

/* The weight of all the pairs of holdings that can be dealt together. */
static double meetings(const holdem_solver *s) {
  quad masses[MOST_QUADS];
  weigh_opponent(s, 0, s->ranges[1], masses);
  return weighed(s, 0, masses);
}

int32_t holdem_solver_prepare(holdem_solver *s, const holdem_game *game) {
  lay_out(s, game);
  for (int32_t player = 0; player < 2; player++) gather(s, game, player, 0, s->ranges[player]);
  for (const holdem_node *node = s->nodes; node < s->nodes + s->street_count; node++)
    if (node->lock_probability > 0) gather_lock(s, game, node);
  if (s->estimate) estimate_prospects(s, game);
  else keep_columns(s, &game->board->now, s->ladders);
  for (int32_t river = 0; river < s->rivers; river++)
    keep_columns(s, &game->board->later[river], &s->ladders[river + 1]);
  return meetings(s) > LEAST_MASS;
}

/* Where each holding's column lies once this river has come. Returns the river's number. */
static int32_t columns_on_river(const holdem_solver *s, int32_t card, int16_t *columns) {
  EACH_HOLDING(h) columns[h] = LEFT_OUT;
  for (int32_t river = 0; river < s->rivers; river++) {
    const ladder *rungs = &s->ladders[river + 1];
    if ((rungs->board_mask ^ s->ladders->board_mask) != card_sets[card].mask) continue;
    for (int16_t i = 0; i < rungs->count; i++)
      columns[holding_of(rungs->entries[i].low, rungs->entries[i].high)] = i;
    return river;
  }
  return 0;
}

void holdem_solver_strategy(holdem_solver *s, int32_t n, int32_t card, double *strategy) {
  const holdem_node *node = &s->nodes[n];
  const int16_t *columns = s->columns[node->kind];
  int16_t river_columns[HOLDEM_HOLDINGS];
  int32_t river = -1, width = s->quads * LANES;
  if (n >= s->street_count) river = columns_on_river(s, card, river_columns), columns = river_columns;
  const float *sums = (const float *)row_of(s, s->sums, stored_row(s, node->first_child, river));
  EACH_HOLDING(h) {
    double total = 0;
    for (int32_t a = 0; a < node->children && columns[h] != LEFT_OUT; a++)
      total += sums[a * width + columns[h]];
    for (int32_t a = 0; a < node->children; a++)
      strategy[a * HOLDEM_HOLDINGS + h] = columns[h] == LEFT_OUT ? 0
                                          : total > 0            ? sums[a * width + columns[h]] / total
                                                                 : 1.0 / node->children;
  }
}

void holdem_solver_values(holdem_solver *s, int32_t n, double *values) {
  const holdem_node *node = &s->nodes[n];
  const int16_t *columns = s->columns[node->kind];
  quad masses[MOST_QUADS];
  value_tree(s, node->kind, EXPLOITING);
  weigh_opponent(s, node->kind, s->reach[n], masses);
  for (int32_t a = 0; a < node->children; a++) {
    const float *row = (const float *)row_of(s, s->values, node->first_child + a);
    EACH_HOLDING(h) {
      float mass = columns[h] == LEFT_OUT ? 0 : ((const float *)masses)[columns[h]];
      values[a * HOLDEM_HOLDINGS + h] = mass > 0 ? row[columns[h]] / mass : 0;
    }
  }
}

double holdem_solver_best_response(holdem_solver *s, int32_t player) {
  value_tree(s, player, EXPLOITING);
  return weighed(s, player, s->values) / meetings(s);
}
