/* All holdings against a range at once: sort them by value, then sweep with running sums. */
#include "board.h"

#include "random.h"

int32_t holdem_board_size(void) { return (int32_t)sizeof(holdem_board); }

static void sort_by_byte(const uint32_t *from, uint32_t *to, int32_t count, int32_t shift) {
  uint16_t starts[257] = {0};
  for (int32_t i = 0; i < count; i++) starts[(from[i] >> shift & 255) + 1]++;
  for (int32_t byte = 1; byte < 256; byte++) starts[byte] += starts[byte - 1];
  for (int32_t i = 0; i < count; i++) to[starts[from[i] >> shift & 255]++] = from[i];
}

static void rank_holdings(ladder *out, cardset board) {
  uint32_t keys[MOST_LIVE], half_sorted[MOST_LIVE];
  int32_t count = 0, groups = 0;
  for (int32_t high = 1; high < HOLDEM_CARDS; high++) {
    if (card_sets[high].mask & board.mask) continue;
    cardset with_high = join(board, card_sets[high]);
    for (int32_t low = 0; low < high; low++)
      if (!(card_sets[low].mask & board.mask))
        keys[count++] = (uint32_t)value_of(join(with_high, card_sets[low])) << 16 |
                        (uint32_t)holding_of(low, high);
  }
  sort_by_byte(keys, half_sorted, count, 16);
  sort_by_byte(half_sorted, keys, count, 24);
  for (int32_t i = 0; i < count; i++) {
    uint16_t holding = (uint16_t)keys[i];
    out->entries[i] = (entry){holding, holding_cards[holding][0], holding_cards[holding][1]};
    out->group_ends[groups] = (uint16_t)(i + 1);
    groups += i + 1 == count || keys[i + 1] >> 16 != keys[i] >> 16;
  }
  out->board_mask = board.mask;
  out->count = count;
  out->groups = groups;
}

/* For each place on the ladder: the weight of the range that it beats, ties counting half, and the
 * weight that shares no card with it. */
static void sweep(const ladder *rungs, const double *range, double *wins, double *masses) {
  double total = 0, by_card[HOLDEM_CARDS] = {0};
  const entry *e = rungs->entries;
  for (int32_t group = 0, start = 0; group < rungs->groups; group++) {
    int32_t end = rungs->group_ends[group];
    for (int32_t i = start; i < end; i++) wins[i] = total - by_card[e[i].low] - by_card[e[i].high];
    for (int32_t i = start; i < end; i++) {
      double weight = masses[i] = range[e[i].holding];
      total += weight;
      by_card[e[i].low] += weight;
      by_card[e[i].high] += weight;
    }
    for (int32_t i = start; i < end; i++)
      wins[i] = (wins[i] + total - by_card[e[i].low] - by_card[e[i].high] + masses[i]) / 2;
    start = end;
  }
  /* The tiny term spares a holding that blocks the whole range a division by zero. */
  for (int32_t i = 0; i < rungs->count; i++)
    masses[i] += total * (1 + 1e-9) - by_card[e[i].low] - by_card[e[i].high];
}

static void shares_now(const holdem_board *board, const double *range, double *shares) {
  double wins[MOST_LIVE], masses[MOST_LIVE];
  sweep(&board->now, range, wins, masses);
  for (int32_t i = 0; i < board->now.count; i++)
    shares[board->now.entries[i].holding] = clamp(wins[i] / masses[i], 0, 1);
}

/* A flop has 1,176 runouts, and 98 stand in for them. The cards go round a ring by suit, in a fixed
 * random order within each. Pairing each with those 7 and 19 places on gives every card four
 * runouts, and every pair of suits about its share. */
static void list_runouts(holdem_board *board) {
  cardset ring[HOLDEM_CARDS];
  uint32_t size = 0;
  generator g = open_stream(0, 0);
  for (int32_t suit = 0; suit < SUITS; suit++)
    for (uint32_t first = size, card = (uint32_t)suit; card < HOLDEM_CARDS; card += SUITS) {
      if (card_sets[card].mask & board->cards.mask) continue;
      uint32_t bits = next_random(&g), place = first + take_below(&bits, size - first + 1);
      ring[size] = card_sets[card];
      ring[size++] = ring[place];
      ring[place] = card_sets[card];
    }
  board->runouts = 0;
  for (uint32_t i = 0; i < size && board->count < BOARD_CARDS; i++) {
    cardset next = join(board->cards, ring[i]);
    if (board->count == BOARD_CARDS - 1) {
      rank_holdings(&board->later[board->runouts++], next);
    } else {
      rank_holdings(&board->later[board->runouts++], join(next, ring[(i + 7) % size]));
      rank_holdings(&board->later[board->runouts++], join(next, ring[(i + 19) % size]));
    }
  }
}

void holdem_board_prepare(holdem_board *board, const uint8_t *cards, int32_t count) {
  double any_two[HOLDEM_HOLDINGS];
  EACH_HOLDING(h) any_two[h] = 1, board->absolute[h] = 0;
  board->cards = join_cards(NO_CARDS, cards, count);
  board->count = count;
  rank_holdings(&board->now, board->cards);
  list_runouts(board);
  shares_now(board, any_two, board->absolute);
}

void holdem_unbeaten(const holdem_board *board, double *unbeaten) {
  const entry *first = board->now.entries, *last = first + board->now.count - 1;
  EACH_HOLDING(h) unbeaten[h] = 0;
  for (const entry *e = first; e <= last; e++) {
    cardset own = holding_set(e->holding);
    const entry *best = last;
    while (holding_set(best->holding).mask & own.mask) best--;
    unbeaten[e->holding] = value_of(join(board->cards, holding_set(best->holding))) <=
                           value_of(join(board->cards, own));
  }
}

static inline double eighth_power(double x) { return x *= x, x *= x, x * x; }

static void find_blocks(const holdem_board *board, const double *range, double *blocks) {
  double total = 0, top = 0, by_card[HOLDEM_CARDS] = {0}, top_by_card[HOLDEM_CARDS] = {0};
  const entry *first = board->now.entries, *end = first + board->now.count;
  for (const entry *e = first; e < end; e++) {
    double weight = range[e->holding], best = weight * eighth_power(board->absolute[e->holding]);
    total += weight, by_card[e->low] += weight, by_card[e->high] += weight;
    top += best, top_by_card[e->low] += best, top_by_card[e->high] += best;
  }
  for (const entry *e = first; e < end; e++)
    blocks[e->holding] = (top_by_card[e->low] + top_by_card[e->high]) / top -
                         (by_card[e->low] + by_card[e->high]) / total;
}

void holdem_standing(const holdem_board *board, const double *range, double *standing) {
  struct {
    double mass, wins, squares, nuts;
  } sums[HOLDEM_HOLDINGS] = {0};
  double wins[MOST_LIVE], masses[MOST_LIVE];
  const ladder *first = board->runouts ? board->later : &board->now;
  for (const ladder *rungs = first; rungs < first + board->runouts + !board->runouts; rungs++) {
    sweep(rungs, range, wins, masses);
    for (int32_t i = 0; i < rungs->count; i++) {
      int32_t h = rungs->entries[i].holding;
      double share = wins[i] / masses[i];
      sums[h].mass += masses[i];
      sums[h].wins += wins[i];
      sums[h].squares += wins[i] * share;
      sums[h].nuts += masses[i] * eighth_power(share);
    }
  }
  double(*rows)[HOLDEM_HOLDINGS] = (double(*)[HOLDEM_HOLDINGS])standing;
  EACH_HOLDING(h) {
    double scale = sums[h].mass > 0 ? 1 / sums[h].mass : 0;
    rows[EQUITY][h] = clamp(sums[h].wins * scale, 0, 1);
    rows[SQUARE][h] = sums[h].squares * scale;
    rows[NUTS][h] = sums[h].nuts * scale;
    rows[MADE][h] = rows[BLOCKS][h] = 0;
  }
  shares_now(board, range, rows[MADE]);
  find_blocks(board, range, rows[BLOCKS]);
}

/* What two ranges win and meet, over many runouts. */
typedef struct {
  double wins[2 * HOLDEM_HOLDINGS], masses[2 * HOLDEM_HOLDINGS];
  double card_wins[HOLDEM_CARDS], card_masses[HOLDEM_CARDS];
} showdown_sums;

static void add_runout(showdown_sums *sums, const double *ranges, cardset board, cardset more) {
  ladder rungs;
  double wins[MOST_LIVE], masses[MOST_LIVE], won = 0, met = 0;
  rank_holdings(&rungs, join(board, more));
  for (int32_t own = 0; own <= HOLDEM_HOLDINGS; own += HOLDEM_HOLDINGS) {
    sweep(&rungs, ranges + HOLDEM_HOLDINGS - own, wins, masses);
    for (int32_t i = 0; i < rungs.count; i++) {
      const int32_t at = own + rungs.entries[i].holding;
      sums->wins[at] += wins[i], sums->masses[at] += masses[i];
      if (!own) won += ranges[at] * wins[i], met += ranges[at] * masses[i];
    }
  }
  for (int32_t card = 0; card < HOLDEM_CARDS; card++)
    if (card_sets[card].mask & more.mask)
      sums->card_wins[card] += won, sums->card_masses[card] += met;
}

static double share_of(double wins, double mass) { return mass > 0 ? clamp(wins / mass, 0, 1) : 0; }

void holdem_range_equities(const uint8_t *cards, int32_t count, const double *ranges,
                           double *equities, double *by_card) {
  showdown_sums sums = {0};
  const cardset board = join_cards(NO_CARDS, cards, count);
  const int32_t to_come = 5 - count;
  for (int32_t i = 0; i < (to_come == 2 ? HOLDEM_HOLDINGS : to_come ? HOLDEM_CARDS : 1); i++) {
    const cardset more = to_come == 2 ? holding_set(i) : to_come ? card_sets[i] : (cardset){0};
    if (!(more.mask & board.mask)) add_runout(&sums, ranges, board, more);
  }
  for (int32_t i = 0; i < 2 * HOLDEM_HOLDINGS; i++)
    equities[i] = share_of(sums.wins[i], sums.masses[i]);
  for (int32_t card = 0; card < HOLDEM_CARDS; card++)
    by_card[card] = share_of(sums.card_wins[card], sums.card_masses[card]);
}
