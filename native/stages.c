/* Lays out a stage for each card that can come, and deals them. */
#include "solver.h"

uint64_t board_mask(const holdem_game *game) {
  return join_cards(NO_CARDS, game->board, game->board_count).mask;
}

void take_storage(stage *at, arena *memory) {
  street *on = at->street;
  EACH(player, 2) {
    uint64_t bytes =
        (uint64_t)(on->choices[player] * at->quads[player]) * sizeof(quad) >> on->is_narrow;
    at->regrets[player] = take(memory, bytes), at->sums[player] = take(memory, bytes);
    if (at->quads[player] > on->stride) on->stride = at->quads[player];
  }
}

/* The cards on the table at a stage. */
typedef struct {
  uint64_t mask;
  int32_t count, turn, river;
  symmetries symmetries;
} table;

static int32_t is_held(const holdem_solver *s, table cards, int32_t player, int32_t holding) {
  return s->game.ranges[player][holding] > 0 && !(holding_set(holding).mask & cards.mask);
}

/* A counting sort by rank. Before the river all holdings are one group. */
static void fill_ladder(const holdem_solver *s, table cards, const ladder *before, ladder *rungs) {
  const int32_t is_river = cards.count == BOARD_CARDS;
  const uint8_t *ranks = s->ranks + (is_river ? runout_of(&s->game, cards.turn, cards.river) : 0);
  uint16_t starts[2][MOST_RANKS + 1] = {0}, place_of[2][HOLDEM_HOLDINGS];
#define RANK(h) (is_river ? ranks[(h) * s->runout_stride] : 0)
  EACH(p, 2)
    EACH_HOLDING(h) starts[p][RANK(h) + 1] += (uint16_t)is_held(s, cards, p, h);
  EACH(rank, MOST_RANKS) {
    int32_t is_used = starts[0][rank + 1] || starts[1][rank + 1];
    EACH(p, 2) starts[p][rank + 1] += starts[p][rank];
    EACH(p, is_used ? 2 : 0) rungs->group_ends[p][rungs->groups] = starts[p][rank + 1];
    rungs->groups += is_used;
  }
  EACH(p, 2)
    EACH_HOLDING(i) {
      /* Neighbours that share a card would make a sweep wait on that card's sum, so they are
       * scattered. */
      const int32_t h = i * 811 % HOLDEM_HOLDINGS;
      place_of[p][h] = is_held(s, cards, p, h) ? starts[p][RANK(h)]++ : MOST_COLUMNS;
    }
  EACH(p, 2)
    EACH(source, before ? before->counts[p] : HOLDEM_HOLDINGS) {
      int32_t h = before
                      ? holding_of(before->columns[p][source].low, before->columns[p][source].high)
                      : source;
      if (place_of[p][h] < MOST_COLUMNS)
        rungs->columns[p][place_of[p][h]] = (column){(uint16_t)source, place_of[1 - p][h],
                                                     holding_cards[h][0], holding_cards[h][1]};
    }
  if (rungs->orbits[0]) find_orbits(rungs, cards.symmetries);
}

static void lay_out_holdings(holdem_solver *s, stage *at, table cards, const ladder *before,
                             arena *memory) {
  ladder *rungs = &at->ladder;
  at->kind = HOLDINGS, at->street = &s->streets[cards.count - s->game.board_count];
  EACH(p, 2) {
    EACH_HOLDING(h) rungs->counts[p] += is_held(s, cards, p, h);
    at->quads[p] = quads_for(rungs->counts[p]);
    rungs->columns[p] = TAKE(memory, column, rungs->counts[p]);
    rungs->group_ends[p] = TAKE(memory, uint16_t, MOST_RANKS);
    if (cards.symmetries > 1 && cards.count < BOARD_CARDS)
      rungs->orbits[p] = TAKE(memory, uint16_t, rungs->counts[p]);
  }
  if (memory->base) fill_ladder(s, cards, before, rungs);
  take_storage(at, memory);
}

static void lay_out_next(holdem_solver *s, stage *at, table cards, arena *memory) {
  if (cards.count == BOARD_CARDS) return;
  at->next = TAKE(memory, stage, HOLDEM_CARDS);
  EACH(card, HOLDEM_CARDS) {
    int32_t copies = card_sets[card].mask & cards.mask ? 0 : copies_of(cards.symmetries, card);
    if (!copies) continue;
    stage measured = {0}, *next = memory->base ? &at->next[at->next_count++] : &measured;
    next->card = card, next->copies = copies;
    table then = {cards.mask | card_sets[card].mask, cards.count + 1, cards.river, card,
                  keeping(cards.symmetries, card)};
    lay_out_holdings(s, next, then, &at->ladder, memory);
    lay_out_next(s, next, then, memory);
  }
}

static void fill_range(holdem_solver *s, int32_t player) {
  const column *columns = s->first.ladder.columns[player];
  const double *range = s->game.ranges[player];
  const int32_t count = s->first.ladder.counts[player];
  double total = 0;
  EACH(i, count) total += range[columns[i].source];
  EACH(i, count)
    ((float *)s->ranges[player])[i] = (float)most(range[columns[i].source] / total, 1e-12);
}

void lay_out_stages(holdem_solver *s, arena *memory) {
  const holdem_game *game = &s->game;
  const table cards = {board_mask(game), game->board_count, 0, 0, s->symmetries};
  stage *first = &s->first;
  lay_out_holdings(s, first, cards, 0, memory);
  EACH(player, memory->base ? 2 : 0) fill_range(s, player);
  if (game->buckets) lay_out_buckets(s, memory);
  else lay_out_next(s, first, cards, memory);
}

static void deal(const pass *p, const stage *next, tree t, const float *reach, float *values,
                 float chance) {
  const column *own = next->ladder.columns[p->player], *other = next->ladder.columns[1 - p->player];
  const int32_t others = next->ladder.counts[1 - p->player];
  float *dealt_reach = (float *)next->street->reach_rows;
  const float *dealt_values = (const float *)next->street->values;
  EACH(i, others) dealt_reach[i] = reach[other[i].source];
  for (int32_t i = others; i % LANES; i++) dealt_reach[i] = 0;
  play_tree(p, next, t);
  EACH(i, next->ladder.counts[p->player]) values[own[i].source] += chance * dealt_values[i];
}

void settle_exactly(const pass *p, const stage *at, tree t) {
  street *on = at->street;
  pay_terminals(p, at, t);
  /* The cards that two holdings leave. */
  const float unseen = (float)(HOLDEM_CARDS - 4 - p->s->game.board_count - (on - p->s->streets));
#define EACH_DEAL(n)                                                                               \
  EACH(n, t.count)                                                                                 \
    if (t.nodes[n].kind == HOLDEM_DEAL && on->reach[n])
  EACH_DEAL(n)
    EACH(i, at->quads[p->player]) row_of(on, on->values, n)[i] = spread(0);
  for (const stage *next = at->next; next != at->next + at->next_count; next++)
    EACH_DEAL(n)
      deal(p, next, tree_after(p->s, t.nodes + n, 0), (const float *)on->reach[n],
           (float *)row_of(on, on->values, n), (float)next->copies / unseen);
  EACH_DEAL(n) average_orbits(&at->ladder, p->player, row_of(on, on->values, n));
}
