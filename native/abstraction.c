/* Plays later streets on buckets and bands. A holding's value where the first street ends is what
 * checking down gives it, exactly and with card removal, plus what betting adds for its buckets.
 * In that later betting a tie pays the mean of a win and a loss. */
#include "solver.h"

enum { BUCKET_QUADS = HOLDEM_MAX_BUCKETS / LANES + 1 };

/* A payoff is its middle, plus its swing for a win and less its swing for a loss. */
INLINE float middle(const holdem_node *node, int32_t player) {
  return (node->payoffs[player][WIN] + node->payoffs[player][LOSE]) / 2;
}
INLINE float swing(const holdem_node *node, int32_t player) {
  return (node->payoffs[player][WIN] - node->payoffs[player][LOSE]) / 2;
}
/* The middle less the tree's baseline. With no rake that is 0 at a showdown, but for rounding. */
INLINE float sure_part(const holdem_node *node, int32_t player, tree t) {
  float sure = middle(node, player) - t.baseline;
  return __builtin_fabsf(sure) < 1e-5f * swing(node, player) ? 0 : sure;
}
INLINE int32_t has_betting(const holdem_solver *s, const holdem_node *node) {
  return node->kind == HOLDEM_DEAL && is_decision(s->game.nodes + node->first_child);
}

/* Each lane is a class of river. Writes or adds `scale` times the matrix times the reach. */
INLINE void weigh_bands(const quad *matrix, const quad *reach, int32_t quads, int32_t bands,
                        float scale, int32_t is_added, quad *values) {
  for (const quad *end = reach + quads; reach < end; reach += bands)
    for (int32_t j = 0; j < bands; j += LANES, values += LANES) {
      quad sums[LANES] = {0};
      for (int32_t other = 0; other < bands; other += 2, matrix += 2 * LANES)
        EACH(i, LANES) sums[i] += matrix[i] * reach[other] + matrix[LANES + i] * reach[other + 1];
      EACH(i, LANES) values[i] = is_added ? values[i] + scale * sums[i] : scale * sums[i];
    }
}

void settle_bands(const pass *p, const stage *at, tree t) {
  street *on = at->street;
  const meetings *m = &at->bucketing->bands[p->player];
  const int32_t quads = at->quads[0], bands = p->s->game.bands;
  EACH(n, t.count)
    if (t.nodes[n].kind == HOLDEM_TERMINAL && on->reach[n]) {
      const float sure = sure_part(t.nodes + n, p->player, t),
                  at_stake = swing(t.nodes + n, p->player);
      quad *values = row_of(on, on->values, n);
      weigh_bands(at_stake != 0 ? m->edges : m->masses, on->reach[n], quads, bands,
                  at_stake != 0 ? at_stake : sure, 0, values);
      if (at_stake != 0 && sure != 0)
        weigh_bands(m->masses, on->reach[n], quads, bands, sure, 1, values);
    }
}

static void to_bands(const transitions *ways, const float *reach, int32_t buckets, int32_t quads,
                     quad *restrict bands) {
  const quad *chances = ways->chances;
  const uint16_t *places = ways->places;
  EACH(i, quads) bands[i] = spread(0);
  for (int32_t k = 0, start = 0; k < buckets; start = ways->ends[k++]) {
    const float weight = reach[k];
    if (weight > 0)
      for (int32_t i = start, end = ways->ends[k]; i < end; i++)
        bands[places[i]] += weight * chances[i];
  }
}

static void from_bands(const transitions *ways, const quad *bands, int32_t buckets, float *values) {
  const quad *chances = ways->chances;
  const uint16_t *places = ways->places;
  int32_t i = 0;
  EACH(k, buckets) {
    quad total = spread(0);
    for (int32_t end = ways->ends[k]; i < end; i++) total += chances[i] * bands[places[i]];
    values[k] = sum_of(total);
  }
}

/* Adds `scale` times the matrix times the reach. */
static void weigh_buckets(const quad *matrix, const quad *reach, int32_t quads, float scale,
                          quad *restrict values) {
  EACH(group, scale == 0 ? 0 : quads) {
    const quad *rows = matrix + group * LANES * quads, w = scale * reach[group];
    if (sum_of(reach[group]) > 0)
      EACH(i, quads)
        values[i] += (w[0] * rows[i] + w[1] * rows[quads + i]) +
                     (w[2] * rows[2 * quads + i] + w[3] * rows[3 * quads + i]);
  }
}

/* What betting on the river adds to checking it down, for each bucket. */
static void find_river_gains(const pass *p, const stage *turn, const holdem_node *node,
                             const quad *reach, quad *gains) {
  const stage *river = turn->next;
  const bucketing *b = turn->bucketing;
  const holdem_game *game = &p->s->game;
  street *on = river->street;
  to_bands(&b->rivers[1 - p->player], (const float *)reach, game->buckets, river->quads[0],
           on->reach_rows);
  play_tree(p, river, tree_after(p->s, node, middle(node, p->player)));
  weigh_bands(b->bands[p->player].edges, on->reach_rows, river->quads[0], game->bands,
              -swing(node, p->player), 1, on->values);
  from_bands(&b->rivers[p->player], on->values, game->buckets, (float *)gains);
}

void settle_buckets(const pass *p, const stage *at, tree t) {
  street *on = at->street;
  const meetings *m = &at->bucketing->buckets[p->player];
  EACH(n, t.count) {
    const holdem_node *node = t.nodes + n;
    quad *values = row_of(on, on->values, n);
    if (is_decision(node) || !on->reach[n]) continue;
    if (has_betting(p->s, node)) find_river_gains(p, at, node, on->reach[n], values);
    else
      EACH(i, at->quads[0]) values[i] = spread(0);
    weigh_buckets(m->masses, on->reach[n], at->quads[0], sure_part(node, p->player, t), values);
    weigh_buckets(m->edges, on->reach[n], at->quads[0], swing(node, p->player), values);
  }
}

/* What betting on the turn and river adds to checking both down. */
static void find_turn_gains(const pass *p, const stage *turn, const holdem_node *node,
                            const quad *reach, quad *gains) {
  const int32_t quads = turn->quads[0];
  EACH(i, quads) turn->street->reach_rows[i] = reach[i];
  play_tree(p, turn, tree_after(p->s, node, middle(node, p->player)));
  EACH(i, quads) gains[i] = turn->street->values[i];
  weigh_buckets(turn->bucketing->buckets[p->player].edges, reach, quads, -swing(node, p->player),
                gains);
}

/* What the first stage does not count exactly. A turn's buckets are so fine that they check down
 * too. */
static void find_bucket_values(const pass *p, const stage *turn, const holdem_node *node,
                               const quad *reach, quad *values) {
  if (p->s->game.board_count == 3) {
    find_turn_gains(p, turn, node, reach, values);
    return;
  }
  if (has_betting(p->s, node)) find_river_gains(p, turn, node, reach, values);
  else
    EACH(i, turn->quads[0]) values[i] = spread(0);
  weigh_buckets(turn->bucketing->buckets[p->player].edges, reach, turn->quads[0],
                swing(node, p->player), values);
}

static void find_bucket_masses(const pass *p, const stage *turn, const quad *reach, quad *masses) {
  EACH(i, turn->quads[0]) masses[i] = spread(0);
  weigh_buckets(turn->bucketing->buckets[p->player].masses, reach, turn->quads[0], 1, masses);
}

typedef enum { VALUES, MASSES } measure;

/* Either of those for each holding, summed over the turns. Each lane is a node of the batch. */
static void add_by_holding(const pass *p, const stage *turn, const batch *b, const quad *weights,
                           measure wanted, quad *sums) {
  const ladder *rungs = &p->s->first.ladder;
  const bucketing *sorted = turn->bucketing;
  const int32_t quads = turn->quads[0];
  quad by_bucket[BUCKET_QUADS * LANES], reach[LANES][BUCKET_QUADS], found[LANES][BUCKET_QUADS];
  EACH(k, quads * LANES + 1) by_bucket[k] = spread(0);
  EACH(m, sorted->turn_count) {
    const uint8_t *bucket_of = sorted->bucket_of[m][1 - p->player];
    EACH(i, rungs->counts[1 - p->player]) by_bucket[bucket_of[i]] += weights[i];
  }
  EACH(k, quads * LANES) by_bucket[k] *= 1 / (float)sorted->turn_count;
  deinterleave(by_bucket, quads, (quad *[]){reach[0], reach[1], reach[2], reach[3]});
  EACH(lane, LANES)
    if (wanted == MASSES) find_bucket_masses(p, turn, reach[lane], found[lane]);
    else if (lane < b->count) find_bucket_values(p, turn, b->nodes[lane], reach[lane], found[lane]);
    else
      EACH(i, quads) found[lane][i] = found[0][i];
  interleave((const quad *[]){found[0], found[1], found[2], found[3]}, quads, by_bucket);
  by_bucket[quads * LANES] = spread(0);
  EACH(m, sorted->turn_count) {
    const uint8_t *bucket_of = sorted->bucket_of[m][p->player];
    EACH(i, rungs->counts[p->player]) sums[i] += by_bucket[bucket_of[i]];
  }
}

/* A holding may block far more or less of a line's range than its bucket does. Small differences
 * are left, because the strategies were learnt with them and fitting them adds error. Bands see
 * less of card removal than buckets do, so a bucket always gains from some of the range. */
INLINE quad fit_of(quad holding_meets, quad bucket_meets, quad whole_range) {
  const quad ratio = holding_meets / larger(bucket_meets, 0.2f * whole_range);
  const quad_bits is_far = (ratio < 0.75f) | (ratio > 1.33f);
  return where(is_far, ratio) + where(~is_far, spread(1));
}

static void settle_batch(const pass *p, const stage *at, const batch *b) {
  const int32_t player = p->player, is_flop = p->s->game.board_count == 3;
  const column *own = at->ladder.columns[player], *other = at->ladder.columns[1 - player];
  quad weights[MOST_COLUMNS + 1], values[MOST_COLUMNS], met[MOST_COLUMNS];
  quad by_card[HOLDEM_CARDS] = {0}, total = spread(0), sure, at_stake;
  interleave(b->reach, at->quads[1 - player], weights);
  weights[MOST_COLUMNS] = spread(0);
  EACH(i, at->ladder.counts[1 - player])
    total += weights[i], by_card[other[i].low] += weights[i], by_card[other[i].high] += weights[i];
  EACH(i, at->quads[player] * LANES) values[i] = spread(0);
  EACH(turn, has_betting(p->s, b->nodes[0]) || !is_flop ? at->next_count : 0)
    add_by_holding(p, at->next + turn, b, weights, VALUES, values);
  EACH(i, p->is_fitted ? at->ladder.counts[player] : 0) met[i] = spread(0);
  EACH(turn, p->is_fitted ? at->next_count : 0)
    add_by_holding(p, at->next + turn, b, weights, MASSES, met);

  EACH(lane, LANES)
    sure[lane] = middle(b->nodes[lane], player), at_stake[lane] = swing(b->nodes[lane], player);
  /* Two holdings leave 45 turns. */
  const float chance = is_flop ? 1.0f / 45 : 1;
  EACH(i, at->ladder.counts[player]) {
    quad mass = total - by_card[own[i].low] - by_card[own[i].high] + weights[own[i].twin];
    if (p->is_fitted) values[i] *= fit_of(mass, chance * met[i], total);
    values[i] = sure * mass + chance * values[i];
  }
  deinterleave(values, at->quads[player], b->values);
  if (is_flop) add_runouts(p->s, p->s->edges[player], player, b, at_stake);
  if (!p->s->ties[player]) return;
  quad premium;
  EACH(lane, LANES) premium[lane] = tie_premium(b->nodes[lane], player);
  add_runouts(p->s, p->s->ties[player], player, b, premium);
}

void settle_by_abstraction(const pass *p, const stage *at, tree t) {
  pay_terminals(p, at, t);
  EACH(wants_betting, 2) {
    batch b = {0};
    EACH(n, t.count) {
      const holdem_node *node = t.nodes + n;
      if (node->kind != HOLDEM_DEAL || !at->street->reach[n]) continue;
      if (has_betting(p->s, node) == wants_betting) add_to_batch(&b, at->street, t, n);
      if (b.count == LANES) settle_batch(p, at, &b), b.count = 0;
    }
    if (b.count) settle_batch(p, at, &b);
  }
}
