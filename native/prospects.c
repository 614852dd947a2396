/* Stands in for the streets to come. Holdings are put in buckets, and each pair of buckets has its
 * share of the pot and a premium: later bets go in when one hand ends strong enough to bet and the
 * other just strong enough to pay. The two holdings' blocking of each other is left out. */
#include "solver.h"

enum { SWINGS = 4, LEVELS = MOST_BUCKETS / SWINGS, BUCKET_QUADS = MOST_BUCKETS / LANES };
/* The player who acts last wins larger pots, and loses smaller ones. */
#define POSITION 0.15f

typedef double row[HOLDEM_HOLDINGS];
typedef quad table[MOST_BUCKETS][BUCKET_QUADS];

/* By equity, more finely near the nuts, and by how much of it depends on the cards to come. */
static int32_t cell_of(const row *standing, int32_t h) {
  double equity = standing[EQUITY][h], fourth = equity * equity * equity * equity;
  double swing = (standing[SQUARE][h] - equity * equity) / (equity * (1 - equity) + 0.01);
  int32_t level = (int32_t)clamp((0.7 * equity + 0.3 * fourth * fourth) * (double)LEVELS, 0, LEVELS - 1);
  return level * SWINGS + (swing > 0.15) + (swing > 0.3) + (swing > 0.5);
}

int32_t sort_into_buckets(holdem_solver *s, const holdem_game *game) {
  const ladder *now = &game->board->now;
  int32_t most_used = 0;
  for (int32_t player = 0; player < 2; player++) {
    int16_t buckets[MOST_BUCKETS] = {0}, used = 0;
    for (const entry *e = now->entries; e < now->entries + now->count; e++) {
      if (!(game->ranges[player][e->holding] > 0)) continue;
      int32_t cell = cell_of((const row *)game->standings[player], e->holding);
      if (!buckets[cell]) buckets[cell] = ++used;
      s->columns[player][e->holding] = (int16_t)(buckets[cell] - 1);
    }
    if (used > most_used) most_used = used;
  }
  return most_used;
}

static inline float ramp(float x, float from, float to) {
  return (float)clamp((x - from) / (to - from), 0, 1);
}

/* Of a hand that ends ahead of this share of the other range. */
static inline float betting(float share) { return ramp(share, 0.55f, 0.95f); }
static inline float paying(float share) { return ramp(share, 0.1f, 0.9f) * share; }

/* Adds what each of the player's buckets wins from each of the other's on one runout. */
static void add_runout(const holdem_solver *s, const ladder *rungs, const float *const *weights,
                       int32_t player, table wins, table premiums) {
  const float *own = weights[player], *other = weights[1 - player];
  const int16_t *own_columns = s->columns[player], *other_columns = s->columns[1 - player];
  quad beaten[BUCKET_QUADS] = {0}, payers[BUCKET_QUADS] = {0};
  float own_below = 0, other_below = 0;
  for (int32_t group = 0, start = 0; group < rungs->groups; start = rungs->group_ends[group++]) {
    const entry *first = rungs->entries + start, *end = rungs->entries + rungs->group_ends[group];
    float bets = betting(other_below), pays = paying(own_below);
    for (const entry *e = first; e < end; e++)
      if (other[e->holding] > 0) ((float *)beaten)[other_columns[e->holding]] += other[e->holding] / 2;
    for (const entry *e = first; e < end; e++) {
      float weight = own[e->holding];
      if (!(weight > 0)) continue;
      own_below += weight;
      EACH_QUAD(i, s) wins[own_columns[e->holding]][i] += weight * beaten[i];
      if (bets > 0) EACH_QUAD(i, s) premiums[own_columns[e->holding]][i] += weight * bets * payers[i];
    }
    for (const entry *e = first; e < end; e++) {
      float weight = other[e->holding];
      if (!(weight > 0)) continue;
      other_below += weight;
      ((float *)beaten)[other_columns[e->holding]] += weight / 2;
      ((float *)payers)[other_columns[e->holding]] += weight * pays;
    }
  }
}

#define CELL(rows, line, column) ((float *)(rows)[line])[column]

void estimate_prospects(holdem_solver *s, const holdem_game *game) {
  const holdem_board *board = game->board;
  float weights[2][HOLDEM_HOLDINGS];
  table wins[2] = {0}, premiums[2] = {0};
  for (int32_t player = 0; player < 2; player++) {
    double total = 0;
    EACH_HOLDING(h) total += s->columns[player][h] == LEFT_OUT ? 0 : game->ranges[player][h];
    /* A runout's cards take about this much out of a range. */
    total *= 1 - 0.041 * (BOARD_CARDS - board->count);
    EACH_HOLDING(h) weights[player][h] = (float)(game->ranges[player][h] / total);
  }
  for (int32_t runout = 0; runout < board->runouts; runout++)
    for (int32_t player = 0; player < 2; player++)
      add_runout(s, &board->later[runout], (const float *[]){weights[0], weights[1]}, player,
                 wins[player], premiums[player]);
  for (int32_t first = 0; first < s->quads * LANES; first++)
    for (int32_t last = 0; last < s->quads * LANES; last++) {
      float meetings = CELL(wins[0], first, last) + CELL(wins[1], last, first) + 1e-30f;
      float share = CELL(wins[0], first, last) / meetings;
      float premium = ((1 - POSITION) * CELL(premiums[0], first, last) -
                       (1 + POSITION) * CELL(premiums[1], last, first)) / meetings;
      CELL(s->estimate->shares[0], last, first) = share;
      CELL(s->estimate->shares[1], first, last) = 1 - share;
      CELL(s->estimate->premiums[0], last, first) = premium;
      CELL(s->estimate->premiums[1], first, last) = -premium;
    }
}

void pay_by_estimate(const holdem_solver *s, int32_t player, const terminals *batch) {
  for (int32_t end = 0; end < batch->count; end++) {
    const holdem_node *node = batch->nodes[end];
    const float *reach = (const float *)batch->reach[end];
    quad values[BUCKET_QUADS] = {0};
    float total = 0;
    for (int32_t other = 0; other < s->quads * LANES; other++) {
      total += reach[other];
      if (!(node->contested > 0 && reach[other] > 0)) continue;
      const quad *shares = s->estimate->shares[player][other];
      const quad *premiums = s->estimate->premiums[player][other];
      float contested = reach[other] * node->contested, later = reach[other] * node->later;
      EACH_QUAD(i, s) values[i] += contested * shares[i] + later * premiums[i];
    }
    EACH_QUAD(i, s) batch->values[end][i] = values[i] + total * node->payoffs[player];
  }
}
