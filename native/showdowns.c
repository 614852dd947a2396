/* Pays every holding against a range by one sweep up the ladder, card removal included. The sweep
 * is serial in the holdings, so each lane takes an end of its own. */
#include "solver.h"

static inline void transpose(const quad *in, quad *out) {
  quad a = __builtin_shufflevector(in[0], in[1], 0, 4, 1, 5);
  quad b = __builtin_shufflevector(in[0], in[1], 2, 6, 3, 7);
  quad c = __builtin_shufflevector(in[2], in[3], 0, 4, 1, 5);
  quad d = __builtin_shufflevector(in[2], in[3], 2, 6, 3, 7);
  out[0] = __builtin_shufflevector(a, c, 0, 1, 4, 5);
  out[1] = __builtin_shufflevector(a, c, 2, 3, 6, 7);
  out[2] = __builtin_shufflevector(b, d, 0, 1, 4, 5);
  out[3] = __builtin_shufflevector(b, d, 2, 3, 6, 7);
}

typedef struct {
  quad total, by_card[HOLDEM_CARDS];
} running_sums;

static inline quad apart_from(const running_sums *sums, quad total, entry e) {
  return total - sums->by_card[e.low] - sums->by_card[e.high];
}

static inline void add_weights(running_sums *sums, const entry *e, const quad *weights,
                               int32_t start, int32_t end) {
  quad total = sums->total;
  for (int32_t i = start; i < end; i++) {
    total += weights[i];
    sums->by_card[e[i].low] += weights[i];
    sums->by_card[e[i].high] += weights[i];
  }
  sums->total = total;
}

/* Twice the weight that each holding beats, with ties counting half. */
static void sweep_wins(const ladder *rungs, const quad *weights, running_sums *sums, quad *wins) {
  const entry *e = rungs->entries;
  for (int32_t group = 0, start = 0; group < rungs->groups; group++) {
    int32_t end = rungs->group_ends[group];
    quad total = sums->total;
    for (int32_t i = start; i < end; i++) wins[i] = apart_from(sums, total, e[i]) + weights[i];
    add_weights(sums, e, weights, start, end);
    total = sums->total;
    for (int32_t i = start; i < end; i++) wins[i] += apart_from(sums, total, e[i]);
    start = end;
  }
}

void pay_by_ladder(const holdem_solver *s, const ladder *rungs, int32_t player, const terminals *batch) {
  quad weights[MOST_LIVE], values[MOST_LIVE], payoffs, half_contested;
  const quad *in[LANES];
  quad *out[LANES];
  for (int32_t lane = 0; lane < LANES; lane++) {
    int32_t end = lane < batch->count ? lane : 0;
    in[lane] = batch->reach[end], out[lane] = batch->values[end];
    payoffs[lane] = batch->nodes[end]->payoffs[player];
    half_contested[lane] = batch->nodes[end]->contested / 2;
  }
  EACH_QUAD(i, s) transpose((quad[]){in[0][i], in[1][i], in[2][i], in[3][i]}, weights + i * LANES);

  running_sums sums = {0};
  const entry *e = rungs->entries;
  const int32_t count = rungs->count, has_showdown = half_contested[0] > 0;
  if (has_showdown) sweep_wins(rungs, weights, &sums, values);
  else add_weights(&sums, e, weights, 0, count);
  const quad total = sums.total;
  for (int32_t i = 0; i < count; i++) {
    quad value = payoffs * (apart_from(&sums, total, e[i]) + weights[i]);
    values[i] = has_showdown ? value + half_contested * values[i] : value;
  }
  for (int32_t i = count; i < s->quads * LANES; i++) values[i] = spread(0);

  EACH_QUAD(i, s) {
    quad rows[LANES];
    transpose(values + i * LANES, rows);
    for (int32_t lane = 0; lane < LANES; lane++) out[lane][i] = rows[lane];
  }
}
