/* Lays a game out for the solver, runs it, and reads the results back by holding. */
#include "solver.h"

/* Opposing weight below this share of all of it is rounding error: a holding can meet nothing. */
#define LEAST_MASS 1e-6f

static void number_choices(holdem_solver *s, street *on, int32_t root, int32_t count) {
  if (count > on->most_nodes) on->most_nodes = count;
  for (int32_t n = root; n < root + count; n++) {
    const holdem_node *node = s->game.nodes + n;
    if (node->kind == HOLDEM_DEAL) number_choices(s, on + 1, node->first_child, node->children);
    if (!is_decision(node)) continue;
    if (s->stored_rows) s->stored_rows[n] = on->choices[node->kind];
    on->choices[node->kind] += node->children;
  }
}

static int32_t has_tie_premium(const holdem_game *game) {
  EACH(n, game->street_count)
    EACH(p, game->nodes[n].kind == HOLDEM_DEAL ? 2 : 0) {
      const float *payoffs = game->nodes[n].payoffs[p];
      const float at_stake = __builtin_fabsf(payoffs[WIN] - payoffs[LOSE]);
      if (__builtin_fabsf(tie_premium(game->nodes + n, p)) > 1e-3f * at_stake) return 1;
    }
  return 0;
}

static void lay_out(holdem_solver *s, const holdem_game *game, arena *memory) {
  s->game = *game, s->symmetries = game->buckets ? 1 : symmetries_of(game);
  s->stored_rows = TAKE(memory, int32_t, game->count);
  number_choices(s, s->streets, 0, game->street_count);
  /* The rivers of a flop solve are nearly all of its memory. */
  s->streets[2].is_narrow = 1;
  s->runout_stride = game->board_count == 3 ? 1328 : game->board_count == 4 ? 64 : 1;
  s->ranks = TAKE(memory, uint8_t, HOLDEM_HOLDINGS * s->runout_stride);
  EACH(p, 2) s->ranges[p] = TAKE(memory, quad, MOST_QUADS);
  if (memory->base) rank_runouts(s);
  lay_out_stages(s, memory);
  const int32_t *counts = s->first.ladder.counts;
  EACH(p, game->buckets && game->board_count == 3 ? 2 : 0)
    s->edges[p] = TAKE(memory, int16_t, (counts[p] + 7) * counts[1 - p]);
  EACH(p, game->buckets && has_tie_premium(game) ? 2 : 0)
    s->ties[p] = TAKE(memory, int16_t, (counts[p] + 7) * counts[1 - p]);
  s->locks = TAKE(memory, quad, game->street_count * s->streets[0].stride);
  for (street *on = s->streets; on < s->streets + MOST_STREETS; on++) {
    on->reach_rows = TAKE(memory, quad, on->most_nodes * on->stride);
    on->values = TAKE(memory, quad, on->most_nodes * on->stride);
    on->reach = TAKE(memory, const quad *, on->most_nodes);
  }
}

double holdem_solver_size(const holdem_game *game) {
  holdem_solver measured = {0};
  arena memory = {0, sizeof measured};
  lay_out(&measured, game, &memory);
  return (double)memory.used;
}

static void gather(const holdem_solver *s, int32_t player, const double *row, quad *out) {
  const ladder *rungs = &s->first.ladder;
  EACH(i, rungs->counts[player]) ((float *)out)[i] = (float)row[rungs->columns[player][i].source];
}

static double weighed(const holdem_solver *s, int32_t player, const quad *row) {
  double total = 0;
  EACH(i, s->first.ladder.counts[player])
    total += (double)((const float *)s->ranges[player])[i] * ((const float *)row)[i];
  return total;
}

/* The weight of all the pairs of holdings that can be dealt together. */
static double all_deals(const holdem_solver *s) {
  quad masses[MOST_QUADS];
  weigh_opponent(&s->first, 0, s->ranges[1], masses);
  return weighed(s, 0, masses);
}

int32_t holdem_solver_prepare(holdem_solver *s, const holdem_game *game) {
  lay_out(s, game, &(arena){(char *)s, sizeof *s});
  EACH(n, game->street_count) {
    const holdem_node *node = game->nodes + n;
    EACH(a, node->lock ? node->children : 0)
      gather(s, node->kind, node->lock + a * HOLDEM_HOLDINGS,
             row_of(s->streets, s->locks, node->first_child + a));
  }
  if (s->edges[0]) count_edges(s);
  if (s->ties[0]) count_ties(s);
  return all_deals(s) > LEAST_MASS;
}

static void run(const pass *p) {
  const holdem_solver *s = p->s;
  EACH(i, s->first.quads[1 - p->player])
    s->first.street->reach_rows[i] = s->ranges[1 - p->player][i];
  play_tree(p, &s->first, (tree){s->game.nodes, 0, s->game.street_count, 0});
}

void holdem_solver_iterate(holdem_solver *s, int32_t iterations) {
  for (; iterations > 0; iterations--, s->iterations++) {
    /* The paper's exponents are 3/2, 0 and 2. These forget the first, poor iterations sooner. */
    const double t = s->iterations,
                 gains = t > 0 ? exponential(least(1.25 + 0.006 * t, 2) * logarithm(t)) : 0;
    const double cube = (t + 1) * (t + 1) * (t + 1);
    EACH(player, 2)
      run(&(pass){s, player, LEARN, (float)(gains / (gains + 1)), 0.6f, (float)(cube * cube), 0});
  }
}

double holdem_solver_values(holdem_solver *s, int32_t player, int32_t is_best_response,
                            double *values) {
  pass p = {.s = s, .player = player, .kind = is_best_response ? BEST_RESPONSE : FOLLOW};
  const street *on = s->streets;
  run(&p);
  const double mean = weighed(s, player, on->values) / all_deals(s);
  /* The mean is that of the game that was solved, so that exploitability can be measured in it. */
  if (s->game.buckets && is_best_response) p.is_fitted = 1, run(&p);
  const ladder *rungs = &s->first.ladder;
  EACH(n, s->game.street_count)
    if (on->reach[n]) {
      quad masses[MOST_QUADS];
      float total = 0;
      weigh_opponent(&s->first, player, on->reach[n], masses);
      EACH(i, s->first.quads[1 - player]) total += sum_of(on->reach[n][i]);
      EACH(i, rungs->counts[player]) {
        float mass = ((const float *)masses)[i],
              value = ((const float *)row_of(on, on->values, n))[i];
        if (mass > LEAST_MASS * total)
          values[n * HOLDEM_HOLDINGS + rungs->columns[player][i].source] = value / mass;
      }
    }
  return mean;
}

/* The stage that stands for these cards once the suits are renamed in this way, if there is one. */
static const stage *stage_after(const stage *at, int32_t way, const uint8_t *dealt, int32_t count) {
  if (!count) return at;
  EACH(i, at->next_count)
    if (at->next[i].card == renamed(way, *dealt))
      return stage_after(at->next + i, way, dealt + 1, count - 1);
  return 0;
}

void holdem_solver_strategy(const holdem_solver *s, int32_t n, const uint8_t *dealt,
                            int32_t dealt_count, double *strategy) {
  const holdem_node *node = s->game.nodes + n;
  const stage *at = 0;
  int32_t way = -1;
  while (!at)
    if (s->symmetries >> ++way & 1) at = stage_after(&s->first, way, dealt, dealt_count);
  uint8_t real[HOLDEM_CARDS];
  EACH(card, HOLDEM_CARDS) real[renamed(way, card)] = (uint8_t)card;
  EACH(i, at->ladder.counts[node->kind]) {
    column c = at->ladder.columns[node->kind][i];
    double sums[HOLDEM_MAX_CHOICES], total = 0;
    EACH(a, node->children)
      total += sums[a] = stored_sum(at, node->kind, s->stored_rows[n] + a, i) + 1e-25;
    EACH(a, node->children)
      strategy[a * HOLDEM_HOLDINGS + holding_of(real[c.low], real[c.high])] = sums[a] / total;
  }
}
