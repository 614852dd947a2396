/* Exact equity. Deals that give every player the same ranks share one count of the boards without
 * flushes. Those that also agree on a layout, which is who holds which cards of one suit, share
 * that suit's correction; and so do suits that are alike. */
#include "enumerate.h"

#include "maths.h"

/* Deals or showdowns, by weight and by number. The number is exact whatever the weights. */
typedef double amount __attribute__((vector_size(16)));
enum { WEIGHT, NUMBER };

/* A layout is a mark for each player, with the suit above them and then a bit that keeps it from
 * being 0. */
typedef uint32_t layouts __attribute__((vector_size(4 * SUITS)));
enum { SUIT_SHIFT = MARK_BITS * HOLDEM_MAX_PLAYERS, SLOT_BITS = 11, SLOTS = 1 << SLOT_BITS };

/* The holdings of a range that have the same two ranks, as places in the range. */
typedef struct {
  int32_t low, high, count;
  uint16_t places[SUITS * SUITS];
} group;

typedef struct {
  layouts marks;
  amount share;
  uint64_t mask;
} member;

typedef struct {
  const holdem_matchup *matchup;
  uint64_t in_play;
  /* The suits in which a flush is possible, and their layouts before anyone has a card. */
  int32_t suit_count, suits[SUITS];
  layouts undealt;
  int32_t group_counts[HOLDEM_MAX_PLAYERS];
  group groups[HOLDEM_MAX_PLAYERS][RANK_PAIRS];

  /* The ranks being dealt, and the deals found with them. */
  rank_deal ranks;
  const group *chosen[HOLDEM_MAX_PLAYERS];
  member members[HOLDEM_MAX_PLAYERS][SUITS * SUITS];
  amount deals;
  /* A hash table of those deals by layout, never more than half full. */
  uint32_t slot_layouts[SLOTS];
  amount slot_deals[SLOTS];
  int32_t filled_count;
  uint16_t filled[SLOTS / 2];

  int32_t boards[1 << HOLDEM_MAX_PLAYERS];
  amount by_winners[1 << HOLDEM_MAX_PLAYERS];
} walk;

static int32_t list_groups(const live_range *range, group *groups) {
  group *by_ranks[RANK_PAIRS] = {0};
  int32_t count = 0;
  for (uint16_t place = 0; place < range->count; place++) {
    const uint8_t *cards = holding_cards[range->holdings[place]];
    group **own = &by_ranks[rank_pair_of(range->holdings[place])];
    if (!*own) {
      *own = &groups[count++];
      **own = (group){.low = cards[0] / SUITS, .high = cards[1] / SUITS};
    }
    (*own)->places[(*own)->count++] = place;
  }
  return count;
}

static void bank_boards(walk *w, amount deals) {
  for (int32_t winners = 1; winners < 1 << w->ranks.players; winners++) {
    w->by_winners[winners] += deals * (double)w->boards[winners];
    w->boards[winners] = 0;
  }
}

static suit_deal read_layout(const walk *w, uint32_t layout) {
  int32_t suit = (layout >> SUIT_SHIFT) % SUITS;
  suit_deal deal = {.to_be_had = ranks_of_suit(w->in_play, suit)};
  for (int32_t p = 0; p < w->ranks.players; p++, layout >>= MARK_BITS) {
    uint32_t own = (layout & LOW_CARD ? 1u << w->chosen[p]->low : 0) |
                   (layout & HIGH_CARD ? 1u << w->chosen[p]->high : 0);
    deal.held[p] = own | ranks_of_suit(w->matchup->board.mask, suit);
    deal.to_be_had &= ~own;
  }
  return deal;
}

static void settle_layouts(walk *w) {
  while (w->filled_count) {
    int32_t slot = w->filled[--w->filled_count];
    suit_deal suit = read_layout(w, w->slot_layouts[slot]);
    correct_for_flushes(&w->ranks, &suit, w->boards);
    bank_boards(w, w->slot_deals[slot]);
    w->slot_layouts[slot] = 0;
  }
}

static inline void add_layout(walk *w, uint32_t layout, amount deal) {
  uint32_t slot = layout * 0x9E3779B1u >> (32 - SLOT_BITS);
  for (; w->slot_layouts[slot]; slot = (slot + 1) % SLOTS)
    if (w->slot_layouts[slot] == layout) {
      w->slot_deals[slot] += deal;
      return;
    }
  w->slot_layouts[slot] = layout;
  w->slot_deals[slot] = deal;
  w->filled[w->filled_count++] = (uint16_t)slot;
  if (w->filled_count == SLOTS / 2) settle_layouts(w);
}

static void deal_suits(walk *w, int32_t player, uint64_t used, layouts so_far, amount deal) {
  const member *first = w->members[player], *end = first + w->chosen[player]->count;
  for (const member *m = first; m < end; m++) {
    if (m->mask & used) continue;
    layouts next = so_far | m->marks;
    if (player + 1 < w->ranks.players) {
      deal_suits(w, player + 1, used | m->mask, next, deal * m->share);
      continue;
    }
    w->deals += deal * m->share;
    for (int32_t i = 0; i < w->suit_count; i++) add_layout(w, next[i], deal * m->share);
  }
}

static void choose_group(walk *w, int32_t player, const group *g) {
  const live_range *range = &w->matchup->ranges[player];
  w->chosen[player] = g;
  w->ranks.keys[player] = (uint32_t)w->matchup->board.key + rank_key(g->low) + rank_key(g->high);
  for (int32_t i = 0; i < g->count; i++) {
    int32_t holding = range->holdings[g->places[i]];
    member m = {.share = {range->weights[g->places[i]], 1}, .mask = holding_set(holding).mask};
    for (int32_t s = 0; s < w->suit_count; s++)
      m.marks[s] = mark_of(holding, w->suits[s]) << MARK_BITS * player;
    w->members[player][i] = m;
  }
}

static void count_chosen_ranks(walk *w) {
  w->deals = (amount){0};
  deal_suits(w, 0, 0, w->undealt, (amount){1, 1});
  if (w->deals[NUMBER] == 0) return;
  settle_layouts(w);
  count_without_flushes(&w->ranks, w->boards);
  bank_boards(w, w->deals);
}

static void deal_ranks(walk *w, int32_t player) {
  int32_t *supply = w->ranks.supply;
  for (const group *g = w->groups[player]; g < w->groups[player] + w->group_counts[player]; g++) {
    supply[g->low]--, supply[g->high]--;
    if (supply[g->low] >= 0 && supply[g->high] >= 0) {
      choose_group(w, player, g);
      if (player + 1 < w->ranks.players) deal_ranks(w, player + 1);
      else count_chosen_ranks(w);
    }
    supply[g->low]++, supply[g->high]++;
  }
}

double holdem_enumerate(const holdem_matchup *matchup, double *tally) {
  walk w = {.matchup = matchup, .in_play = cards_in_play(matchup)};
  w.ranks = (rank_deal){.players = matchup->players, .to_come = matchup->to_come};
  for (int32_t card = 0; card < HOLDEM_CARDS; card++)
    w.ranks.supply[card / SUITS] += (card_sets[card].mask & w.in_play) != 0;
  for (int32_t suit = 0; suit < SUITS; suit++) {
    if (short_of_flush(matchup->board.mask, suit, 2) > matchup->to_come) continue;
    int32_t alike = first_alike(matchup->board.mask, w.in_play, suit);
    w.undealt[w.suit_count] = (uint32_t)(SUITS + alike) << SUIT_SHIFT;
    w.suits[w.suit_count++] = suit;
  }
  for (int32_t p = 0; p < matchup->players; p++)
    w.group_counts[p] = list_groups(&matchup->ranges[p], w.groups[p]);
  deal_ranks(&w, 0);

  /* Corrections subtract, and rounding must not leave a share to a hand that is drawing dead. */
  double showdowns = 0;
  for (uint32_t winners = 1; winners < 1u << matchup->players; winners++) {
    amount won = w.by_winners[winners];
    if (won[NUMBER] > 0) credit(tally, matchup->players, winners, most(won[WEIGHT], 0));
    showdowns += won[NUMBER];
  }
  return showdowns;
}
