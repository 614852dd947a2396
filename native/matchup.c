#include "matchup.h"

int32_t holdem_matchup_size(void) { return (int32_t)sizeof(holdem_matchup); }

static void list_live(live_range *range, const double *weights, uint64_t gone) {
  range->count = 0;
  for (uint16_t holding = 0; holding < HOLDEM_HOLDINGS; holding++) {
    if (!(weights[holding] > 0) || holding_set(holding).mask & gone) continue;
    range->holdings[range->count] = holding;
    range->weights[range->count++] = weights[holding];
  }
}

static int32_t is_any_two(const live_range *range, int32_t deck_count) {
  for (int32_t i = 1; i < range->count; i++)
    if (range->weights[i] != range->weights[0]) return 0;
  return range->count == deck_count * (deck_count - 1) / 2;
}

/* Vose's method: each light slot is topped up from one heavy slot. */
static void fill_aliases(live_range *range) {
  double shares[HOLDEM_HOLDINGS], total = 0;
  uint16_t light[HOLDEM_HOLDINGS], heavy[HOLDEM_HOLDINGS];
  int32_t lights = 0, heavies = 0;
  for (int32_t i = 0; i < range->count; i++) total += range->weights[i];
  for (uint16_t i = 0; i < range->count; i++) {
    shares[i] = range->weights[i] / total * range->count;
    range->aliases[i] = range->holdings[i];
    range->thresholds[i] = 0;
    if (shares[i] < 1) light[lights++] = i;
    else heavy[heavies++] = i;
  }
  while (lights && heavies) {
    uint16_t taker = light[--lights], giver = heavy[heavies - 1];
    range->thresholds[taker] = (uint32_t)(shares[taker] * 4294967296.0);
    range->aliases[taker] = range->holdings[giver];
    shares[giver] = shares[giver] + shares[taker] - 1;
    if (shares[giver] < 1) light[lights++] = heavy[--heavies];
  }
}

int32_t holdem_matchup_prepare(holdem_matchup *matchup, const double *ranges, int32_t players,
                               const uint8_t *board, int32_t board_count, const uint8_t *dead,
                               int32_t dead_count) {
  matchup->players = players;
  matchup->to_come = BOARD_CARDS - board_count;
  matchup->board = join_cards(NO_CARDS, board, board_count);
  uint64_t gone = join_cards(matchup->board, dead, dead_count).mask;

  /* A player with one holding takes its cards from everyone else, which may leave another
   * player with one holding in turn. */
  for (int32_t player = 0; player < players; player++) matchup->ranges[player].kind = WEIGHTED;
  for (uint64_t before = ~gone; before != gone;) {
    before = gone;
    for (int32_t player = 0; player < players; player++) {
      live_range *range = &matchup->ranges[player];
      if (range->kind == CERTAIN) continue;
      list_live(range, ranges + player * HOLDEM_HOLDINGS, gone);
      if (range->count == 0) return player;
      if (range->count > 1) continue;
      range->kind = CERTAIN;
      gone |= holding_set(range->holdings[0]).mask;
    }
  }

  matchup->deck_count = 0;
  for (int32_t card = 0; card < HOLDEM_CARDS; card++) {
    if (card_sets[card].mask & gone) continue;
    matchup->cards[matchup->deck_count] = (uint8_t)card;
    matchup->places[card] = (uint8_t)matchup->deck_count;
    matchup->deck[matchup->deck_count++] = card_sets[card];
  }
  for (live_range *range = matchup->ranges; range < matchup->ranges + players; range++) {
    if (range->kind == CERTAIN) continue;
    if (is_any_two(range, matchup->deck_count)) range->kind = ANY_TWO;
    else fill_aliases(range);
  }
  return -1;
}
