/* Pays every holding against a range by one sweep up the ladder, card removal included. The sweep
 * is serial in the holdings, so each lane takes a terminal node of its own. */
#include "solver.h"

typedef struct {
  quad total, by_card[HOLDEM_CARDS];
} running_sums;

INLINE quad apart_from(const running_sums *sums, quad total, column c) {
  return total - sums->by_card[c.low] - sums->by_card[c.high];
}

INLINE quad add_weights(running_sums *sums, const column *columns, const quad *weights,
                        int32_t start, int32_t end) {
  quad total = sums->total;
  for (int32_t i = start; i < end; i++) {
    column c = columns[i];
    quad weight = weights[i];
    total += weight, sums->by_card[c.low] += weight, sums->by_card[c.high] += weight;
  }
  return sums->total = total;
}

/* What each holding gains, over losing, from the weight that it beats and that it ties. */
static void sweep(const ladder *rungs, int32_t player, const quad *weights, const quad *payoffs,
                  running_sums *sums, quad *gains) {
  const column *own = rungs->columns[player], *other = rungs->columns[1 - player];
  const quad for_a_win = payoffs[WIN] - payoffs[TIE], for_a_tie = payoffs[TIE] - payoffs[LOSE];
  int32_t start = 0, other_start = 0;
  quad total = spread(0);
  EACH(group, rungs->groups) {
    int32_t end = rungs->group_ends[player][group],
            other_end = rungs->group_ends[1 - player][group];
    for (int32_t i = start; i < end; i++) gains[i] = for_a_win * apart_from(sums, total, own[i]);
    total = add_weights(sums, other, weights, other_start, other_end);
    for (int32_t i = start; i < end; i++)
      gains[i] += for_a_tie * (apart_from(sums, total, own[i]) + weights[own[i].twin]);
    start = end, other_start = other_end;
  }
}

static int32_t is_showdown(const holdem_node *node) {
  const float (*payoffs)[3] = node->payoffs;
  return payoffs[0][WIN] != payoffs[0][LOSE] || payoffs[1][WIN] != payoffs[1][LOSE];
}

static void pay(const stage *at, int32_t player, const batch *b) {
  const ladder *rungs = &at->ladder;
  const column *own = rungs->columns[player];
  const int32_t count = rungs->counts[player], has_showdown = is_showdown(b->nodes[0]);
  quad weights[MOST_COLUMNS + 1], values[MOST_COLUMNS], payoffs[3];
  EACH(lane, LANES)
    EACH(result, 3) payoffs[result][lane] = b->nodes[lane]->payoffs[player][result];
  interleave(b->reach, at->quads[1 - player], weights);
  weights[MOST_COLUMNS] = spread(0);

  running_sums sums = {0};
  if (has_showdown) sweep(rungs, player, weights, payoffs, &sums, values);
  else add_weights(&sums, rungs->columns[1 - player], weights, 0, rungs->counts[1 - player]);
  const quad total = sums.total;
  EACH(i, count) {
    quad value = payoffs[LOSE] * (apart_from(&sums, total, own[i]) + weights[own[i].twin]);
    values[i] = has_showdown ? value + values[i] : value;
  }
  for (int32_t i = count; i % LANES; i++) values[i] = spread(0);
  deinterleave(values, at->quads[player], b->values);
}

/* Showdowns are batched apart from folds, which cost less. A batch's spare lanes take folds. */
void pay_terminals(const pass *p, const stage *at, tree t) {
  batch b = {0};
  for (int32_t wants_showdown = 1; wants_showdown >= 0; wants_showdown--)
    EACH(n, t.count) {
      const holdem_node *node = t.nodes + n;
      if (node->kind != HOLDEM_TERMINAL || !at->street->reach[n]) continue;
      if (is_showdown(node) == wants_showdown) add_to_batch(&b, at->street, t, n);
      if (b.count == LANES) pay(at, p->player, &b), b.count = 0;
    }
  if (b.count) pay(at, p->player, &b);
}

void weigh_opponent(const stage *at, int32_t player, const quad *reach, quad *masses) {
  const holdem_node one_chip = {.kind = HOLDEM_TERMINAL, .payoffs = {{1, 1, 1}, {1, 1, 1}}};
  batch b = {.count = 1};
  EACH(lane, LANES) b.nodes[lane] = &one_chip, b.reach[lane] = reach, b.values[lane] = masses;
  pay(at, player, &b);
}
