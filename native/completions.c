#include "completions.h"

/* Some cards of which only the ranks are known, and the number of ways to draw them. */
typedef struct {
  uint32_t key;
  uint16_t ranks, ways;
} draw;

/* There are at most 1, 13, 91, 455, 1,820 and 6,175 draws of no cards to five. */
enum { MOST_DRAWS = 8555 };
static const int32_t FIRST_DRAW[BOARD_CARDS + 1] = {0, 1, 14, 105, 560, 2380};
static const uint16_t CHOOSE[SUITS + 1][SUITS + 1] = {
    {1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}, {1, 4, 6, 4, 1}};

/* The draws of n cards run from FIRST_DRAW[n] to just before ends[n]. */
typedef struct {
  int32_t ends[BOARD_CARDS + 1];
  draw all[MOST_DRAWS];
} draws;

static void list_draws(draws *out, const int32_t *supply, int32_t most_cards) {
  for (int32_t cards = 0; cards <= most_cards; cards++) out->ends[cards] = FIRST_DRAW[cards];
  out->all[out->ends[0]++] = (draw){.ways = 1};
  for (int32_t rank = 0; rank < RANKS && most_cards; rank++)
    for (int32_t cards = most_cards; cards > 0; cards--)
      for (int32_t n = 1; n <= supply[rank] && n <= cards; n++) {
        draw more = {rank_key(rank) * (uint32_t)n, (uint16_t)(1 << rank), CHOOSE[supply[rank]][n]};
        const draw *from = out->all + FIRST_DRAW[cards - n];
        int32_t count = out->ends[cards - n] - FIRST_DRAW[cards - n];
        draw *to = out->all + out->ends[cards];
        for (int32_t i = 0; i < count; i++)
          to[i] = (draw){from[i].key + more.key, from[i].ranks | more.ranks,
                         (uint16_t)(from[i].ways * more.ways)};
        out->ends[cards] += count;
      }
}

/* The best value so far, and one bit for each player who has it. */
typedef struct {
  int32_t best;
  uint32_t winners;
} contest;

/* Arithmetic rather than branches, since who wins is not predictable. */
static inline contest challenge(contest c, int32_t player, int32_t value) {
  uint32_t kept = c.winners & -(uint32_t)(value <= c.best);
  return (contest){value > c.best ? value : c.best, kept | (uint32_t)(value >= c.best) << player};
}

static inline contest contest_by_ranks(const uint32_t *keys, int32_t players, uint32_t drawn) {
  contest c = {value_of_ranks(keys[0] + drawn), 1};
  for (int32_t p = 1; p < players; p++) c = challenge(c, p, value_of_ranks(keys[p] + drawn));
  return c;
}

void count_without_flushes(const rank_deal *deal, int32_t *restrict boards) {
  draws list;
  list_draws(&list, deal->supply, deal->to_come);
  const draw *end = list.all + list.ends[deal->to_come];
  for (const draw *d = list.all + FIRST_DRAW[deal->to_come]; d < end; d++)
    boards[contest_by_ranks(deal->keys, deal->players, d->key).winners] += d->ways;
}

/* Seven cards with a flush hold no full house or quads. So the best flush wins, unless the best
 * hand by ranks is better, and then that hand is some other player's. */
static inline void move_boards(const rank_deal *deal, int32_t players, contest flush, uint32_t key,
                               const draw *other, const draw *end, int32_t *restrict boards) {
  int32_t moved = 0;
  for (; other < end; other++) {
    contest plain = contest_by_ranks(deal->keys, players, key + other->key);
    int32_t ways = plain.best < flush.best ? other->ways : 0;
    boards[plain.winners] -= ways;
    moved += ways;
  }
  boards[flush.winners] += moved;
}

static inline void correct_for(const rank_deal *deal, int32_t players, const suit_deal *suit,
                               const draws *suited, const draws *others, int32_t cards,
                               int32_t *restrict boards) {
  const draw *first = others->all + FIRST_DRAW[deal->to_come - cards];
  const draw *end = others->all + others->ends[deal->to_come - cards];
  for (int32_t i = FIRST_DRAW[cards]; i < suited->ends[cards]; i++) {
    contest flush = {0};
    for (int32_t p = 0; p < players; p++)
      if (__builtin_popcount(suit->held[p]) + cards >= FLUSH_CARDS)
        flush = challenge(flush, p, flush_values[suit->held[p] | suited->all[i].ranks]);
    move_boards(deal, players, flush, suited->all[i].key, first, end, boards);
  }
}

void correct_for_flushes(const rank_deal *deal, const suit_deal *suit, int32_t *restrict boards) {
  int32_t fewest = FLUSH_CARDS;
  for (int32_t p = 0; p < deal->players; p++)
    while (fewest && __builtin_popcount(suit->held[p]) + fewest > FLUSH_CARDS) fewest--;
  if (fewest > deal->to_come) return;

  int32_t in_suit[RANKS], off_suit[RANKS];
  for (int32_t rank = 0; rank < RANKS; rank++) {
    in_suit[rank] = suit->to_be_had >> rank & 1;
    off_suit[rank] = deal->supply[rank] - in_suit[rank];
  }
  draws suited, others;
  list_draws(&suited, in_suit, deal->to_come);
  list_draws(&others, off_suit, deal->to_come - fewest);
  for (int32_t cards = fewest; cards <= deal->to_come; cards++)
    /* Each constant count of players gets its own unrolled loop. */
    switch (deal->players) {
      case 2: correct_for(deal, 2, suit, &suited, &others, cards, boards); break;
      case 3: correct_for(deal, 3, suit, &suited, &others, cards, boards); break;
      default: correct_for(deal, deal->players, suit, &suited, &others, cards, boards);
    }
}
