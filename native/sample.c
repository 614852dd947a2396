/* Sampled equity. */
#include "matchup.h"

/* A chunk gives up after this many collisions for each trial it was asked for. */
enum { COLLISIONS_PER_TRIAL = 256, CARDS_PER_NUMBER = 3 };

typedef struct {
  generator g;
  uint32_t bits;
  uint32_t draws_left;
  uint32_t dealt;
  uint32_t count;
  cardset *deck;
} dealer;

/* One step of a Fisher-Yates shuffle, passing over the cards in `used`. Any order of the deck is
 * as good as another, so it is never put back in order between trials. */
static inline cardset deal_card(dealer *d, uint64_t used) {
  cardset *next = d->deck + d->dealt, *chosen;
  do {
    if (d->draws_left == 0) {
      d->bits = next_random(&d->g);
      d->draws_left = CARDS_PER_NUMBER;
    }
    d->draws_left--;
    chosen = next + take_below(&d->bits, d->count - d->dealt);
  } while (chosen->mask & used);
  cardset card = *chosen;
  *chosen = *next;
  *next = card;
  d->dealt++;
  return card;
}

/* Draws every weighted range afresh, and fails if any two collide. Redrawing only the later of
 * the two would favour the earlier player's holdings. */
static inline int32_t draw_ranges(const holdem_matchup *matchup, generator *g, cardset *holes,
                                  uint64_t *used) {
  for (int32_t player = 0; player < matchup->players; player++) {
    if (matchup->ranges[player].kind != WEIGHTED) continue;
    holes[player] = holding_set(draw_holding(&matchup->ranges[player], g));
    if (holes[player].mask & *used) return 0;
    *used |= holes[player].mask;
  }
  return 1;
}

static void sample_chunk(const holdem_matchup *matchup, generator g, int32_t trials,
                         uint32_t *by_winners) {
  cardset deck[HOLDEM_CARDS], holes[HOLDEM_MAX_PLAYERS];
  int32_t players = matchup->players, collisions_left = trials * COLLISIONS_PER_TRIAL;
  for (int32_t i = 0; i < matchup->deck_count; i++) deck[i] = matchup->deck[i];
  for (int32_t player = 0; player < players; player++)
    holes[player] = holding_set(matchup->ranges[player].holdings[0]);
  dealer d = {.g = g, .count = (uint32_t)matchup->deck_count, .deck = deck};

  while (trials && collisions_left) {
    uint64_t used = 0;
    if (!draw_ranges(matchup, &d.g, holes, &used)) {
      collisions_left--;
      continue;
    }
    d.dealt = d.draws_left = 0;
    for (int32_t player = 0; player < players; player++) {
      if (matchup->ranges[player].kind != ANY_TWO) continue;
      cardset first = deal_card(&d, used);
      holes[player] = join(first, deal_card(&d, used));
    }
    cardset board = matchup->board;
    for (int32_t i = 0; i < matchup->to_come; i++) board = join(board, deal_card(&d, used));
    by_winners[winners_of(holes, players, board)]++;
    trials--;
  }
}

void holdem_sample(const holdem_matchup *matchup, uint32_t seed, int32_t trials,
                   int32_t first_chunk, int32_t end_chunk, double *tally) {
  uint32_t by_winners[1 << HOLDEM_MAX_PLAYERS] = {0};
  for (int32_t chunk = first_chunk; chunk < end_chunk; chunk++) {
    int32_t left = trials - chunk * HOLDEM_CHUNK_TRIALS;
    sample_chunk(matchup, open_stream(seed, (uint32_t)chunk),
                 left < HOLDEM_CHUNK_TRIALS ? left : HOLDEM_CHUNK_TRIALS, by_winners);
  }
  for (uint32_t winners = 1; winners < 1u << matchup->players; winners++)
    credit(tally, matchup->players, winners, by_winners[winners]);
}
