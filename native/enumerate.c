/* Exact equity: every holding of every range, on every board. */
#include "matchup.h"

typedef struct {
  const holdem_matchup *matchup;
  cardset holes[HOLDEM_MAX_PLAYERS];
  cardset deck[HOLDEM_CARDS];
  double weight;
  double showdowns;
  double by_winners[1 << HOLDEM_MAX_PLAYERS];
} walk;

/* One bit for each player who has the best hand. */
static inline uint32_t winners_of(const cardset *holes, int32_t players, cardset board) {
  int32_t best = -1;
  uint32_t winners = 0;
  for (int32_t player = 0; player < players; player++) {
    int32_t value = value_of(join(board, holes[player]));
    /* Arithmetic rather than branches, since who wins is not predictable. */
    winners = (winners & -(uint32_t)(value <= best)) | (uint32_t)(value >= best) << player;
    best = value > best ? value : best;
  }
  return winners;
}

static void deal_boards(walk *w, cardset board, int32_t below, int32_t left) {
  int32_t players = w->matchup->players;
  if (left > 1) {
    for (int32_t i = left - 1; i < below; i++) deal_boards(w, join(board, w->deck[i]), i, left - 1);
    return;
  }
  for (int32_t i = 0; i < below; i++)
    w->by_winners[winners_of(w->holes, players, join(board, w->deck[i]))] += w->weight;
  w->showdowns += below;
}

static void deal_holes(walk *w, int32_t player, uint64_t used, double weight) {
  const holdem_matchup *matchup = w->matchup;
  if (player < matchup->players) {
    const live_range *range = &matchup->ranges[player];
    for (int32_t i = 0; i < range->count; i++) {
      cardset hole = holding_set(range->holdings[i]);
      if (hole.mask & used) continue;
      w->holes[player] = hole;
      deal_holes(w, player + 1, used | hole.mask, weight * range->weights[i]);
    }
  } else if (matchup->to_come == 0) {
    w->by_winners[winners_of(w->holes, matchup->players, matchup->board)] += weight;
    w->showdowns++;
  } else {
    int32_t count = 0;
    for (int32_t i = 0; i < matchup->deck_count; i++)
      if (!(matchup->deck[i].mask & used)) w->deck[count++] = matchup->deck[i];
    w->weight = weight;
    deal_boards(w, matchup->board, count, matchup->to_come);
  }
}

double holdem_enumerate(const holdem_matchup *matchup, double *tally) {
  walk w = {.matchup = matchup};
  deal_holes(&w, 0, 0, 1);
  for (uint32_t winners = 1; winners < 1u << matchup->players; winners++)
    credit(tally, matchup->players, winners, w.by_winners[winners]);
  return w.showdowns;
}
