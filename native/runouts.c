/* Every holding's strength on every way to finish the board, and each pair's edge over them all. */
#include "solver.h"

enum { TILE = 8, VALUE_WORDS = HOLDEM_VALUE_LIMIT / 64 };
typedef uint8_t bytes __attribute__((vector_size(16), aligned(1), may_alias));
typedef int8_t signed_bytes __attribute__((vector_size(16)));
typedef int16_t shorts __attribute__((vector_size(32)));
typedef int16_t short_quad __attribute__((vector_size(8), aligned(2), may_alias));

/* No board gives as many as 255 different hands. */
static void rank_runout(holdem_solver *s, const uint16_t *holdings, const cardset *sets,
                        int32_t count, cardset board, int32_t runout) {
  uint16_t values[HOLDEM_HOLDINGS];
  uint64_t seen[VALUE_WORDS] = {0};
  uint8_t rank_of[HOLDEM_VALUE_LIMIT], rank = 0;
  EACH(i, count) {
    uint16_t value = values[i] = sets[i].mask & board.mask ? 0 : value_of(join(board, sets[i]));
    seen[value / 64] |= UINT64_C(1) << value % 64;
  }
  seen[0] |= 1;
  EACH(word, VALUE_WORDS)
    for (uint64_t left = seen[word]; left; left &= left - 1)
      rank_of[word * 64 + __builtin_ctzll(left)] = rank++;
  EACH(i, count) s->ranks[holdings[i] * s->runout_stride + runout] = rank_of[values[i]];
}

void rank_runouts(holdem_solver *s) {
  const holdem_game *game = &s->game;
  const cardset board = join_cards(NO_CARDS, game->board, game->board_count);
  uint16_t holdings[HOLDEM_HOLDINGS];
  cardset sets[HOLDEM_HOLDINGS];
  int32_t count = 0;
  EACH_HOLDING(h)
    if (game->ranges[0][h] > 0 || game->ranges[1][h] > 0)
      holdings[count] = (uint16_t)h, sets[count++] = holding_set(h);
  const int32_t to_come = BOARD_CARDS - game->board_count;
  EACH(runout, to_come == 2 ? HOLDEM_HOLDINGS : to_come ? HOLDEM_CARDS : 1) {
    cardset more = to_come == 2 ? holding_set(runout) : to_come ? card_sets[runout] : (cardset){0};
    if (!(more.mask & board.mask)) rank_runout(s, holdings, sets, count, join(board, more), runout);
  }
}

/* Each holding is blocked on as many runouts as the other, so those cancel. */
static int16_t edge_of(const bytes *own, const bytes *other, int32_t vectors) {
  signed_bytes wins = {0}, losses = {0};
  EACH(i, vectors)
    wins -= (signed_bytes)(own[i] > other[i]), losses -= (signed_bytes)(own[i] < other[i]);
  return __builtin_reduce_add(__builtin_convertvector(wins - losses, shorts));
}

INLINE int32_t tiled(int32_t own, int32_t other, int32_t others) {
  return (own / TILE * others + other) * TILE + own % TILE;
}

INLINE int32_t share_a_card(column a, column b) {
  return a.low == b.low || a.low == b.high || a.high == b.low || a.high == b.high;
}

INLINE const bytes *ranks_of(const holdem_solver *s, column holding) {
  return (const bytes *)(s->ranks + holding.source * s->runout_stride);
}

void count_edges(holdem_solver *s) {
  const ladder *rungs = &s->first.ladder;
  EACH(i, rungs->counts[0])
    EACH(j, rungs->counts[1]) {
      column a = rungs->columns[0][i], b = rungs->columns[1][j];
      if (share_a_card(a, b)) continue;
      /* Where each player also holds the other's cards, the pair has been counted the other way. */
      int16_t edge = b.twin < i && a.twin < MOST_COLUMNS
                         ? (int16_t)-s->edges[0][tiled(b.twin, a.twin, rungs->counts[1])]
                         : edge_of(ranks_of(s, a), ranks_of(s, b), s->runout_stride / 16);
      s->edges[0][tiled(i, j, rungs->counts[1])] = edge;
      s->edges[1][tiled(j, i, rungs->counts[0])] = (int16_t)-edge;
    }
}

static int16_t ties_of(const bytes *own, const bytes *other, int32_t vectors) {
  signed_bytes ties = {0};
  EACH(i, vectors) ties -= (signed_bytes)((own[i] == other[i]) & (own[i] != 0));
  return __builtin_reduce_add(__builtin_convertvector(ties, shorts));
}

void count_ties(holdem_solver *s) {
  const ladder *rungs = &s->first.ladder;
  EACH(i, rungs->counts[0])
    EACH(j, rungs->counts[1]) {
      column a = rungs->columns[0][i], b = rungs->columns[1][j];
      if (share_a_card(a, b)) continue;
      s->ties[0][tiled(i, j, rungs->counts[1])] = s->ties[1][tiled(j, i, rungs->counts[0])] =
          ties_of(ranks_of(s, a), ranks_of(s, b), s->runout_stride / 16);
    }
}

void add_runouts(const holdem_solver *s, const int16_t *pairs, int32_t player, const batch *b,
                 quad scale) {
  const int32_t others = s->first.ladder.counts[1 - player], quads = s->first.quads[player];
  /* The runouts that two holdings leave. */
  scale /= s->game.board_count == 3 ? 990.0f : 44.0f;
  quad weights[MOST_COLUMNS];
  uint16_t reached[MOST_COLUMNS];
  int32_t count = 0;
  interleave(b->reach, s->first.quads[1 - player], weights);
  EACH(j, others)
    if (sum_of(weights[j]) > 0) weights[count] = weights[j] * scale, reached[count++] = (uint16_t)j;
  for (int32_t i = 0; i < quads; i += TILE / LANES) {
    const short_quad *tile = (const short_quad *)pairs + i * others;
    quad sums[LANES][2] = {0};
    EACH(j, count) {
      const short_quad *edges = tile + 2 * reached[j];
      quad left = __builtin_convertvector(edges[0], quad),
           right = __builtin_convertvector(edges[1], quad);
      EACH(lane, LANES)
        sums[lane][0] += left * weights[j][lane], sums[lane][1] += right * weights[j][lane];
    }
    EACH(lane, b->count)
      EACH(half, i + 1 < quads ? 2 : 1) b->values[lane][i + half] += sums[lane][half];
  }
}
