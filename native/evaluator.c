/* Builds the evaluator's tables from the rules of hand ranking, in about a millisecond. */
#include "evaluator.h"

cardset card_sets[HOLDEM_CARDS];
uint8_t holding_cards[HOLDEM_HOLDINGS][2];
uint16_t low_offsets[LOW_KEYS];
uint32_t high_offsets[HIGH_KEYS];
uint16_t pattern_values[RANK_PATTERNS];
uint16_t flush_values[1 << RANKS];

enum { HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH };
enum { MOST_CARDS = 7, LOW_PATTERNS = 3180, HIGH_PATTERNS = 1548, RANK_TRIPLES = 286 };

/* Some cards of one half of the ranks. Bit r of held[n] is set if more than n have rank r. */
typedef struct {
  uint32_t key;
  uint16_t held[SUITS];
  int32_t cards;
} pattern;

/* Where a set of ranks stands among the sets of its size, weakest first. */
static uint16_t set_order[1 << RANKS];

static int32_t top(uint32_t ranks) { return ranks ? 31 - __builtin_clz(ranks) : 0; }

static uint32_t best(uint32_t ranks, int32_t count) {
  while (__builtin_popcount(ranks) > count) ranks &= ranks - 1;
  return ranks;
}

static uint16_t value(int32_t category, int32_t order) {
  return (uint16_t)(category << HOLDEM_CATEGORY_SHIFT | order);
}

static uint16_t unsuited_value(uint32_t any, uint32_t pairs, uint32_t trips, uint32_t quads) {
  uint32_t set = best(trips, 1);
  if (quads) return value(QUADS, top(quads) * RANKS + top(any ^ quads));
  if (set && pairs != set) return value(FULL_HOUSE, top(set) * RANKS + top(pairs ^ set));
  if (straights(any)) return value(STRAIGHT, top(straights(any)));
  if (set) return value(TRIPS, top(set) * RANK_TRIPLES + set_order[best(any ^ set, 2)]);
  if (pairs & (pairs - 1)) {
    uint32_t both = best(pairs, 2);
    return value(TWO_PAIR, set_order[both] * RANKS + top(any ^ both));
  }
  if (pairs) return value(PAIR, top(pairs) * RANK_TRIPLES + set_order[best(any ^ pairs, 3)]);
  return value(HIGH_CARD, set_order[best(any, 5)]);
}

/* Appends every way to add `left` cards of ranks `rank` to `end` - 1. */
static pattern *list_patterns(pattern *out, pattern so_far, int32_t rank, int32_t end,
                              uint32_t digit, int32_t left) {
  if (rank == end) {
    if (left == 0) *out++ = so_far;
    return out;
  }
  for (int32_t n = 0;; n++) {
    out = list_patterns(out, so_far, rank + 1, end, digit * 5, left - n);
    if (n == SUITS || n == left) return out;
    so_far.key += digit;
    so_far.held[n] |= (uint16_t)(1 << rank);
    so_far.cards++;
  }
}

static void list_half(pattern *out, int32_t first_rank, int32_t end) {
  for (int32_t cards = 0; cards <= MOST_CARDS; cards++)
    out = list_patterns(out, (pattern){0}, first_rank, end, 1, cards);
}

/* Low patterns are listed smallest first, so those that fit beside a high pattern are a prefix of
 * the list, and the two offsets add up to a perfect hash with no gaps. */
static void fill_patterns(void) {
  static pattern lows[LOW_PATTERNS], highs[HIGH_PATTERNS];
  list_half(lows, 0, LOW_RANKS);
  list_half(highs, LOW_RANKS, RANKS);
  for (uint16_t i = 0; i < LOW_PATTERNS; i++) low_offsets[lows[i].key] = i;
  uint32_t next = 0;
  for (const pattern *high = highs; high < highs + HIGH_PATTERNS; high++) {
    high_offsets[high->key] = next;
    for (const pattern *low = lows;
         low < lows + LOW_PATTERNS && low->cards + high->cards <= MOST_CARDS; low++)
      pattern_values[next++] =
          unsuited_value(low->held[0] | high->held[0], low->held[1] | high->held[1],
                         low->held[2] | high->held[2], low->held[3] | high->held[3]);
  }
}

static void fill_cards(void) {
  uint64_t digit = 1;
  for (int32_t rank = 0; rank < RANKS; rank++, digit *= 5) {
    if (rank == LOW_RANKS) digit = 1 << LOW_BITS;
    for (int32_t suit = 0; suit < SUITS; suit++)
      card_sets[rank * SUITS + suit] =
          (cardset){digit + (UINT64_C(1) << (32 + 4 * suit)), UINT64_C(1) << (16 * suit + rank)};
  }
  int32_t holding = 0;
  for (uint8_t high = 1; high < HOLDEM_CARDS; high++)
    for (uint8_t low = 0; low < high; low++, holding++) {
      holding_cards[holding][0] = low;
      holding_cards[holding][1] = high;
    }
}

void holdem_init(void) {
  uint16_t sets_of_size[RANKS + 1] = {0};
  for (uint32_t ranks = 0; ranks < 1 << RANKS; ranks++)
    set_order[ranks] = sets_of_size[__builtin_popcount(ranks)]++;
  for (uint32_t ranks = 0; ranks < 1 << RANKS; ranks++)
    flush_values[ranks] = straights(ranks) ? value(STRAIGHT_FLUSH, top(straights(ranks)))
                                           : value(FLUSH, set_order[best(ranks, 5)]);
  fill_cards();
  fill_patterns();
}

int32_t holdem_evaluate(const uint8_t *cards, int32_t count) {
  return value_of(join_cards(NO_CARDS, cards, count));
}

static void count_hands(uint32_t *counts, cardset set, int32_t below, int32_t left) {
  for (int32_t card = left - 1; card < below; card++) {
    cardset more = join(set, card_sets[card]);
    if (left == 1) counts[value_of(more)]++;
    else count_hands(counts, more, card, left - 1);
  }
}

void holdem_census(uint32_t *counts) { count_hands(counts, NO_CARDS, HOLDEM_CARDS, MOST_CARDS); }
